package dev.rummy.score;

import static dev.rummy.score.TestScores.round;
import static dev.rummy.score.TestScores.scorer;
import static dev.rummy.score.TestScores.sheet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rummy.rules.Messages;
import dev.rummy.rules.Options;
import dev.rummy.rules.TestOptions;
import dev.rummy.rules.internal.EarlierRuling;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The house rules for a whole match. */
class MatchRulesTest {
  private static final String POOL = "score.kind=penalty match.at-target=eliminate ";

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          match.rounds=2;                                   out 20 / 20 out;         [20, 20];     [0, 1]
          match.rounds=2 match.tie=play-on;                 out 20 / 20 out;         [20, 20];     []
          match.rounds=2 match.tie=play-on;                 out 20 / 20 out / 1 out; [20, 21];     [1]
          score.kind=penalty match.tie=play-on;             out 0 100;               [0, 0, 100];  []
          score.kind=penalty match.tie=play-on;             out 0 100 / 5 9 out;     [5, 9, 100];  [0]
          score.kind=penalty match.tie=play-on score.going-out=-20; out 0 0 / 0 out 100 / 5 9 out; [-15, -11, 80]; []
          match.rounds=7;                                   out 20;                  [20, 0];      []
          match.rounds=7 match.first-round=7;               out 20;                  [20, 0];      [0]
          match.rounds=7 match.first-round=6;               out 20;                  [20, 0];      []
          match.target=none match.first-round=6;            out 20;                  [20, 0];      [0]
          match.starting-totals=90,-5;                      out 10;                  [100, -5];    [0]
          match.starting-totals=0,1600;                     out 10;                  [10, 1600];   [1]
          match.teams=opposite;                             out 60 5 40;             [100, 0, 100, 0]; [0, 2]
          match.teams=opposite match.tie=play-on;           out 60 5 40;             [100, 0, 100, 0]; [0, 2]
          match.teams=opposite match.round-bonus=1 match.shutout=2; out 25 5 25 / 5 25 out 25; [204, 0, 204, 0]; [0, 2]
          match.shutout=2;                                  out 5 5 / out 50 50;     [220, 0, 0];  [0]
          match.shutout=2;                                  5 out 5 / out 50 50;     [100, 10, 0]; [0]
          """)
  void theOptionsDecideWhenAMatchEndsAndWhoWins(
      String rules, String rounds, String totals, String winners) {
    ScoreSheet sheet = sheet(rules, rounds);
    assertThat(sheet.totals()).hasToString(totals);
    assertThat(sheet.winners()).hasToString(winners);
  }

  @Test
  void aPlayOffEndsWithARoundAndNotWithAForfeit() {
    ScoreSheet tied = sheet("score.kind=penalty match.tie=play-on", "out 0 100");
    assertThat(tied.forfeit(0).isOver()).isFalse();
    assertThat(tied.forfeit(0).add(round("- out 1")).winners()).containsExactly(1);
  }

  @Test
  void ifOnePartnerForfeitsBothAreOut() {
    ScoreSheet sheet = sheet("match.teams=opposite", "out 1 2 3 4 5");
    assertThat(sheet.forfeit(4).forfeits()).isEqualTo(Map.of(1, 1, 4, 1));
    assertThat(sheet.forfeit(4).forfeit(0).winners()).containsExactly(2, 5);
    assertThat(sheet.add(round("out 1 2 3 4 5").withForfeit(4)).isPlaying(1)).isFalse();
  }

  @Test
  void sidesShowAsSides() {
    assertThat(sheet("match.teams=opposite match.starting-totals=0,5,0,5", "out 60 5 40"))
        .hasToString(
            """
            Round  A & C  B & D
            Start      0      5
                1    100      0
            Total    100      5
            Winners: A & C""");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          match.teams=opposite;                                  3; needs four or six players
          match.teams=opposite;                                  8; needs four or six players
          match.starting-totals=1,600,0;                         2; has 3 totals
          match.teams=opposite match.starting-totals=5,0,5,1;    4; partners in seats 1 and 3
          """)
  void teamsAndStartingTotalsMustFitTheSeats(String rules, int players, String reason) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> scorer(rules).checkSeats(players))
        .withMessageStartingWith(players + " players cannot play")
        .withMessageEndingWith(reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1600,0      | [1600, 0]
          1600 ; -5   | [1600, -5]
          1 600, +5   | [1600, 5]
          1600 0 20   | [1600, 0, 20]
          −320, 1'000 | [-320, 1000]
          None        | []
          """)
  void startingTotalsAreReadAsPeopleTypeThem(String text, String totals) {
    assertThat(ScoreRules.MATCH_STARTING_TOTALS.parse(text)).hasToString(totals);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1600        | give 2 to 12 totals
          5,,5        | "" is not a whole number
          1.600,0     | "1.600" is not a whole number
          1,000       | write thousands without one
          2000000,0   | is not from -1000000 to 1000000
          """)
  void startingTotalsThatAreUnclearAreRefused(String text, String reason) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ScoreRules.MATCH_STARTING_TOTALS.parse(text))
        .withMessageEndingWith(reason);
  }

  @Test
  void aPlayerComesBackOnTheWorstTotalStillIn() {
    ScoreSheet sheet = sheet(POOL + "match.rebuys=1", "out 100 40");
    assertThat(sheet.mayRebuy(1)).isTrue();
    assertThat(sheet.rebuy(1).totals()).containsExactly(0, 40, 40);
    assertThat(sheet.rebuy(1).isPlaying(1)).isTrue();
    assertThat(sheet.rebuy(1).add(round("out 60 1")).mayRebuy(1)).isFalse();
    assertThat(
            sheet(POOL + "match.rebuys=any", "out 100 40")
                .rebuy(1)
                .add(round("out 60 1"))
                .mayRebuy(1))
        .isTrue();
    assertThat(sheet(POOL, "out 100 40").mayRebuy(1)).isFalse();
  }

  @Test
  void aRebuyIsRefusedWithItsReason() {
    ScoreSheet sheet = sheet(POOL + "match.rebuys=1", "out 100 100 40");
    assertRefused(sheet, 0, "it is still in the match");
    assertRefused(sheet(POOL, "out 100 40"), 1, "match.rebuys=0 leaves it no rebuy");
    assertRefused(
        sheet.add(round("out - - 1")), 1, "a round has been played since it was eliminated");
    assertRefused(sheet.rebuy(1).forfeit(1), 1, "leaves it no rebuy");
    assertRefused(sheet.rebuy(1).forfeit(3), 3, "it forfeited");
    assertRefused(sheet.rebuy(1).add(round("out 1 - 100").withForfeit(3)), 3, "it forfeited");
    assertRefused(sheet.rebuy(1).forfeit(3), 2, "fewer than two others are left");
  }

  private static void assertRefused(ScoreSheet sheet, int seat, String reason) {
    assertThat(sheet.mayRebuy(seat)).isFalse();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> sheet.rebuy(seat))
        .withMessageContaining(reason);
  }

  @Test
  void nobodyComesBackToAMatchThatIsOver() {
    assertThat(sheet(POOL + "match.rebuys=1", "out 100 100").mayRebuy(1)).isFalse();
    assertThat(sheet(POOL + "match.rebuys=1 match.rounds=1", "out 100 5").mayRebuy(1)).isFalse();
  }

  @Test
  void partnersComeBackTogether() {
    ScoreSheet sheet = sheet(POOL + "match.rebuys=1 match.teams=opposite", "out 50 2 3 50 5");
    assertThat(sheet.rebuy(4).totals()).containsExactly(0, 7, 7, 0, 7, 7);
    assertThat(sheet.rebuy(4).isPlaying(1)).isTrue();
  }

  @Test
  void aSheetTellsAHookTheRoundAndTheTotalsEvenAfterACorrection() {
    ScoreHook leadersLevy =
        c -> {
          RoundFacts facts = c.result().facts();
          int levy = facts.totalsBefore().orElseThrow().get(0) / 10;
          return c.result().plus(1, "levy", levy * facts.roundNumber().getAsInt());
        };
    Options rules = TestOptions.parse("match.first-round=2").withHook("levy", leadersLevy);
    ScoreSheet sheet =
        ScoreSheet.of(scorer(rules), List.of("A", "B")).add(round("out 10")).add(round("out 1"));
    assertThat(sheet.totals()).containsExactly(11, 3);
    assertThat(sheet.correct(0, round("out 20")).totals()).containsExactly(21, 6);
    assertThat(sheet.nextRoundNumber()).isEqualTo(4);
  }

  @Test
  void aSheetNumbersEveryRoundUnlessItWasSavedWithoutNumbers() {
    Options earlier =
        Options.defaults().with(EarlierRuling.OPTION, Set.of(EarlierRuling.UNNUMBERED_SHEET));
    assertThat(sheet("", "out 10").rounds().get(0).facts())
        .isEqualTo(round("out 10").withRound(1, List.of(0, 0)));
    ScoreSheet sheet = ScoreSheet.of(scorer(earlier), List.of("A", "B")).add(round("out 10"));
    assertThat(sheet.rounds().get(0).facts()).isEqualTo(round("out 10"));
  }

  @Test
  void anAdjustmentEndsAMatchButNoPlayOff() {
    String rules = "score.kind=melded-less-held match.target=50 match.tie=play-on";
    RoundFacts tie = round("out 5 30").withLaid(0, 60).withLaid(1, 65).withLaid(2, 0);
    ScoreSheet blank = ScoreSheet.of(scorer(rules), List.of("A", "B", "C"));
    assertThat(blank.adjust(0, 50, "Bet").winners()).containsExactly(0);

    ScoreSheet tied = blank.add(tie);
    assertThat(tied.forfeit(1).adjust(2, 0, "Nothing").isOver()).isFalse();
    assertThat(tied.adjust(0, 5, "Bet").adjust(0, 5, "Bet").isOver()).isFalse();
    assertThat(tied.adjust(0, 5, "Bet").add(tie).winners()).containsExactly(0);
    assertThat(tied.adjust(0, -20, "Slip").adjust(1, -20, "Slip").adjust(1, 10, "Bet").winners())
        .containsExactly(1);

    Options earlier =
        TestOptions.parse(rules)
            .with(EarlierRuling.OPTION, Set.of(EarlierRuling.ADJUSTMENT_ENDS_PLAY_OFF));
    assertThat(ScoreSheet.of(scorer(earlier), blank.names()).add(tie).adjust(0, 5, "Bet").winners())
        .containsExactly(0);
  }

  @Test
  void aHookCanSayThatNobodyWon() {
    Options rules =
        TestOptions.parse("match.round-bonus=25 match.rounds=1")
            .withHook("draw", (ScoreHook) c -> c.result().withoutItems().withoutWinner());
    ScoreSheet sheet = ScoreSheet.of(scorer(rules), List.of("A", "B")).add(round("out 10"));
    assertThat(sheet.totals()).containsExactly(0, 0);
    assertThat(sheet.rounds().get(0).explain(sheet.names(), Messages.english()))
        .startsWith("A went out.\nNobody wins the round.");
  }

  @Test
  void aJoinerInANameTakesNoColumn() {
    String name = "علی\u200cرضا";
    ScoreSheet sheet = ScoreSheet.of(scorer(""), List.of(name, "B"));
    assertThat(sheet.toString().replace(name, "abcdef"))
        .isEqualTo(sheet.rename(0, "abcdef").toString());
  }
}
