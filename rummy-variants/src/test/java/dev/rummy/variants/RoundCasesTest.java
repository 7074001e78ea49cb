package dev.rummy.variants;

import org.junit.jupiter.params.provider.Arguments;
import java.util.ArrayList;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.ParameterizedTest;
import com.google.common.io.Resources;
import com.google.common.base.Splitter;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
/** Plays the case files' rounds, whose results were computed by brute force. */
class RoundCasesTest {
  static Stream<Arguments> rounds() throws IOException {
    List<Arguments> rounds = new ArrayList<>();
    for (String file : List.of("rounds-by-rule.txt", "rounds-played.txt", "rounds-declared.txt")) {
      String text = Resources.toString(Resources.getResource("cases/" + file), StandardCharsets.UTF_8);
      for (String round : Splitter.onPattern("(?m)^== ").omitEmptyStrings().split(text)) {
        int endOfTitle = round.indexOf('\n');
        rounds.add(Arguments.argumentSet(file + ": " + round.substring(0, endOfTitle), round.substring(endOfTitle)));
      }
    }
    return rounds.stream();
  }

  @ParameterizedTest
  @MethodSource("rounds")
  void aRoundIsRefereedAndScoredAsWritten(String script) {
    Script.play(script);
  }
}
