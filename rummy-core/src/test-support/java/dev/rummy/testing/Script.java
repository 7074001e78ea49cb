package dev.rummy.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.game.GameState;
import dev.rummy.game.IllegalMoveException;
import dev.rummy.game.Move;
import dev.rummy.game.Variant;
import dev.rummy.meld.Group;
import dev.rummy.meld.Meld;
import dev.rummy.rules.Verdict;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.description.Description;
import org.assertj.core.description.TextDescription;

/**
 * Plays a round that is written as lines of text.
 *
 * <p>First come {@code rules} (a base and options), a {@code hand} for each seat, and any of {@code
 * up}, {@code stock} (its top) and {@code cut}. Then come moves, and checks: {@code ! MOVE} must be
 * refused, with the code after a {@code #} if there is one; {@code holds SEAT CARDS}; {@code turn
 * SEAT}, who must act; {@code table MELDS}, in order; and {@code scores ...}. Lines may also be set
 * apart by semicolons.
 */
public final class Script {
  private static final ImmutableSet<String> SET_UP =
      ImmutableSet.of("rules", "hand", "up", "stock", "cut");

  private Script() {}

  /** Reads a rules text whose base is one of this module's {@link TestGames}. */
  public static Variant parse(String rulesText) {
    return Variant.parse(rulesText, TestGames.all());
  }

  /** The same for a base and its options on one line: {@code straight run.min=4}. */
  public static Variant rules(String presetAndOptions) {
    return parse("base=" + presetAndOptions.replace(' ', '\n'));
  }

  @CanIgnoreReturnValue
  public static GameState play(String script) {
    ListMultimap<String, String> setUp = ArrayListMultimap.create();
    List<String> steps = new ArrayList<>();
    for (String line : lines(script)) {
      List<String> words = Splitter.on(' ').limit(2).splitToList(line);
      if (SET_UP.contains(words.get(0))) {
        setUp.put(words.get(0), words.get(1));
      } else {
        steps.add(line);
      }
    }
    return play(deal(setUp), String.join("\n", steps));
  }

  @CanIgnoreReturnValue
  public static GameState play(GameState start, String steps) {
    GameState state = start;
    for (String line : lines(steps)) {
      state = step(state, line);
    }
    return state;
  }

  private static Iterable<String> lines(String text) {
    return Splitter.on(CharMatcher.anyOf(";\n")).trimResults().omitEmptyStrings().split(text);
  }

  private static GameState deal(ListMultimap<String, String> setUp) {
    Variant rules = rules(setUp.get("rules").get(0));
    List<Cards> hands = Lists.transform(setUp.get("hand"), Cards::parse);
    List<Card> top = new ArrayList<>();
    for (int i = 0; i < hands.get(0).size(); i++) {
      for (Cards hand : hands) {
        if (i < hand.size()) {
          top.add(hand.get(i));
        }
      }
    }
    Iterables.concat(setUp.get("up"), setUp.get("stock"))
        .forEach(cards -> top.addAll(Cards.parse(cards)));
    Cards cut = Cards.parse(String.join(" ", setUp.get("cut")));
    return GameState.deal(
        rules, hands.size(), Cards.copyOf(top).plus(rules.pack().minus(top).minus(cut)).plus(cut));
  }

  private static GameState step(GameState state, String line) {
    List<String> words = Splitter.on(' ').splitToList(line);
    Description context = new TextDescription("%s in%n%s", line, state);
    switch (words.get(0)) {
      case "!" ->
          assertRefused(
              state, Splitter.on('#').trimResults().splitToList(line.substring(1)), context);
      case "holds" ->
          assertThat(state.hand(Integer.parseInt(words.get(1))))
              .as(context)
              .containsExactlyInAnyOrderElementsOf(
                  Cards.parse(String.join(" ", words.subList(2, words.size()))));
      case "turn" -> {
        assertThat(state.isOver()).as(context).isFalse();
        assertThat(state.currentSeat()).as(context).isEqualTo(Integer.parseInt(words.get(1)));
      }
      case "table" -> assertTable(state, Group.parseAll(line.substring("table".length())), context);
      case "scores" ->
          assertThat(state.scores())
              .as(context)
              .isEqualTo(Lists.transform(words.subList(1, words.size()), Integer::valueOf));
      default -> {
        Verdict<Move> verdict = state.check(Move.parse(line));
        assertThat(verdict.isValid()).as("%s: %s", verdict, context).isTrue();
        GameState next = state.apply(Move.parse(line));
        if (verdict.get().kind() == Move.Kind.DECLARE
            && next.seats().get(state.currentSeat()).hasDeclaredWrongly()) {
          assertThat(state.legalMoves()).as(context).doesNotContain(verdict.get());
        } else if (verdict.get().groups().isEmpty()) {
          assertThat(state.legalMoves()).as(context).contains(verdict.get());
        }
        return next;
      }
    }
    return state;
  }

  /** A set's cards have no order. */
  private static void assertTable(GameState state, List<Group> expected, Description context) {
    assertThat(state.table()).as(context).hasSameSizeAs(expected);
    for (int index = 0; index < expected.size(); index++) {
      Meld meld = state.table().get(index);
      Cards cards = expected.get(index).cards();
      assertThat(meld.isRun() ? meld.cards() : meld.cards().sorted())
          .as(context)
          .isEqualTo(meld.isRun() ? cards : cards.sorted());
    }
  }

  private static void assertRefused(
      GameState state, List<String> moveAndCode, Description context) {
    Move move = Move.parse(moveAndCode.get(0));
    assertThat(state.check(move).isValid()).as(context).isFalse();
    assertThat(state.legalMoves()).as(context).doesNotContain(move);
    assertThatThrownBy(() -> state.apply(move)).isInstanceOf(IllegalMoveException.class);
    if (moveAndCode.size() > 1) {
      assertThat(state.check(move).violation().code()).as(context).isEqualTo(moveAndCode.get(1));
    }
  }
}
