package dev.rummy.game.internal.moves;

import dev.rummy.game.Move;
import dev.rummy.game.internal.position.Position;
import dev.rummy.game.internal.position.TurnState;
import dev.rummy.rules.Verdict;
import dev.rummy.rules.Violation;
import dev.rummy.rules.internal.TableRefusal;
import dev.rummy.solver.internal.CallBudget;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A kind of move that is one word, plays no card, and leaves nothing that must be finished. */
abstract class BareMove extends MoveKind {
  private final Verdict<Play> accepted;

  BareMove(Move move) {
    super(move.kind(), Then.NOTHING_TO_FORESEE);
    accepted = Verdict.valid(Play.of(move));
  }

  /**
   * Why the move cannot be made now; null if it can. A play on the table takes the place of a draw
   * or a drop.
   */
  @Nullable Violation refusal(Position position) {
    return position.turn().has(TurnState.Fact.PLAYED)
        ? TableRefusal.ALREADY_PLAYED.violation()
        : null;
  }

  @Override
  public final boolean anyCandidate(Position position, CallBudget budget, Predicate<Play> test) {
    return refusal(position) == null && test.test(accepted.get());
  }

  @Override
  public final Verdict<Play> check(Position position, Move move) {
    Violation refusal = refusal(position);
    return refusal == null ? accepted : Verdict.refused(refusal);
  }

  @Override
  public final boolean goesOut(Position position, Play play) {
    return false;
  }
}
