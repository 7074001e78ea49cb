/**
 * What a round scores, and running totals. A {@link dev.rummy.score.Scorer} turns the {@link
 * dev.rummy.score.RoundFacts} into a {@link dev.rummy.score.RoundResult}; a {@link
 * dev.rummy.score.ScoreSheet} adds them up. None of them needs a running game.
 */
@NullMarked
package dev.rummy.score;

import org.jspecify.annotations.NullMarked;
