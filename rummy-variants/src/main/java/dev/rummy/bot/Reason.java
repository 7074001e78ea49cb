package dev.rummy.bot;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Notation;
import dev.rummy.game.Move;
import dev.rummy.rules.Messages;
import dev.rummy.rules.Violation;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A fact about a position that speaks for a move, as a code with cards and figures. {@link
 * Messages#with} rewords or translates its sentence, in which a name in braces stands for the cards
 * or the figure of that name, <code>{melds}</code> for the melds and <code>{move}</code> for the
 * move.
 */
public final class Reason {
  private final Violation sentence;
  private final Move move;
  private final ImmutableMap<String, Cards> cards;

  Reason(CoachPhrase phrase, Move move) {
    this(phrase.sentence, move, ImmutableMap.of());
  }

  private Reason(Violation sentence, Move move, ImmutableMap<String, Cards> cards) {
    this.sentence = sentence;
    this.move = move;
    this.cards = cards;
  }

  Reason with(String name, Card card) {
    return with(name, Cards.of(card));
  }

  Reason with(String name, Cards named) {
    return new Reason(
        sentence,
        move,
        ImmutableMap.<String, Cards>builder().putAll(cards).put(name, named).buildOrThrow());
  }

  Reason with(String name, int figure) {
    return new Reason(sentence.withFigure(name, figure), move, cards);
  }

  /** A name for programs that never changes, such as {@code coach-take-to-open}. */
  public String code() {
    return sentence.code();
  }

  /** The cards that it speaks of by name, such as {@code card} and {@code meld}. */
  public ImmutableMap<String, Cards> cards() {
    return cards;
  }

  /** Its figures by name, such as {@code steps} and {@code points}. */
  public ImmutableMap<String, Integer> figures() {
    return sentence.figures();
  }

  /** The sentence in the language and the notation of these messages. */
  String explain(Messages messages) {
    Notation notation = messages.notation();
    List<String> melds = Lists.transform(move.groups(), group -> notation.symbols(group.cards()));
    Violation filled =
        sentence
            .withText("move", move.toText(notation))
            .withText("melds", String.join(", ", melds));
    for (Map.Entry<String, Cards> named : cards.entrySet()) {
      filled = filled.withText(named.getKey(), notation.symbols(named.getValue()));
    }
    return messages.format(filled);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Reason that
        && sentence.equals(that.sentence)
        && move.equals(that.move)
        && cards.equals(that.cards);
  }

  @Override
  public int hashCode() {
    return Objects.hash(sentence, move, cards);
  }

  @Override
  public String toString() {
    return explain(Messages.english()) + " (" + code() + ")";
  }

  @JsonValue
  private Object refuseJson() {
    throw new UnsupportedOperationException("Reason has no JSON form");
  }
}
