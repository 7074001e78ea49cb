package dev.rummy.variants;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rummy.game.Variant;
import dev.rummy.meld.MeldRules;
import dev.rummy.score.ScoreRules;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RulesTextTest {
  private static final Variant OURS =
      Variants.joker51()
          .with(MeldRules.ACE_IN_SET, 1)
          .with(ScoreRules.GOING_OUT, -20)
          .with(ScoreRules.MATCH_TARGET, 1500)
          .with(MeldRules.JOKER_ADJACENT, false);
  private static final String TYPED =
      "# Ours – since 1987\r\n  Ace.In-Set : 1 # low\r\n\r\nBASE = \"Joker51\"\r\n; out\r\nscore.going-out = −20 // a bonus\r\nmatch.target=1,500\r\njoker.adjacent= No";

  @Test
  void aTextIsReadAsAPersonTypesIt() {
    assertThat(Variants.parse("\uFEFF" + TYPED)).isEqualTo(OURS);
    assertThat(Variants.parse(TYPED.replace("\r\n", "\r"))).isEqualTo(OURS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void aFileIsReadInAnyUnicodeEncodingWithOrWithoutAMark(String encoding, @TempDir Path folder)
      throws IOException {
    for (String mark : List.of("", "\uFEFF")) {
      assertThat(
              Variants.read(
                  Files.write(
                      folder.resolve("rules.txt"),
                      (mark + TYPED).getBytes(Charset.forName(encoding)))))
          .isEqualTo(OURS);
    }
  }

  @Test
  void aWindowsCodePageKeepsItsAccents(@TempDir Path folder) throws IOException {
    Path file =
        Files.write(
            folder.resolve("rules.txt"),
            "base=romme\nname=Rommé für vier\u001A".getBytes(Charset.forName("windows-1252")));
    assertThat(Variants.read(file).name()).isEqualTo("Rommé für vier");
  }

  @Test
  void everyPresetPrintsAsTextThatParsesBackInFullOrAgainstAnyOther() {
    for (Variant preset : Variants.all()) {
      assertThat(Variants.parse(preset.toString())).isEqualTo(preset).hasToString(preset.toText());
      for (Variant base : Variants.all()) {
        assertThat(Variants.parse(preset.toText(base))).isEqualTo(preset);
      }
    }
  }

  @Test
  void theDifferencesHoldNothingElse() {
    assertThat(Variants.rummy30().toText(Variants.joker51()))
        .isEqualTo("base=joker51\nname=rummy30\nopening.points=30\nopening.clean-run=false\n");
    assertThat(Variants.gin().toText(Variants.gin())).isEqualTo("base=gin\n");
  }
}
