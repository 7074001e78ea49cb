package dev.rummy.solver;

import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.meld.MeldValidator;
import dev.rummy.meld.internal.CardValues;
import java.util.Arrays;
import java.util.Comparator;

/**
 * A hand with one bit for each card, so that any part of it is a {@code long}.
 *
 * <p>Cards lie from the highest rank down, then wild cards from the dearest down, so a search that
 * always settles the first card sweeps through the ranks. Copies of a card lie side by side and are
 * given up from the last, so equal parts have equal bits.
 */
final class Slots {
  private final Card[] cards;
  private final long[] copiesById = new long[Card.JOKER.id() + 1];
  private final long onlyCopies;
  private final long wild;

  Slots(MeldValidator validator, Cards hand) {
    cards = hand.toArray(new Card[0]);
    Arrays.sort(
        cards,
        Comparator.comparingInt(
                (Card card) ->
                    validator.isWild(card)
                        ? CardValues.MAX - validator.handValue(card)
                        : -card.rank().number())
            .thenComparingInt(Card::id));
    long only = 0;
    long wildSlots = 0;
    for (int slot = 0; slot < cards.length; slot++) {
      long before = copiesById[cards[slot].id()];
      only = before == 0 ? only | 1L << slot : only & ~before;
      copiesById[cards[slot].id()] |= 1L << slot;
      wildSlots |= validator.isWild(cards[slot]) ? 1L << slot : 0;
    }
    onlyCopies = only;
    wild = wildSlots;
  }

  /** The jokers and the cards of wild ranks. */
  long wild() {
    return wild;
  }

  long all() {
    return (1L << cards.length) - 1;
  }

  /** The card in the lowest of these slots. */
  Card first(long slots) {
    return cards[Long.numberOfTrailingZeros(slots)];
  }

  /** The slots of every copy of a card. */
  long copies(Card card) {
    return copiesById[card.id()];
  }

  /** The part of the hand that is exactly these cards, which it holds. */
  long of(Cards some) {
    long slots = 0;
    for (Card card : some) {
      slots |= Long.lowestOneBit(copies(card) & ~slots);
    }
    return slots;
  }

  /** One part of the hand without another that it contains. */
  long without(long whole, long part) {
    long left = whole & ~(part & onlyCopies);
    for (long rest = part & ~onlyCopies; rest != 0; rest &= rest - 1) {
      left ^= Long.highestOneBit(left & copies(first(rest)));
    }
    return left;
  }

  Cards cards(long slots) {
    Card[] some = new Card[Long.bitCount(slots)];
    long rest = slots;
    for (int index = 0; index < some.length; index++, rest &= rest - 1) {
      some[index] = first(rest);
    }
    return Cards.of(some);
  }
}
