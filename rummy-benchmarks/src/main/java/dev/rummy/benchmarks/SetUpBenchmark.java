package dev.rummy.benchmarks;

import dev.rummy.meld.MeldValidator;
import dev.rummy.solver.Solver;
import dev.rummy.variants.Variants;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Building a solver. With {@code -prof gc}, the bytes allocated bound the size of its tables. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@Fork(5)
public class SetUpBenchmark {
  @Param({"straight", "joker51"})
  public String preset;

  private MeldValidator validator;

  @Setup
  public void setUp() {
    validator = MeldValidator.of(Variants.named(preset).orElseThrow().options());
  }

  /** In a new JVM, with the solver's classes still to load and nothing compiled. */
  @Benchmark
  public Solver first() {
    return Solver.of(validator);
  }

  @Benchmark
  @Warmup(iterations = 1)
  public Solver second() {
    return Solver.of(validator);
  }
}
