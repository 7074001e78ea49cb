package dev.rummy.game;

import com.google.common.base.Ascii;
import dev.rummy.rules.Violation;

/** Thrown for a move that the rules refuse. The state that refused it is unchanged. */
public final class IllegalMoveException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Move move;
  private final transient Violation violation;

  IllegalMoveException(Move move, Violation violation) {
    super(Ascii.truncate(move.toString(), 200, "...") + ": " + violation.message());
    this.move = move;
    this.violation = violation;
  }

  /** The move that was refused. */
  public Move move() {
    return move;
  }

  /** Why it was refused. */
  public Violation violation() {
    return violation;
  }
}
