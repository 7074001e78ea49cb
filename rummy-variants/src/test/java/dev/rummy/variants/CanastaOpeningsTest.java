package dev.rummy.variants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.game.GameState;
import dev.rummy.game.Move;
import dev.rummy.game.Setup;
import dev.rummy.game.Turn;
import dev.rummy.game.Variant;
import dev.rummy.testing.ExhaustiveWalk;
import dev.rummy.testing.Script;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The hooks of canasta guide the referee, which must come to the same moves without that. */
class CanastaOpeningsTest {
  private static final int HANDS = Integer.getInteger("hands", 60);

  private static Setup table(Variant rules, int players, Cards hand, Cards pile) {
    Setup setup = Setup.of(rules, players).hand(0, hand).discards(pile);
    IntStream.range(1, players)
        .forEach(seat -> setup.hand(seat, Cards.parse("JC JD JH").subList(seat - 1, seat)));
    return setup;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "canasta",
        "canasta canasta.size=4",
        "canasta canasta.size=4 wild.ranks=2,3",
        "canasta canasta.size=5 joker.max-per-meld=half discard.to-go-out=required",
        "canasta canasta.size=4 set.max=5 opening.waived-for-rummy=false",
        "canasta canasta.size=4 opening.lay-off=next-turn",
        "canasta canasta.size=4 opening.more-melds=false",
        "canasta canasta.size=4 opening.more-melds=false opening.by-total=none opening.points=0",
        "canasta canasta.size=4 set.repeat-suits=false",
        "canasta canasta.size=4 ace.in-set=1",
        "canasta canasta.size=4 joker.own-value=false",
        "canasta canasta.size=4 wild.natural=true round.ask-partner=false"
      })
  void denseHandsHaveTheMovesThatAnExhaustiveWalkFinds(String text) {
    Variant rules = Script.rules(text);
    for (int seed = 0; seed < HANDS; seed++) {
      Random random = new Random(seed * 7919L);
      List<Card> cards =
          new ArrayList<>(
              Cards.parse("3C 3C 3S 3S 4C 4C 4D 4D 4H 4H 4S AC AC AD AH KC KD KH 2C 2D JK"));
      Collections.shuffle(cards, random);
      int size = 4 + random.nextInt(5);
      GameState start =
          table(
                  rules,
                  2 + 2 * random.nextInt(2),
                  Cards.copyOf(cards.subList(0, size)),
                  Cards.copyOf(cards.subList(size, size + 1 + random.nextInt(3))))
              .stock(cards.subList(size + 3, size + 5))
              .build();
      ExhaustiveWalk.checkTurn(start, random);
    }
  }

  private static int value(GameState state, Move move) {
    return move.cards().stream().mapToInt(state.solver().meldValidator()::handValue).sum();
  }

  @Test
  void aLargeHandListsItsRichestLegalOpeningsThoughMillionsOfRicherOnesAreRefused() {
    // Every card can be melded, but no two canastas, so two cards stay; and then the threes do too.
    Cards hand =
        Cards.parse(
            "3C 3C 3S 4C 4D 4H 5C 5D 5H 6C 6D 6H 7C 7D 7H 8C 8D 8H 9C 9D 9H TC TD TH QC QD QH KC KD KH AC AD AH"
                + " 2C 2D 2H 2S JK JK");
    GameState state =
        table(Variants.canasta(), 2, hand, Cards.parse("4S")).phase(Turn.Phase.PLAY).build();
    List<Move> openings =
        state.legalMoves().stream().filter(move -> move.kind() == Move.Kind.MELD).toList();

    assertThat(openings).hasSize(256).doesNotHaveDuplicates();
    assertThat(openings)
        .allMatch(
            move ->
                hand.minus(move.cards()).equals(Cards.parse("3C 3C 3S"))
                    && state.check(move).isValid());
    assertThat(state.view(0).movesWith(Card.parse("3C"))).containsExactly(Move.parse("discard 3C"));
  }

  @Test
  void afterThePartnersNoALargeHandStillListsItsOpenings() {
    Cards hand =
        Cards.parse(
            "AC AS 5C 5C 5D 5D 7C 7H 7S 8D 8H 8S 8S 9D 9D 9H 9H 9S 9S TD TD TS JS JS QC QS KC KS KS"
                + " 2C 2C 2D 2H 2S JK");
    GameState state =
        Script.play(
            table(Variants.canasta(), 4, hand, Cards.parse("4S")).phase(Turn.Phase.PLAY).build(),
            "do ask partner; do no");

    assertThat(state.legalMoves())
        .filteredOn(move -> move.kind() == Move.Kind.MELD)
        .hasSize(256)
        .allMatch(move -> move.cards().size() <= hand.size() - 2);
  }

  @ParameterizedTest
  @CsvSource({
    "wild.natural=true, wild.natural=false",
    "opening.contracts=1set, opening.contracts=none"
  })
  void rulesThatCountingCannotJudgeAreRefused(String option, String needed) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Script.rules("canasta " + option))
        .withMessageContaining("it needs " + needed);
  }

  @Test
  void aTakeIsFollowedByAMoveThoughHooksRefuseAllTheRichestOpenings() {
    Variant rules =
        Script.rules(
            "canasta wild.natural=true round.ask-partner=false round.canastas=0 value.ranks=Q:0 opening.waived-for-rummy=false");
    Cards hand =
        Cards.parse(
            "5C 5C 5H JC JC JD JD JH JH JS JS QC QD QD QH QH QS QS KC KD KD KH KH KS KS AC AC AD AD AH AH AS AS"
                + " JK JK JK JK");
    GameState state =
        Setup.of(rules, 2)
            .hand(0, hand)
            .hand(1, Cards.parse("3S"))
            .discards(Cards.parse("2S QC"))
            .build()
            .apply(Move.take());

    assertThat(state.legalMoves()).isNotEmpty().allMatch(move -> state.check(move).isValid());
  }

  @Test
  void threesThatAreWildAreMeldedLikeAnyWildCard() {
    Variant rules = Script.rules("canasta wild.ranks=2,3");
    Script.play(
        table(rules, 2, Cards.parse("AC AD 3S 5C 6C"), Cards.parse("4S"))
            .phase(Turn.Phase.PLAY)
            .build(),
        "meld AC AD 3S; discard 5C");
  }

  @Test
  void theOpeningsComeRichestFirst() {
    Cards hand = Cards.parse("4C 4D 4H 4S 9C 9D 9H KC KD AC AD AH AS 2C JK 7C");
    GameState state =
        table(Variants.canasta(), 2, hand, Cards.parse("5S")).phase(Turn.Phase.PLAY).build();
    List<Integer> values =
        state.legalMoves().stream()
            .filter(move -> move.kind() == Move.Kind.MELD)
            .map(move -> value(state, move))
            .toList();

    assertThat(values).hasSize(256).isSortedAccordingTo(Comparator.reverseOrder()).startsWith(215);
  }
}
