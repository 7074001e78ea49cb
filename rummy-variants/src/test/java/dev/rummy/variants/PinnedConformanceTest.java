package dev.rummy.variants;

import dev.rummy.testing.Pins;
import dev.rummy.testing.Script;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Rules that pass today must pass tomorrow, so the check goes on playing the same rounds. */
class PinnedConformanceTest {
  private static final Pins PINS = new Pins("conformance");

  static Set<String> rules() {
    return PINS.inputs();
  }

  @ParameterizedTest
  @MethodSource("rules")
  void aHookIsAskedAboutTheSameMoves(String line) throws IOException {
    PINS.check(
        line,
        digest ->
            Conformance.check(
                Script.rules(line)
                    .withMoveHook(
                        "listen",
                        c -> {
                          digest.note(c.move().hashCode());
                          return Optional.empty();
                        })));
  }
}
