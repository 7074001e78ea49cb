package dev.rummy.solver;

import dev.rummy.card.Cards;
import dev.rummy.meld.Requirement;

/** What the searches ask of a {@link Requirement}. */
final class Needs {
  private Needs() {}

  /** The fewest runs, clean ones included. */
  static int runs(Requirement needs) {
    return Math.max(needs.runs(), needs.cleanRuns());
  }

  /**
   * Whether the hand has too few cards for the runs. The searches pack such counts into few bits.
   */
  static boolean outnumber(Requirement needs, Cards hand) {
    return runs(needs) > hand.size() / Shapes.SHORTEST;
  }

  /** Whether there is a condition on the cards outside the melds. */
  static boolean limitLooseCards(Requirement needs) {
    return needs.everyCard() || needs.maxDeadwood() != Integer.MAX_VALUE;
  }
}
