package dev.rummy.benchmarks;

import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.solver.Solver;
import dev.rummy.variants.Indian;
import dev.rummy.variants.Variants;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** What a losing hand pays in Indian rummy, with sevens wild, beside its plain deadwood. */
public class IndianBenchmark extends Timed {
  @Param({"dealt", "played"})
  public String kind;

  private final Solver solver = Variants.indian().solver().withWild(Rank.SEVEN);
  private Cycle<Cards> hands;

  @Setup
  public void setUp() {
    hands = new Cycle<>(Hands.generate(kind, solver, 13, count));
  }

  @Benchmark
  public int deadwood() {
    return solver.deadwood(hands.next());
  }

  @Benchmark
  public int losersPoints() {
    return Indian.points(solver, hands.next());
  }
}
