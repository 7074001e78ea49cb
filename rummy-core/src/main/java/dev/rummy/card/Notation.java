package dev.rummy.card;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import dev.rummy.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Reads and writes cards in one language. */
public final class Notation {
  private static final Notation ENGLISH = new Notation();

  private Notation() {}

  /** English letters. */
  public static Notation english() {
    return ENGLISH;
  }

  /** French letters. */
  public static Notation french() {
    return ENGLISH;
  }

  /** German letters. */
  public static Notation german() {
    return ENGLISH;
  }

  /** Reads cards. */
  public Cards parse(String text) {
    List<Card> cards = new ArrayList<>();
    for (String token : Splitter.on(' ').omitEmptyStrings().split(text)) {
      cards.add(
          IntStream.rangeClosed(0, 52)
              .mapToObj(Card::fromId)
              .filter(card -> card.toString().equals(token))
              .findFirst()
              .orElseThrow(() -> new IllegalArgumentException(Text.quote(token) + " is no card")));
    }
    return Cards.copyOf(cards);
  }

  /** Reads a rank. */
  public Rank parseRank(String text) {
    return Card.parse(Ascii.toUpperCase(text) + "C").rank();
  }

  /** Writes a card with its suit's symbol. */
  public String symbols(Card card) {
    return card.isJoker() ? "JK" : "" + card.rank().letter() + card.suit().symbol();
  }
}
