package dev.rummy.game.internal.referee;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.rummy.card.Card;
import dev.rummy.game.Move;
import dev.rummy.game.internal.moves.DiscardMove;
import dev.rummy.game.internal.moves.MeldCandidates;
import dev.rummy.game.internal.moves.MoveKind;
import dev.rummy.game.internal.moves.MoveKinds;
import dev.rummy.game.internal.moves.Play;
import dev.rummy.game.internal.moves.TableAccess;
import dev.rummy.game.internal.position.Position;
import dev.rummy.solver.internal.CallBudget;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Gathers the candidates that are legal, one kind of move after another. */
final class Listing implements Predicate<Play> {

  private final CallBudget budget;
  private final Position position;
  private final @Nullable Card card;

  /** As bits, the legal discards. They come first, and are often all. */
  private long discards;

  private @Nullable List<Move> others;

  /** Most lists are made without one. */
  private @Nullable Judge judge;

  /** A list of the moves that name this card or, with none, of all. */
  Listing(Position position, @Nullable Card card) {
    this.position = position;
    this.card = card;
    this.budget = position.settings().newBudget();
  }

  void addAll(MoveKind kind) {
    try {
      if (kind.name() == Move.Kind.DISCARD && card == null) {
        addDiscards();
      } else if (kind.name() == Move.Kind.MELD) {
        addMelds();
      } else if (kind.name() == Move.Kind.REARRANGE) {
        MoveKinds.REARRANGE.anyLaying(position, card, budget, this);
      } else {
        kind.anyCandidate(position, budget, this);
      }
    } catch (CallBudget.Spent spent) {
      addLastResort(kind.name());
    }
  }

  private void addDiscards() {
    discards = DiscardMove.allowed(position);
    if (position.rules().hooks.mayRefuse()) {
      for (long rest = discards; rest != 0; rest &= rest - 1) {
        if (!judge().allows(position, DiscardMove.ofLowest(rest))) {
          discards ^= Long.lowestOneBit(rest);
        }
      }
    }
  }

  private void addMelds() {
    int full = count() + Referee.MOST_LISTED;
    Predicate<Play> isFull = play -> test(play) || count() == full;
    if (card == null && position.hasDue() && TableAccess.mustOpen(position)) {
      Card due = requireNonNull(DuePlays.cardToPlace(position));
      new DueOpenings(position, due, budget).anyToList(isFull);
      return;
    }
    MeldCandidates melds = MeldCandidates.of(position, null, budget);
    if (melds.areFew()) {
      melds.any(this);
    } else {
      (card == null ? melds : MeldCandidates.of(position, card, budget)).any(isFull);
    }
  }

  /**
   * A player who can move must be shown a move. If the budget went on dead ends, this repeats the
   * search that allowed the last move, which is known to fit in a budget of its own.
   */
  private void addLastResort(Move.Kind kind) {
    Move move = card == null && count() == 0 ? new Judge(position).anyMove(position) : null;
    if (move != null && move.kind() == kind) {
      others = new ArrayList<>(ImmutableList.of(move));
    }
  }

  /** Adds the play if it is legal, and asks for the next. */
  @Override
  public boolean test(Play play) {
    if ((card == null || play.move().cards().contains(card))
        && (Judge.isNeedless(position, play) || judge().allows(position, play))) {
      others = others == null ? new ArrayList<>() : others;
      others.add(play.move());
    }
    return false;
  }

  private Judge judge() {
    judge = judge == null ? new Judge(budget) : judge;
    return judge;
  }

  private int count() {
    return Long.bitCount(discards) + (others == null ? 0 : others.size());
  }

  ImmutableList<Move> moves() {
    ImmutableList.Builder<Move> moves = ImmutableList.builderWithExpectedSize(count());
    for (long rest = discards; rest != 0; rest &= rest - 1) {
      moves.add(DiscardMove.ofLowest(rest).move());
    }
    for (int index = 0; others != null && index < others.size(); index++) {
      moves.add(others.get(index));
    }
    return moves.build();
  }
}
