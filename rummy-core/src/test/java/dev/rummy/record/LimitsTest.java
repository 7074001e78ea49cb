package dev.rummy.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.hash.HashCode;
import dev.rummy.game.Match;
import dev.rummy.game.Move;
import dev.rummy.game.Variant;
import dev.rummy.score.RoundFacts;
import dev.rummy.score.ScoreSheet;
import dev.rummy.testing.Script;
import dev.rummy.testing.TestGames;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
  private static final HashCode KEY = HashCode.fromString("0123456789abcdef".repeat(4));

  private static final String SHEET =
      Records.write(ScoreSheet.of(TestGames.straight().scorer(), List.of("A", "B")));
  private static final int SHEET_LINES = (int) SHEET.lines().count();

  private static ScoreSheet read(String text) {
    return Records.readSheet(text, TestGames.straight());
  }

  private static String withRounds(int rounds) {
    return SHEET.replace("totals", "round stalled\n".repeat(rounds) + "totals");
  }

  /** The sheet, and comments up to this length. */
  private static String padded(int length) {
    return SHEET + ("#".repeat(9_999) + "\n").repeat(401).substring(0, length - SHEET.length());
  }

  /** A match in which two players pass one card to and fro. */
  private static Match endless(int turns) {
    Variant rules =
        Script.parse("base=straight\ndiscard.throw-back=yes\nround.max-idle-turns=none");
    Match match = Match.of(rules, List.of("A", "B"), KEY).nextRound();
    Move discard = Move.discard(match.round().upcard().orElseThrow());
    for (int turn = 0; turn < turns; turn++) {
      match = match.apply(Move.take()).apply(discard);
    }
    return match;
  }

  /** A match of rounds in which the first player drops at once. */
  private static Match dropping(int rounds, String moreRules) {
    Variant rules =
        Script.parse("base=joker51\nround.drop=yes\nmatch.target=1000000\n" + moreRules);
    Match match = Match.of(rules, List.of("A", "B"), KEY);
    for (int round = 0; round < rounds; round++) {
      match = match.nextRound(round % 2, rules.pack()).apply(Move.drop());
    }
    return match;
  }

  @Test
  void aRecordHasAtMostFourMillionCharacters() {
    assertThat(read(padded(4_000_000)).names()).containsExactly("A", "B");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read(padded(4_000_001)))
        .withMessageContaining("at most 4000000 characters");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "windows-1252"})
  void theBytesOfARecordHaveTheSameLimit(String encoding) throws IOException {
    String longest = "é" + padded(3_999_999);
    assertThat(Records.text(new ByteArrayInputStream(longest.getBytes(encoding))))
        .hasSize(4_000_000);
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> Records.text(new ByteArrayInputStream((longest + "#").getBytes(encoding))))
        .withMessageContaining("at most 4000000 characters");
  }

  @Test
  void aRecordHasAtMostTwoHundredThousandLines() {
    String longest = SHEET + "\r".repeat(200_000 - SHEET_LINES);
    assertThat(read(longest).names()).containsExactly("A", "B");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read(longest + "#"))
        .withMessageStartingWith("line 200001: a record may have at most 200000 lines");
  }

  @Test
  void aLineHasAtMostTenThousandCharacters() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read("\n" + "#".repeat(10_001) + "\n" + SHEET))
        .withMessageStartingWith("line 2: a line may have at most 10000 characters");
  }

  @Test
  void aSheetHasAtMostTenThousandRounds() {
    ScoreSheet longest = read(withRounds(10_000));
    assertThat(read(Records.write(longest)).rounds()).hasSize(10_000);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read(withRounds(10_001)))
        .withMessageContaining("at most 10000 rounds");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> Records.write(longest.add(RoundFacts.unscored(2, RoundFacts.Ending.STALLED))))
        .withMessageContaining("at most 10000 rounds");
  }

  @Test
  void aMatchHasAtMostTenThousandRounds() {
    Match longest = dropping(10_000, "deck.copies=1\nplayers.max=2");
    String text = Records.write(longest);
    String oneMore = text.replace("totals", "deal by seat 0\ntotals");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Records.write(longest.nextRound()))
        .withMessageContaining("at most 10000 rounds");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Records.readMatch(oneMore, longest.rules()))
        .withMessageStartingWith(
            "line " + (text.lines().count() - 2) + ": a record may have at most 10000 rounds");
  }

  @Test
  void aMatchThatCouldNotBeReadAgainIsNotWritten() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Records.write(endless(100_000)))
        .withMessageContaining("at most 200000 lines");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Records.write(dropping(6_000, "deck.copies=4")))
        .withMessageContaining("at most 4000000 characters");
  }

  @Test
  @Tag("long")
  void theLongestRecordsOpenInASmallHeap() throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process small =
        new ProcessBuilder(
                java,
                "-Xmx64m",
                "-cp",
                System.getProperty("java.class.path"),
                SmallHeap.class.getName())
            .redirectErrorStream(true)
            .start();
    String output = new String(small.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(small.waitFor()).as("%s", output).isZero();
  }

  static final class SmallHeap {
    private SmallHeap() {}

    public static void main(String[] args) throws IOException {
      assertThat(reopen(Records.write(endless(99_900))).steps()).hasSize(199_801);
      assertThat(reopen(Records.write(dropping(10_000, ""))).sheet().rounds()).hasSize(10_000);
    }

    private static Match reopen(String text) throws IOException {
      return Records.readMatch(
          Records.text(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_16))),
          TestGames.all());
    }
  }
}
