package dev.rummy.variants;

import dev.rummy.game.GameRules;
import dev.rummy.game.Variant;
import dev.rummy.meld.MeldRules;

/** Rami, as played in France with an opening of 51 and a clean run, the "tierce franche". */
final class Rami {
  static final Variant RULES =
      Variant.of(
          "rami",
          Joker51.THIRTEEN_CARDS
              .with(MeldRules.JOKER_MAX_PER_MELD, 1)
              .with(GameRules.DISCARD_TAKE, GameRules.Take.TO_MELD)
              .with(GameRules.OPENING_WAIVED_FOR_RUMMY, true));

  private Rami() {}
}
