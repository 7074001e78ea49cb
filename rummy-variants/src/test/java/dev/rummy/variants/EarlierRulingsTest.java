package dev.rummy.variants;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.ImmutableList;
import com.google.common.io.Resources;
import dev.rummy.card.Cards;
import dev.rummy.game.Effects;
import dev.rummy.game.GameState;
import dev.rummy.game.Match;
import dev.rummy.game.Move;
import dev.rummy.game.Variant;
import dev.rummy.record.Records;
import dev.rummy.rules.Violation;
import dev.rummy.score.ScoreHook;
import dev.rummy.score.ScoreSheet;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Release 1.1 wrote these records under rulings that have changed, and printed these figures for
 * them. Add to them, and never change one.
 */
class EarlierRulingsTest {
  private static final ScoreHook BY_ROUND =
      c -> c.result().plus(c.winner(), "by-round", 10 * c.result().facts().roundNumber().orElse(0));

  private static final Variant HOOKS =
      Variants.straight()
          .withName("hooks")
          .withScoreHook("by-round", BY_ROUND)
          .withEffectHook("idle", c -> Effects.none())
          .withEffectHook(
              "ask",
              c ->
                  c.follows(Move.Kind.DISCARD)
                      ? Effects.none()
                          .ask(1 - c.seat(), List.of(Move.action("claim"), Move.action("wait")))
                      : Effects.none())
          .withMoveHook(
              "no-claim",
              c ->
                  c.move().equals(Move.action("claim"))
                      ? Optional.of(Violation.of("no-claim", "No claim"))
                      : Optional.empty());

  private static final List<Variant> KNOWN =
      ImmutableList.<Variant>builder().add(HOOKS).addAll(Variants.all()).build();

  private static String text(String name) throws IOException {
    return Resources.toString(
        Resources.getResource("records/earlier-rulings/" + name + ".txt"), UTF_8);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    match-deep-wild-take              |  36 | [24, 34]  | 4D 9D TD KS           | true
    match-set-aside-upcard            |   3 | [0, 0]    | 4D 5H 6H 7H           | true
    match-unjudged-answer             |   4 | [0, 0]    | 4D 5H 6H 7H           | true
    match-many-take-backs             | 204 | [0, 0]    | QC 4D 5H 6H 7H        | true
    match-no-details                  |  34 | [0, 15]   | 5D 6D 2H 2S           | true
    match-details                     |  34 | [0, 25]   | 5D 6D 2H 2S           | false
    match-melds-score-rummy           |   4 | [57, -35] | ''                    | false
    match-reserve-drawn               |  81 | [0, 0]    | 2C 4C 6C 8C TC QC 5H  | false
    match-three-thirteen-wild-in-hand |  11 | [18, 0]   | 4H 6S 8S              | false
    """)
  void aMatchOpensWithItsMovesAndTotalsAndIsSavedAgain(
      String name, int steps, String totals, String firstHand, boolean keepsRulings)
      throws IOException {
    Match match = Records.readMatch(text(name), KNOWN);
    assertThat(match.steps()).hasSize(steps);
    assertThat(match.sheet().totals()).hasToString(totals);
    assertThat(match.round().hand(0)).isEqualTo(Cards.parse(firstHand));
    String again = Records.write(match);
    assertThat(again.contains("record.earlier-rulings")).isEqualTo(keepsRulings);
    assertThat(Records.readMatch(again, KNOWN)).isEqualTo(match);
  }

  @Tag("long")
  @Test
  void aMatchWithAMoveThatIsPastTodaysBudgetOpensAndPlaysOn() throws IOException {
    Match match = Records.readMatch(text("match-long-search"), KNOWN);
    assertThat(match.round().turn().dueCards()).hasSize(1);
    assertThat(match.round().discards()).isEmpty();
    assertThat(Records.write(match)).contains("long-searches");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "match-deep-wild-take",
        "match-unjudged-answer",
        "match-many-take-backs",
        "match-long-search"
      })
  void todaysFormatGetsNoEarlierRuling(String name) throws IOException {
    String text = text(name).replace("rummy-record 2", "rummy-record 3");
    assertThatIllegalArgumentException().isThrownBy(() -> Records.readMatch(text, KNOWN));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "round-no-details | [0, 15]",
        "round-oklahoma-no-upcard | [20, 0]",
        "round-partner-shown | [15, 0, 15, 0]"
      })
  void aFinishedRoundKeepsItsScores(String name, String scores) throws IOException {
    GameState round = Records.read(text(name), KNOWN);
    assertThat(round.scores()).hasToString(scores);
    assertThat(Records.read(Records.write(round), KNOWN)).isEqualTo(round);
  }

  @Test
  void aRoundThatWasSetUpWithoutItsQuestionIsNotAskedItLater() throws IOException {
    assertThat(Records.read(text("round-contract-unasked"), KNOWN).legalMoves())
        .containsExactly(Move.draw(), Move.take());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "sheet-unnumbered | [9, 0] | false",
        "sheet-play-off-adjusted | [60, 60, -30] | true"
      })
  void aSheetKeepsItsTotalsAndItsEnd(String name, String totals, boolean over) throws IOException {
    ScoreSheet sheet = Records.readSheet(text(name), KNOWN);
    assertThat(sheet.totals()).hasToString(totals);
    assertThat(sheet.isOver()).isEqualTo(over);
    assertThat(Records.readSheet(Records.write(sheet), KNOWN)).isEqualTo(sheet);
  }
}
