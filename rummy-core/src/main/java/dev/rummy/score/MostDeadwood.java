package dev.rummy.score;

import static java.util.Comparator.comparingInt;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import dev.rummy.card.Card;
import dev.rummy.card.Rank;
import dev.rummy.meld.MeldHook;
import dev.rummy.meld.MeldValidator;
import dev.rummy.meld.internal.MeldLimits;
import java.util.ArrayList;
import java.util.List;

/**
 * Bounds what a hand's loose cards can count, from the fact that they hold no set. Runs lower it no
 * further, as two cards of each rank can always be of suits that make none.
 */
final class MostDeadwood {
  private MostDeadwood() {}

  /** The bound for a hand of this size. There is none where a set may be barred. */
  static int of(MeldValidator validator, int size) {
    MeldLimits limits = MeldLimits.of(validator.options());
    if (limits.onePerRank() || !validator.options().hooks(MeldHook.class).isEmpty()) {
      return Integer.MAX_VALUE;
    }
    boolean wildFillsAnySet =
        limits.freeJokers() && limits.minNaturals() == 1 && limits.jokerlessSets() == 0;
    List<Card> dearestFirst = new ArrayList<>(validator.pack());
    dearestFirst.sort(comparingInt(card -> -validator.handValue(card)));
    int most = 0;
    for (int wild = 0; wild < MeldLimits.MELD_MIN; wild++) {
      int suits = MeldLimits.MELD_MIN - 1 - (wildFillsAnySet ? wild : 0);
      int ofRank = suits * (limits.repeatSuits() ? 1 : limits.copies());
      // More wild cards than two rule out no more natural ones.
      int wildLeft = wild == MeldLimits.MELD_MIN - 1 ? size : wild;
      Multiset<Rank> ranks = EnumMultiset.create(Rank.class);
      List<Card> hand = new ArrayList<>();
      for (Card card : dearestFirst) {
        if (validator.isWild(card) ? wildLeft-- > 0 : ranks.add(card.rank(), 1) < ofRank) {
          hand.add(card);
        }
      }
      most = Math.max(most, hand.stream().limit(size).mapToInt(validator::handValue).sum());
    }
    return most;
  }
}
