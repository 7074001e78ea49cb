package dev.rummy.variants;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.EvictingQueue;
import dev.rummy.bot.Bot;
import dev.rummy.bot.Bots;
import dev.rummy.game.GameRules;
import dev.rummy.game.GameState;
import dev.rummy.game.Move;
import dev.rummy.game.Variant;
import java.util.Queue;
import java.util.Random;

/**
 * Checks a variant by playing it. Call it from a test; it needs no test library.
 *
 * <pre>{@code
 * Conformance.check(OurRummy.RULES);
 * }</pre>
 *
 * <p>It plays seeded rounds with every number of players, mixing random moves with greedy ones. At
 * each move it looks for lost cards, dead ends, hooks that are not pure, and disagreement between
 * the validator, the solver and the referee.
 */
public final class Conformance {
  private static final int ROUNDS = 12;

  /** Far more than a round takes, unless nothing ever ends it. */
  private static final int MAX_MOVES = 20_000;

  private static final int MOVES_SHOWN = 20;

  /** How often a move is random, round by round. Random play alone would seldom go out. */
  private static final double[] RANDOMNESS = {0.1, 0.5, 0.1, 0.9};

  private Conformance() {}

  /**
   * Plays twelve rounds, the same each time.
   *
   * @throws AssertionError at the first fault, with the position and the moves that led to it
   */
  public static void check(Variant rules) {
    check(rules, ROUNDS, 0);
  }

  /**
   * Plays this many rounds from this seed.
   *
   * @throws AssertionError at the first fault, with the position and the moves that led to it
   */
  public static void check(Variant rules, int rounds, long seed) {
    checkArgument(rounds > 0, "there must be a round to play, not %s", rounds);
    Random random = new Random(seed);
    for (int round = 0; round < rounds; round++) {
      int players = 2 + round % (rules.get(GameRules.PLAYERS_MAX) - 1);
      String title = rules.name() + " fails in round " + (round + 1) + " of seed " + seed;
      play(
          GameState.deal(rules, players, random),
          RANDOMNESS[round % RANDOMNESS.length],
          random,
          title);
    }
  }

  private static void play(GameState dealt, double randomness, Random random, String title) {
    Queue<Move> lastMoves = EvictingQueue.create(MOVES_SHOWN);
    GameState state = dealt;
    try {
      PositionAudit.check(state);
      while (!state.isOver()) {
        checkState(
            state.moveNumber() < MAX_MOVES, "the round has not ended after %s moves", MAX_MOVES);
        Bot bot = random.nextDouble() < randomness ? Bots.random(random) : Bots.greedy();
        Move move = bot.choose(state.view(state.currentSeat()));
        GameState next = state.apply(move);
        checkState(
            next.equals(state.apply(move)),
            "%s gave two different results, so a hook is not pure",
            move);
        lastMoves.add(move);
        state = next;
        PositionAudit.check(state);
      }
    } catch (RuntimeException fault) {
      throw new AssertionError(
          title + ": " + fault.getMessage() + "\n" + state + "\nafter " + lastMoves, fault);
    }
  }
}
