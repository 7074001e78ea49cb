package dev.rummy.card;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Bytes;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list of cards: a hand, a pile or a pack.
 *
 * <pre>{@code
 * Cards hand = Cards.parse("10♠ J♠ Q♠ 6♥ 7♥ JK");
 * hand.minus(Card.JOKER).sorted(); // [6H, 7H, TS, JS, QS]
 * }</pre>
 *
 * <p>The library accepts any {@code List<Card>}, and is quickest with this one. It is equal to any
 * list of the same cards in the same order.
 */
public final class Cards extends AbstractList<Card> implements RandomAccess {
  private static final int JOKER_ID = Card.JOKER.id();
  private static final Cards NONE = new Cards(new byte[0]);

  private final byte[] ids;
  private final long once;
  private final long twice;
  private final long thrice;
  private final int jokers;

  private Cards(byte[] ids) {
    long first = 0;
    long second = 0;
    long third = 0;
    int jokerCount = 0;
    for (byte id : ids) {
      if (id == JOKER_ID) {
        jokerCount++;
      } else {
        long bit = bit(id);
        third |= second & bit;
        second |= first & bit;
        first |= bit;
      }
    }
    this.ids = ids;
    this.once = first;
    this.twice = second;
    this.thrice = third;
    this.jokers = jokerCount;
  }

  /** These cards, in this order. */
  public static Cards of(Card... cards) {
    return copyOf(Arrays.asList(cards));
  }

  /** The same cards, in the same order. */
  public static Cards copyOf(Collection<Card> cards) {
    if (cards instanceof Cards same) {
      return same;
    }
    byte[] ids = new byte[cards.size()];
    int next = 0;
    for (Card card : cards) {
      ids[next++] = (byte) card.id();
    }
    return next == 0 ? NONE : new Cards(ids);
  }

  /**
   * Reads cards as people type them, such as {@code TS JS QS} or {@code 10♠, joker}, in {@link
   * Notation#english}.
   *
   * @throws IllegalArgumentException naming a token that is no card, or could be two
   */
  public static Cards parse(String text) {
    return Notation.english().parse(text);
  }

  @Override
  public Card get(int index) {
    return Card.fromId(ids[index]);
  }

  @Override
  public int size() {
    return ids.length;
  }

  @Override
  public boolean contains(@Nullable Object other) {
    return other instanceof Card card && (card.isJoker() ? jokers : once & bit(card.id())) != 0;
  }

  /** How many copies of the card there are. */
  public int count(Card card) {
    int count = 0;
    for (byte id : ids) {
      count += id == card.id() ? 1 : 0;
    }
    return count;
  }

  /** How many printed jokers there are. */
  public int jokers() {
    return jokers;
  }

  /** These cards and then one more. */
  public Cards plus(Card card) {
    byte[] more = Arrays.copyOf(ids, ids.length + 1);
    more[ids.length] = (byte) card.id();
    return new Cards(more);
  }

  /** These cards and then the others. */
  public Cards plus(Collection<Card> others) {
    return new Cards(Bytes.concat(ids, copyOf(others).ids));
  }

  /** These cards without the first copy of one card; the same cards if there is no copy. */
  public Cards minus(Card card) {
    int index = Bytes.indexOf(ids, (byte) card.id());
    if (index < 0) {
      return this;
    }
    byte[] fewer = Arrays.copyOf(ids, ids.length - 1);
    System.arraycopy(ids, index + 1, fewer, index, fewer.length - index);
    return new Cards(fewer);
  }

  /** These cards without one copy for each of the others, where there is one. */
  public Cards minus(Collection<Card> others) {
    int[] unwanted = new int[JOKER_ID + 1];
    for (Card card : others) {
      unwanted[card.id()]++;
    }
    byte[] kept = new byte[ids.length];
    int size = 0;
    for (byte id : ids) {
      if (unwanted[id]-- <= 0) {
        kept[size++] = id;
      }
    }
    return new Cards(Arrays.copyOf(kept, size));
  }

  /** These cards by suit and then rank, jokers last. */
  public Cards sorted() {
    byte[] sorted = ids.clone();
    Arrays.sort(sorted);
    return new Cards(sorted);
  }

  /** The first copy of each card. */
  public Cards distinct() {
    return twice == 0 && jokers < 2 ? this : copyOf(new LinkedHashSet<>(this));
  }

  /**
   * For those who write their own search: the cards of which there are more than {@code copies}, as
   * one bit each. A card's bit is its rank's number, plus 0 for clubs, 16 for diamonds, 32 for
   * hearts or 48 for spades. Jokers have no bit.
   */
  public long bits(int copies) {
    return switch (copies) {
      case 0 -> once;
      case 1 -> twice;
      case 2 -> thrice;
      default -> countedBits(copies);
    };
  }

  private long countedBits(int copies) {
    checkArgument(copies >= 0, "a number of copies cannot be %s", copies);
    long bits = 0;
    for (int id = 0; thrice != 0 && id < JOKER_ID; id++) {
      if ((thrice & bit(id)) != 0 && count(Card.fromId(id)) > copies) {
        bits |= bit(id);
      }
    }
    return bits;
  }

  private static long bit(int id) {
    return 2L << (id + id / 13 * 3);
  }
}
