package dev.rummy.meld.internal;

import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.card.Suit;
import java.util.Set;
import java.util.stream.IntStream;

/** Goes between cards and the bits of {@link Cards#bits}, where each suit is a row. */
public final class CardBits {
  /** The bits in a row. */
  public static final int ROW_WIDTH = 16;

  private static final int RANKS = 13;
  private static final long ONE_OF_EACH_SUIT = 0x0001_0001_0001_0001L;
  private static final long JOKER = 1L << (3 * ROW_WIDTH + RANKS + 1);
  private static final long[] BY_ID =
      IntStream.rangeClosed(0, Card.JOKER.id())
          .mapToLong(id -> Cards.of(Card.fromId(id)).bits(0))
          .toArray();

  private CardBits() {}

  /** The card's bit, or 0 for the joker. */
  public static long of(Card card) {
    return BY_ID[card.id()];
  }

  /** The card's bit, where the joker has the one after the king of spades. */
  public static long withJoker(Card card) {
    return card.isJoker() ? JOKER : of(card);
  }

  /** The bits of the cards, where the joker has one too. */
  public static long withJoker(Cards cards) {
    return cards.bits(0) | (cards.jokerCount() == 0 ? 0 : JOKER);
  }

  /** The four cards of a rank. */
  public static long ofRank(Rank rank) {
    return ONE_OF_EACH_SUIT << rank.number();
  }

  /** The cards of a suit. */
  public static long ofSuit(Suit suit) {
    return of(Card.of(Rank.ACE, suit)) * ((1L << RANKS) - 1);
  }

  static long ofRanks(Set<Rank> ranks) {
    long bits = 0;
    for (Rank rank : ranks) {
      bits |= ofRank(rank);
    }
    return bits;
  }

  /** How many of the cards, twins included, have one of these bits. */
  public static int count(Cards cards, long bits) {
    int count = 0;
    for (int copy = 0; (cards.bits(copy) & bits) != 0; copy++) {
      count += Long.bitCount(cards.bits(copy) & bits);
    }
    return count;
  }

  /** The card of the lowest of these bits. */
  public static Card lowest(long cards) {
    int bit = Long.numberOfTrailingZeros(cards);
    return Card.fromId(bit / ROW_WIDTH * RANKS + bit % ROW_WIDTH - 1);
  }

  /**
   * The {@linkplain MeldLimits places} in a suit that these cards can take, each as the bit of its
   * number.
   */
  public static int places(long cards, Suit suit) {
    int row = (char) (cards >>> (Card.of(Rank.ACE, suit).id() / RANKS * ROW_WIDTH));
    return row | (row << RANKS);
  }
}
