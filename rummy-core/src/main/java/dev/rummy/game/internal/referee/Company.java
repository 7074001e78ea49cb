package dev.rummy.game.internal.referee;

import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.game.internal.position.Position;
import dev.rummy.game.internal.position.RoundRules;
import dev.rummy.game.internal.position.Settings;
import dev.rummy.meld.MeldRules;
import dev.rummy.meld.internal.CardBits;
import dev.rummy.meld.internal.MeldLimits;
import dev.rummy.solver.internal.Listings;

/** Whether some cards can make a new meld with one of them. */
final class Company {
  private static final int RANKS = 13;

  private Company() {}

  static boolean exists(Position position, Card card, Cards cards) {
    RoundRules rules = position.rules();
    if (!rules.validator.isWild(card)) {
      if (!inSet(rules, card, cards) && !inRun(rules, card, cards)) {
        return false;
      } else if (countingIsEnough(rules.settings)) {
        return true;
      }
    }
    return Listings.of(rules.solver).meldsWith(cards, card).iterator().hasNext();
  }

  /**
   * It is not if a hook may refuse a meld, if a wild card is a joker even in its own place, or if a
   * longer run has room for more jokers.
   */
  private static boolean countingIsEnough(Settings settings) {
    MeldLimits limits = settings.limits;
    return !settings.hasMeldHooks
        && settings.wildMayBeNatural
        && limits.jokerLimit() != MeldRules.HALF
        && limits.minNaturals() == 1;
  }

  private static boolean inSet(RoundRules rules, Card card, Cards cards) {
    MeldLimits limits = rules.settings.limits;
    long rank = CardBits.ofRank(card.rank());
    int naturals =
        limits.repeatSuits() ? CardBits.count(cards, rank) : Long.bitCount(cards.bits(0) & rank);
    int jokers = Math.min(rules.wildCount(cards), limits.maxJokers(card.rank(), limits.setMax()));
    return naturals + jokers >= MeldLimits.MELD_MIN;
  }

  /** Any run holds one of the shortest size around the card. */
  private static boolean inRun(RoundRules rules, Card card, Cards cards) {
    MeldLimits limits = rules.settings.limits;
    int size = limits.runMin();
    int held = CardBits.places(cards.bits(0), card.suit());
    int tame = CardBits.places(cards.bits(0) & ~rules.wild, card.suit());
    int all = (1 << size) - 1;
    for (int below = 0; below < size && !limits.setsOnly(); below++) {
      int start = Math.floorMod(card.rank().number() - below - 1, RANKS) + 1;
      int gaps = ~(held >>> start) & all;
      if (limits.spans(start, size)
          && limits.jokersMayLieAt(gaps)
          && Integer.bitCount(gaps) <= limits.maxJokers(limits.runMax())
          && Integer.bitCount(~(tame >>> start) & all) <= rules.wildCount(cards)) {
        return true;
      }
    }
    return false;
  }
}
