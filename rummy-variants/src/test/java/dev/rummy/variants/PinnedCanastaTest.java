package dev.rummy.variants;

import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.game.GameState;
import dev.rummy.game.GuidingHook;
import dev.rummy.game.Setup;
import dev.rummy.game.Variant;
import dev.rummy.meld.Group;
import dev.rummy.rules.Violation;
import dev.rummy.testing.Pins;
import dev.rummy.testing.Script;
import dev.rummy.testing.SmallTurns;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Dense canasta hands near their way out. It pins their moves, and all that the hooks are asked on
 * the way: guidance that is lost shows in nothing else.
 */
class PinnedCanastaTest {
  private static final Pins PINS = new Pins("canasta");
  private static final Cards CARDS =
      Cards.parse("3C 3C 3S 4C 4C 4D 4D 4H 4H 4S AC AC AD AH KC KD KH 9C 9D 2C 2D JK");

  private record Listener(Pins.Digest digest) implements GuidingHook {
    @Override
    public Optional<Violation> refuse(Context c) {
      digest.note(c.move().hashCode());
      return Optional.empty();
    }

    @Override
    public boolean leavesWayOut(Context c) {
      return true;
    }
  }

  static Set<String> rules() {
    return PINS.inputs();
  }

  @ParameterizedTest
  @MethodSource("rules")
  void theRefereeFindsTheSameMovesByTheSameQuestions(String line) throws IOException {
    PINS.check(
        line,
        digest -> {
          Variant rules = Script.rules(line).withMoveHook("listen", new Listener(digest));
          Random random = new Random(line.hashCode());
          for (int turn = 0; turn < 60; turn++) {
            SmallTurns.play(table(rules, random), random, digest);
          }
        });
  }

  private static GameState table(Variant rules, Random random) {
    List<Card> cards = new ArrayList<>(CARDS);
    Collections.shuffle(cards, random);
    int size = 3 + random.nextInt(9);
    Setup setup =
        Setup.of(rules, 4)
            .hand(0, cards.subList(0, size))
            .discards(cards.subList(size, size + 1 + random.nextInt(3)))
            .stock(cards.subList(size + 3, size + 5));
    IntStream.range(1, 4)
        .forEach(seat -> setup.hand(seat, Cards.parse("JC JD JH").subList(seat - 1, seat)));
    if (random.nextBoolean()) {
      setup.meld(2, Group.parse(random.nextBoolean() ? "KS KS KC 2H" : "9H 9H 9S 9S"));
    }
    return setup.build();
  }
}
