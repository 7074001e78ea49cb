package dev.rummy.game;

import dev.rummy.bot.StrangeRules;
import dev.rummy.testing.Pins;
import dev.rummy.testing.SmallTurns;
import java.io.IOException;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Small, tangled turns, far more than the exhaustive walk has time for. It pins their moves, and
 * how many moves the referee imagines on the way: a bound that is lost shows in nothing else.
 */
class PinnedTurnsTest {
  private static final Pins PINS = new Pins("turns");
  private static final int TURNS = 120;

  static Set<String> rules() {
    return PINS.inputs();
  }

  @ParameterizedTest
  @MethodSource("rules")
  void theRefereeFindsTheSameMovesWithTheSameEffort(String line) throws IOException {
    AtomicInteger imagined = new AtomicInteger();
    Variant rules =
        StrangeRules.parse(line)
            .withEffectHook(
                "count",
                c -> {
                  imagined.incrementAndGet();
                  return Effects.none();
                });
    Random random = new Random(line.hashCode());
    PINS.check(
        line,
        digest -> {
          for (int turn = 0; turn < TURNS; turn++) {
            SmallTurns.draw(rules, random)
                .ifPresent(state -> SmallTurns.play(state, random, digest));
          }
          digest.note(imagined);
        });
  }
}
