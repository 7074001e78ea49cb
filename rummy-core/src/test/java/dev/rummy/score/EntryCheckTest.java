package dev.rummy.score;

import static dev.rummy.score.RoundFacts.wentOut;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.common.collect.Lists;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Notation;
import dev.rummy.card.Rank;
import dev.rummy.game.EffectHook;
import dev.rummy.game.Effects;
import dev.rummy.game.FixedHandsHook;
import dev.rummy.game.GameRules;
import dev.rummy.game.Variant;
import dev.rummy.meld.Group;
import dev.rummy.rules.Messages;
import dev.rummy.rules.Options;
import dev.rummy.rules.Violation;
import dev.rummy.score.RoundFacts.Ending;
import dev.rummy.score.RoundFacts.Rummy;
import dev.rummy.score.RoundFacts.Standing;
import dev.rummy.testing.Script;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntryCheckTest {
  private static final List<String> NAMES = List.of("Ann", "Bo", "Cy", "Dee", "Ed", "Flo", "Gus");
  private static final RoundFacts ANN_OUT = wentOut(2, 0);
  private static final RoundFacts USUAL = ANN_OUT.withHeld(1, 14);
  private static final String TEN_MELDED = "AS 2S 3S 4S 4H 4D 4C 7D 8D 9D";
  private static final String TABLE = "straight deck.jokers=2 score.kind=melded-less-held";

  private static ScoreSheet sheet(Variant rules, int players) {
    return ScoreSheet.of(rules.scorer(), NAMES.subList(0, players));
  }

  private static String doubts(String rules, RoundFacts facts) {
    return doubts(sheet(Script.rules(rules), facts.players()), facts);
  }

  /** Each doubt's code, with the name that it carries. */
  private static String doubts(ScoreSheet sheet, RoundFacts facts) {
    List<Violation> doubts = sheet.check(facts);
    if (!sheet.isOver()) {
      assertAddRefusesAllButTheUnlikely(sheet, facts, doubts);
    }
    for (Messages messages : List.of(Messages.english(), Messages.french(), Messages.german())) {
      assertThat(doubts).noneMatch(doubt -> messages.format(doubt).contains("{"));
    }
    return String.join(
        ", ",
        Lists.transform(
            doubts,
            doubt ->
                (doubt.code().replace("entry-", "") + " " + doubt.texts().getOrDefault("name", ""))
                    .trim()));
  }

  private static void assertAddRefusesAllButTheUnlikely(
      ScoreSheet sheet, RoundFacts facts, List<Violation> doubts) {
    List<String> unlikely = List.of("entry-unlikely-hand", "entry-same-as-partner", "unlucky");
    RefusedEntryException refusal =
        catchThrowableOfType(RefusedEntryException.class, () -> sheet.add(facts));
    List<Violation> refused = refusal == null ? List.of() : refusal.violations();
    assertThat(refused)
        .noneMatch(doubt -> unlikely.contains(doubt.code()))
        .allMatch(doubt -> refusal.getMessage().contains(doubt.toString()));
    assertThat(doubts).containsAll(refused);
    // With reclaims, a player who went out may have been left with few cards on the table.
    assertThat(doubts)
        .allMatch(
            doubt ->
                refused.contains(doubt)
                    || unlikely.contains(doubt.code())
                    || doubt.code().equals("entry-too-little-laid")
                    || doubt.code().equals("entry-too-few-cards-laid"));
  }

  private static Cards cards(String text) {
    return Cards.parse(text);
  }

  private static Cards some(int count) {
    return Cards.copyOf(Script.rules("straight").pack().subList(0, count));
  }

  @Test
  void aSlipOfTheFingerIsRefusedInEachLanguage() {
    ScoreSheet sheet = sheet(Script.rules("joker51"), 2);
    assertThat(sheet.check(USUAL)).isEmpty();
    Violation doubt = sheet.check(ANN_OUT.withHeld(1, 1414)).get(0);
    assertThat(doubt.figures()).containsEntry("seat", 1);
    assertThat(doubt.message()).isEqualTo("Bo cannot have 1414 points in hand; the most is 188");
    assertThat(Messages.french().format(doubt)).startsWith("Bo ne peut pas avoir 1414 points");
    assertThat(sheet.check(ANN_OUT.withHeld(1, 157))).isEmpty();
    assertThat(doubts(sheet, ANN_OUT.withHeld(1, 158))).isEqualTo("too-much-to-have-opened Bo");
    assertThat(doubts(sheet.addStored(ANN_OUT.withHeld(1, 1414)), USUAL)).isEqualTo("match-over");
  }

  @Test
  void anEntryMustFitTheSheetAndTheSheetTheGame() {
    ScoreSheet three = sheet(Script.rules("joker51"), 3);
    assertThat(doubts(three, USUAL)).isEqualTo("wrong-seats");
    RoundFacts facts = wentOut(3, 0).withHeld(1, 5);
    assertThat(doubts(three, facts)).isEqualTo("hand-missing Cy");
    assertThat(doubts(three, facts.withStanding(2, Standing.ABSENT))).isEqualTo("not-absent Cy");
    assertThat(doubts(three.sitOut(2), facts)).isEmpty();
    assertThat(doubts(three.sitOut(2), facts.withHeld(2, 5))).isEqualTo("not-dealt-in Cy");
    assertThat(doubts(three.sitOut(0), facts.withHeld(2, 5))).isEqualTo("not-dealt-in Ann");
    assertThat(doubts("joker51", TestScores.round("out 5 5 5 5"))).isEmpty();
    assertThat(doubts("joker51", TestScores.round("out 5 5 5 5 5"))).isEqualTo("too-many-players");
  }

  @Test
  void whatTheGameLacksIsRefused() {
    RoundFacts dropped = RoundFacts.lastLeft(2, 0).withStanding(1, Standing.DROPPED_FIRST);
    assertThat(doubts("straight", dropped)).isEqualTo("no-drop Bo");
    assertThat(doubts("straight", dropped.withStanding(1, Standing.DROPPED_LATER)))
        .isEqualTo("no-drop Bo");
    assertThat(doubts("cut-wild", dropped)).isEmpty();
    assertThat(doubts("straight", USUAL.withWild(Rank.TWO))).isEqualTo("no-such-wild");
    assertThat(doubts("straight wild.by-round=2,3", USUAL.withWild(Rank.TWO))).isEmpty();
    assertThat(doubts("cut-wild", USUAL.withWild(Rank.TWO))).isEmpty();
    assertThat(doubts("cut-wild", ANN_OUT.withHeld(1, cards("KD")))).isEqualTo("wild-missing");
    assertThat(doubts("straight", USUAL.withRummy(Rummy.WITH_JOKER))).isEqualTo("no-rummy");
    assertThat(doubts("joker51", USUAL.withRummy(Rummy.WITH_JOKER))).isEmpty();
    assertThat(doubts("cut-wild", USUAL.withRummy(Rummy.PLAIN))).isEqualTo("no-rummy");
    assertThat(doubts("knock", USUAL.withLaid(1, 9))).isEqualTo("no-table Bo");
    assertThat(doubts("straight", USUAL.withSetAside(1, cards("3H"))))
        .isEqualTo("cannot-be-set-aside Bo");
    assertThat(doubts("straight cards.set-aside=3H", ANN_OUT.withHeld(1, cards("3H"))))
        .isEqualTo("cannot-be-held Bo");
  }

  @Test
  void allThatAddRefusesIsListedAtOnce() {
    assertThat(doubts("straight", ANN_OUT.withHeld(0, 5).withForfeit(0)))
        .isEqualTo("winner-left Ann, winner-holds-cards Ann, hand-missing Bo");
    assertThat(doubts("joker51", USUAL.withStanding(0, Standing.NEVER_OPENED)))
        .isEqualTo("winner-never-opened Ann");
    assertThat(doubts("cut-wild", USUAL.withStanding(0, Standing.DROPPED_LATER)))
        .isEqualTo("winner-left Ann");
    assertThat(doubts("knock", USUAL.withStanding(1, Standing.NEVER_OPENED)))
        .isEqualTo("no-opening Bo");
    assertThat(doubts("knock", ANN_OUT.withStanding(1, Standing.DECLARED_WRONGLY)))
        .isEqualTo("no-wrong-declaration Bo");
    assertThat(doubts("straight", RoundFacts.lastLeft(2, 0).withHeld(1, 5)))
        .isEqualTo("not-last-left Bo");
    assertThat(doubts("straight", RoundFacts.unscored(2, Ending.STALLED).withRummy(Rummy.PLAIN)))
        .isEqualTo("no-rummy");
    assertThat(doubts("straight", USUAL.withDeclaredMelds(List.of())))
        .isEqualTo("no-declared-melds");
    assertThat(doubts("straight", ANN_OUT.withHeld(1, cards("KD KD"))))
        .isEqualTo("more-than-the-pack");
  }

  @Test
  void aLoserHoldsAtLeastOneCardAndNoMoreThanWereDealt() {
    assertThat(doubts("joker51", ANN_OUT.withHeld(1, some(0)))).isEqualTo("no-cards Bo");
    assertThat(doubts("joker51", ANN_OUT.withHeld(1, 0))).isEqualTo("no-cards Bo");
    assertThat(doubts("joker51 joker.in-hand=0", ANN_OUT.withHeld(1, 0))).isEmpty();
    assertThat(doubts("joker51", ANN_OUT.withHeld(1, some(11)).withHeld(0, some(0)))).isEmpty();
    assertThat(doubts("joker51", ANN_OUT.withHeld(1, some(12))))
        .isEqualTo("too-much-to-have-opened Bo");
    assertThat(doubts("straight", ANN_OUT.withHeld(1, some(10)))).isEmpty();
    assertThat(doubts("joker51", ANN_OUT.withHeld(1, some(15)))).isEqualTo("too-many-cards Bo");
    assertThat(doubts("straight", ANN_OUT.withHeld(1, some(11)).withForfeit(1))).isEmpty();
    RoundFacts leftAlone = RoundFacts.lastLeft(2, 0).withHeld(0, some(14));
    assertThat(doubts("joker51", leftAlone.withForfeit(1).withHeld(1, 5))).isEmpty();
    RoundFacts unopened = ANN_OUT.withStanding(1, Standing.NEVER_OPENED);
    assertThat(doubts("joker51", unopened.withHeld(1, some(13)))).isEqualTo("wrong-hand-size Bo");
    assertThat(doubts("joker51", unopened.withHeld(1, some(14)))).isEmpty();
  }

  @Test
  void aHandThatPlayCanMakeLargerMayCountWhatTwiceItsCardsDo() {
    RoundFacts twenty = ANN_OUT.withHeld(1, some(20));
    Variant straight = Script.rules("straight");
    assertThat(doubts("straight discard.reach=any", twenty)).isEmpty();
    assertThat(doubts(sheet(straight.withEffectHook("own", c -> Effects.none()), 2), twenty))
        .isEmpty();
    assertThat(doubts("straight discard.reach=any", ANN_OUT.withHeld(1, 340)))
        .isEqualTo("unlikely-hand Bo");
    assertThat(doubts("straight discard.reach=any", ANN_OUT.withHeld(1, 196))).isEmpty();
    assertThat(doubts("straight discard.reach=any", ANN_OUT.withHeld(1, 197)))
        .isEqualTo("unlikely-hand Bo");
    assertThat(doubts("straight discard.reach=any", ANN_OUT.withHeld(1, 341)))
        .isEqualTo("too-many-points Bo");
  }

  @Test
  void aHandThatIsShownHasTheDealtSize() {
    assertThat(doubts("knock", USUAL.withHeld(0, cards(TEN_MELDED)))).isEmpty();
    assertThat(doubts("knock", USUAL.withHeld(0, cards(TEN_MELDED + " TD")))).isEmpty();
    assertThat(doubts("knock", USUAL.withHeld(0, cards(TEN_MELDED.substring(3)))))
        .isEqualTo("wrong-hand-size Ann");
    assertThat(doubts("knock", USUAL.withHeld(0, cards(TEN_MELDED)).withRummy(Rummy.PLAIN)))
        .isEqualTo("wrong-hand-size Ann");
    assertThat(
            doubts(
                "knock discard.to-go-out=required", USUAL.withHeld(0, cards(TEN_MELDED + " TD"))))
        .isEqualTo("too-many-cards Ann");
    assertThat(doubts("knock", ANN_OUT.withHeld(1, cards("KD QS 9H 7C 5D 3S 2H")))).isEmpty();
    assertThat(doubts("knock", ANN_OUT.withHeld(1, cards("KD QS 9H 7C 5D 3S 2H AC"))))
        .isEqualTo("wrong-hand-size Bo");
    assertThat(doubts("knock", ANN_OUT.withHeld(1, some(3)))).isEqualTo("wrong-hand-size Bo");
    assertThat(doubts("knock", ANN_OUT.withHeld(1, 0))).isEmpty();
    assertThat(doubts("knock", USUAL.withHeld(0, 11))).isEqualTo("over-the-limit Ann");
    assertThat(doubts("knock", USUAL.withHeld(0, cards("KD QS 9H 7C 5D 3S 2H AC KH JC"))))
        .isEqualTo("cannot-declare Ann");
  }

  @Test
  void aRummyCannotMultiplyATableThatWasEnteredForThePartner() {
    String partners = TABLE + " match.teams=opposite score.rummy=2";
    RoundFacts facts =
        RoundFacts.wentOut(4, 0)
            .withHeld(1, 14)
            .withHeld(2, 12)
            .withHeld(3, 9)
            .withLaid(1, 60)
            .withLaid(2, 90);
    assertThat(doubts(partners, facts)).isEmpty();
    assertThat(doubts(partners, facts.withRummy(RoundFacts.Rummy.PLAIN)))
        .isEqualTo("table-missing Ann");
  }

  @Test
  void whatWasLaidIsCheckedWhereItScores() {
    RoundFacts laid = USUAL.withLaid(0, 60).withLaid(1, 0);
    assertThat(doubts(TABLE, laid)).isEmpty();
    assertThat(doubts(TABLE, USUAL.withLaid(1, 0))).isEqualTo("table-missing Ann");
    assertThat(doubts(TABLE, laid.withLaid(0, 0))).isEqualTo("out-without-melds Ann");
    assertThat(doubts(TABLE, laid.withLaid(0, 360))).isEmpty();
    assertThat(doubts(TABLE, laid.withLaid(0, 360).withLaid(1, 360)))
        .isEqualTo("more-points-than-the-pack");
    assertThat(doubts(TABLE, laid.withLaid(0, 361))).isEqualTo("too-much-laid Ann");
    assertThat(doubts(TABLE, laid.withLaid(0, 9))).isEqualTo("too-little-laid Ann");
    assertThat(doubts(TABLE, laid.withLaid(0, 10).withLaid(1, 1))).isEmpty();
    assertThat(doubts(TABLE, laid.withRummy(Rummy.PLAIN))).isEmpty();
    assertThat(doubts(TABLE, laid.withCount(1, "stars", 1))).isEqualTo("unused-count Bo");
    assertThat(
            doubts(
                TABLE, laid.withLaid(1, 9).withHeld(1, 50).withStanding(1, Standing.NEVER_OPENED)))
        .isEqualTo("laid-without-opening Bo");
    assertThat(doubts(TABLE, laid.withLaid(1, cards("JK")))).isEqualTo("points-needed Bo");
    assertThat(doubts(TABLE, laid.withLaid(1, cards("5H")).withHeld(1, cards("5H"))))
        .isEqualTo("more-than-the-pack");
    RoundFacts melded = USUAL.withLaid(0, 60).withMelds(1, Group.parseAll("5H 6H 8H"));
    assertThat(doubts(TABLE, melded)).isEqualTo("not-a-meld Bo");
    assertThat(doubts(TABLE, melded.withHeld(1, cards("5H")))).contains("more-than-the-pack");
  }

  @Test
  void aSidesCardsMayBeEnteredForEitherPartner() {
    RoundFacts facts = wentOut(4, 0).withLaid(2, 60).withLaid(1, 9).withHeld(1, some(14));
    assertThat(doubts(TABLE + " match.teams=opposite", facts.withHeld(3, 0))).isEmpty();
    assertThat(doubts(TABLE + " match.teams=opposite", facts.withHeld(1, some(15))))
        .isEqualTo("too-many-cards Bo");
    assertThat(doubts(TABLE + " match.teams=opposite", facts.withHeld(1, 0)))
        .isEqualTo("no-cards Bo");
  }

  @Test
  void aSidesNetFigureMayBeEnteredForAPartnerWhoNeverOpened() {
    String pairs = TABLE + " match.teams=opposite";
    RoundFacts facts =
        wentOut(4, 0).withNet(0, 60).withNet(1, 9).withStanding(1, Standing.NEVER_OPENED);
    assertThat(doubts(pairs, facts)).isEmpty();
    assertThat(doubts(pairs, facts.withStanding(3, Standing.NEVER_OPENED)))
        .isEqualTo("laid-without-opening Bo");
  }

  @Test
  void aSideIsAskedOnceAndDoubtedIfItAnswersTwice() {
    String pairs = TABLE + " match.teams=opposite";
    assertThat(doubts(pairs, wentOut(4, 0)))
        .isEqualTo("table-missing Ann, hand-missing Bo, table-missing Bo");
    RoundFacts facts = wentOut(4, 0).withLaid(0, 60).withLaid(1, 9).withHeld(1, 14);
    assertThat(doubts(pairs, facts.withLaid(3, 9))).isEqualTo("same-as-partner Dee");
    assertThat(doubts(pairs, facts.withHeld(3, 14))).isEqualTo("same-as-partner Dee");
    assertThat(doubts(pairs, facts.withHeld(3, 14).withLaid(3, 12))).isEmpty();
  }

  @Test
  void aHandCountsAtLeastItsCheapestCardAndOnlyMeldsAreShownWithNoDiscard() {
    assertThat(doubts("joker51", ANN_OUT.withHeld(1, 1))).isEqualTo("too-few-points Bo");
    assertThat(doubts("joker51", ANN_OUT.withHeld(1, 2))).isEmpty();
    assertThat(doubts("knock", USUAL.withHeld(0, cards(TEN_MELDED + " 2C"))))
        .isEqualTo("too-many-cards Ann");
  }

  @Test
  void pointsAreAMultipleOfWhatEveryCardCounts() {
    Variant fives = Script.rules("straight").withValueHook("fives", c -> 5);
    assertThat(doubts(sheet(fives, 2), ANN_OUT.withHeld(1, 15))).isEmpty();
    assertThat(doubts(sheet(fives, 2), USUAL)).isEqualTo("odd-points Bo");
  }

  @Test
  void aHookAddsDoubtsOfItsOwnAndWhatItRefusesIsListed() {
    Variant rules =
        Script.rules("knock")
            .withScoreHook(
                "own",
                c -> {
                  RoundFacts facts = c.result().facts();
                  c.requireHand(0);
                  if (facts.heldPoints(1).orElse(0) == 7) {
                    throw new IllegalArgumentException("no sevens");
                  }
                  return c.result().withDoubt(1, Violation.of("unlucky", "{name} is unlucky"));
                });
    assertThat(doubts(sheet(rules, 2), USUAL.withHeld(0, 1))).isEqualTo("unlucky Bo");
    assertThat(doubts(sheet(rules, 2), USUAL)).isEqualTo("hand-missing Ann");
    assertThat(sheet(rules, 2).check(ANN_OUT.withHeld(0, 1).withHeld(1, 7)).get(0).message())
        .isEqualTo("These rules cannot score that round (the hook own failed: no sevens)");
  }

  @Test
  void aHookRefusesAnEntryOnASheetOrInAScorerToo() {
    Violation sevens = Violation.of("sevens", "{name} cannot hold 7");
    ScoreSheet impossible =
        sheet(
            Script.rules("straight").withScoreHook("own", c -> c.result().withRefusal(1, sevens)),
            2);
    assertThat(doubts(impossible, USUAL)).isEqualTo("sevens Bo");
    assertThat(impossible.scorer().score(USUAL).scores()).containsExactly(14, 0);

    ScoreSheet unclear =
        sheet(
            Script.rules("straight")
                .withScoreHook("own", c -> c.result().withMissingFact(1, sevens)),
            2);
    assertThat(doubts(unclear, USUAL)).isEqualTo("sevens Bo");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> unclear.scorer().score(USUAL))
        .withMessage("seat 1 cannot hold 7 (sevens)");
    assertThat(unclear.addStored(USUAL).totals()).containsExactly(14, 0);
  }

  @Test
  void aCountIsRefusedUnlessAHookMayReadIt() {
    Variant straight = Script.rules("straight");
    ScoreSheet stars =
        sheet(
            straight.withScoreHook(
                "own", ScoreHook.reading(List.of("stars"), ScoreHook.Context::result)),
            2);
    assertThat(doubts(stars, USUAL.withCount(1, "stars", 1))).isEmpty();
    assertThat(doubts(stars, USUAL.withCount(1, "star", 1))).isEqualTo("unused-count Bo");
  }

  @Test
  void underAPlainHookACountThatChangesNothingIsDoubted() {
    ScoreHook starsOfWinner =
        c -> c.result().plus(c.winner(), "stars", c.result().facts().count(c.winner(), "stars"));
    ScoreSheet sheet = sheet(Script.rules("straight").withScoreHook("own", starsOfWinner), 2);
    assertThat(sheet.check(USUAL.withCount(0, "stars", 3))).isEmpty();
    assertThat(sheet.check(USUAL.withCount(0, "star", 3)))
        .map(Violation::message)
        .containsExactly("The count star of Ann changes no score under these rules");
    assertThat(sheet.add(USUAL.withCount(1, "stars", 3)).totals()).containsExactly(14, 0);
  }

  @Test
  void anEffectHookLetsAHandGrowUnlessItSaysOtherwise() {
    Options seven = Options.defaults().with(GameRules.DEAL_CARDS, List.of(7));
    RoundFacts nine = ANN_OUT.withHeld(1, some(9));
    Scorer any = TestScores.scorer(seven.withHook("own", (EffectHook) c -> Effects.none()));
    Scorer fixed = TestScores.scorer(seven.withHook("own", (FixedHandsHook) c -> Effects.none()));
    assertThat(doubts(ScoreSheet.of(any, NAMES.subList(0, 2)), nine)).isEmpty();
    assertThat(doubts(ScoreSheet.of(fixed, NAMES.subList(0, 2)), nine))
        .isEqualTo("too-many-cards Bo");
  }

  @Test
  void pointsAreJudgedByWhicheverRankMayHaveBeenCut() {
    String rules = "straight wild.cut=true wild.in-hand=50";
    assertThat(doubts(rules, ANN_OUT.withHeld(1, 260))).isEmpty();
    assertThat(doubts(rules, ANN_OUT.withHeld(1, 261))).isEqualTo("too-many-points Bo");
  }

  @Test
  void whateverAddRefusesHasADoubt() {
    Random random = new Random(1);
    int refused = 0;
    for (String name : List.of("joker51", "knock", "cut-wild", TABLE + " match.teams=opposite")) {
      Variant rules = Script.rules(name);
      ScoreSheet sheet = sheet(rules, name.contains("teams") ? 4 : 2);
      for (int trial = 0; trial < 300; trial++) {
        RoundFacts facts = randomFacts(sheet.names().size(), rules.pack(), random);
        String doubts = doubts(sheet, facts);
        if (catchThrowable(() -> sheet.add(facts)) != null) {
          assertThat(doubts).as("%s", facts).isNotEmpty().doesNotContain("cannot-be-scored");
          refused++;
        }
      }
    }
    assertThat(refused).isBetween(100, 1150);
  }

  private static RoundFacts randomFacts(int players, Cards pack, Random random) {
    Ending ending = random.nextBoolean() ? Ending.WENT_OUT : pick(Ending.values(), random);
    RoundFacts facts = RoundFacts.of(players, ending, 0);
    for (int seat = 0; seat < players; seat++) {
      int first = random.nextInt(pack.size() - 15);
      List<Card> cards = pack.subList(first, first + random.nextInt(15));
      facts =
          switch (random.nextInt(8)) {
            case 0 -> facts.withStanding(seat, pick(Standing.values(), random));
            case 1 -> facts.withForfeit(seat).withHeld(seat, cards);
            case 2 -> facts.withLaid(seat, cards).withHeld(seat, 0);
            case 3 -> facts.withRummy(pick(Rummy.values(), random));
            case 4, 5 -> facts.withHeld(seat, cards);
            default -> facts.withLaid(seat, 30).withHeld(seat, random.nextInt(20));
          };
    }
    return facts;
  }

  private static <T> T pick(T[] choices, Random random) {
    return choices[random.nextInt(choices.length)];
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          K Q 5              | 25
          k, q, 5            | 25
          10 T ten           | 30
          J K                | 20
          A A JK 5H          | 47
          king of hearts, 2S | 12
          ''                 |  0
          """)
  void aHandIsCountedFromItsRanks(String text, int points) {
    assertThat(Script.rules("joker51").scorer().handPoints(text, Notation.english()))
        .isEqualTo(points);
  }

  @Test
  void ranksAreReadInThePlayersNotationAndRefusedWhereTheyAreNotEnough() {
    Scorer straight = Script.rules("straight").scorer();
    assertThat(straight.handPoints("R D 5 7K", Notation.french())).isEqualTo(32);
    Scorer blackQueen =
        Script.rules("straight")
            .withValueHook("queen", c -> c.card().toString().equals("QS") ? 40 : c.value())
            .scorer();
    assertThat(blackQueen.handPoints("QS Q K", Notation.english())).isEqualTo(60);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> blackQueen.handPoints("Q", Notation.english()))
        .withMessage("what Q counts depends on its suit, so name it");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> straight.handPoints("K K K K KH", Notation.english()))
        .withMessage("a hand cannot hold so many of K");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> straight.handPoints("K JK", Notation.english()))
        .withMessage("the pack does not hold so many of JK");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> straight.handPoints("K 14", Notation.english()))
        .withMessageStartingWith("\"14\" is neither a rank nor a card");
  }
}
