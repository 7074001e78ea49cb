package dev.rummy.score;

import static dev.rummy.score.TestScores.round;
import static dev.rummy.score.TestScores.sheet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.google.common.testing.EqualsTester;
import dev.rummy.game.GameRules;
import dev.rummy.rules.TestOptions;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** What happens at a table between rounds. */
class RosterTest {
  private static final String POOL = "score.kind=penalty match.at-target=eliminate match.rebuys=1";

  private static ScoreSheet evening(String firstRound) {
    return sheet(POOL, firstRound)
        .rebuy(1)
        .join("Dee", 50)
        .sitOut(0)
        .add(round("- out 3 4"))
        .rename(2, "Cy")
        .adjust(3, -10, "Misdeal")
        .add(round("9 1 out 2"))
        .stop();
  }

  @Test
  void everyColumnOfAnEveningAddsUp() {
    assertThat(evening("out 120 40"))
        .hasToString(
            """
              Round  A    B  Cy  Dee
                  1  0  120  40    -
              Rebuy     -80
             Joined               50
                  2  -    0   3    4
            Misdeal              -10
                  3  9    1   0    2
              Total  9   41  43   46
            Winner: A""");
  }

  @Test
  void theEntriesRebuildTheSheet() {
    ScoreSheet evening = evening("out 120 40");
    assertThat(evening.entries())
        .hasToString(
            "[round [0, 120, 40], seat 1: rebuy 40, seat 3: join 50 \"Dee\", seat 0: sit-out,"
                + " round [0, 0, 3, 4], seat 2: rename \"Cy\", seat 3: adjust -10 \"Misdeal\","
                + " round [9, 1, 0, 2], stop]");
    ScoreSheet again = evening.blank();
    assertThat(again.names()).containsExactly("A", "B", "C");
    for (SheetEntry entry : evening.entries()) {
      again = again.apply(entry);
    }
    assertThat(again).isEqualTo(evening);
  }

  @Test
  void aCorrectionKeepsTheRosterAndWorksOutARebuyAgain() {
    ScoreSheet evening = evening("out 120 40");
    assertThat(evening.correct(0, round("out 120 70"))).isEqualTo(evening("out 120 70"));
    assertThat(evening.upTo(1))
        .isEqualTo(sheet(POOL, "out 120 40").rebuy(1).join("Dee", 50).sitOut(0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> evening.correct(0, round("out 12 40")))
        .withMessageEndingWith("seat 1 cannot buy back in: it is still in the match");
  }

  @Test
  void nobodyBuysBackInOnceALatecomerHasTakenTheLastSeat() {
    Scorer forThree = TestScores.scorer(TestOptions.parse(POOL).with(GameRules.PLAYERS_MAX, 3));
    ScoreSheet sheet =
        ScoreSheet.of(forThree, List.of("A", "B", "C")).addStored(round("out 120 40"));
    assertThat(sheet.mayRebuy(1)).isTrue();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> sheet.join("Dee", 50).rebuy(1))
        .withMessageEndingWith("the table is full");
  }

  @Test
  void aNameOrAReasonHasAtMost200Characters() {
    ScoreSheet sheet = sheet("", "out 1 2");
    String longest = "x".repeat(200);
    assertThat(sheet.rename(0, longest).adjust(0, 5, longest).totals()).containsExactly(8, 0, 0);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> sheet.rename(0, longest + "x"))
        .withMessageEndingWith("is over 200 characters");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> sheet.adjust(0, 5, longest + "x"))
        .withMessageEndingWith("is over 200 characters");
  }

  @Test
  void evenAStoredRoundCannotLeaveOutAPlayerWhoWasDealtIn() {
    RoundFacts without = round("out 1 -").withStanding(2, RoundFacts.Standing.ABSENT);
    ScoreSheet sheet = sheet("", "out 1 2");
    assertThat(sheet.sitOut(2).addStored(without).totals()).containsExactly(4, 0, 0);
    assertThatExceptionOfType(RefusedEntryException.class)
        .isThrownBy(() -> sheet.addStored(without));
  }

  @Test
  void aPlayerSitsOutOneRoundOnly() {
    ScoreSheet sheet = sheet("", "out 1 2").sitOut(1);
    assertThat(List.of(sheet.isPlaying(1), sheet.isDealtIn(1))).containsExactly(true, false);
    assertThatIllegalArgumentException().isThrownBy(() -> sheet.add(round("out 5 5")));
    assertThat(sheet.add(round("out - 5")).isDealtIn(1)).isTrue();
  }

  @Test
  void twoMustBeLeftToPlay() {
    ScoreSheet sheet = sheet("", "out 1 2").sitOut(1);
    assertRefused(sheet, s -> s.sitOut(1), "seat 1 already sits out the next round");
    assertRefused(sheet, s -> s.sitOut(2), "too few would be left to play");
    assertThat(sheet.forfeit(0).isDealtIn(1)).isTrue();
  }

  @Test
  void anAdjustmentThatReachesTheTargetCountsAsARoundWould() {
    assertThat(sheet("", "out 90").adjust(0, 10, "Bet").winners()).containsExactly(0);
    assertThat(sheet(POOL, "out 90 5").adjust(1, 10, "Fine").isPlaying(1)).isFalse();
    assertThat(sheet("match.teams=opposite", "out 1 2 3").adjust(3, 5, "Bet").totals())
        .containsExactly(4, 5, 4, 5);
  }

  @Test
  void whenTheTableStopsTheLeaderWinsAndATieIsShared() {
    ScoreSheet stopped =
        sheet("match.winner-bonus=100 match.shutout=2 match.round-bonus=25", "out 5").stop();
    assertThat(stopped.totals()).containsExactly(30, 0);
    assertThat(stopped.blank().stop().totals()).containsExactly(0, 0);
    assertRefused(
        sheet("match.teams=opposite", "out 1 2 3"),
        s -> s.sitOut(0),
        "its partner would too, and too few would be left to play");
    assertThat(sheet("match.tie=play-on", "out 5 / 5 out").stop().winners()).containsExactly(0, 1);
    assertThat(stopped.rename(0, "Ann").toString()).endsWith("Winner: Ann");
    for (UnaryOperator<ScoreSheet> change :
        List.<UnaryOperator<ScoreSheet>>of(
            ScoreSheet::stop,
            s -> s.join("C", 0),
            s -> s.sitOut(0),
            s -> s.rebuy(0),
            s -> s.adjust(0, 1, "Late"))) {
      assertThatIllegalStateException()
          .isThrownBy(() -> change.apply(stopped))
          .withMessage("the match is over");
    }
  }

  @Test
  void aChangeThatCannotBeIsRefusedWithItsReason() {
    ScoreSheet sheet = sheet("", "out 1 2");
    assertRefused(sheet, s -> s.join("D", 100), "below the target of 100, not on 100");
    assertRefused(sheet, s -> s.join("x".repeat(201), 0), "is over 200 characters");
    assertRefused(sheet, s -> s.adjust(0, 5, " "), "an adjustment needs a reason");
    assertRefused(sheet, s -> s.adjust(0, Integer.MIN_VALUE, "Slip"), "to 1000000");
    assertRefused(sheet, s -> s.rename(3, "D"), "the seats are 0 to 2");
    assertRefused(sheet.forfeit(2), s -> s.adjust(2, 5, "Late"), "seat 2 is out of the match");
    assertRefused(
        sheet("match.teams=opposite-or-alone", "out 1 2"),
        s -> s.join("D", 0),
        "who plays with whom");
    assertRefused(
        sheet("match.teams=opposite", "out 1 2 3"), s -> s.join("E", 0), "who plays with whom");
  }

  private static void assertRefused(
      ScoreSheet sheet, UnaryOperator<ScoreSheet> change, String end) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> change.apply(sheet))
        .withMessageEndingWith(end);
  }

  @Test
  void sheetsDifferByTheirRosterButNotByTheOrderOfTwoForfeits() {
    ScoreSheet sheet = sheet("", "out 1 2 3");
    new EqualsTester()
        .addEqualityGroup(sheet)
        .addEqualityGroup(sheet.forfeit(1).forfeit(2), sheet.forfeit(2).forfeit(1))
        .addEqualityGroup(sheet.sitOut(1))
        .addEqualityGroup(sheet.stop())
        .addEqualityGroup(sheet.rename(0, "Z"))
        .addEqualityGroup(sheet.adjust(0, 1, "Bet"), sheet.adjust(0, 1, "Bet"))
        .addEqualityGroup(sheet.adjust(0, 1, "Gift"))
        .addEqualityGroup(sheet.join("E", 0))
        .testEquals();
  }
}
