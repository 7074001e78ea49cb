package dev.rummy.card;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A short cut for text as programs write it: two characters to a card, one space between. */
final class CleanText {
  private static final int ASCII = 128;
  private static final int STRIDE = "TS ".length();

  private final @Nullable Rank[] ranks = new Rank[ASCII];
  private final @Nullable Suit[] suits = new Suit[ASCII];

  CleanText(Language language) {
    for (Rank rank : Rank.values()) {
      index(ranks, language.letters(rank), rank);
    }
    for (Suit suit : Suit.values()) {
      index(suits, language.letters(suit), suit);
    }
  }

  private static <T> void index(@Nullable T[] table, String letters, T value) {
    if (letters.length() == 1) {
      table[letters.charAt(0)] = value;
    }
  }

  /** Returns the cards, or null if the text is in any other form. */
  @Nullable List<Card> read(String text) {
    if ((text.length() + 1) % STRIDE != 0) {
      return null;
    }
    Card[] cards = new Card[(text.length() + 1) / STRIDE];
    for (int i = 0; i < cards.length; i++) {
      Card card = cardAt(text, i * STRIDE);
      if (card == null || (i > 0 && text.charAt(i * STRIDE - 1) != ' ')) {
        return null;
      }
      cards[i] = card;
    }
    return Arrays.asList(cards);
  }

  private @Nullable Card cardAt(String text, int at) {
    char first = text.charAt(at);
    char second = text.charAt(at + 1);
    Rank rank = first < ASCII ? ranks[first] : null;
    Suit suit = second < ASCII ? suits[second] : null;
    if (rank != null && suit != null) {
      return Card.of(rank, suit);
    }
    return text.startsWith(Language.JOKER_LETTERS, at) ? Card.JOKER : null;
  }
}
