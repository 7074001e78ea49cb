package dev.rummy.variants;

import static dev.rummy.testing.Script.rules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Notation;
import dev.rummy.card.Rank;
import dev.rummy.game.DealFact;
import dev.rummy.game.GameState;
import dev.rummy.game.Match;
import dev.rummy.game.Variant;
import dev.rummy.meld.Group;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldRules;
import dev.rummy.meld.MeldValidator;
import dev.rummy.record.Records;
import dev.rummy.score.Showdown;
import dev.rummy.solver.Solver;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A variant that is told the facts of a deal answers as that deal's referee, and else asks for
 * them.
 */
class DealFactsTest {
  private static final Cards THIRTEEN = Cards.parse("AS 2S 3S 4H 4C QD 9C 9D 9S KC KD KH 7S");
  private static final Cards EIGHT_LOOSE = Cards.parse("AS 2S 3S 4H 4D 4C 7H 8H 9H 8C");

  private static void assertAsksFor(String call, ThrowingCallable question) {
    assertThatIllegalStateException().isThrownBy(question).withMessageContaining(call);
  }

  private static boolean opens(Variant rules, String groups) {
    return rules.meldValidator().checkOpening(Group.parseAll(groups)).isValid();
  }

  private static boolean canOpen(Variant rules, String hand) {
    return rules.solver().bestOpening(Cards.parse(hand)).isPresent();
  }

  @Test
  void aContractDependsOnTheRound() {
    Variant contract = Variants.contract();
    assertAsksFor("inRound", () -> opens(contract, "4S 4H 4D"));
    assertAsksFor("inRound", () -> canOpen(contract, "4S 4H 4D 5S 5H 5D KC"));
    assertThat(opens(contract.inRound(1), "4S 4H 4D")).isFalse();
    assertThat(opens(contract.inRound(1), "4S 4H 4D | 5S 5H 5D")).isTrue();
    assertThat(opens(contract.inRound(1).inRound(4), "4S 4H 4D | 5S 5H 5D")).isFalse();
    assertThat(opens(rules("contract opening.contracts=1set"), "4S 4H 4D")).isTrue();
  }

  @Test
  void theLastContractTakesTheDealtCardsAndTheDraw() {
    Variant last = Variants.contract().inRound(7);
    String twelve = "3S 4S 5S 6S | 2H 3H 4H 5H | 9H TH JH QH";
    assertThat(
            last.meldValidator()
                .checkOpening(Group.parseAll(twelve))
                .verdict()
                .violation()
                .message())
        .isEqualTo("These melds must use a whole hand, which has at least 13 cards, not 12");
    assertThat(opens(last, twelve + " KH")).isTrue();
    assertThat(opens(last, "AS 2S " + twelve + " KH")).as("after a buy").isTrue();

    Cards dealt = Group.cardsOf(Group.parseAll(twelve));
    assertThat(last.solver().checkOpening(dealt).violation().code()).isEqualTo("less-than-a-hand");
    assertThat(last.solver().checkOpening(dealt.plus(Card.parse("KH"))).isValid()).isTrue();
    assertThat(last.solver().checkOpening(dealt.plus(Card.parse("KC"))).violation().cards())
        .isEqualTo(Cards.parse("KC"));
  }

  @Test
  void anOpeningAtCanastaDependsOnTheTotal() {
    Variant canasta = Variants.canasta();
    assertAsksFor("atTotal", () -> canOpen(canasta, "AS AH AD 9H 8D 7C"));
    assertThat(canOpen(canasta.atTotal(0), "AS AH AD 9H 8D 7C")).isTrue();
    assertThat(canOpen(canasta.atTotal(0).atTotal(3200), "AS AH AD 9H 8D 7C")).isFalse();
    assertThat(canasta.atTotal(1600).meldValidator().openingRequirement().points()).isEqualTo(90);
  }

  @Test
  void blackThreesDoNotHelpToOpen() {
    assertThat(canOpen(Variants.canasta().atTotal(0), "3S 3S 3C KS KH KD KC 9H 8D 7C")).isFalse();
    assertThat(opens(Variants.canasta().atTotal(0), "3S 3S 3C | KS KH KD KC")).isFalse();
  }

  @Test
  void anIndianHandDependsOnTheCut() {
    Variant indian = Variants.indian();
    assertAsksFor("withWild", () -> indian.solver().deadwood(THIRTEEN));
    assertAsksFor("withWild", () -> indian.showdown().check(THIRTEEN));
    assertAsksFor("withWild", () -> indian.scorer().handPoints("Q Q 5", Notation.english()));
    assertAsksFor("withWild", () -> Solver.of(indian.options()).deadwood(THIRTEEN));
    assertThat(indian.withWild(Rank.QUEEN).solver().deadwood(THIRTEEN)).isEqualTo(7);
    assertThat(indian.withWild(Rank.QUEEN).scorer().handPoints("Q Q 5", Notation.english()))
        .isEqualTo(5);
  }

  @Test
  void theRoundOfThreeThirteenNamesItsWildRankAndItsHand() {
    Variant rules = Variants.threeThirteen();
    Cards cards = Cards.parse("4H 5H 3S");
    assertAsksFor("inRound", () -> rules.meldValidator().check(cards));
    assertThat(rules.inRound(1).meldValidator().check(cards).isValid()).isTrue();
    assertThat(rules.inRound(1).inRound(5).meldValidator().check(cards).isValid()).isFalse();
    assertThat(rules.inRound(1).showdown().check(cards).isValid()).isTrue();
    assertThat(rules.inRound(2).showdown().check(Cards.parse("5H 6H 7H")).violation().code())
        .isEqualTo("wrong-hand-size");
  }

  @Test
  void whatHoldsUnderEveryWildRankNeedsNoneNamed() {
    MeldValidator validator = Variants.threeThirteen().meldValidator();
    Cards run = Cards.parse("5H 6H 7H");
    assertThat(validator.isWild(Card.JOKER)).isTrue();
    assertThat(validator.handValue(run)).isEqualTo(18);
    assertThat(validator.asRun(run, Card.parse("5H")).map(Meld::cards)).contains(run);
    assertThat(validator.asSet(Cards.parse("AS AH AD"), Rank.ACE)).isPresent();
    assertAsksFor("inRound", () -> validator.isWild(Card.parse("5H")));
  }

  @Test
  void aSecondWildRankReplacesTheFirstOnlyWhereTheDealNamesOne() {
    Card three = Card.parse("3S");
    for (Variant rules : List.of(Variants.threeThirteen(), Variants.indian(), Variants.kalooki())) {
      boolean adds = rules.equals(Variants.kalooki());
      assertThat(
              List.of(
                  rules.withWild(Rank.THREE).withWild(Rank.FOUR).meldValidator(),
                  rules.withWild(Rank.THREE).solver().withWild(Rank.FOUR).meldValidator(),
                  rules.meldValidator().withWild(Rank.THREE).withWild(Rank.FOUR)))
          .allMatch(
              validator -> validator.isWild(Card.parse("4S")) && validator.isWild(three) == adds);
      assertThat(
              rules
                      .solver()
                      .withWild(Rank.THREE)
                      .withWild(Rank.FOUR)
                      .deadwood(Cards.parse("9H TH 3S"))
                  == 0)
          .isEqualTo(adds);
    }
  }

  @Test
  void aKnockAtOklahomaDependsOnTheUpcard() {
    Variant oklahoma = Variants.oklahoma();
    assertAsksFor("withUpcard", () -> oklahoma.showdown().check(EIGHT_LOOSE));
    assertThat(oklahoma.withUpcard(Card.parse("8D")).showdown().check(EIGHT_LOOSE).isValid())
        .isTrue();
    assertThat(
            oklahoma
                .withUpcard(Card.parse("8D"))
                .withUpcard(Card.parse("7D"))
                .showdown()
                .check(EIGHT_LOOSE)
                .isValid())
        .isFalse();
  }

  @Test
  void aQuestionThatNoFactCouldChangeNeedsNone() {
    assertThat(Variants.contract().meldValidator().check(Cards.parse("4S 4H 4D")).isValid())
        .isTrue();
    assertThat(Variants.indian().meldValidator().check(Cards.parse("5H 6H 7H")).get().value())
        .isEqualTo(18);
    assertThat(Variants.threeThirteen().meldValidator().handValue(Card.parse("5H"))).isEqualTo(5);
    assertThat(Variants.oklahoma().solver().deadwood(EIGHT_LOOSE)).isEqualTo(8);
    assertThat(
            Variants.oklahoma()
                .showdown()
                .check(Cards.parse("AS 2S 3S 4H 4D 4C 7H 8H 9H TH"))
                .isValid())
        .isTrue();
    assertThat(Variants.gin().showdown().check(EIGHT_LOOSE).isValid()).isTrue();
  }

  @Test
  void aWholeHandNeedsNoConditionsWhereTheyAreWaived() {
    assertThat(canOpen(Variants.rami(), "2S 2H 2D 3S 3H 3D 4S 4H 4D 4C 5S 5H 5D KD")).isTrue();
    assertThat(opens(Variants.rami(), "2S 2H 2D | 3S 3H 3D | 4S 4H 4D 4C | 5S 5H 5D")).isTrue();
    assertThat(opens(Variants.rami(), "2S 2H 2D | 3S 3H 3D | 4S 4H 4D | 5S 5H 5D")).isFalse();
  }

  @Test
  void aHandAsItIsDealtHasYetToDraw() {
    assertThat(canOpen(Variants.rami(), "AS 2S 3S AH 2H 3H 2D 3D 4D 2C 3C 4C 9D")).isFalse();
    assertThat(canOpen(Variants.rami(), "AS 2S 3S AH 2H 3H 2D 3D 4D 2C 3C 4C 5C")).isTrue();
  }

  @Test
  void theBestOpeningKeepsADiscardWhereOneIsRequired() {
    Cards hand = Cards.parse("2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KH KD KC");
    assertThat(Variants.kalooki().solver().bestOpening(hand).get().deadwood())
        .isEqualTo(Cards.parse("2S"));
  }

  @Test
  void bigGinIsDeclaredWithElevenCards() {
    Cards eleven = Cards.parse("AS 2S 3S 4H 4D 4C 7H 8H 9H TH JH");
    Showdown gin = Variants.gin().showdown();
    assertThat(gin.check(eleven).isValid()).isTrue();
    String shown = "AS 2S 3S | 4H 4D 4C | 7H 8H 9H TH";
    assertThat(gin.check(eleven, Group.parseAll(shown + " JH")).isValid()).isTrue();
    assertThat(gin.check(eleven, Group.parseAll(shown)).isValid()).isFalse();
    assertThat(gin.check(Cards.parse("AS 2S 3S 4H 4D 4C 7H 8H 9H TH 2C")).isValid()).isFalse();
    assertThat(rules("gin discard.to-go-out=required").showdown().check(eleven).isValid())
        .isFalse();
  }

  @ParameterizedTest
  @CsvSource({"rum500, false", "straight deck.jokers=2, true", "joker51 reclaim=off, false"})
  void aJokerIsReclaimedOnlyInAGameThatHasTheMove(String game, boolean allowed) {
    MeldValidator validator = rules(game).meldValidator();
    Meld run = validator.check(Cards.parse("5H JK 7H")).get();
    assertThat(validator.reclaim(run, Card.parse("6H")).isValid()).isEqualTo(allowed);
  }

  @Test
  void aMatchStartsAtTheRoundAndWorksOutTheOtherFactsItself() {
    GameState round =
        Match.start(Variants.threeThirteen().inRound(4).withWild(Rank.KING).atTotal(50), 2).round();
    assertThat(round.roundNumber()).isEqualTo(4);
    assertThat(round.totalsBefore()).containsExactly(0, 0);
    assertThat(round.solver().meldValidator().options().get(MeldRules.WILD_RANKS))
        .containsExactly(Rank.SIX);
    assertThat(Records.read(Records.write(round), Variants.all())).isEqualTo(round);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Variants.contract().inRound(8))
        .withMessageContaining("last round");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Variants.contract().inRound(0))
        .withMessageContaining("from 1");
  }

  @Test
  void factsOutliveAChangeOfNameOrOptions() {
    Variant rules =
        Variants.canasta().atTotal(1600).withName("ours").with(Canasta.MIXED_BONUS, 250);
    assertThat(rules.meldValidator().openingRequirement().points()).isEqualTo(90);
    assertThat(rules).isNotEqualTo(rules.atTotal(0));
  }

  @Test
  void aValidatorWithNoVariantSaysWhereToAsk() {
    assertAsksFor(
        "Variant.of", () -> MeldValidator.of(Variants.contract().options()).openingRequirement());
  }

  @ParameterizedTest
  @CsvSource({
    "straight, []",
    "joker51, []",
    "gin, []",
    "okey, []",
    "contract, [ROUND]",
    "three-thirteen, [ROUND]",
    "canasta, [TOTAL]",
    "oklahoma, [UPCARD]",
    "indian, [WILD_RANK]"
  })
  void aScreenCanAskWhichFactsAGameNeeds(String game, String facts) {
    assertThat(DealFact.neededBy(rules(game).atTotal(0))).hasToString(facts);
  }

  @ParameterizedTest
  @CsvSource({
    "joker51, 1, 2C 5D 9H, too-few-points",
    "joker51, 1, 5H 6H 7H KC, too-few-points",
    "joker51, 1, KS KH KD QS QH QD 2C, too-few-clean-runs",
    "contract, 2, 4H 5H 6H 7H 9S TS JS QS 2C, too-few-sets",
    "contract, 2, 4H 4S 4D 9S TS JS 2C, too-few-runs",
    "contract, 7, 2S 3S 4S 5S 4H 5H 6H 7H 8D 9D TD JD KC, loose-cards",
    "canasta, 1, 3S 3S 3C KS KH KD KC 9H 8D 7C, black-threes"
  })
  void aHandThatCannotOpenIsToldWhatItLacks(String game, int round, String hand, String code) {
    Solver solver = rules(game).inRound(round).atTotal(0).solver();
    assertThat(solver.checkOpening(Cards.parse(hand)).violation().code()).startsWith(code);
  }

  @Test
  void aDealWithNoRandomIsNotTheSameTwice() {
    assertThat(GameState.deal(Variants.straight(), 2).stock())
        .isNotEqualTo(GameState.deal(Variants.straight(), 2).stock());
    assertThat(Match.start(Variants.gin(), List.of("Ann", "Bo")).shuffleKey())
        .isNotEqualTo(Match.start(Variants.gin(), List.of("Ann", "Bo")).shuffleKey());
  }
}
