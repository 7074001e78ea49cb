package dev.rummy.benchmarks;

import dev.rummy.bot.Bots;
import dev.rummy.bot.TurnHint;
import dev.rummy.game.GameState;
import dev.rummy.game.Move;
import dev.rummy.game.PlayerView;
import dev.rummy.game.Turn;
import dev.rummy.game.Variant;
import dev.rummy.variants.Variants;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The mean time of one choice, over the views that the skilled bot meets against the greedy one.
 */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 3, time = 3)
public class BotBenchmark extends Timed {
  @Param({"straight", "joker51", "gin"})
  public String preset;

  private Cycle<PlayerView> views;
  private Cycle<PlayerView> afterDraws;

  @Setup
  public void setUp() {
    Variant rules = Variants.named(preset).orElseThrow();
    List<PlayerView> met = new ArrayList<>();
    for (int seed = 0; met.size() < count; seed++) {
      GameState state = GameState.deal(rules, 2, new Random(seed));
      while (!state.isOver()) {
        PlayerView view = state.view(state.currentSeat());
        boolean skilled = state.currentSeat() == seed % 2;
        if (skilled) {
          met.add(view);
        }
        state = state.apply((skilled ? Bots.skilled() : Bots.greedy()).choose(view));
      }
    }
    views = new Cycle<>(met);
    afterDraws =
        new Cycle<>(met.stream().filter(view -> view.turn().phase() == Turn.Phase.PLAY).toList());
  }

  @Benchmark
  public Move skilled() {
    return Bots.skilled().choose(views.next());
  }

  @Benchmark
  public Move greedy() {
    return Bots.greedy().choose(views.next());
  }

  @Benchmark
  public TurnHint hint() {
    return TurnHint.of(afterDraws.next());
  }
}
