/** The library's own refusals. Not exported, and no part of the API. */
@NullMarked
package dev.rummy.rules.internal;

import org.jspecify.annotations.NullMarked;
