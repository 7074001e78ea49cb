package dev.rummy.solver;

import dev.rummy.card.Card;
import dev.rummy.meld.internal.CardValues;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * A figure for each {@link Choice}, and the most that any cards of the hand can add to it.
 *
 * <p>A joker that a choice owes counts as the cheapest wild card until the search ends. The dearest
 * ones that are left then pay the debt, and {@link #onPaying} is the difference.
 */
final class Measure {
  private final Weights most;
  private final int cheapestWild;
  private final boolean ofValue;

  private Measure(Slots hand, List<Choice> choices, ToIntFunction<Card> mostOf, boolean ofValue) {
    long usable = 0;
    for (Choice choice : choices) {
      usable |= choice.slots() | (choice.owed() > 0 ? hand.wild() : 0);
    }
    int[] bySlot = new int[Long.SIZE];
    for (long rest = hand.all(); rest != 0; rest &= rest - 1) {
      Card card = hand.first(rest);
      bySlot[Long.numberOfTrailingZeros(rest)] =
          (hand.copies(card) & usable) == 0 ? 0 : mostOf.applyAsInt(card);
    }
    this.most = new Weights(bySlot);
    this.cheapestWild = most.sum(Long.highestOneBit(hand.wild()));
    this.ofValue = ofValue;
  }

  /** The points that leave the hand. */
  static Measure handPoints(ToIntFunction<Card> points, Slots hand, List<Choice> choices) {
    return new Measure(hand, choices, points, false);
  }

  /** The value of the new melds. */
  static Measure meldValue(CardValues values, Slots hand, List<Choice> choices) {
    ToIntFunction<Card> natural = card -> mostValue(values, card);
    Measure tame = new Measure(hand, choices, natural, true);
    int mostOfWild = 0;
    for (Choice choice : choices) {
      int wilds = choice.owed() + Long.bitCount(choice.slots() & hand.wild());
      int theirs = choice.value() - tame.most.sum(choice.slots() & ~hand.wild());
      mostOfWild = wilds == 0 ? mostOfWild : Math.max(mostOfWild, (theirs + wilds - 1) / wilds);
    }
    int each = mostOfWild;
    return new Measure(
        hand,
        choices,
        c -> (hand.copies(c) & hand.wild()) == 0 ? natural.applyAsInt(c) : each,
        true);
  }

  private static int mostValue(CardValues values, Card card) {
    if (card.isJoker()) {
      return 0;
    }
    int place = card.rank().number();
    int inRun = Math.max(values.inRun(card.suit(), place), values.inRun(card.suit(), place + 13));
    return Math.max(inRun, values.inSet(card));
  }

  int of(Choice choice) {
    return ofValue ? choice.value() : mostOf(choice);
  }

  /** What the choice would count if each of its cards did its best. */
  int mostOf(Choice choice) {
    return most.sum(choice.slots()) + choice.owed() * cheapestWild;
  }

  /** The most that these cards can add, when this many of the wild ones are owed already. */
  int atMost(long slots, int owed) {
    return most.sum(slots) - owed * cheapestWild;
  }

  /** What these wild cards add when they take the places of the jokers that are owed. */
  int onPaying(long wild) {
    return atMost(wild, Long.bitCount(wild));
  }
}
