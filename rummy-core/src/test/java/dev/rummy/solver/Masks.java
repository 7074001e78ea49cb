package dev.rummy.solver;

import dev.rummy.card.Cards;
import dev.rummy.meld.MeldValidator;
import dev.rummy.meld.internal.CardValues;
import dev.rummy.rules.TestOptions;

/** Builds the fast path's parts for tests, from rules and cards as text. */
final class Masks {
  private Masks() {}

  static MeldValidator validator(String rules) {
    return MeldValidator.of(TestOptions.parse(rules));
  }

  static MaskTables tables(String rules) {
    return MaskTables.of(validator(rules), new CardValues(TestOptions.parse(rules)));
  }

  static long of(String cards) {
    return Cards.parse(cards).bits(0);
  }
}
