package dev.rummy.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rummy.card.Cards;
import dev.rummy.game.GameRules;
import dev.rummy.game.Variant;
import dev.rummy.meld.Requirement;
import dev.rummy.rules.Options;
import dev.rummy.rules.TestOptions;
import dev.rummy.rules.Violation;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What a hand that cannot open is told that it lacks. */
class ShortfallTest {
  private static final Options JOKERS = TestOptions.parse(TestOptions.JOKERS);

  private static Violation lack(Variant rules, String hand) {
    return rules.solver().checkOpening(Cards.parse(hand)).violation();
  }

  private static Violation lack(Requirement needs, String hand) {
    return lack(Variant.of("test", JOKERS).withOpeningHook("needs", c -> needs), hand);
  }

  @Test
  void thePointsAreThoseOfTheRichestMeldsThatMeetTheOtherTerms() {
    Violation lack = lack(Variant.of("test", JOKERS), "2H 3H 4H KS KD KC 4S 4D 9C");
    assertThat(lack.code()).isEqualTo("too-few-points");
    assertThat(lack.figures()).isEqualTo(Map.of("points", 39, "needed", 51));
  }

  @Test
  void aHandWithThePointsIsToldOfTheCleanRun() {
    assertThat(lack(Variant.of("test", JOKERS), "KS KD KC QS QD QC 2H").code())
        .isEqualTo("too-few-clean-runs");
  }

  @Test
  void aContractCountsTheSetsAndThenTheRunsBesideThem() {
    Requirement needs = Requirement.none().withContract(2, 2, 3);
    assertThat(lack(needs, "KS KD KC 2H 3H 4H 9C").figures())
        .isEqualTo(Map.of("sets", 1, "needed", 2));
    assertThat(lack(needs, "KS KD KC 4S 4D 4H 2H 3H 9C").figures())
        .isEqualTo(Map.of("runs", 0, "needed", 2));
    assertThat(lack(needs, "KS KD KC 4S 4D 4C 2H 3H 4H 9C").figures())
        .isEqualTo(Map.of("runs", 1, "needed", 2));
  }

  @Test
  void whereEveryCardMustBeMeldedTheLooseOnesAreNamed() {
    Violation lack = lack(Requirement.none().withEveryCard(), "KS KD KC 2H 3H 4H 9C 7D");
    assertThat(lack.code()).isEqualTo("loose-cards");
    assertThat(lack.cards()).containsExactlyInAnyOrderElementsOf(Cards.parse("9C 7D"));
  }

  @Test
  void anOpeningMustLeaveTheLastDiscardWhereOneIsRequired() {
    Variant rules =
        Variant.of(
            "test", JOKERS.with(GameRules.DISCARD_TO_GO_OUT, GameRules.LastDiscard.REQUIRED));
    assertThat(lack(rules, "2H 3H 4H 7S 7D 7C 8S 8D 8C").code()).isEqualTo("discard-required");
    assertThat(
            rules.solver().checkOpening(Cards.parse("2H 3H 4H 7S 7D 7C 8S 8D 8C KC")).get().melds())
        .hasSize(3);
  }
}
