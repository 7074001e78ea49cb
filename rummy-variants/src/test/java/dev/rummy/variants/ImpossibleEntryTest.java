package dev.rummy.variants;

import static dev.rummy.score.RoundFacts.wentOut;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.game.Variant;
import dev.rummy.meld.Group;
import dev.rummy.meld.Requirement;
import dev.rummy.record.Records;
import dev.rummy.rules.Messages;
import dev.rummy.rules.Violation;
import dev.rummy.score.RoundFacts;
import dev.rummy.score.RoundFacts.Standing;
import dev.rummy.score.ScoreSheet;
import dev.rummy.score.SheetEntry;
import dev.rummy.testing.Script;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a sheet of each game refuses, and what the same sheet stored earlier. */
class ImpossibleEntryTest {
  private static final List<String> NAMES = List.of("Ann", "Bo", "Cy", "Dee");
  private static final RoundFacts CANASTA_OUT =
      wentOut(4, 0).withLaid(0, 385).withHeld(2, 25).withCount(0, Canasta.NATURAL_CANASTAS, 1);
  private static final RoundFacts CANASTA = CANASTA_OUT.withLaid(1, 120).withHeld(1, 140);

  private static ScoreSheet sheet(Variant rules, int players) {
    return ScoreSheet.of(rules.scorer(), NAMES.subList(0, players));
  }

  private static void assertRefused(Variant rules, RoundFacts facts, String code) {
    ScoreSheet sheet = sheet(rules, facts.players());
    List<Violation> doubts = sheet.check(facts);
    assertThat(doubts)
        .as("%s: %s", rules.name(), facts)
        .map(Violation::code)
        .contains("entry-" + code);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> sheet.add(facts))
        .withMessageContainingAll(doubts.stream().map(Violation::message).toArray(String[]::new));
  }

  private static void assertScorerAsksFor(String words, Variant rules, RoundFacts facts) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rules.scorer().score(facts))
        .withMessageContaining(words);
  }

  @Test
  void everyGameRefuses1414ALoserWithNoCardsAndAMisspeltCount() {
    for (Variant rules : Variants.all()) {
      assertRefused(rules, wentOut(2, 0).withHeld(1, 1414), "too-many-points");
      assertRefused(rules, wentOut(2, 0).withHeld(1, Cards.of()), "no-cards");
      assertRefused(rules, wentOut(2, 0).withCount(1, "red-three", 1), "unused-count");
    }
  }

  private static void assertTaken(ScoreSheet sheet, RoundFacts facts, Integer... totals) {
    assertThat(sheet.check(facts)).isEmpty();
    assertThat(sheet.add(facts).totals()).startsWith(totals);
  }

  @ParameterizedTest
  @CsvSource({
    "gin, KS KH QD QC JS JH TD TC 9S 9H, 98",
    "gin deck.copies=2, KS KS KH KH QD QD QC QC JS JS, 100",
    "gin deck.copies=2 set.repeat-suits=true, KS KH QD QC JS JH TD TC 9S 9H, 98",
    "gin deck.jokers=2, KS KH QD QC JS JH TD TC 9S 9H, 98",
    "gin deal.cards=13, KS KH QD QC JS JH TD TC 9S 9H 8D 8C 7S, 121"
  })
  void deadwoodIsNoMoreThanTheDearestHandThatHoldsNoMeld(String text, String hand, int most) {
    Variant rules = Script.rules(text);
    assertThat(rules.solver().deadwood(Cards.parse(hand))).isEqualTo(most);
    RoundFacts knock = wentOut(2, 0).withHeld(0, 5);
    assertThat(sheet(rules, 2).check(knock.withHeld(1, most))).isEmpty();
    assertRefused(rules, knock.withHeld(1, most + 1), "too-many-points");
    assertThat(sheet(rules, 2).addStored(knock.withHeld(1, most + 1)).rounds().get(0).scores())
        .containsExactly(most - 4, 0);
  }

  @Test
  void aLoserWhoLacksTheRunsOfADeclarationMayPayForSets() {
    RoundFacts declared = wentOut(2, 0).withWild(Rank.TWO).withHeld(1, 130);
    assertThat(sheet(Script.rules("indian players.max=2 deck.copies=1"), 2).check(declared))
        .isEmpty();
  }

  @Test
  void laidCardsMustMakeMeldsWithThoseThatTheyMayJoin() {
    Variant rum = Variants.rum500();
    RoundFacts out =
        wentOut(3, 0)
            .withLaid(0, Cards.parse("2H 3H 4H 5H 9S 9C 9D"))
            .withHeld(1, 20)
            .withHeld(2, 20);
    RoundFacts layOffs = out.withLaid(1, Cards.parse("7H 9H")).withLaid(2, Cards.parse("6H"));
    assertTaken(sheet(rum, 3), layOffs, 41, -4, -14);

    RoundFacts gap = layOffs.withLaid(2, 0);
    assertRefused(rum, gap, "not-a-meld");
    assertThat(sheet(rum, 3).check(gap)).map(Violation::cards).containsExactly(Cards.parse("7H"));
    assertThat(sheet(rum, 3).addStored(gap).totals()).containsExactly(41, -4, -20);
    assertTaken(sheet(rum, 3), layOffs.withLaid(2, 6), 41, -4, -14);
  }

  @Test
  void atCanastaASidesLaidCardsMustMakeMeldsOfTheirOwn() {
    Variant canasta = Variants.canasta();
    assertRefused(canasta, CANASTA.withLaid(1, Cards.parse("AS AH AD KS KH")), "not-a-meld");
    RoundFacts shared =
        CANASTA.withLaid(1, Cards.parse("AS AH AD KS KH")).withLaid(3, Cards.parse("2C"));
    assertTaken(sheet(canasta, 4), shared, 960, -40);
  }

  @Test
  void aRummyAtCanastaMultipliesTheCardsAndNoBonus() {
    RoundFacts rummy = CANASTA.withRummy(RoundFacts.Rummy.PLAIN);
    assertTaken(
        sheet(Script.rules("canasta score.rummy=2"), 4), rummy, 2 * 385 - 25 + 500 + 100, -20);
  }

  @Test
  void aNetFigureMeetsTheBoundsOnWhatWasLaidAndHeld() {
    RoundFacts rum = wentOut(2, 0).withNet(1, -5);
    assertRefused(Variants.rum500(), rum.withNet(0, 8), "too-little-laid");
    assertRefused(Variants.rum500(), rum.withNet(0, -8), "out-without-melds");
    assertTaken(sheet(Variants.rum500(), 2), rum.withNet(0, 60).withNet(1, 0), 60, 0);

    Variant canasta = Variants.canasta();
    RoundFacts out = wentOut(4, 0).withNet(0, 35).withCount(0, Canasta.MIXED_CANASTAS, 1);
    RoundFacts unopened = out.withStanding(1, Standing.NEVER_OPENED);
    assertTaken(sheet(canasta, 4), out.withNet(0, -20).withNet(1, -10), 380, -10);
    assertTaken(sheet(canasta, 4), unopened.withNet(1, -150), 435, -150);
    assertRefused(canasta, unopened.withNet(1, -10), "too-few-points");
    assertRefused(canasta, unopened.withNet(1, 0), "no-cards");
    assertRefused(canasta, unopened.withNet(3, -10), "too-few-points");
    assertRefused(canasta, unopened.withNet(1, 10), "laid-without-opening");
    assertRefused(canasta, out.withNet(1, -1414), "too-many-points");
    assertRefused(
        canasta,
        wentOut(2, 0).withNet(0, 100).withCount(0, Canasta.NATURAL_CANASTAS, 3).withNet(1, -90),
        "too-many-canastas");
  }

  @Test
  void aTotalWithItsBonusesIsToldToLeaveThemOut() {
    RoundFacts book =
        wentOut(4, 0).withNet(0, 1250).withCount(0, Canasta.MIXED_CANASTAS, 1).withNet(1, -90);
    assertThat(sheet(Variants.canasta(), 4).check(book))
        .map(Violation::message)
        .containsExactly(
            "Ann cannot have put 1250 points on the table; the most is 1180, so leave any bonus out");
    assertThat(sheet(Variants.canasta(), 4).check(book.withNet(0, 1100)))
        .map(Violation::message)
        .containsExactly(
            "The entry comes to 1190 points, but the whole pack counts at most 1180; leave any bonus out");
  }

  @ParameterizedTest
  @CsvSource({
    "12, 0, 0, 0",
    "500, 0, 0, 0",
    "6, 6, 0, 0",
    "6, 0, 6, 0",
    "0, 7, 0, 6",
    "5, 3, 4, 3"
  })
  void theCanastasOfBothSidesComeOutOfOnePack(int natural, int mixed, int theirs, int theirMixed) {
    assertRefused(
        Variants.canasta(),
        wentOut(4, 0)
            .withNet(0, 500)
            .withCount(0, Canasta.NATURAL_CANASTAS, natural)
            .withCount(0, Canasta.MIXED_CANASTAS, mixed)
            .withNet(1, 300)
            .withCount(1, Canasta.NATURAL_CANASTAS, theirs)
            .withCount(1, Canasta.MIXED_CANASTAS, theirMixed),
        "more-canastas-than-the-pack");
  }

  @Test
  void aSideLaidAtLeastItsMeldsAndHasOneOfEachRank() {
    ScoreSheet sheet = sheet(Variants.canasta(), 4);
    RoundFacts kings = CANASTA.withMelds(1, Group.parseAll("KS KS KH KH KD KD KC"));
    assertTaken(sheet, kings.withLaid(1, 70), 960, 430);
    assertRefused(Variants.canasta(), kings.withLaid(1, 65), "melds-and-points-differ");
    assertThat(sheet.check(kings))
        .map(Violation::code)
        .containsExactly("entry-melds-and-points-differ");
    assertThat(sheet.add(kings).totals()).startsWith(960, 480);

    RoundFacts twice = CANASTA_OUT.withHeld(1, 140).withMelds(1, Group.parseAll("KS KS KH KH"));
    for (RoundFacts facts :
        List.of(
            twice.withMelds(3, Group.parseAll("KD KD KC")),
            twice.withMelds(1, Group.parseAll("KS KS KH | KD KD KC")))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> sheet.add(facts))
          .withMessageContaining("second-set-of-rank");
    }
  }

  @Test
  void aCanastaWinnersPartnerHoldsACard() {
    assertRefused(Variants.canasta(), CANASTA.withHeld(2, 0), "no-cards");
    assertRefused(Variants.canasta(), CANASTA.withHeld(2, Cards.of()), "no-cards");
    assertThat(sheet(Variants.canasta(), 4).addStored(CANASTA.withHeld(2, 0)).totals())
        .startsWith(985);
  }

  @Test
  void aWinnerLaidAsManyCardsAsWereDealt() {
    RoundFacts loser = wentOut(2, 0).withLaid(1, 0).withHeld(1, 45);
    Cards twelve = Cards.parse("KH KD KC QH QD QC 5H 5D 5C 2H 2D 2C");
    assertRefused(
        Variants.rum500(), loser.withLaid(0, Cards.parse("KH QD 2C")), "too-few-cards-laid");
    assertRefused(
        Variants.rum500(), loser.withMelds(0, Group.parseAll("KH KD KC")), "too-few-cards-laid");
    assertRefused(Variants.rum500(), loser.withLaid(0, twelve), "too-few-cards-laid");
    assertTaken(sheet(Variants.rum500(), 2), loser.withLaid(0, twelve.plus(Card.parse("2S"))), 83);
  }

  @Test
  void whereAnOpeningTakesEveryCardALoserHoldsAWholeHand() {
    Variant last = Variants.parse("base=contract\nmatch.first-round=7");
    RoundFacts king = wentOut(2, 0).withHeld(1, Cards.parse("KS"));
    assertRefused(last, king, "wrong-hand-size");
    assertRefused(last, king.withHeld(1, 10), "too-few-points");
    assertTaken(sheet(last, 2), king.withHeld(1, 90), 0, 90);
    assertTaken(sheet(Variants.parse("base=contract\nmatch.first-round=6"), 2), king, 0, 10);
  }

  @Test
  void aHandThatCountsAnythingCountsACard() {
    assertRefused(Variants.indian(), wentOut(2, 0).withHeld(1, 1), "too-few-points");
    assertTaken(sheet(Variants.indian(), 2), wentOut(2, 0).withHeld(1, 2), 0, 2);
    assertTaken(sheet(Variants.indian(), 2), wentOut(2, 0).withHeld(1, 0), 0, 0);
  }

  @Test
  void deadwoodThatCannotBeReadAsCardsIsAskedForAsPoints() {
    RoundFacts knock = wentOut(2, 0).withHeld(0, 5).withHeld(1, 20);
    assertRefused(Variants.gin(), knock.withHeld(0, Cards.parse("5C")), "deadwood-as-points");
    for (Variant rules : List.of(Variants.gin(), Variants.indian(), Variants.threeThirteen())) {
      assertRefused(rules, knock.withHeld(0, 0).withHeld(1, Cards.of()), "deadwood-as-points");
    }
  }

  @Test
  void aHookThatWaivesTheOpeningLetsOneLayOffOpen() {
    Variant rules = Variants.joker51().withOpeningHook("free", c -> Requirement.none());
    assertThat(sheet(rules, 2).check(wentOut(2, 0).withHeld(1, rules.pack().subList(0, 13))))
        .isEmpty();
  }

  @Test
  void aCorrectionIsRefusedAsANewEntryIs() {
    ScoreSheet sheet = sheet(Variants.joker51(), 2).add(wentOut(2, 0).withHeld(1, 14));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> sheet.correct(0, wentOut(2, 0).withHeld(1, 1414)))
        .withMessageStartingWith("Bo cannot have 1414 points in hand");
  }

  @Test
  void whatAGameDoesNotHaveIsRefused() {
    RoundFacts usual = wentOut(2, 0).withHeld(1, 14);
    assertRefused(
        Variants.joker51(),
        RoundFacts.lastLeft(2, 0).withStanding(1, Standing.DROPPED_FIRST),
        "no-drop");
    assertRefused(
        Variants.gin(),
        wentOut(3, 0).withHeld(0, 5).withHeld(1, 9).withHeld(2, 9),
        "too-many-players");
    assertRefused(
        Variants.threeThirteen(),
        wentOut(2, 0).withWild(Rank.FOUR).withHeld(1, Cards.parse("KS KD 4H")),
        "no-such-wild");
    assertRefused(
        Variants.oklahoma(), usual.withHeld(0, 5).withUpcard(Card.JOKER), "more-than-the-pack");
    assertRefused(Variants.straight(), wentOut(2, 0).withNet(1, -14), "no-net");
    RoundFacts wrong = usual.withStanding(1, Standing.DECLARED_WRONGLY);
    assertRefused(Variants.indian(), wrong, "no-wrong-declaration");
    assertScorerAsksFor("declare.wrong", Variants.indian(), wrong);
  }

  @Test
  void aPlayerWhoHoldsAWholeHandNeverOpened() {
    RoundFacts whole = wentOut(2, 0).withHeld(1, Variants.joker51().pack().subList(0, 14));
    assertRefused(Variants.joker51(), whole, "too-much-to-have-opened");
    assertThat(
            sheet(Variants.joker51(), 2).add(whole.withStanding(1, Standing.NEVER_OPENED)).totals())
        .containsExactly(0, 100);
    assertRefused(
        Variants.remik(),
        wentOut(2, 0).withHeld(1, 9).withStanding(1, Standing.NEVER_OPENED),
        "too-few-points");
  }

  @Test
  void aFactOfTheDealIsAskedForUnlessTheVariantWasToldIt() {
    RoundFacts knock = wentOut(2, 0).withHeld(0, 8).withHeld(1, 23);
    assertRefused(Variants.oklahoma(), knock, "upcard-missing");
    assertScorerAsksFor("withUpcard", Variants.oklahoma(), knock);
    Variant spade = Variants.oklahoma().withUpcard(Card.parse("9S"));
    assertThat(spade.scorer().score(knock).scores()).containsExactly(30, 0);
    assertThat(spade.scorer().score(knock.withUpcard(Card.parse("9H"))).scores())
        .containsExactly(15, 0);

    RoundFacts cards = wentOut(2, 0).withHeld(1, Cards.parse("KS KD 4H"));
    assertRefused(Variants.indian(), cards, "wild-missing");
    assertScorerAsksFor("withWild", Variants.indian(), cards);
    ScoreSheet told =
        sheet(Variants.indian().withWild(Rank.KING), 2)
            .add(cards.withHeld(1, Cards.parse("KS 9D 4H")));
    assertThat(told.totals()).containsExactly(0, 13);
    assertThat(Records.readSheet(Records.write(told), Variants.all())).isEqualTo(told);

    assertScorerAsksFor("inRound", Variants.threeThirteen(), cards);
    assertThat(Variants.threeThirteen().inRound(2).scorer().score(cards).scores())
        .containsExactly(0, 0);
    assertThat(sheet(Variants.threeThirteen(), 2).add(cards).totals()).containsExactly(0, 24);
  }

  @Test
  void canastasMustBeThereAndBeToldOnce() {
    Variant rules = Variants.canasta();
    assertRefused(rules, CANASTA.withCount(0, Canasta.NATURAL_CANASTAS, 0), "out-without-canasta");
    assertRefused(rules, CANASTA.withCount(1, Canasta.CONCEALED, 1), "concealed-but-not-out");
    assertRefused(rules, CANASTA.withLaid(1, 45), "below-the-opening");

    RoundFacts kings = CANASTA.withLaid(1, Cards.parse("KS KS KH KH KD KD KC"));
    assertRefused(rules, kings, "canastas-missing");
    assertScorerAsksFor("canastas", rules, kings);
    assertThat(sheet(rules, 4).add(kings.withCount(1, Canasta.NATURAL_CANASTAS, 1)).totals().get(1))
        .isEqualTo(430);
    assertRefused(
        rules, CANASTA.withLaid(1, Cards.parse("KS KS KH KH KD 2D JK")), "canastas-missing");

    RoundFacts shown =
        CANASTA_OUT.withMelds(1, Group.parseAll("KS KS KH KH KD KD KC")).withHeld(1, 140);
    assertThat(sheet(rules, 4).add(shown).totals().get(1)).isEqualTo(430);
    assertRefused(rules, shown.withCount(3, Canasta.NATURAL_CANASTAS, 1), "counted-and-shown");
    assertRefused(rules, shown.withCount(1, Canasta.MIXED_CANASTAS, 1), "counted-and-shown");
    assertRefused(
        rules,
        CANASTA.withSetAside(1, Cards.parse("3D")).withCount(3, Canasta.RED_THREES, 1),
        "counted-and-shown");
    assertRefused(
        rules, CANASTA.withMelds(1, Group.parseAll("KS KS KH KH KD KD QC")), "not-a-meld");
  }

  @Test
  void oneNetFigureStandsForAllTheCardsOfASide() {
    RoundFacts book =
        wentOut(4, 0)
            .withNet(0, 35)
            .withCount(0, Canasta.MIXED_CANASTAS, 1)
            .withNet(1, -90)
            .withCount(1, Canasta.RED_THREES, 1);
    ScoreSheet blank = sheet(Variants.canasta(), 4);
    assertThat(blank.check(book)).isEmpty();
    ScoreSheet sheet = blank.add(book);
    assertThat(sheet.totals()).containsExactly(435, 10, 435, 10);
    assertThat(blank.add(book.withStanding(1, Standing.NEVER_OPENED)).totals().get(1))
        .isEqualTo(-190);
    assertThat(Records.readSheet(Records.write(sheet), Variants.all())).isEqualTo(sheet);
    assertThat(sheet.rounds().get(0).explain(NAMES, Messages.english()))
        .contains("-90 cards on the table, less those in hand");

    assertRefused(Variants.canasta(), book.withHeld(3, 20), "net-and-cards");
    assertRefused(Variants.canasta(), book.withNet(1, -9), "odd-points");
    assertRefused(Variants.canasta(), book.withNet(1, -9090), "too-many-points");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          sheet-joker51-impossible;      [20, 1502]
          sheet-gin-for-three;           [8, 0, 0]
          sheet-three-thirteen-wrong-wild; [0, 0]
          sheet-oklahoma-no-upcard;      [15, 0]
          sheet-indian-no-wild;          [0, 30]
          sheet-cut-rank-missing;        [24, 0]
          sheet-canasta-impossible;      [3340, 820, 3340, 820]
          """)
  void aStoredSheetKeepsItsTotalsThoughEachOfItsRoundsIsNowRefused(String name, String totals)
      throws IOException {
    ScoreSheet stored = Records.readSheet(SheetRecordTest.text(name), Variants.all());
    assertThat(stored.totals()).hasToString(totals);
    assertThat(Records.readSheet(Records.write(stored), Variants.all())).isEqualTo(stored);
    ScoreSheet again = stored.blank();
    for (SheetEntry entry : stored.entries()) {
      ScoreSheet before = again;
      assertThatIllegalArgumentException()
          .isThrownBy(() -> before.add(entry.result().orElseThrow().facts()));
      again = before.apply(entry);
    }
    assertThat(again).isEqualTo(stored);
  }
}
