package dev.rummy.bot;

import dev.rummy.game.Match;
import dev.rummy.game.Move;
import dev.rummy.game.PlayerView;
import dev.rummy.game.Turn;
import dev.rummy.game.Variant;
import dev.rummy.testing.Pins;
import dev.rummy.testing.RandomRules;
import java.io.IOException;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A change to a bot's play must be meant, as it outdates the strengths in the manual. */
class PinnedBotsTest {
  private static final Pins PINS = new Pins("bots");
  private static final int MOVES = 150;

  static Set<String> rules() {
    return PINS.inputs();
  }

  @ParameterizedTest
  @MethodSource("rules")
  void theBotsAndTheHintChooseAsTheyDid(String line) throws IOException {
    PINS.check(line, digest -> play(StrangeRules.parse(line), new Random(line.hashCode()), digest));
  }

  private static void play(Variant rules, Random random, Pins.Digest digest) {
    Match match = Match.start(rules, RandomRules.players(rules, random), random);
    for (int count = 0; count < MOVES && !match.isOver(); count++) {
      if (match.round().isOver()) {
        match = match.nextRound();
        continue;
      }
      PlayerView view = Tables.mover(match.round());
      Move skilled = Bots.skilled().choose(view);
      Move greedy = Bots.greedy().choose(view);
      Move passive = Bots.passive().choose(view);
      digest.note(skilled, greedy, passive);
      if (view.turn().phase() == Turn.Phase.PLAY && count % 4 == 0) {
        digest.note(TurnHint.of(view, 30));
      }
      match =
          match.apply(random.nextInt(8) == 0 ? passive : random.nextBoolean() ? greedy : skilled);
    }
  }
}
