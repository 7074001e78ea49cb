package dev.rummy.card;

import static java.util.stream.Collectors.toList;

import com.google.common.collect.ImmutableSet;
import dev.rummy.card.Token.Kind;
import java.util.ArrayList;
import java.util.List;

/**
 * Puts tokens together into cards, and refuses whatever is left over or could mean two things.
 *
 * <pre>
 * text  = { chain | separator | bracket }
 * chain = card { "-" card }                       but never exactly two cards
 * card  = half [ "-" ] [ "of" [ "-" ] ] half      a rank and a suit, in either order
 *       | glyph | [ adjective ] joker
 * </pre>
 */
final class CardReader {
  private static final ImmutableSet<Kind> PUNCTUATION =
      ImmutableSet.of(Kind.SEPARATOR, Kind.OPENING_BRACKET, Kind.CLOSING_BRACKET, Kind.HYPHEN);

  private final FoldedText text;
  private final Language language;
  private final Lexer lexer;

  /** The whole cards read so far, and the punctuation between them. */
  private final List<Token> read = new ArrayList<>();

  private CardReader(String text, Language language) {
    this.text = FoldedText.of(text);
    this.language = language;
    this.lexer = new Lexer(this.text.folded(), language);
  }

  static List<Card> read(String text, Language language) {
    return new CardReader(text, language).readAll();
  }

  private List<Card> readAll() {
    while (!lexer.isDone()) {
      if (startsCard(lexer.peek()) || lexer.peek().is(Kind.HYPHEN)) {
        readChain();
      } else if (lexer.peek().is(Kind.CLOSING_BRACKET)) {
        closeBracket(lexer.take());
      } else {
        read.add(lexer.take());
      }
    }
    return read.stream()
        .filter(token -> token.is(Kind.CARD))
        .map(token -> token.value(Card.class))
        .collect(toList());
  }

  /** People write "JK(6H)" for one joker that stands for 6H. */
  private void closeBracket(Token bracket) {
    int joker = read.size() - 3;
    if (joker >= 0
        && isJoker(read.get(joker))
        && read.get(joker + 1).is(Kind.OPENING_BRACKET)
        && read.get(joker + 2).is(Kind.CARD)) {
      throw text.refuse(
          read.get(joker).start(), bracket.end(), "could be two cards, or a joker and its meaning");
    }
    read.add(bracket);
  }

  /** Reads one card, or several joined by hyphens. */
  private void readChain() {
    Token first = readCard();
    read.add(first);
    Token last = first;
    int length = 1;
    while (lexer.peek().is(Kind.HYPHEN)) {
      Token hyphen = lexer.take();
      if (!startsCard(lexer.peek())) {
        throw text.refuse(last.start(), hyphen.end(), "has no card after its hyphen");
      }
      last = readCard();
      read.add(last);
      length++;
    }
    if (length == 2) {
      throw text.refuse(
          first.start(), last.end(), "could be two cards or a range; list each, with spaces");
    }
  }

  private static boolean startsCard(Token token) {
    return !PUNCTUATION.contains(token.kind());
  }

  private Token readCard() {
    Token first = lexer.take();
    if (first.isHalfACard()) {
      return readOtherHalf(first);
    } else if (first.is(Kind.JOKER_ADJECTIVE)) {
      return readJokerAfter(first);
    } else if (first.is(Kind.KNIGHT)) {
      throw text.refuse(first.start(), first.end(), "is a knight, which rummy lacks");
    } else if (!first.is(Kind.CARD)) {
      throw notACard(first);
    }
    return first;
  }

  private Token readJokerAfter(Token adjective) {
    if (!isJoker(lexer.peek())) {
      throw notACard(adjective);
    }
    return Token.of(Card.JOKER).at(adjective.start(), lexer.take().end());
  }

  private static boolean isJoker(Token token) {
    return token.is(Kind.CARD) && token.value(Card.class).isJoker();
  }

  private Token readOtherHalf(Token first) {
    skip(Kind.HYPHEN);
    if (skip(Kind.LINK)) {
      skip(Kind.HYPHEN);
    }
    Token second = lexer.take();
    if (!second.isHalfACard() || second.is(first.kind()) || straddlesWords(first, second)) {
      throw notACard(first);
    }
    Rank rank = (first.is(Kind.RANK) ? first : second).value(Rank.class);
    Suit suit = (first.is(Kind.SUIT) ? first : second).value(Suit.class);
    return Token.of(Card.of(rank, suit)).at(first.start(), second.end());
  }

  /** In "5 ♠6 ♥" the spade is as likely to belong to the 6 as to the 5. */
  private boolean straddlesWords(Token first, Token second) {
    String between = text.folded().substring(first.end(), second.start());
    return between.contains(" ")
        && (lexer.wordStart(first.start()) < first.start()
            || lexer.wordEnd(second.end()) > second.end());
  }

  private boolean skip(Kind kind) {
    boolean found = lexer.peek().is(kind);
    if (found) {
      lexer.take();
    }
    return found;
  }

  private IllegalArgumentException notACard(Token token) {
    return text.refuse(
        lexer.wordStart(token.start()),
        lexer.wordEnd(token.end()),
        "is not a card; write a rank and a suit, such as 7" + language.letters(Suit.HEARTS));
  }
}
