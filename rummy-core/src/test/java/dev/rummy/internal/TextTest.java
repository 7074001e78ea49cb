package dev.rummy.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
  @Test
  void aQuotationIsShortAndPrintable() {
    assertThat(Text.quote("a\u001b[2J\n\u202e\ud800é")).isEqualTo("\"a?[2J???é\"");
    assertThat(Text.quote("🂡".repeat(40))).isEqualTo("\"" + "🂡".repeat(40) + "\"");
    assertThat(Text.quote("x".repeat(41))).isEqualTo("\"" + "x".repeat(40) + "...\"");
  }

  @Test
  void plainTextHasNoWideLettersOddDashesOrInvisibleMarks() {
    assertThat(Text.plain("\ufeff Ａ\u00a0\t−\u200b２ ")).isEqualTo("A -2");
  }

  @ParameterizedTest
  @CsvSource({"hihg, high", "hi-or-lo, high-or-low", "round, around", "lo, low", "xxxxhigh, high"})
  void theNearestWordNeedsTheFewestLettersAddedOrDropped(String typed, String meant) {
    assertThat(Text.nearest(typed, List.of("high-or-low", "around", "low", "high")))
        .isEqualTo(meant);
  }
}
