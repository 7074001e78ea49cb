/** Small tools that several packages share. Not exported, and no part of the API. */
@NullMarked
package dev.rummy.internal;

import org.jspecify.annotations.NullMarked;
