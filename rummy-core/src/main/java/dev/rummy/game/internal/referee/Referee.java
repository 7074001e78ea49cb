package dev.rummy.game.internal.referee;

import com.google.common.collect.ImmutableList;
import dev.rummy.card.Card;
import dev.rummy.game.Move;
import dev.rummy.game.Turn;
import dev.rummy.game.internal.moves.DiscardMove;
import dev.rummy.game.internal.moves.MoveKind;
import dev.rummy.game.internal.moves.MoveKinds;
import dev.rummy.game.internal.moves.Play;
import dev.rummy.game.internal.position.Position;
import dev.rummy.rules.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * Judges moves. A move is legal if its phase allows it, its own kind and the hooks accept it, and
 * the turn can still be finished. That needs only what the mover may know, so it works on a view's
 * position too.
 */
public final class Referee {
  /** How many are listed of melds or openings that may run to thousands. */
  public static final int MOST_LISTED = 256;

  private static final ImmutableList<Move> DRAW_OR_TAKE =
      ImmutableList.of(Move.draw(), Move.take());

  private Referee() {}

  /** The move as it is listed, or why it is refused. */
  public static Verdict<Play> check(Position position, Move move) {
    Verdict<Play> verdict = MoveKinds.check(position, move);
    boolean settled = !verdict.isValid() || Judge.isNeedless(position, verdict.get());
    return settled ? verdict : new Judge(position).verdict(position, verdict.get());
  }

  /** The legal moves, in their fixed order. */
  public static ImmutableList<Move> legalMoves(Position position) {
    return isPlainDraw(position) ? DRAW_OR_TAKE : list(position, null);
  }

  /** Whether a draw and a take are the moves, as in half of all the positions of most games. */
  private static boolean isPlainDraw(Position position) {
    return position.phase() == Turn.Phase.DRAW
        && position.settings().startsPlainly
        && position.drawable() > 0
        && !position.discards().isEmpty()
        && DiscardMove.anyOther(position.hand(), position.discards().last()) != null;
  }

  /** The legal moves of one kind. */
  public static ImmutableList<Move> legalMoves(Position position, MoveKind kind) {
    if (!kind.isPartOf(position.rules()) || !MoveKinds.allows(position, kind)) {
      return ImmutableList.of();
    }
    Listing listing = new Listing(position, null);
    listing.addAll(kind);
    return listing.moves();
  }

  /** The legal moves that name this card. Of melds with it, as many are listed as ever are. */
  public static ImmutableList<Move> movesWith(Position position, Card card) {
    return list(position, card);
  }

  private static ImmutableList<Move> list(Position position, @Nullable Card card) {
    Listing listing = new Listing(position, card);
    for (MoveKind kind : MoveKinds.allowedIn(position)) {
      if (kind.isPartOf(position.rules())) {
        listing.addAll(kind);
      }
    }
    return listing.moves();
  }

  /** Whether the current seat has a legal move. */
  public static boolean hasMove(Position position) {
    return new Judge(position).anyMove(position) != null;
  }
}
