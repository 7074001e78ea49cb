package dev.rummy.score;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import dev.rummy.rules.Hook;
import dev.rummy.rules.Options;
import dev.rummy.solver.Solver;
import java.util.List;

/**
 * A house rule that adjusts or replaces the scoring of a round. It is asked about every round whose
 * ending the rules {@linkplain Scorer#scores score}, even if the lowest hands then tie. Where there
 * are partners it sees each seat's own score; they are summed afterwards.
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

  /**
   * Whether the hook may read the {@linkplain RoundFacts#count count} of this name. A sheet refuses
   * a count that no hook reads, as misspelt. A lambda may read any, so under one a sheet only
   * doubts a count that changes nothing.
   */
  default boolean reads(String count) {
    return true;
  }

  /**
   * Whether the game is scored without regard to what the losers hold. If any hook says so, the
   * options charge no hand, a sheet asks for none, and the referee leaves them face down. Hooks are
   * then also asked about a round that ends with the stock or the idle-turn limit.
   */
  default boolean ignoresHands() {
    return false;
  }

  /** A hook that scores as this one does, and {@link #reads} only the counts of these names. */
  static ScoreHook reading(List<String> counts, ScoreHook hook) {
    ImmutableList<String> names = ImmutableList.copyOf(counts);
    return new ScoreHook() {
      @Override
      public RoundResult score(Context context) {
        return hook.score(context);
      }

      @Override
      public boolean reads(String count) {
        return names.contains(count);
      }

      @Override
      public boolean ignoresHands() {
        return hook.ignoresHands();
      }
    };
  }

  /** What the hook is asked. Only the library implements this, and it may gain methods. */
  interface Context {
    /** The result by the options and the hooks before this one, with the facts behind it. */
    RoundResult result();

    /**
     * The winner in that result. Some rules score a round that nobody won. In such a round this
     * method does not return, and the hook is passed over; ask {@link #hasWinner} first if the hook
     * has something to say about it.
     */
    int winner();

    /** Whether that result has a winner. */
    boolean hasWinner();

    /** A seat and its partner, if it has one, in the order of the seats. */
    ImmutableList<Integer> side(int seat);

    /**
     * Asks for a hand that the hook counts, though the options do not.
     *
     * @throws RefusedEntryException if neither its cards nor its points were entered
     */
    void requireHand(int seat);

    /** A solver with this round's wild ranks. */
    Solver solver();

    /** The options in force. */
    Options options();

    @JsonValue
    private Object refuseJson() {
      throw new UnsupportedOperationException("ScoreHook.Context has no JSON form");
    }
  }
}
