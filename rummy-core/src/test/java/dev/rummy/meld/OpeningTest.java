package dev.rummy.meld;

import static dev.rummy.meld.TestMelds.JOKERS;
import static dev.rummy.meld.TestMelds.jokers;
import static dev.rummy.meld.TestMelds.show;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.testing.EqualsTester;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.rules.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpeningTest {
  private static Opening open(MeldValidator validator, String groups) {
    return validator.checkOpening(Group.parseAll(groups));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      ''; TS JS QS | 6H 7H JK; [TS JS QS, 6H 7H JK=8H]
      ''; TS JS QS | JK 6H 7H; too-few-points {points=48, needed=51}
      opening.points=48; TS JS QS | JK 6H 7H; [TS JS QS, JK=5H 6H 7H]
      ''; TS JS QS JK | KH KD KC; too-few-clean-runs {runs=0, needed=1}
      opening.clean-run=false; KH KD KC | QH QD QC; [KC KD KH, QC QD QH]
      ''; TS JS QS KS AS | 2H 3H; too-few-cards 2H 3H {needed=3}
      ''; TS JS QS | TS JS QS; [TS JS QS, TS JS QS]
      ''; TS JS QS | TS JS QS | QS QH QD; too-many-copies QS {most=2}
      """)
  void anOpeningNeedsItsPointsAndACleanRun(String rules, String groups, String outcome) {
    Opening opening = open(jokers(rules), groups);
    assertThat(show(opening.verdict())).isEqualTo(outcome);
    assertThat(opening.isValid()).isEqualTo(outcome.startsWith("["));
  }

  @Test
  void unfinishedGroupsLeaveTheOthersCounted() {
    Opening opening = open(JOKERS, "9C 9D | TS JS QS | 5H 5D JK");
    assertThat(opening.verdicts()).extracting(Verdict::isValid).containsExactly(false, true, true);
    assertThat(opening.points()).isEqualTo(45);
    assertThat(opening.pointsNeeded()).isEqualTo(51);
    assertThat(opening.hasCleanRun()).isTrue();
    assertThat(opening.requirement()).isEqualTo(JOKERS.openingRequirement());
    assertThat(opening.toString()).startsWith("45 of 51 points, refused: Too few cards");
    assertThat(open(JOKERS, "9C 9D | TS JS JK").hasCleanRun()).isFalse();
  }

  @Test
  void evenWithNoConditionsAnOpeningNeedsAMeld() {
    assertThat(show(JOKERS.checkOpening(List.of(), Requirement.none()).verdict()))
        .isEqualTo("no-meld");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      AH 2H 3H | 9S JK JK | KC KD KS; ''; [AH 2H 3H, 9S JK=TS JK=JS, KC KD KS]
      AH 2H 3H | JK JK 9S; ''; [AH 2H 3H, 9S JK=TS JK=JS]
      3H 4H QH | 9S TS JK; ''; too-few-clean-runs {runs=0, needed=1}
      TH JH QH | 5S 6S JK; ''; [TH JH QH, 5S 6S JK=7S]
      QH JH KH | 5S 6S JK; ''; [JH QH KH, 5S 6S JK=7S]
      JH KH QH | JK JK 9S; ''; [JH QH KH, 9S JK=TS JK=JS]
      QH=9H TH JH | 5S 6S JK; ''; too-few-clean-runs {runs=0, needed=1}
      AH 2H 3H | 9S JK=9 JK=9; ''; too-few-runs {runs=1, needed=2}
      KC KD KS | JK JK 9S; ''; too-few-clean-runs {runs=0, needed=1}
      AH 2H 3H | JK JK 9S; JK; loose-cards JK
      AH 2H 3H | 5S 6S 8S; ''; gap 6S 8S
      """)
  void aDeclarationTakesWhicheverReadingsMakeItTrue(String groups, String loose, String outcome) {
    List<Group> shown = Group.parseAll(groups);
    Cards hand = Group.cardsOf(shown).plus(Cards.parse(loose));
    Requirement twoRuns = Requirement.none().withRuns(2).withCleanRuns(1).withEveryCard();
    assertThat(show(JOKERS.withWild(Rank.QUEEN).checkDeclaration(hand, shown, twoRuns)))
        .isEqualTo(outcome);
  }

  @Test
  void aDeclarationThatFailsNamesWhatItLacksEvenWhenReadInThePlayersFavour() {
    List<Group> shown = Group.parseAll("QH TH JH | JK JK 9S");
    Requirement three = Requirement.none().withRuns(3).withCleanRuns(1);
    assertThat(
            show(JOKERS.withWild(Rank.QUEEN).checkDeclaration(Group.cardsOf(shown), shown, three)))
        .isEqualTo("too-few-runs {runs=2, needed=3}");
  }

  @Test
  void aDeclarationMayNeedTheRichestReading() {
    List<Group> shown = Group.parseAll("JK JK 5H");
    assertThat(
            show(
                JOKERS.checkDeclaration(
                    shown.get(0).cards(), shown, Requirement.none().withPoints(18))))
        .isEqualTo("[5H JK=6H JK=7H]");
  }

  @Test
  void aKnockLeavesAtMostItsLimit() {
    Cards hand = Cards.parse("5H 6H 7H 4C 6D");
    List<Group> shown = Group.parseAll("5H 6H 7H");
    Requirement ten = Requirement.none().withMaxDeadwood(10);
    assertThat(show(JOKERS.checkDeclaration(hand, shown, ten))).isEqualTo("[5H 6H 7H]");
    assertThat(show(JOKERS.checkDeclaration(hand, shown, ten.withMaxDeadwood(9))))
        .isEqualTo("too-much-deadwood 4C 6D {points=10, most=9}");
    assertThat(show(JOKERS.checkDeclaration(hand, Group.parseAll("5H 6H 7H | 5H 6H JK"), ten)))
        .isEqualTo("not-in-hand 5H 6H JK");
  }

  @Test
  void aDeclaredHandComesFromThePackAndHasAtMostThirtyTwoCards() {
    Requirement none = Requirement.none();
    assertThat(JOKERS.checkDeclaration(JOKERS.pack().subList(0, 32), List.of(), none).isValid())
        .isTrue();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> JOKERS.checkDeclaration(JOKERS.pack().subList(0, 33), List.of(), none))
        .withMessage("a hand has at most 32 cards, not 33");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> JOKERS.checkDeclaration(Cards.parse("5H 5H 5H"), List.of(), none));
  }

  @Test
  void aRequirementKeepsEachOfItsConditions() {
    Requirement all =
        Requirement.none()
            .withEveryCard()
            .withPoints(51)
            .withRuns(2)
            .withCleanRuns(1)
            .withMaxDeadwood(7);
    assertThat(List.of(all.points(), all.runs(), all.cleanRuns(), all.maxDeadwood()))
        .containsExactly(51, 2, 1, 7);
    assertThat(all.everyCard()).isTrue();
    assertThat(all)
        .hasToString("51 points, 2 runs, 1 clean run, deadwood of at most 7, every card melded");
    assertThat(Requirement.none().everyCard()).isFalse();
    assertThat(Requirement.none()).hasToString("no conditions");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> all.withRuns(-1))
        .withMessage("a requirement's runs cannot be -1");
  }

  @Test
  void requirementsAndOpeningsAreValues() {
    Requirement none = Requirement.none();
    new EqualsTester()
        .addEqualityGroup(none, none.withPoints(0))
        .addEqualityGroup(none.withPoints(1))
        .addEqualityGroup(none.withRuns(1))
        .addEqualityGroup(none.withCleanRuns(1))
        .addEqualityGroup(none.withMaxDeadwood(1))
        .addEqualityGroup(none.withEveryCard())
        .addEqualityGroup(open(JOKERS, "5H | TS JS QS"), open(JOKERS, "5H | QS JS TS"))
        .addEqualityGroup(open(JOKERS, "5H | 9S TS JS"))
        .addEqualityGroup(open(jokers("opening.points=30"), "5H | TS JS QS"))
        .testEquals();
  }
}
