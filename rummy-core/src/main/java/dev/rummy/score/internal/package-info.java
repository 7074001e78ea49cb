/** Checks on the scoring options. Not exported, and no part of the API. */
@NullMarked
package dev.rummy.score.internal;

import org.jspecify.annotations.NullMarked;
