package dev.rummy.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.testing.EqualsTester;
import dev.rummy.card.Rank;
import dev.rummy.meld.MeldRules;
import dev.rummy.rules.Option;
import dev.rummy.rules.Options;
import dev.rummy.testing.Script;
import dev.rummy.testing.TestGames;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VariantTest {
  @Test
  void everyDefectOfTheRulesIsNamedAtOnce() {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                Script.rules(
                    "knock deal.cards=25 deal.start=extra-card opening.points=500 discard.take=to-meld match.at-target=eliminate wild.ranks=2,3,4,5,6"))
        .withMessageContainingAll(
            "needs 54 cards, but the deck has 52",
            "deal.offer-upcard",
            "no hand can reach opening.points=500",
            "an opening (",
            "discard.take=to-meld can never be met",
            "score.kind=penalty",
            "at most 4 ranks");
  }

  @ParameterizedTest
  @CsvSource({
    "straight deal.cards=8, straight deal.cards=9",
    "straight deal.cards=17 players.max=3, straight deal.cards=17 players.max=3 wild.cut=true",
    "knock stock.reserve=30, knock stock.reserve=31",
    "straight deal.cards=2, straight deal.cards=2 discard.to-go-out=required",
    "straight deal.cards=2 opening.points=30, straight deal.cards=2 opening.points=31",
    "straight opening.points=110, straight opening.points=111",
    "straight opening.points=113 ace.in-set=11 set.max=3 deal.cards=11 players.max=2, straight opening.points=125 ace.in-set=11 set.max=3 deal.cards=11 players.max=2",
    "joker51 deal.cards=2 opening.points=33, joker51 deal.cards=2 opening.points=34",
    "joker51 deal.cards=2 ace.in-set=1 opening.points=31, joker51 deal.cards=2 ace.in-set=1 opening.points=32",
    "joker51 deal.cards=6 run.min=7, joker51 deal.cards=6 run.min=8",
    "knock round.end=go-out hooks=none, knock round.end=go-out",
    "straight deal.by-round=8, straight deal.by-round=9",
    "straight deal.cards=25 players.max=2 cards.set-aside=3H, straight deal.cards=25 players.max=2 cards.set-aside=3H wild.cut=true",
    "straight wild.cut=true, straight wild.cut=true wild.by-round=3",
    "straight deal.cards=2 set.max=3 run.min=4 opening.points=30, straight deal.cards=2 set.max=3 run.min=4 opening.points=31",
    "straight deal.cards=3 set.max=3 opening.points=40, straight deal.cards=3 set.max=3 opening.points=41",
    "straight deal.cards=3 set.max=3 run.max=3 opening.points=30, straight deal.cards=3 set.max=3 run.max=3 opening.points=31",
    "straight deal.cards=3 ace.position=high ace.in-high-run=15 opening.points=45, straight deal.cards=3 ace.position=high ace.in-high-run=15 opening.points=46",
    "rami deal.cards=3, rami opening.points=400",
    "'straight wild.ranks=2,3,4,5', 'straight wild.ranks=2,3,4,5,6'"
  })
  void rulesAreRefusedJustPastWhatCanWork(String possible, String impossible) {
    assertThat(GameState.deal(Script.rules(possible), 2, new Random(1)).legalMoves()).isNotEmpty();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Script.rules(impossible))
        .withMessageStartingWith("these rules cannot work");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " ", "a#b", "a//b", "None", "a\u0007b", ";a"})
  void aNameMustSurviveARulesText(String name) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TestGames.knock().withName(name))
        .withMessageContaining("cannot name a variant");
  }

  @Test
  void aNameHasAtMostAHundredCharacters() {
    assertThat(TestGames.knock().withName("x".repeat(100)).name()).hasSize(100);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TestGames.knock().withName("x".repeat(101)));
  }

  @Test
  void variantsAreEqualByNameValuesAndHookNames() {
    Variant straight = TestGames.straight();
    new EqualsTester()
        .addEqualityGroup(
            straight, Variant.of("straight", Options.defaults().with(MeldRules.RUN_MIN, 3)))
        .addEqualityGroup(straight.withName("other"))
        .addEqualityGroup(straight.withWild(Rank.TWO), Script.rules("straight wild.ranks=2"))
        .addEqualityGroup(
            straight.withMoveHook("h", c -> Optional.empty()),
            straight.withMoveHook("h", c -> Optional.empty()))
        .testEquals();
  }

  @Test
  void theCoresOptionsComeFirstWhateverTheOrderGiven() {
    Options backwards =
        Options.defaults().declare(TestGames.knock().options().declared().reverse());
    assertThat(Variant.of("straight", backwards).options().declared())
        .startsWith(
            Variant.of("bare", Options.defaults()).options().declared().toArray(Option<?>[]::new));
  }

  @Test
  void aFifthWildRankIsRefusedForOneDealToo() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Script.rules("straight wild.ranks=2,3,4,5").withWild(Rank.SIX))
        .withMessageContaining("at most 4 ranks");
  }

  @Test
  void theRequirementOfAnOpeningIsAskedForByRoundsFromOne() {
    Variant rules = TestGames.joker51();
    assertThat(rules.openingRequirement(1, 0).points()).isEqualTo(51);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rules.openingRequirement(0, 0))
        .withMessageContaining("numbered from 1");
  }

  @Test
  void aVariantPrintsAsItsText() {
    assertThat(TestGames.knock()).hasToString(TestGames.knock().toText());
  }
}
