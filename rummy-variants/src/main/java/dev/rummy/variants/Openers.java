package dev.rummy.variants;

import dev.rummy.game.Board;
import dev.rummy.game.GameRules;
import dev.rummy.meld.Requirement;

/** Who has yet to open. */
final class Openers {
  private Openers() {}

  /** Whether the seat's first melds must go down in one move, before any lay-off. */
  static boolean mustOpen(Board table, int seat) {
    return !table.openingRequirement(seat).equals(Requirement.none())
        || (!table.rules().get(GameRules.OPENING_MORE_MELDS)
            && !table.seats().get(seat).hasOpened());
  }
}
