package dev.rummy.score;

import static dev.rummy.score.TestScores.KNOCKS;
import static dev.rummy.score.TestScores.round;
import static dev.rummy.score.TestScores.scorer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.testing.EqualsTester;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.meld.Group;
import dev.rummy.meld.MeldRules;
import dev.rummy.meld.Requirement;
import dev.rummy.rules.Options;
import dev.rummy.rules.TestOptions;
import dev.rummy.rules.Verdict;
import dev.rummy.solver.Partition;
import dev.rummy.solver.Solver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShowdownTest {
  private static final Showdown KNOCK = Showdown.of(Solver.of(KNOCKS));
  private static final Solver TWO_RUNS_SOLVER =
      Solver.of(
          TestOptions.parse(TestOptions.JOKERS + "wild.in-hand=0 joker.in-hand=0")
              .withHook("runs", (DeclarationHook) c -> c.requirement().withRuns(2))
              .withHook("clean", (DeclarationHook) c -> c.requirement().withCleanRuns(1)));
  private static final Showdown TWO_RUNS = Showdown.of(TWO_RUNS_SOLVER);
  private static final Cards SEVEN_LOOSE = Cards.parse("5H 6H 7H 8H KC KD KS 3C 4D");

  @Test
  void withNoHookEveryCardMustBeMelded() {
    assertThat(Showdown.of(Solver.of(Options.defaults())).requirement())
        .isEqualTo(Requirement.none().withEveryCard());
    assertThat(TWO_RUNS).hasToString("Showdown{2 runs, 1 clean run, every card melded}");
  }

  @Test
  void whereTheRulesAllowPairsADiscardMayLeaveThose() {
    Showdown pairs =
        Showdown.of(
            Solver.of(
                TestOptions.parse(TestOptions.JOKERS)
                    .withHook("pairs", (DeclarationHook) c -> c.requirement().orPairs())));
    Cards hand = Cards.parse("2C 2C 9H 9H KS KS QD");
    assertThat(pairs.discardsToDeclare(hand)).isEqualTo(Cards.parse("QD"));
    assertThat(pairs.check(hand.minus(Card.parse("QD"))).get().pairs()).hasSize(3);
    assertThat(pairs.discardsToDeclare(Cards.parse("2C 2C 9H 9D KS KS QD"))).isEmpty();
  }

  @Test
  void discardingAJokerThatCountsMoreThanAnyCardCanBeWhatAllowsAKnock() {
    Showdown knock = Showdown.of(Solver.of(KNOCKS.with(MeldRules.DECK_JOKERS, 1)));
    assertThat(knock.discardsToDeclare(Cards.parse("JK 9C"))).isEqualTo(Cards.parse("JK"));
  }

  @Test
  void aKnockShowsTheBestMeldsOrThoseOfThePlayersChoice() {
    assertThat(KNOCK.check(SEVEN_LOOSE).get().deadwood()).isEqualTo(Cards.parse("3C 4D"));
    assertThat(
            KNOCK.check(SEVEN_LOOSE, Group.parseAll("6H 7H 8H | KC KD KS")).violation().figures())
        .containsEntry("points", 12);
    assertThat(
            KNOCK
                .check(SEVEN_LOOSE.minus(Card.parse("3C")), Group.parseAll("6H 7H 8H | KC KD KS"))
                .get()
                .deadwoodPoints())
        .isEqualTo(9);
  }

  @Test
  void theUpcardCanSetTheLimit() {
    assertThat(KNOCK.withUpcard(Card.parse("7S")).check(SEVEN_LOOSE).isValid()).isTrue();
    assertThat(KNOCK.withUpcard(Card.parse("6S")).check(SEVEN_LOOSE).violation().message())
        .isEqualTo("The cards outside melds count 7; the limit is 6");
  }

  @ParameterizedTest
  @CsvSource({
    "AH 2H 3H 5S 6S QD 9C 9D 9H, valid",
    "AH 2H QD 5S 6S JK 9C 9D 9H, too-few-clean-runs",
    "AH 2H 3H KS KC KD 9C 9D 9H, too-few-runs",
    "AH 2H 3H 2C 2D KS KC KD, too-few-runs",
    "AH 2H 3H 5S 6S QD 9C 9D KH, loose-cards",
    "AH 2H 3H 5S 6S 7S 7C 7D, loose-cards"
  })
  void aWrongDeclarationIsToldWhatItLacks(String hand, String outcome) {
    Verdict<Partition> verdict =
        Showdown.of(TWO_RUNS_SOLVER.withWild(Rank.QUEEN)).check(Cards.parse(hand));
    assertThat(verdict.isValid() ? "valid" : verdict.violation().code()).isEqualTo(outcome);
  }

  @Property(tries = 150)
  void theDiscardsListedAreExactlyThoseThatAllowADeclaration(@ForAll long seed) {
    List<Card> pool = new ArrayList<>(Cards.parse("AH 2H 3H 4H 5H AS 2S 3S 4S AC 2C 3C 5C KD"));
    Collections.shuffle(pool, new Random(seed));
    Cards hand = Cards.copyOf(pool.subList(0, 8));
    assertListsEveryDiscard(KNOCK, hand);
    assertListsEveryDiscard(TWO_RUNS, hand.plus(Cards.parse("JK JK")));
  }

  private static void assertListsEveryDiscard(Showdown showdown, Cards hand) {
    assertThat(showdown.discardsToDeclare(hand))
        .isEqualTo(
            hand.sorted().distinct().stream()
                .filter(card -> showdown.check(hand.minus(card)).isValid())
                .toList());
  }

  @Test
  void atAShowdownOnlyLooseCardsCount() {
    RoundFacts facts =
        round("out -").withHeld(0, SEVEN_LOOSE).withHeld(1, Cards.parse("2S 3S 4S QH"));
    RoundResult result = scorer(KNOCKS).score(facts);
    assertThat(result.items()).hasToString("[+10 hand from seat 1 [QH]]");
    assertThat(result.arrangement(0).get().deadwoodPoints()).isEqualTo(7);
    assertThat(result.arrangement(1).get().melds()).hasToString("[2S 3S 4S]");
    assertThat(
            scorer("").score(round("out -").withHeld(1, Cards.parse("2S 3S 4S QH"))).arrangement(1))
        .isEmpty();
  }

  @Test
  void theMeldsThatWereShownAreThoseScored() {
    RoundFacts facts = round("out 30").withHeld(0, Cards.parse("5H 6H 7H 8H"));
    assertThat(
            scorer(KNOCKS)
                .score(facts.withDeclaredMelds(Group.parseAll("6H 7H 8H")))
                .arrangement(0)
                .get()
                .deadwoodPoints())
        .isEqualTo(5);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> scorer(KNOCKS).score(round("out 30").withDeclaredMelds(List.of())))
        .withMessageContaining("only with the cards");
  }

  @Test
  void aDeclarationThatTheRulesRefuseIsNotScored() {
    Scorer scorer = scorer(KNOCKS);
    RoundFacts round = round("out 30");
    assertThat(scorer.score(round.withHeld(0, 10)).winner()).hasValue(0);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> scorer.score(round.withHeld(0, 11)))
        .withMessageStartingWith("seat 0 could not have ended the round on 11; the limit is 10");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> scorer.score(round.withHeld(0, SEVEN_LOOSE).withUpcard(Card.parse("2S"))))
        .withMessageContaining("could not have ended the round with that hand");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> scorer.score(round.withHeld(0, SEVEN_LOOSE).withRummy(RoundFacts.Rummy.PLAIN)))
        .withMessageContaining("on 7; the limit is 0");
  }

  @Test
  void aDeclarersHandNeedNotBeEntered() {
    assertThat(scorer("round.end=declare").score(round("out 30")).scores()).containsExactly(30, 0);
  }

  @Test
  void showdownsAreValues() {
    new EqualsTester()
        .addEqualityGroup(KNOCK, Showdown.of(Solver.of(KNOCKS)))
        .addEqualityGroup(TWO_RUNS)
        .addEqualityGroup(KNOCK.withHandSizes(List.of(9)))
        .addEqualityGroup(KNOCK.withUpcard(Card.parse("2S")))
        .testEquals();
  }

  @Test
  void aHandOfAnotherSizeThanWasDealtIsRefused() {
    Showdown ofTen = KNOCK.withHandSizes(List.of(10, 7)).withUpcard(Card.parse("TS"));
    assertThat(ofTen.check(SEVEN_LOOSE).violation().message())
        .isEqualTo("A hand that is shown has 10 cards, not 9");
    assertThat(ofTen.check(Cards.of(), List.of()).violation().code()).isEqualTo("wrong-hand-size");
    assertThat(ofTen.check(SEVEN_LOOSE.subList(0, 7)).isValid()).isTrue();
    assertThat(ofTen.discardsToDeclare(SEVEN_LOOSE.subList(0, 8))).contains(Card.parse("3C"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ofTen.discardsToDeclare(SEVEN_LOOSE))
        .withMessage("a discard from 9 cards leaves no hand of the dealt size, [10, 7]");
    assertThatIllegalArgumentException().isThrownBy(() -> KNOCK.withHandSizes(List.of()));
  }
}
