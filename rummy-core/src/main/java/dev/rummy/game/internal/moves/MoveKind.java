package dev.rummy.game.internal.moves;

import dev.rummy.card.Card;
import dev.rummy.game.Move;
import dev.rummy.game.internal.position.Position;
import dev.rummy.game.internal.position.RoundRules;
import dev.rummy.game.internal.position.Steps;
import dev.rummy.rules.Verdict;
import dev.rummy.solver.internal.CallBudget;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * All that there is to one kind of move. The referee sees to the phase, the hooks, whether the turn
 * can still be finished, and the end of the turn or the round.
 */
public abstract class MoveKind {
  private final Move.Kind kind;
  private final boolean needsFollowUp;

  /** What comes after a move of a kind. */
  enum Then {
    /** The mover must go on, and can see all that the move brings. */
    GOES_ON,
    /** The turn ends, or the mover gets a card that nothing can hang on. */
    NOTHING_TO_FORESEE
  }

  MoveKind(Move.Kind kind, Then then) {
    this.kind = kind;
    this.needsFollowUp = then == Then.GOES_ON;
  }

  /** The name that the API has for it. */
  public final Move.Kind name() {
    return kind;
  }

  /** Whether these rules have this kind of move at all. */
  public final boolean isPartOf(RoundRules rules) {
    return rules.settings.has(kind);
  }

  /** Whether the referee must look for a way to finish the turn after it. */
  public final boolean needsFollowUp() {
    return needsFollowUp;
  }

  /**
   * Offers the test each move that passes {@link #check}, in a fixed order, until it accepts one.
   * Returns whether it did. A kind that must search for its moves draws on the budget.
   */
  public abstract boolean anyCandidate(Position position, CallBudget budget, Predicate<Play> test);

  /** Judges a move of this kind. */
  public abstract Verdict<Play> check(Position position, Move move);

  /** Makes the move, in the position that it was checked in. */
  public abstract void play(Steps steps, Play play);

  /** Whether the move plays the mover's last card, or declares. */
  public abstract boolean goesOut(Position position, Play play);

  /**
   * A card that the mover could plainly discard next, without being left with none, if no hook
   * refused it. It is null where that takes a search to tell.
   */
  public @Nullable Card nextDiscard(Position position, Play play) {
    return null;
  }
}
