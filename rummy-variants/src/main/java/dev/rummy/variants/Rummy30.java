package dev.rummy.variants;

import dev.rummy.game.Variant;
import dev.rummy.meld.MeldRules;

/** Rummy 30: {@link Joker51} with an easier opening. */
final class Rummy30 {
  static final Variant RULES =
      Joker51.RULES
          .withName("rummy30")
          .with(MeldRules.OPENING_POINTS, 30)
          .with(MeldRules.OPENING_CLEAN_RUN, false);

  private Rummy30() {}
}
