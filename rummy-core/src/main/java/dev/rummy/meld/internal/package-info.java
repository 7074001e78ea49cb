/** The meld options as figures and tables. Not exported, and no part of the API. */
@NullMarked
package dev.rummy.meld.internal;

import org.jspecify.annotations.NullMarked;
