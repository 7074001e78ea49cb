package dev.rummy.benchmarks;

import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.game.GameRules;
import dev.rummy.game.Variant;
import dev.rummy.meld.MeldRules;
import dev.rummy.solver.Solver;
import dev.rummy.variants.Variants;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Each preset's least deadwood, on played hands of 10 cards from one deck or 14 from two. */
public class PresetBenchmark extends Timed {
  @Param({
    "straight",
    "gin",
    "oklahoma",
    "joker51",
    "rummy30",
    "rami",
    "romme",
    "scala40",
    "kalooki",
    "indian"
  })
  public String preset;

  private Solver solver;
  private Cycle<Cards> hands;

  @Setup
  public void setUp() {
    Variant rules = Variants.named(preset).orElseThrow();
    solver = rules.get(GameRules.WILD_CUT) ? rules.solver().withWild(Rank.SEVEN) : rules.solver();
    int size = rules.get(MeldRules.DECK_COPIES) == 1 ? 10 : 14;
    hands = new Cycle<>(Hands.generate("played", solver, size, count));
  }

  @Benchmark
  public int deadwood() {
    return solver.deadwood(hands.next());
  }
}
