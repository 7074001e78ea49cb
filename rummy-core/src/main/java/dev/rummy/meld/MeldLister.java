package dev.rummy.meld;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Ordering;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.card.Suit;
import dev.rummy.meld.internal.MeldLimits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists every meld in a hand: sets by rank, then runs by suit and lowest place. */
final class MeldLister {
  /** Past this many jokers in a run, different wild cards are listed in sorted order only. */
  private static final int MAX_PERMUTED = 4;

  private static final int MAX_MELDS = 1_000_000;
  private static final Suit[] SUITS = Suit.values();
  private static final Rank[] RANKS = Rank.values();

  private final MeldMaker maker;
  private final int[] held = new int[53];
  private final int[] heldOfRank = new int[14];
  private final List<Card> wilds = new ArrayList<>();
  private final List<Card> chosen = new ArrayList<>();
  private final List<Card> jokers = new ArrayList<>();
  private final ImmutableList.Builder<Meld> found = ImmutableList.builder();
  private int wildCount;
  private int listed;

  private MeldLister(MeldMaker maker, Cards hand) {
    this.maker = maker;
    for (Card card : hand) {
      if (held[card.id()]++ == 0 && maker.isWild(card)) {
        wilds.add(card);
      }
      wildCount += maker.isWild(card) ? 1 : 0;
      heldOfRank[card.isJoker() ? 0 : card.rank().number()]++;
    }
    Collections.sort(wilds);
  }

  static ImmutableList<Meld> list(MeldMaker maker, Cards hand) {
    return new MeldLister(maker, hand).list();
  }

  private ImmutableList<Meld> list() {
    for (Rank rank : RANKS) {
      int count = heldOfRank[rank.number()];
      if (count > 0 && count + wildCount >= MeldLimits.MELD_MIN) {
        addNaturalsToSet(rank, 0);
      }
    }
    for (Suit suit : SUITS) {
      for (int start = maker.limits.lowestPlace(); start <= 13; start++) {
        if (canStartRun(suit, start)) {
          growRun(suit, start);
        }
      }
    }
    return found.build();
  }

  private void addNaturalsToSet(Rank rank, int fromSuit) {
    if (!chosen.isEmpty()) {
      addJokersToSet(rank, 0);
    }
    for (int s = fromSuit; s < SUITS.length && chosen.size() < maker.limits.setMax(); s++) {
      if (choose(Card.of(rank, SUITS[s]), false)) {
        addNaturalsToSet(rank, maker.limits.repeatSuits() ? s : s + 1);
        putBack(false);
      }
    }
  }

  private void addJokersToSet(Rank rank, int fromWild) {
    if (chosen.size() >= MeldLimits.MELD_MIN) {
      keep(maker.set(Cards.copyOf(chosen), rank));
    }
    for (int w = fromWild; w < wilds.size() && roomForJoker(maker.limits.setMax()); w++) {
      if (choose(wilds.get(w), true)) {
        addJokersToSet(rank, w);
        putBack(true);
      }
    }
  }

  private boolean canStartRun(Suit suit, int start) {
    int missing = 0;
    for (int place = start; place < start + MeldLimits.MELD_MIN && missing <= wildCount; place++) {
      missing += held[Card.of(MeldLimits.rankAt(place), suit).id()] == 0 ? 1 : 0;
    }
    return missing <= wildCount;
  }

  private void growRun(Suit suit, int start) {
    int size = chosen.size();
    if (size >= maker.limits.runMin() && size > jokers.size()) {
      keep(maker.run(Cards.copyOf(chosen), suit, start));
    }
    if (size == maker.limits.runMax() || !maker.limits.spans(start, size + 1)) {
      return;
    }
    Card natural = Card.of(MeldLimits.rankAt(start + size), suit);
    if (choose(natural, false)) {
      growRun(suit, start);
      putBack(false);
    }
    for (int w = 0; w < wilds.size() && roomForJoker(maker.limits.runMax()); w++) {
      if (!wilds.get(w).equals(natural) && choose(wilds.get(w), true)) {
        if (jokers.size() <= MAX_PERMUTED || Ordering.natural().isOrdered(jokers)) {
          growRun(suit, start);
        }
        putBack(true);
      }
    }
  }

  private boolean roomForJoker(int mostCards) {
    return chosen.size() < mostCards && jokers.size() < maker.limits.maxJokers(mostCards);
  }

  /** A wild card chosen as a joker may turn out natural; that meld is found the other way. */
  private void keep(@Nullable Meld meld) {
    if (meld != null && meld.jokerCount() == jokers.size() && maker.allows(meld)) {
      checkArgument(
          ++listed <= MAX_MELDS,
          "a hand with %s wild cards holds too many melds to list: the most is %s",
          wildCount,
          MAX_MELDS);
      found.add(meld);
    }
  }

  private boolean choose(Card card, boolean asJoker) {
    if (held[card.id()] == 0) {
      return false;
    }
    held[card.id()]--;
    chosen.add(card);
    if (asJoker) {
      jokers.add(card);
    }
    return true;
  }

  private void putBack(boolean wasJoker) {
    held[chosen.remove(chosen.size() - 1).id()]++;
    if (wasJoker) {
      jokers.remove(jokers.size() - 1);
    }
  }
}
