package dev.rummy.variants;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.EvictingQueue;
import dev.rummy.bot.Bot;
import dev.rummy.game.GameState;
import dev.rummy.game.Move;
import dev.rummy.score.RoundFacts;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plays one round for {@link Conformance}, and reports a fault with the moves that led to it. */
final class AuditedRound {
  /** Far more than a round takes, unless nothing ever ends it. */
  private static final int MAX_MOVES = 20_000;

  /** Far more than a turn takes, unless its questions go round for ever. */
  private static final int MAX_MOVES_IN_TURN = 500;

  /** A round that is longer than this goes in circles, so it is only played to see if it ends. */
  private static final int MOVES_AUDITED = 2_000;

  private static final int MOVES_SHOWN = 20;

  private final Queue<Move> lastMoves = EvictingQueue.create(MOVES_SHOWN);
  private @Nullable GameState state;

  private AuditedRound() {}

  /**
   * Returns whether a player ended the round: by going out, or by a move of a rule's own.
   *
   * @param audit is given each position, and throws if it finds a fault
   */
  static boolean play(String title, Supplier<GameState> deal, Bot bot, Consumer<GameState> audit) {
    AuditedRound round = new AuditedRound();
    try {
      return round.playOut(deal.get(), bot, audit);
    } catch (RuntimeException fault) {
      String where =
          round.state == null ? "at the deal" : round.state + "\nafter " + round.lastMoves;
      throw new AssertionError(title + ": " + fault.getMessage() + "\n" + where, fault);
    }
  }

  private boolean playOut(GameState dealt, Bot bot, Consumer<GameState> audit) {
    GameState now = dealt;
    state = now;
    audit.accept(now);
    boolean acted = false;
    int inTurn = 0;
    while (!now.isOver()) {
      checkState(now.moveNumber() < MAX_MOVES, "the round has not ended after %s moves", MAX_MOVES);
      checkState(inTurn < MAX_MOVES_IN_TURN, "a turn has not ended after %s moves", inTurn);
      Move move = bot.choose(now.view(now.currentSeat()));
      GameState next = now.apply(move);
      checkState(
          next.equals(now.apply(move)),
          "%s gave two different results, so a hook is not pure",
          move);
      SecrecyAudit.checkNothingIsShown(now, next);
      lastMoves.add(move);
      acted = move.kind() == Move.Kind.ACTION;
      inTurn =
          next.turnSeat() == now.turnSeat() && next.idleTurns() <= now.idleTurns() ? inTurn + 1 : 0;
      now = next;
      state = now;
      if (now.moveNumber() <= MOVES_AUDITED || now.isOver()) {
        audit.accept(now);
      }
    }
    return acted || now.result().facts().ending() == RoundFacts.Ending.WENT_OUT;
  }
}
