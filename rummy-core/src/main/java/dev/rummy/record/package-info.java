/** Rounds, matches and score sheets as text. {@link dev.rummy.record.Records} is all there is. */
@NullMarked
package dev.rummy.record;

import org.jspecify.annotations.NullMarked;
