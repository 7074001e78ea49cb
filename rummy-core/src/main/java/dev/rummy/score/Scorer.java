package dev.rummy.score;

import static com.google.common.base.Preconditions.checkState;

import dev.rummy.card.Cards;
import dev.rummy.internal.Defects;
import dev.rummy.rules.Options;
import dev.rummy.score.internal.ScoreDefects;
import dev.rummy.solver.Solver;
import org.jspecify.annotations.Nullable;

/**
 * Turns the plain facts of a finished round into an itemised result.
 *
 * <pre>{@code
 * RoundFacts facts = RoundFacts.wentOut(3, 0).withHeld(1, 14).withHeld(2, Cards.parse("KD QC 3S"));
 * Variants.straight().scorer().score(facts).scores(); // [37, 0, 0]
 * }</pre>
 */
public final class Scorer {
  private final Solver solver;
  private final Cards pack;

  private Scorer(Solver solver) {
    this.solver = solver;
    this.pack = solver.meldValidator().pack();
  }

  /**
   * The scorer for the {@link ScoreRules} and {@link ScoreHook}s among the solver's options.
   *
   * @throws IllegalArgumentException naming each of those options that cannot work with another
   */
  public static Scorer of(Solver solver) {
    Defects defects = new Defects();
    ScoreDefects.find(solver.meldValidator().options(), defects);
    defects.throwIfAny("these rules cannot work");
    return new Scorer(solver);
  }

  /** The options in force. */
  public Options options() {
    return solver.meldValidator().options();
  }

  /**
   * What the round scored.
   *
   * @throws IllegalArgumentException naming each fact that is missing or impossible
   */
  public RoundResult score(RoundFacts facts) {
    FactsCheck.check(facts, options(), pack);
    RoundResult result = RoundResult.blank(facts, options().get(ScoreRules.KIND));
    if (facts.ending().isScored()) {
      Solver forDeal = facts.wild().map(solver::withWild).orElse(solver);
      result = StandardScoring.score(result, forDeal);
      for (ScoreHook hook : options().hooks(ScoreHook.class)) {
        result = hook.score(new Question(result, result.winner().getAsInt(), forDeal, options()));
        checkState(result.facts().equals(facts), "a score hook returned another round's result");
      }
    }
    return result;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Scorer that && options().equals(that.options());
  }

  @Override
  public int hashCode() {
    return options().hashCode();
  }

  @Override
  public String toString() {
    return "Scorer" + options();
  }

  private record Question(RoundResult result, int winner, Solver solver, Options options)
      implements ScoreHook.Context {}
}
