package dev.rummy.card;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.rummy.card.Token.Kind;
import java.util.HashMap;
import java.util.Map;

/** What one language calls the ranks, the suits and the joker. */
final class Language {
  static final String JOKER_LETTERS = "JK";

  // Each table is in the order of Rank or Suit. Of "a/b", a is written and both are read.
  static final Language ENGLISH =
      new Language(
          "English",
          "A/1 2 3 4 5 6 7 8 9 T/10/0 J Q K",
          "C D H S",
          "ace two/deuce three/trey four five six seven eight nine ten jack/knave queen king",
          "clubs/club diamonds/diamond hearts/heart spades/spade",
          "<rank> of <suit>",
          "joker",
          "of",
          "and the",
          "red black big little small");

  static final Language FRENCH =
      new Language(
          "French",
          "A/1 2 3 4 5 6 7 8 9 10 V D R",
          "T/Tr K/Ca C/Co P/Pi",
          "as deux trois quatre cinq six sept huit neuf dix valet dame/reine roi",
          "trèfle/trèfles carreau/carreaux cœur/cœurs pique/piques",
          "<rank> de <suit>",
          "joker",
          "de",
          "et le la l",
          "grand petit");

  static final Language GERMAN =
      new Language(
          "German",
          "A/1 2 3 4 5 6 7 8 9 10 B D K",
          "Kr/T Ka H/He P/Pi",
          "Ass/As Zwei/Zwo Drei Vier Fünf/Fuenf Sechs Sieben Acht Neun Zehn Bube Dame König/Koenig",
          "Kreuz/Treff Karo Herz Pik",
          "<suit> <rank>",
          "Joker",
          "in",
          "und der die das",
          "roter schwarzer");

  private final String name;
  private final ImmutableList<ImmutableList<String>> rankLetters;
  private final ImmutableList<ImmutableList<String>> suitLetters;
  private final ImmutableList<ImmutableList<String>> rankNames;
  private final ImmutableList<ImmutableList<String>> suitNames;
  private final String cardName;
  private final String joker;
  private final ImmutableMap<String, Token> abbreviations;
  private final ImmutableMap<String, Token> words;

  /**
   * Reads the four tables, and the words round them.
   *
   * @param cardName how a card's name is put together
   * @param link the word that may stand between a rank and its suit
   * @param fillers words that may stand between cards
   * @param jokerAdjectives words that may stand before a joker
   */
  private Language(
      String name,
      String rankLetters,
      String suitLetters,
      String rankNames,
      String suitNames,
      String cardName,
      String joker,
      String link,
      String fillers,
      String jokerAdjectives) {
    this.name = name;
    this.rankLetters = table(rankLetters);
    this.suitLetters = table(suitLetters);
    this.rankNames = table(rankNames);
    this.suitNames = table(suitNames);
    this.cardName = cardName;
    this.joker = joker;

    Map<String, Token> abbreviations = meanings(this.rankLetters, this.suitLetters);
    define(abbreviations, JOKER_LETTERS, Token.of(Card.JOKER));
    this.abbreviations = ImmutableMap.copyOf(abbreviations);

    Map<String, Token> words = meanings(this.rankNames, this.suitNames);
    define(words, joker, Token.of(Card.JOKER));
    define(words, link, Token.of(Kind.LINK));
    define(words, fillers, Token.of(Kind.SEPARATOR));
    define(words, jokerAdjectives, Token.of(Kind.JOKER_ADJECTIVE));
    this.words = ImmutableMap.copyOf(words);
  }

  private static ImmutableList<ImmutableList<String>> table(String text) {
    ImmutableList.Builder<ImmutableList<String>> rows = ImmutableList.builder();
    for (String row : Splitter.on(' ').split(text)) {
      rows.add(ImmutableList.copyOf(Splitter.on('/').split(row)));
    }
    return rows.build();
  }

  private static Map<String, Token> meanings(
      ImmutableList<ImmutableList<String>> ranks, ImmutableList<ImmutableList<String>> suits) {
    Map<String, Token> meanings = new HashMap<>();
    for (Rank rank : Rank.values()) {
      row(ranks, rank).forEach(spelling -> define(meanings, spelling, Token.of(rank)));
    }
    for (Suit suit : Suit.values()) {
      row(suits, suit).forEach(spelling -> define(meanings, spelling, Token.of(suit)));
    }
    return meanings;
  }

  private static void define(Map<String, Token> meanings, String spellings, Token meaning) {
    for (String spelling : Splitter.on(' ').split(spellings)) {
      meanings.put(FoldedText.of(spelling).folded(), meaning);
    }
  }

  @SuppressWarnings("EnumOrdinal") // The tables are written in the order of the enums.
  private static ImmutableList<String> row(
      ImmutableList<ImmutableList<String>> table, Enum<?> rankOrSuit) {
    return table.get(rankOrSuit.ordinal());
  }

  String letters(Rank rank) {
    return row(rankLetters, rank).get(0);
  }

  String letters(Suit suit) {
    return row(suitLetters, suit).get(0);
  }

  String name(Card card) {
    if (card.isJoker()) {
      return joker;
    }
    return cardName
        .replace("<rank>", row(rankNames, card.rank()).get(0))
        .replace("<suit>", row(suitNames, card.suit()).get(0));
  }

  /** Numbers and letters, by their folded spelling. */
  ImmutableMap<String, Token> abbreviations() {
    return abbreviations;
  }

  /** Whole words, by their folded spelling. */
  ImmutableMap<String, Token> words() {
    return words;
  }

  @Override
  public String toString() {
    return name;
  }
}
