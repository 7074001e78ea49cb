package dev.rummy.variants;

import dev.rummy.game.Variant;
import dev.rummy.rules.Options;

/** Straight rummy. Every option's default is its rule. */
final class Straight {
  static final Variant RULES = Variant.of("straight", Options.defaults());

  private Straight() {}
}
