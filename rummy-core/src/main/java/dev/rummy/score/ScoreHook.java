package dev.rummy.score;

import dev.rummy.rules.Hook;
import dev.rummy.rules.Options;
import dev.rummy.solver.Solver;

/**
 * A house rule that adjusts or replaces the scoring of a round. It is not asked about a round that
 * nobody scores.
 *
 * <pre>{@code
 * rules.withScoreHook("win-bonus", c -> c.result().plus(c.winner(), "win-bonus", 10));
 * }</pre>
 *
 * <p>To replace the scoring, start from {@link RoundResult#withoutItems}.
 */
@FunctionalInterface
public interface ScoreHook extends Hook {
  /** The result of the round. */
  RoundResult score(Context context);

  /** What the hook is asked. Only the library implements this, and it may gain methods. */
  interface Context {
    /** The result by the options and the hooks before this one, with the facts behind it. */
    RoundResult result();

    /** The winner in that result. */
    int winner();

    /** A solver with this round's wild ranks. */
    Solver solver();

    /** The options in force. */
    Options options();
  }
}
