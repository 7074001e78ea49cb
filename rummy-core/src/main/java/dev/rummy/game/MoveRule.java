package dev.rummy.game;

import dev.rummy.rules.Verdict;
import java.util.function.Predicate;

/**
 * All that there is to one kind of move: its candidates, its check and its effect. The {@link
 * Referee} sees to the phase, the hooks, and whether the turn can still be finished.
 */
interface MoveRule {
  /** Whether these rules have this kind of move at all. */
  default boolean isPartOf(RoundRules rules) {
    return true;
  }

  /** Whether the mover must go on after it, and can see all that this brings. */
  default boolean needsFollowUp() {
    return false;
  }

  /**
   * Offers the test each move that passes {@link #check}, in a fixed order, until it accepts one.
   * Returns whether it did.
   */
  boolean anyCandidate(Position position, Predicate<Play> test);

  /** Judges a move of this kind. */
  Verdict<Play> check(Position position, Move move);

  /** Makes the move on a copy of the position that it was checked in. */
  void play(Position position, Play play);
}
