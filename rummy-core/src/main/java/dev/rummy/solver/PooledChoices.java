package dev.rummy.solver;

import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.card.Suit;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldRules;
import dev.rummy.meld.internal.CardValues;
import dev.rummy.meld.internal.MeldLimits;
import dev.rummy.solver.Choice.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lists what can be done with a hand where there is no meld hook, so that one wild card is as good
 * a joker as another. A choice only says how many it {@linkplain Choice#owed owes}, and a hand with
 * twelve wild cards has thousands of choices, where it has millions of melds.
 *
 * <p>Melds grow a card at a time, as {@link Sketch}es. A run that can be cut in two is left out, as
 * its halves do as well, and so is a run that is laid off whole on the end of another.
 */
final class PooledChoices {
  /**
   * A meld in the making, with {@code JK} for any wild card that stands in.
   *
   * @param suit null for a set
   * @param start a run's lowest place, or the number of a set's rank
   * @param jokers the positions of its jokers, as bits
   * @param added the cards that came from the hand, in order
   * @param lowEnds those of them that went on the low end, as bits
   */
  private record Sketch(
      @Nullable Suit suit, int start, int size, int jokers, Cards added, int lowEnds, long slots) {}

  private final MeldLimits limits;
  private final CardValues values;
  private final Slots hand;
  private final List<Choice> found = new ArrayList<>();

  /** Where half of a meld may be jokers, its natural cards make room for more. */
  private final boolean longRunsPay;

  private PooledChoices(MeldLimits limits, CardValues values, Slots hand) {
    this.limits = limits;
    this.values = values;
    this.hand = hand;
    this.longRunsPay = limits.jokerLimit() == MeldRules.HALF;
  }

  static List<Choice> list(MeldLimits limits, CardValues values, Slots hand, List<Meld> table) {
    PooledChoices lister = new PooledChoices(limits, values, hand);
    for (int index = 0; index < table.size(); index++) {
      lister.addLayOffs(sketchOf(table.get(index)), table.get(index), index, new HashSet<>());
    }
    for (Rank rank : Rank.values()) {
      lister.addMelds(new Sketch(null, rank.number(), 0, 0, Cards.of(), 0, 0));
      for (Suit suit : Suit.values()) {
        lister.addMelds(new Sketch(suit, rank.number(), 0, 0, Cards.of(), 0, 0));
      }
    }
    return lister.found;
  }

  private static Sketch sketchOf(Meld meld) {
    int jokers = 0;
    for (int index = 0; index < meld.size(); index++) {
      jokers |= meld.isJokerAt(index) ? 1 << index : 0;
    }
    Suit suit = meld.suit().orElse(null);
    return new Sketch(suit, meld.rankAt(0).number(), meld.size(), jokers, Cards.of(), 0, 0);
  }

  private void addMelds(Sketch shorter) {
    for (Sketch meld : longer(shorter, null)) {
      boolean cut = canBeCut(meld);
      if (!cut && isMeld(meld, 0, meld.size)) {
        int owed = meld.added.jokerCount();
        Kind kind = Kind.of(meld.suit != null, owed);
        Card first = cardAt(meld.suit == null ? Suit.CLUBS : meld.suit, meld.start);
        int value = value(meld, 0, meld.size);
        found.add(new Choice(meld.added, meld.slots, owed, kind, first, value, 0, 0));
      }
      if (!cut || longRunsPay) {
        addMelds(meld);
      }
    }
  }

  private void addLayOffs(Sketch shorter, Meld onTable, int index, Set<Sketch> seen) {
    for (Sketch meld : longer(shorter, onTable)) {
      int below = Integer.bitCount(meld.lowEnds);
      boolean cut =
          meld.suit != null
              && (standsAlone(meld, 0, below)
                  || standsAlone(meld, below + onTable.size(), meld.size));
      if (isMeld(meld, 0, meld.size)
          && (!cut || longRunsPay)
          && seen.add(
              new Sketch(
                  meld.suit, meld.start, meld.size, meld.jokers, Cards.of(), 0, meld.slots))) {
        if (!cut) {
          found.add(
              Choice.ofLayOffs(
                  meld.added, meld.slots, meld.added.jokerCount(), index, meld.lowEnds));
        }
        addLayOffs(meld, onTable, index, seen);
      }
    }
  }

  /** Whether one end of a run is a run too, and the rest still is one without it. */
  private boolean standsAlone(Sketch run, int from, int to) {
    return isMeld(run, from, to) && (from == 0 ? isMeld(run, to, run.size) : isMeld(run, 0, from));
  }

  /** Each way to add a card from the hand. A set takes its natural cards first, in order. */
  private List<Sketch> longer(Sketch meld, @Nullable Meld onTable) {
    List<Sketch> longer = new ArrayList<>();
    if (meld.suit != null) {
      addToRun(longer, meld, meld.suit, false);
      if (onTable != null) {
        addToRun(longer, meld, meld.suit, true);
      }
    } else if (meld.size < limits.setMax()) {
      for (Suit suit : Suit.values()) {
        Card card = cardAt(suit, meld.start);
        boolean twice =
            meld.added.contains(card) || (onTable != null && onTable.cards().contains(card));
        if ((limits.repeatSuits() || !twice)
            && (meld.added.isEmpty() || meld.added.get(meld.added.size() - 1).id() <= card.id())) {
          add(longer, meld, card, meld.start);
        }
      }
      add(longer, meld, Card.JOKER, meld.start);
    }
    return longer;
  }

  private void addToRun(List<Sketch> longer, Sketch run, Suit suit, boolean low) {
    int start = low ? firstPlace(run.start + 12) : run.start;
    if (run.size < limits.runMax() && limits.spans(start, run.size + 1)) {
      add(longer, run, cardAt(suit, low ? start : start + run.size), start);
      add(longer, run, Card.JOKER, start);
    }
  }

  private void add(List<Sketch> longer, Sketch meld, Card card, int start) {
    int joker = card.isJoker() ? 1 : 0;
    long slots = meld.slots | (joker == 1 ? 0 : Long.lowestOneBit(hand.copies(card) & ~meld.slots));
    boolean low = start != meld.start;
    int jokers = low ? meld.jokers << 1 | joker : meld.jokers | joker << meld.size;
    if ((joker == 1 || slots != meld.slots)
        && meld.added.jokerCount() + joker <= Long.bitCount(hand.wild() & ~slots)
        && Integer.bitCount(jokers)
            <= limits.maxJokers(meld.suit == null ? limits.setMax() : limits.runMax())
        && (meld.suit == null || limits.adjacentJokers() || (jokers & jokers >>> 1) == 0)) {
      int lowEnds = meld.lowEnds | (low ? 1 << meld.added.size() : 0);
      longer.add(
          new Sketch(
              meld.suit, start, meld.size + 1, jokers, meld.added.plus(card), lowEnds, slots));
    }
  }

  /** Whether the cards from one position up to another are enough, with few enough jokers. */
  private boolean isMeld(Sketch meld, int from, int to) {
    return to - from >= (meld.suit == null ? MeldLimits.MELD_MIN : limits.runMin())
        && Long.bitCount(meld.jokers & ((1L << to) - (1L << from))) <= limits.maxJokers(to - from);
  }

  private boolean canBeCut(Sketch meld) {
    for (int cut = limits.runMin(); meld.suit != null && cut < meld.size; cut++) {
      if (standsAlone(meld, cut, meld.size)
          && value(meld, 0, cut) + value(meld, cut, meld.size) >= value(meld, 0, meld.size)) {
        return true;
      }
    }
    return false;
  }

  private int value(Sketch meld, int from, int to) {
    int value = 0;
    for (int index = from; index < to; index++) {
      if (meld.suit != null) {
        value += values.inRun(meld.suit, firstPlace(meld.start + from) + index - from);
      } else {
        Card card = meld.added.get(index);
        value += card.isJoker() ? values.jokerInSet(Rank.of(meld.start)) : values.inSet(card);
      }
    }
    return value;
  }

  /** Where a run starts whose lowest card is that of this place. */
  private static int firstPlace(int place) {
    return MeldLimits.rankAt(place).number();
  }

  private static Card cardAt(Suit suit, int place) {
    return Card.of(MeldLimits.rankAt(place), suit);
  }
}
