package dev.rummy.solver;

import static dev.rummy.solver.Puzzle.ONE_DECK;
import static dev.rummy.solver.Puzzle.TWO_DECKS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.testing.EqualsTester;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldHook;
import dev.rummy.meld.MeldRules;
import dev.rummy.meld.MeldValidator;
import dev.rummy.meld.Requirement;
import dev.rummy.rules.Options;
import dev.rummy.rules.TestOptions;
import dev.rummy.rules.Violation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverTest {
  private final Solver straight = Solver.of(ONE_DECK);
  private final Solver jokers = Solver.of(TWO_DECKS);

  @Test
  void aSetOfFourGivesUpACardToARun() {
    assertThat(straight.partition(Cards.parse("7C 7D 7H 7S 8S 9S KD")))
        .hasToString("7S 8S 9S | 7C 7D 7H | loose [KD] (10)");
  }

  @Test
  void aRunFromAceToAceNeedsTwoAces() {
    Cards suit = Cards.parse("AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH");
    assertThat(jokers.cleanRuns(suit)).noneMatch(run -> run.size() == 14);
    assertThat(jokers.cleanRuns(suit.plus(Card.parse("AH")))).anyMatch(run -> run.size() == 14);
    assertThat(jokers.deadwood(Cards.parse("AH 2H 3H QH KH"))).isEqualTo(5);
  }

  @ParameterizedTest
  @CsvSource({
    "2H 3H 4H 5H 6H 7H, false",
    "2H 3H 4H 6H 7H 8H, true",
    "2H 3H 4H 4H 5H 6H, true",
    "9H TH JH QH KH AH, false",
    "JH QH KH AH 2H 3H, true",
    "JC QC KC AD 2D 3D, true"
  })
  void theRunsOfAContractLeaveAGapOrOverlap(String hand, boolean opens) {
    Requirement twoRuns = Requirement.none().withContract(0, 2, 3);
    for (String path : List.of("", "run.max=13")) {
      Solver solver = Solver.of(TestOptions.parse(TestOptions.JOKERS + path));
      assertThat(solver.bestOpening(Cards.parse(hand), twoRuns).isPresent()).isEqualTo(opens);
      assertThat(solver.openings(Cards.parse(hand), twoRuns).iterator().hasNext()).isEqualTo(opens);
    }
  }

  @Test
  void aSpareJokerGoesToAnotherMeldThanTheRunThatMustStayClean() {
    Solver solver = Solver.of(TestOptions.parse(TestOptions.JOKERS + "joker.in-hand=0"));
    Requirement clean = Requirement.none().withCleanRuns(1);
    assertThat(solver.partition(Cards.parse("5H 6H 7H JK"), clean).get().melds())
        .anyMatch(Meld::isCleanRun);
    Partition split = solver.partition(Cards.parse("5H 6H 7H KS KD KC JK JK"), clean).get();
    assertThat(split.melds()).anyMatch(Meld::isCleanRun);
    assertThat(split.deadwood()).containsExactly(Card.JOKER);
  }

  @Test
  void aHandOfAnySizeMustStillComeFromThePack() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Solver.of(Options.defaults()).meldsUpTo(Cards.parse("5H 5H 6H"), 10))
        .withMessageContaining("5♥");
  }

  @Test
  void jokersAloneAreNoMeld() {
    assertThat(jokers.deadwood(Cards.parse("JK JK JK"))).isEqualTo(60);
    assertThat(jokers.deadwood(Cards.parse("JK JK JK 5H"))).isZero();
  }

  @Test
  void aWildCardInItsOwnPlaceKeepsARunClean() {
    Requirement clean = Requirement.none().withCleanRuns(1);
    assertThat(jokers.withWild(Rank.TWO).partition(Cards.parse("2H 3H 4H"), clean)).isPresent();
    assertThat(jokers.withWild(Rank.TWO).partition(Cards.parse("2C 3H 4H"), clean)).isEmpty();
  }

  @Test
  void anEmptyHandHasNoDeadwoodAndNoOpening() {
    assertThat(straight.deadwood(List.of())).isZero();
    assertThat(straight.partition(List.of()).melds()).isEmpty();
    assertThat(straight.bestOpening(List.of())).isEmpty();
    assertThat(straight.openings(List.of(), Requirement.none())).isEmpty();
  }

  @Test
  void theFirstOpeningsOfAHandWithMillionsComeWithoutTheRest() {
    Cards hand = jokers.meldValidator().pack().distinct().minus(Card.JOKER);
    Cards rich = Cards.copyOf(hand.subList(0, 28)).plus(Cards.parse("JK JK JK JK"));
    assertThat(Iterables.limit(jokers.openings(rich, Requirement.none()), 10))
        .hasSize(10)
        .first()
        .extracting(Partition::meldValue)
        .isEqualTo(jokers.bestOpening(rich).get().meldValue());
  }

  @Test
  void twelveWildCardsAreSolvedThoughTheyMakeMillionsOfMelds() {
    Options roundTheCorner = TWO_DECKS.with(MeldRules.ACE_POSITION, MeldRules.AcePosition.AROUND);
    Solver solver = Solver.of(roundTheCorner).withWild(Rank.TWO);
    Cards hand = Cards.parse("2C 2C 2D 2D 2H 2H 2S 2S JK JK JK JK 3H 4H 5H 7H 9H JH KH 6S 8S TS");
    Meld run = solver.meldValidator().check(Cards.parse("5D 6D 7D")).get();
    assertThat(solver.deadwood(hand)).isZero();
    assertThat(solver.bestOpening(hand).get().deadwood()).isEmpty();
    assertThat(solver.partition(hand, List.of(run)).deadwood()).isEmpty();
  }

  @Test
  void whereOnlyOneWildCardFitsTheDearerIsMelded() {
    Options options = TWO_DECKS.with(MeldRules.JOKER_MAX_PER_MELD, 1);
    Cards hand = Cards.parse("8H 9H JK 2C");
    assertThat(
            Solver.of(options.with(MeldRules.WILD_IN_HAND, 25))
                .withWild(Rank.TWO)
                .partition(hand)
                .deadwood())
        .containsExactly(Card.JOKER);
    assertThat(
            Solver.of(options.with(MeldRules.WILD_IN_HAND, 15))
                .withWild(Rank.TWO)
                .partition(hand)
                .deadwood())
        .containsExactly(Card.parse("2C"));
  }

  @Test
  void aRequirementBeyondAnyHandIsNotMet() {
    Cards hand = Cards.parse("5H 6H 7H JK");
    Requirement none = Requirement.none();
    int most = Integer.MAX_VALUE;
    for (Solver solver : List.of(jokers, Solver.of(Puzzle.withIdleHook(TWO_DECKS)))) {
      for (Requirement needs :
          List.of(none.withPoints(most), none.withRuns(most), none.withCleanRuns(most))) {
        assertThat(solver.partition(hand, needs)).isEmpty();
        assertThat(solver.bestOpening(hand, needs)).isEmpty();
        assertThat(solver.openings(hand, needs)).isEmpty();
      }
      assertThat(solver.partition(hand, none.withMaxDeadwood(most - 1))).isPresent();
    }
  }

  @Test
  void aWholeDeckIsSolved() {
    Solver solver = Solver.of(TWO_DECKS.with(MeldRules.DECK_COPIES, 1));
    assertThat(solver.partition(solver.meldValidator().pack()).deadwood()).isEmpty();
    assertThat(straight.bestOpening(straight.meldValidator().pack()).get().meldValue())
        .isEqualTo(340);
  }

  @Test
  void aHandWithATwinHasAtMost32Cards() {
    List<Card> pack = jokers.meldValidator().pack();
    assertThat(jokers.deadwood(pack.subList(0, 32))).isZero();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> jokers.deadwood(pack.subList(0, 33)))
        .withMessageContainingAll("33 cards", "32");
  }

  @Test
  void aHugeHandIsRefusedUnread() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> jokers.partition(Collections.nCopies(Integer.MAX_VALUE, Card.JOKER)))
        .withMessageContaining("too large");
  }

  @Test
  void aHandThatThePackCouldNotSupplyIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> straight.deadwood(Cards.parse("5H 5H")))
        .withMessageContaining("5♥");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> straight.deadwood(new ArrayList<>(Cards.parse("5H 5H"))))
        .withMessageContaining("5♥");
    assertThatIllegalArgumentException().isThrownBy(() -> straight.deadwood(List.of(Card.JOKER)));
    assertThatIllegalArgumentException().isThrownBy(() -> straight.melds(Cards.parse("JK")));
  }

  @Test
  void aTableMustComeFromTheSamePackAsTheHand() {
    Meld run = straight.meldValidator().check(Cards.parse("5H 6H 7H")).get();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> straight.partition(Cards.parse("5H"), List.of(run)))
        .withMessageContaining("5♥");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> straight.partition(Cards.of(), Collections.nCopies(65, run)))
        .withMessageContaining("at most 64");
  }

  @Test
  void solversAreEqualWhenTheirRulesAre() {
    new EqualsTester()
        .addEqualityGroup(straight, Solver.of(MeldValidator.of(ONE_DECK)))
        .addEqualityGroup(
            straight.withWild(Rank.TWO),
            Solver.of(ONE_DECK.with(MeldRules.WILD_RANKS, ImmutableSet.of(Rank.TWO))))
        .testEquals();
    assertThat(jokers.toString()).contains("deck.jokers=4");
  }

  @Test
  void jokersThatCountNothingAreStillPlaced() {
    Solver solver = Solver.of(TestOptions.parse(TestOptions.JOKERS + "joker.in-hand=0"));
    List<Meld> table = solver.partition(Cards.parse("5H 6H 7H")).melds();
    assertThat(solver.partition(Cards.parse("KS JK JK"), table).deadwood()).isEmpty();
    assertThat(solver.partition(Cards.parse("KS JK"), table).deadwood())
        .isEqualTo(Cards.parse("KS"));
    assertThat(solver.partition(Cards.parse("9C TC JC JK JK JK")).deadwood()).isEmpty();
  }

  @Test
  void theLargestSingleDeckIsSolved() {
    Solver solver = Solver.of(TestOptions.parse("deck.jokers=8"));
    assertThat(solver.deadwood(solver.meldValidator().pack())).isZero();
  }

  @Test
  void theHandOfTheOverviewSplitsAsItSays() {
    assertThat(
            Solver.of(TestOptions.parse(TestOptions.JOKERS))
                .partition(Cards.parse("5H 6H 7H 7S 7C 9D JD JK KS")))
        .hasToString("9D JK=TD JD | 7C 7H 7S | loose [5H, 6H, KS] (21)");
  }

  @Test
  void aHookThatRefusesTheBestSplitGetsTheNextBest() {
    MeldHook noSets =
        c -> c.meld().isSet() ? Optional.of(Violation.of("no-sets", "No sets")) : Optional.empty();
    Solver solver = Solver.of(TestOptions.parse("").withHook("no-sets", noSets)).withWild(Rank.TWO);
    Cards hand = Cards.parse("5H 6H 7H 7S 7C");
    assertThat(solver.deadwood(hand)).isEqualTo(14);
    assertThat(solver.bestOpening(hand).get().meldValue()).isEqualTo(18);
    assertThat(solver.deadwood(Cards.parse("5H 6H 2C"))).isZero();
  }
}
