package dev.rummy.bot;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.primitives.Doubles;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.game.GameState;
import dev.rummy.game.Move;
import dev.rummy.game.PlayerView;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.ToDoubleFunction;

/** Sorts a seat's legal moves, and tries them out. */
final class Moves {
  private Moves() {}

  /** The legal moves of a seat that is to move. There is at least one. */
  static ImmutableList<Move> legal(PlayerView view) {
    checkTurn(view);
    return view.legalMoves();
  }

  static void checkTurn(PlayerView view) {
    checkArgument(!view.isOver(), "the round is over");
    checkArgument(
        view.isMyTurn(), "it is the turn of seat %s, and this is not its view", view.currentSeat());
  }

  /** The legal discards, without the cost of listing every opening. */
  static ImmutableList<Move> discards(PlayerView view) {
    List<Move> all = Lists.transform(view.hand().distinct(), Move::discard);
    return ImmutableList.copyOf(Iterables.filter(all, move -> view.check(move).isValid()));
  }

  static ImmutableList<Move> ofKind(List<Move> moves, Move.Kind kind) {
    return ImmutableList.copyOf(Iterables.filter(moves, move -> move.kind() == kind));
  }

  /** The melds, lay-offs and reclaims among the moves that follow a draw. */
  static ImmutableList<Move> toTable(List<Move> moves) {
    return ImmutableList.copyOf(Iterables.filter(moves, move -> !endsTurn(move)));
  }

  static boolean endsTurn(Move move) {
    return move.kind() == Move.Kind.DISCARD || move.kind() == Move.Kind.DECLARE;
  }

  /** The first of the moves that cost the least. Each is priced once. */
  static Move cheapest(List<Move> moves, ToDoubleFunction<Move> cost) {
    double[] costs = moves.stream().mapToDouble(cost).toArray();
    return moves.get(Doubles.indexOf(costs, Doubles.min(costs)));
  }

  static Card topDiscard(PlayerView view) {
    Cards pile = view.discards();
    return pile.get(pile.size() - 1);
  }

  /** How a turn starts: with the discard if it is wanted, and with a drop only if it must. */
  static Move start(List<Move> legal, BooleanSupplier wantsDiscard) {
    // The referee lists passing or drawing first, and dropping last.
    return legal.contains(Move.take()) && wantsDiscard.getAsBoolean() ? Move.take() : legal.get(0);
  }

  /** A state to try this turn's moves on. Until the next draw, the hidden cards change nothing. */
  static GameState sandbox(PlayerView view) {
    return view.sample(new Random(0));
  }

  /** The view after a move that neither draws from the stock nor passes the turn. */
  static PlayerView after(GameState state, Move move) {
    return state.apply(move).view(state.currentSeat());
  }
}
