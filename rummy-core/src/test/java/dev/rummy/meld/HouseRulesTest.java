package dev.rummy.meld;

import static dev.rummy.meld.TestMelds.JOKERS;
import static dev.rummy.meld.TestMelds.jokers;
import static dev.rummy.meld.TestMelds.meld;
import static dev.rummy.meld.TestMelds.show;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.rules.Options;
import dev.rummy.rules.Verdict;
import dev.rummy.rules.Violation;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HouseRulesTest {
  private static final Violation FOUR = Violation.of("no-fours", "No fours here");

  private static MeldValidator hooked(MeldHook hook) {
    return MeldValidator.of(JOKERS.options().withHook("melds", hook));
  }

  private static MeldValidator valued(ValueHook... hooks) {
    Options options = JOKERS.options();
    for (ValueHook hook : hooks) {
      options = options.withHook("value-" + options.hooks().size(), hook);
    }
    return MeldValidator.of(options);
  }

  private static int worth(MeldValidator validator, String cards) {
    Verdict<Meld> verdict = validator.check(Cards.parse(cards));
    return verdict.isValid() ? verdict.get().value() : 0;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      deck.copies=1; AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH; 96; 0
      deck.jokers=5; 5H JK JK JK JK JK; 0; 45
      ace.position=low; QH KH AH; 31; 0
      ace.position=high; AH 2H 3H; 6; 0
      ace.position=around; KH AH 2H; 0; 23
      ace.in-set=1; AH AS JK; 33; 3
      ace.in-high-run=10; QH KH JK; 31; 30
      wild.ranks=2; 5H 2S 7H; 0; 18
      joker.max-per-meld=1; 5H JK JK 8H; 26; 0
      joker.max-per-meld=half; 5H JK JK; 18; 0
      joker.adjacent=false; 5H JK JK; 18; 15
      run.min=4; 5H 6H 7H; 18; 0
      set.max=3; 5C 5D 5H 5S; 20; 0
      set.max=any; 5C 5D 5H 5S JK; 0; 25
      set.repeat-suits=true; 8S 8S 8H; 0; 24
      """)
  void anOptionChangesWhatAMeldIsWorthOrWhetherItIsOne(
      String rule, String cards, int without, int with) {
    assertThat(worth(JOKERS, cards)).isEqualTo(without);
    assertThat(worth(jokers(rule), cards)).isEqualTo(with);
  }

  @ParameterizedTest
  @CsvSource({
    "'', 43",
    "ace.in-hand=15, 47",
    "joker.in-hand=25, 48",
    "wild.ranks=2, 61",
    "wild.ranks=2 wild.in-hand=0, 41"
  })
  void anOptionChangesWhatAHandCounts(String rule, int points) {
    assertThat(jokers(rule).handValue(Cards.parse("AS 2H KD JK"))).isEqualTo(points);
  }

  @Test
  void thePackHoldsItsDecksAndJokersSorted() {
    Cards pack = jokers("deck.copies=3 deck.jokers=2").pack();
    assertThat(pack).hasSize(158).isSorted().startsWith(Card.parse("AC"));
    assertThat(pack.count(Card.parse("KS"))).isEqualTo(3);
    assertThat(pack.jokerCount()).isEqualTo(2);
  }

  @Test
  void aRankMadeWildForADealLeavesTheOldValidatorAlone() {
    Card queen = Card.parse("QD");
    assertThat(JOKERS.withWild(Rank.QUEEN).isWild(queen)).isTrue();
    assertThat(JOKERS.withWild(Rank.QUEEN).handValue(queen)).isEqualTo(20);
    assertThat(JOKERS.isWild(queen)).isFalse();
    assertThat(JOKERS.handValue(queen)).isEqualTo(10);
  }

  @Test
  void wildRanksAreReadAsPeopleTypeThem() {
    Set<Rank> ranks = MeldRules.WILD_RANKS.parse("Jack, 10; 2");
    assertThat(MeldRules.WILD_RANKS.format(ranks)).isEqualTo("2,T,J");
    assertThat(MeldRules.WILD_RANKS.parse("None")).isEmpty();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> MeldRules.WILD_RANKS.parse(" , "))
        .withMessageEndingWith("did you mean none?");
  }

  @Test
  void aMeldHookHasItsSayOnNewMeldsLayOffsReclaimsAndLists() {
    Card four = Card.parse("4H");
    MeldValidator validator =
        hooked(c -> Optional.of(FOUR).filter(v -> c.meld().cards().contains(four)));
    assertThat(show(validator.check(Cards.parse("4H 5H 6H")))).isEqualTo("no-fours");
    assertThat(show(validator.layOff(meld("5H 6H 7H"), four))).isEqualTo("no-fours");
    assertThat(show(validator.reclaim(meld("JK 5H 6H"), four))).isEqualTo("no-fours");
    assertThat(validator.melds(Cards.parse("4H 5H 6H 7H"))).containsExactly(meld("5H 6H 7H"));
  }

  @Test
  void aReadingThatAHookRefusesGivesWayToTheNext() {
    MeldValidator validator =
        hooked(
            c ->
                Optional.of(FOUR)
                    .filter(
                        v -> c.meld().rankAt(0).number() == c.options().get(MeldRules.SET_MAX)));
    assertThat(show(validator.check(Cards.parse("JK 5H 6H")))).isEqualTo("5H 6H JK=7H");
  }

  @Test
  void aValueHookCanTellEveryPlaceApart() {
    MeldValidator validator =
        valued(
                c ->
                    switch (c.place()) {
                      case HAND -> 1000;
                      case WILD_IN_HAND -> 0;
                      case SET -> 7;
                      case RUN -> 1;
                      case AFTER_KING -> 100;
                    })
            .withWild(Rank.TWO);
    assertThat(validator.handValue(Cards.parse("5H JK 2C"))).isEqualTo(2000);
    assertThat(worth(validator, "5H 5S JK")).isEqualTo(21);
    assertThat(worth(validator, "QH KH JK")).isEqualTo(102);
  }

  @ParameterizedTest
  @ValueSource(strings = {"QC", "QD", "QH", "QS"})
  void aJokerInASetIsWorthTheCheapestCardOfItsRank(String cheap) {
    MeldValidator validator = valued(c -> c.card().equals(Card.parse(cheap)) ? 1 : c.value());
    assertThat(validator.asSet(Cards.parse(cheap + " JK JK"), Rank.QUEEN).get().value())
        .isEqualTo(3);
  }

  @Test
  void valueHooksRunInOrder() {
    assertThat(valued(c -> c.value() + 1, c -> c.value() * 2).handValue(Card.parse("5H")))
        .isEqualTo(12);
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 1001})
  void aValueOutOfRangeIsRefusedWhenTheRulesAreBuilt(int value) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> valued(c -> value))
        .withMessage("a value hook makes AC count %s; it must be 0 to 1000", value);
  }
}
