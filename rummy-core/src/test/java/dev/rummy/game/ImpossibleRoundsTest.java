package dev.rummy.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rummy.card.Cards;
import dev.rummy.record.Records;
import dev.rummy.testing.Script;
import dev.rummy.testing.TestGames;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Saved rounds, edited into positions that no play leads to, and that a set-up cannot express. */
class ImpossibleRoundsTest {
  private static final Variant ASKING =
      Acting.onGo(c -> Effects.none().ask(1, List.of(Move.action("yes"), Move.action("no"))));

  private static void assertRefused(GameState round, String right, String wrong, String defect) {
    String text = Records.write(round).replace("rummy-record 1", "rummy-record 2");
    assertThat(text).contains(right);
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> Records.read(text.replace(right, wrong.replace('|', '\n')), round.rules()))
        .withMessageContaining(defect);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          phase draw; phase draw|turn ended; the turn has ended, but nobody is being asked
          phase draw; phase draw|asking discard|turn-seat 0|waiting; no seat can be asked here
          phase draw; phase draw|seat 1 declared-wrongly; seat 1 declared wrongly, but this game
          phase draw; phase draw|gone-out seat 1|rummy none; cannot go on after seat 1 went out
          phase draw; phase play|took 5H|turn took-deep; nobody takes several discards
          phase draw; phase draw|stock-known 99; so 99 cannot be public
          phase draw; phase draw|recycles 1; recycles are counted only under a limit
          phase draw; phase draw-from-stock; this game has no phase draw-from-stock
          phase draw; phase answer; this game has no phase answer
          """)
  void underRulesThatNeverAct(String right, String wrong, String defect) {
    assertRefused(Acting.table(TestGames.straight()).build(), right, wrong, defect);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          phase draw; phase play|drew 5H|turn ended; a card was just drawn or is due
          asking question; asking discard; a question has answers, and an offer has none
          answer do no; answer do no|then-asking question|waiting 2; a question has answers
          waiting; waiting 2; nobody waits for it
          seat 0 turns 0; seat 0 turns 0|seat 0 forfeited; seat 0, which is not playing
          """)
  void whileASeatIsAsked(String right, String wrong, String defect) {
    assertRefused(Acting.play(ASKING, "do go"), right, wrong, defect);
  }

  @Test
  void twelveQuestionsMayWaitAndNoMore() {
    GameState asked = Acting.play(ASKING, "do go");
    String offer = "|then-asking discard|waiting 2";
    String twelve = ("answer do no" + offer.repeat(12)).replace('|', '\n');
    assertThat(Records.read(Records.write(asked).replace("answer do no", twelve), ASKING))
        .isNotEqualTo(asked);
    assertRefused(asked, "answer do no", twelve + offer, "at most 12 questions can wait");
  }

  @Test
  void onlyTheCardsThatTheRulesNameAreSetAside() {
    Setup setup = Acting.table(Script.rules("straight cards.set-aside=5H"));
    assertThatIllegalArgumentException()
        .isThrownBy(setup.setAside(1, Cards.parse("KD"))::build)
        .withMessageContainingAll(
            "seat 0 holds a card that is always set aside", "seat 1 cannot have set aside [KD]");
  }
}
