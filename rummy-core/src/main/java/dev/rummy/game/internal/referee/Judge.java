package dev.rummy.game.internal.referee;

import static com.google.common.base.Preconditions.checkState;

import dev.rummy.game.Move;
import dev.rummy.game.PlayerView;
import dev.rummy.game.Turn;
import dev.rummy.game.internal.GameAccess;
import dev.rummy.game.internal.moves.MoveKind;
import dev.rummy.game.internal.moves.MoveKinds;
import dev.rummy.game.internal.moves.Play;
import dev.rummy.game.internal.position.Position;
import dev.rummy.game.internal.position.Steps;
import dev.rummy.rules.Verdict;
import dev.rummy.rules.Violation;
import dev.rummy.rules.internal.EarlierRuling;
import dev.rummy.rules.internal.MoveRefusal;
import dev.rummy.solver.internal.CallBudget;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Judges the plays that their own kind accepts: the move hooks must allow one, and the turn must
 * still be possible to finish. One of these serves one call to the referee, and holds its budget.
 */
final class Judge {
  /** How deep hooks may ask whether other moves are legal. */
  private static final int MOST_NESTED = 8;

  final CallBudget budget;

  private final TurnCompletion completion = new TurnCompletion(this);
  private int nested;
  private @Nullable Position viewed;
  private @Nullable PlayerView view;

  Judge(Position position) {
    this(position.settings().newBudget());
  }

  Judge(CallBudget budget) {
    this.budget = budget;
  }

  /** Whether a play needs no judge, since no hook can refuse it and a discard can follow. */
  static boolean isNeedless(Position position, Play play) {
    MoveKind kind = play.kind();
    return !position.rules().hooks.mayRefuse()
        && (!kind.needsFollowUp() || kind.nextDiscard(position, play) != null);
  }

  /** The play, or why it is refused. */
  Verdict<Play> verdict(Position position, Play play) {
    try {
      Violation refusal = hookRefusal(position, play);
      if (refusal != null) {
        return Verdict.refused(refusal);
      }
      TurnCompletion.Finding finding = completion.after(position, play);
      return finding.found()
          ? Verdict.valid(play)
          : Verdict.refusedLazily(() -> DeadEnd.reason(position, play, finding.barred()));
    } catch (CallBudget.Spent spent) {
      return MoveRefusal.SEARCH_LIMIT.verdict();
    }
  }

  /** Whether the play is legal, and that was found within the budget. */
  boolean allows(Position position, Play play) {
    try {
      return isLegal(position, play);
    } catch (CallBudget.Spent spent) {
      return false;
    }
  }

  private boolean isLegal(Position position, Play play) {
    return hookRefusal(position, play) == null && completion.after(position, play).found();
  }

  /** Some legal move of the current seat; null if there is none, or none within the budget. */
  @Nullable Move anyMove(Position position) {
    Move[] found = new Move[1];
    Predicate<Play> legal =
        play -> {
          found[0] = allows(position, play) ? play.move() : null;
          return found[0] != null;
        };
    try {
      // With a card due, thousands of richer openings may be dead ends.
      return completion.anyDuePlay(position, legal) || completion.anyPlay(position, legal)
          ? found[0]
          : null;
    } catch (CallBudget.Spent spent) {
      return null;
    }
  }

  /** Whether each answer to the open question leaves the player in turn a way to finish. */
  boolean everyAnswerLeavesWayOut(Position position) {
    try {
      return completion.from(Steps.imagine(position)).found();
    } catch (CallBudget.Spent spent) {
      return false;
    }
  }

  /** The first hook's reason to refuse the play; null if all allow it. */
  @Nullable Violation hookRefusal(Position position, Play play) {
    if (!position.rules().hooks.mayRefuse()
        || (position.phase() == Turn.Phase.ANSWER
            && EarlierRuling.UNJUDGED_ANSWERS.holdsIn(position.rules().validator.options()))) {
      return null;
    }
    Violation refusal = MoveQuestion.about(this, position, play).refusal();
    if (refusal != null) {
      budget.spend(CallBudget.Work.MOVE);
    }
    return refusal;
  }

  /** If the budget runs out, this ends the hook that asks too, so that it never acts on a guess. */
  boolean isLegalForHook(Position position, Move move) {
    checkState(
        nested < MOST_NESTED, "asking whether %s is legal leads back to the same question", move);
    nested++;
    try {
      Verdict<Play> verdict = MoveKinds.check(position, move);
      return verdict.isValid() && isLegal(position, verdict.get());
    } finally {
      nested--;
    }
  }

  /** The mover's view. The questions about one position share it. */
  @SuppressWarnings("ReferenceEquality")
  PlayerView viewForHook(Position position) {
    if (view == null || viewed != position) {
      viewed = position;
      view = GameAccess.get().viewForHook(position, position.current());
    }
    return view;
  }
}
