package dev.rummy.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldHook;
import dev.rummy.meld.MeldRules;
import dev.rummy.meld.Requirement;
import dev.rummy.rules.Options;
import dev.rummy.rules.TestOptions;
import dev.rummy.rules.Violation;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class DistanceTest {
  private static final Requirement OUT = Requirement.none().withEveryCard();
  private static final Solver ONE_DECK = Solver.of(Puzzle.ONE_DECK);
  private static final Solver TWO_DECKS = Solver.of(Puzzle.TWO_DECKS);
  private static final Cards HAND = Cards.parse("5H 6H 9C 9D 9S KD");

  @Test
  void aHandIsLaidOutAsMeldsNearMeldsAndLooseCards() {
    Distance far = ONE_DECK.distance(HAND, OUT).get();
    assertThat(far.steps()).isEqualTo(1);
    assertThat(far.waits()).isEqualTo(Cards.parse("4H 7H"));
    assertThat(far.melds()).hasToString("[9C 9D 9S]");
    assertThat(far.nearMelds()).hasToString("[[5H, 6H] waiting for [4H, 7H]]");
    assertThat(far.nearMelds().get(0).missing()).isEqualTo(1);
    assertThat(far.loose()).isEqualTo(Cards.parse("KD"));
    assertThat(far).hasToString("1 step from every card melded");
  }

  @Test
  void aHandThatIsNearerToPairsIsLaidOutInPairs() {
    Cards hand = Cards.parse("2C 2C 5D 5D 9H JK QS KD");
    Distance far = TWO_DECKS.distance(hand, OUT.orPairs(), Cards.parse("9H JK")).get();
    assertThat(far.steps()).isEqualTo(1);
    assertThat(far.melds()).isEmpty();
    assertThat(far.pairs()).hasToString("[[2C, 2C], [5D, 5D], [9H, JK]]");
    assertThat(far.nearMelds()).hasSize(1);
    assertThat(far.waits())
        .contains(Card.parse("KD"), Card.parse("QS"))
        .doesNotContain(Card.parse("9H"));
    assertThat(TWO_DECKS.distance(hand, OUT).get().steps()).isGreaterThan(1);
  }

  @Test
  void theOrderOfTheHandMakesNoDifference() {
    Distance far = TWO_DECKS.distance(HAND, OUT).get();
    Distance reversed = TWO_DECKS.distance(Lists.reverse(HAND), OUT).get();
    assertThat(reversed).isEqualTo(far).hasSameHashCodeAs(far);
    assertThat(reversed.nearMelds()).isEqualTo(far.nearMelds());
    assertThat(TWO_DECKS.distance(HAND, OUT, Cards.parse("4H")).get()).isNotEqualTo(far);
  }

  @Test
  void aCardIsAwaitedUntilItsLastCopyIsGone() {
    assertThat(TWO_DECKS.distance(HAND, OUT, Cards.parse("4H 7H 7H")).get().waits())
        .isEqualTo(Cards.parse("4H JK"));
  }

  @Test
  void eachOfFourCopiesOfACardCanServeAMeldOfItsOwn() {
    Solver solver = Solver.of(TestOptions.parse("deck.copies=4"));
    Requirement out = Requirement.none().withEveryCard();
    Cards hand = Cards.parse("5H 5H 5H 5H 6H 6H 6H 6H KS QD 9C 2D");
    Distance far = solver.distance(hand, out, Cards.parse("4H 4H 4H 4H")).get();
    assertThat(far.steps()).isEqualTo(4);
    assertThat(far.waits()).contains(Card.parse("7H"));
    Cards gone = Cards.parse("4H 4H 4H 4H 7H");
    assertThat(solver.distance(hand, out, gone).get().steps()).isGreaterThan(4);
  }

  @Test
  void aRunThatMustBeCleanDoesNotWaitForAJoker() {
    Distance far = TWO_DECKS.distance(HAND, OUT.withCleanRuns(1)).get();
    assertThat(far.waits()).isEqualTo(far.nearMelds().get(0).waits()).hasToString("[4H, 7H]");
  }

  @Test
  void everyHandMeetsNoConditionsButAPointTakesAMeld() {
    Cards hand = Cards.parse("2C 7D KS");
    Distance none = ONE_DECK.distance(hand, Requirement.none()).get();
    assertThat(none.steps()).isZero();
    assertThat(none.waits()).isEmpty();
    assertThat(ONE_DECK.distance(hand, Requirement.none().withPoints(1)).get().steps())
        .isEqualTo(2);
    assertThat(ONE_DECK.distance(Cards.of(), OUT).get().steps()).isZero();
  }

  @Test
  void thereIsNoDistanceWhenNoExchangeWillDo() {
    assertThat(ONE_DECK.distance(Cards.parse("5H 6H"), OUT)).isEmpty();
    assertThat(ONE_DECK.distance(HAND, Requirement.none().withPoints(61))).isEmpty();
    assertThat(ONE_DECK.distance(HAND, OUT.withRuns(Integer.MAX_VALUE))).isEmpty();
    assertThat(ONE_DECK.distance(HAND, OUT, ONE_DECK.meldValidator().pack().minus(HAND))).isEmpty();
  }

  @Test
  void aKnockMayWaitForACheapCardThatIsInNoMeld() {
    Cards hand = Cards.parse("9C 9D 9S KD");
    assertThat(ONE_DECK.distance(hand, Requirement.none().withMaxDeadwood(1)).get().waits())
        .isEqualTo(Cards.parse("AC AD AH 9H AS"));
  }

  @Test
  void aCardThatIsSetAsideNeverComes() {
    Options options =
        Puzzle.ONE_DECK.with(MeldRules.CARDS_SET_ASIDE, ImmutableSet.of(Card.parse("4H")));
    assertThat(Solver.of(options).distance(HAND, OUT).get().waits()).isEqualTo(Cards.parse("7H"));
  }

  @Test
  void theRunsOfAContractMayNotFollowOn() {
    Cards hand = Cards.parse("3H 4H 5H 6H 7H 8H");
    Distance far = ONE_DECK.distance(hand, Requirement.none().withContract(0, 2)).get();
    assertThat(far.steps()).isEqualTo(1);
    assertThat(far.waits()).isEqualTo(Cards.parse("2H 9H"));
  }

  @Test
  void aDiscardLeavesASmallerHandAndDoesNotComeBack() {
    Distance far = ONE_DECK.distance(HAND.plus(Card.parse("7H")), OUT).get();
    assertThat(far.afterDiscard(Card.parse("KD")).get().steps()).isZero();
    assertThat(far.afterDiscard(Card.parse("7H")).get().waits()).isEqualTo(Cards.parse("4H"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> far.afterDiscard(Card.parse("2C")))
        .withMessage("2C is not in the hand");
  }

  @Test
  void aHandMayBeMostOfThePack() {
    Cards hand = TWO_DECKS.meldValidator().pack().minus(Cards.parse("JK JK JK JK 5H 9C"));
    assertThat(TWO_DECKS.distance(hand, Requirement.none().withPoints(51)).get().steps()).isZero();
  }

  @Test
  void thePackMustSupplyBothTheHandAndTheCardsThatAreGone() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ONE_DECK.distance(HAND, OUT, Cards.parse("KD")))
        .withMessageContainingAll("gone", "K♦");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ONE_DECK.distance(Cards.parse("JK"), OUT));
  }

  @Test
  void noWaitMakesAMeldThatAHookRefuses() {
    Solver solver = refusing(Puzzle.ONE_DECK, meld -> meld.rankAt(0) == Rank.FOUR);
    assertThat(solver.distance(HAND, OUT).get().waits()).isEqualTo(Cards.parse("7H"));
  }

  @Test
  void aHookThatPutsTheAnswerOutOfReachIsNamedAsTheCause() {
    Solver solver = refusing(Puzzle.TWO_DECKS, meld -> meld.jokerCount() == 0);
    Cards hand = Cards.parse("AC 4C 7C TC KC 2D 5D 8D JD 3H 6H 9H QH AS 4S 7S TS KS 2C 5C");
    Cards gone = Cards.parse("JK JK JK");
    assertThatThrownBy(() -> solver.distance(hand, OUT, gone))
        .isInstanceOf(SearchLimitException.class)
        .hasMessageContainingAll("search limit", "meld hooks");
  }

  private static Solver refusing(Options options, Predicate<Meld> test) {
    MeldHook hook =
        c -> test.test(c.meld()) ? Optional.of(Violation.of("no", "Not here")) : Optional.empty();
    return Solver.of(options.withHook("refusing", hook));
  }
}
