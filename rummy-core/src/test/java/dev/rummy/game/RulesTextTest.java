package dev.rummy.game;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import dev.rummy.record.Records;
import dev.rummy.rules.Option;
import dev.rummy.score.RoundFacts;
import dev.rummy.testing.Script;
import dev.rummy.testing.TestGames;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesTextTest {
  private static List<Variant> with(Variant... own) {
    return ImmutableList.<Variant>builder().add(own).addAll(TestGames.all()).build();
  }

  @Test
  void damagedWideTextIsRefused() {
    byte[] bytes = "base=knock".getBytes(StandardCharsets.UTF_16LE);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Variant.read(new ByteArrayInputStream(bytes, 0, 19), TestGames.all()))
        .withMessageContaining("cut off");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Script.parse(new String(bytes, StandardCharsets.UTF_8)))
        .withMessageContaining("UTF-16");
  }

  @Test
  void everyWrongLineIsNamedAtOnce() {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                Script.parse(
                    "base=joker51\nace.inset=1\n\nreclaim=own-mold\ndeck.copies=5\nReclaim=off\nhello\nname=none\nknock.limit=20"))
        .withMessageContainingAll(
            "line 2: there is no option \"ace.inset\"; did you mean ace.in-set?",
            "line 4: reclaim cannot be \"own-mold\"",
            "did you mean own-meld?",
            "line 5: deck.copies",
            "line 6: \"reclaim\" was already given on line 4",
            "line 7: expected key=value",
            "line 8: \"none\" cannot name",
            "line 9: knock.limit is an option of knock, and not of this base");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      value = {
        "'' > no line such as base=straight",
        "base=joker15 > did you mean joker51?",
        "bsae=knock > did you mean base?",
        "base=knock|hooks=ours > line 2: the hook \"ours\" is code that was not supplied",
        "base=knock|hooks=knock,knock > named twice",
        "base=straight|deal.cards=7,x > \"x\" is no size",
        "base=straight|deal.cards=32 > \"32\" is no size",
        "base=straight|deal.cards=0 > \"0\" is no size",
        "base=straight|deal.cards= > give 1 to 11",
        "base=straight|deal.cards=3,3,3,3,3,3,3,3,3,3,3,3 > give 1 to 11"
      })
  void aFaultIsNamed(String text, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Script.parse(text.replace('|', '\n')))
        .withMessageContaining(message);
  }

  @Test
  void aTextPastTheLimitsIsRefused() {
    InputStream endless =
        new InputStream() {
          @Override
          public int read() {
            return '#';
          }

          @Override
          public int read(byte[] buffer, int offset, int length) {
            Arrays.fill(buffer, offset, offset + length, (byte) '#');
            return length;
          }
        };
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Variant.read(endless, List.of()))
        .withMessageContaining("at most 100000 characters");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Script.parse("#".repeat(100_001)))
        .withMessageContaining("not 100001");
    assertThat(Script.parse(Strings.padEnd("base=knock", 100_000, '#')))
        .isEqualTo(TestGames.knock());
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                Script.parse(
                    IntStream.range(0, 501).mapToObj(n -> n + "=1").collect(joining("\n"))))
        .withMessageContaining("line 501");
  }

  @Test
  void aUsersVariantWithItsOwnOptionsIsABaseLikeAnyOther() {
    Option<Integer> stake = Option.integer("club.stake", 1, 1, 9, "Multiplies the round");
    Variant club =
        TestGames.straight()
            .withName("Club: \"Nord\"")
            .with(stake, 2)
            .withScoreHook(
                "stake", c -> c.result().times(c.winner(), "stake", c.options().get(stake)));
    Variant parsed = Variant.parse("base=club: \"nord\"\nclub.stake=3", with(club));
    assertThat(parsed.scorer().score(RoundFacts.wentOut(2, 0).withHeld(1, 7)).scores())
        .containsExactly(21, 0);
    assertThat(Variant.parse(parsed.toText(), with(club))).isEqualTo(parsed);
    assertThat(
            Variant.parse(
                    TestGames.straight().with(stake, 4).toText(TestGames.straight()), with(club))
                .get(stake))
        .isEqualTo(4);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Script.parse(parsed.toText()))
        .withMessageContainingAll("\"stake\" is code", "\"club.stake\"");
  }

  @Test
  void aHookIsTakenFromTheVariantOfTheSameNameBeforeAnother() {
    Variant one =
        TestGames.straight()
            .withName("one")
            .withScoreHook("bonus", c -> c.result().plus(0, "bonus", 1));
    Variant two =
        TestGames.straight()
            .withName("two")
            .withScoreHook("bonus", c -> c.result().plus(0, "bonus", 2));
    for (String text : List.of(two.toText(), "base=two\nname=one\nhooks=bonus")) {
      assertThat(
              Variant.parse(text, with(one, two))
                  .scorer()
                  .score(RoundFacts.wentOut(2, 0).withHeld(1, 0))
                  .scores())
          .containsExactly(2, 0);
    }
  }

  @Test
  void aNumberSignInANameIsNotTakenForAComment() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Script.parse("base=knock\nname=Table #1"))
        .withMessageContaining("line 2: \"Table #1\" cannot name a variant");
    assertThat(Script.parse("base=knock\nname=Table # ours").name()).isEqualTo("Table");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"%s\"", "“%s”", "'%s'", "‘%s’", "„%s“", "« %s »", "\"%s\" # ours"})
  void aNameLosesTheQuotationMarksRoundIt(String form) {
    assertThat(Script.parse("base=knock\nname=" + form.replace("%s", "Bob's rummy")).name())
        .isEqualTo("Bob's rummy");
  }

  @ParameterizedTest
  @ValueSource(strings = {"The \"big\" game", "\"Gin\" and \"tonic\"", "Players'", "\"Big\" gin"})
  void quotationMarksWithinANameStay(String name) {
    assertThat(Script.parse("base=knock\nname=" + name).name()).isEqualTo(name);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"Sunday\"", "“Sunday”", "'Sunday'", "\"\"", "\"A\" or \"B\""})
  void aNameThatHasQuotationMarksKeepsThemWhereverItIsWritten(String name) {
    Variant ours = TestGames.knock().withName(name);
    assertThat(Script.parse(ours.toText())).isEqualTo(ours);
    assertThat(Script.parse(ours.toText(TestGames.knock()))).isEqualTo(ours);
    String saved = Records.write(GameState.deal(ours, 2, new Random(1)));
    assertThat(Records.read(saved, TestGames.all()).rules()).isEqualTo(ours);
  }

  @ParameterizedTest
  @ValueSource(strings = {"base=knock\nopening.rising=oui", "base=poker", "base=knock\ntrumps=yes"})
  void nothingIsSuggestedForAWordThatIsNoNearMiss(String text) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Script.parse(text))
        .withMessageNotContaining("did you mean");
  }
}
