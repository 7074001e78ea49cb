package dev.rummy.bot;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.rummy.card.Card;
import dev.rummy.game.GameState;
import dev.rummy.game.Move;
import dev.rummy.game.PlayerView;
import dev.rummy.game.Turn;
import dev.rummy.meld.MeldValidator;
import java.util.List;

/** {@link Bots#greedy}. */
final class GreedyBot {
  private GreedyBot() {}

  static Move choose(PlayerView view) {
    List<Move> legal = Moves.legal(view);
    if (view.turn().phase() != Turn.Phase.PLAY) {
      return Moves.start(legal, () -> meldsTopDiscard(view));
    }
    List<Move> declarations = Moves.ofKind(legal, Move.Kind.DECLARE);
    List<Move> plays = Moves.toTable(legal);
    if (!declarations.isEmpty()) {
      return bestDeclaration(view, declarations);
    } else if (!plays.isEmpty()) {
      GameState state = Moves.sandbox(view);
      return Moves.cheapest(plays, move -> TablePlay.leastPoints(Moves.after(state, move)));
    }
    return highestLoose(view, legal);
  }

  /** The moves with which this bot would end a turn in which it has drawn. */
  static ImmutableList<Move> restOfTurn(GameState start) {
    ImmutableList.Builder<Move> moves = ImmutableList.builder();
    GameState state = start;
    while (!state.isOver()) {
      Move move = choose(state.view(state.currentSeat()));
      moves.add(move);
      if (Moves.endsTurn(move)) {
        break;
      }
      state = state.apply(move);
    }
    return moves.build();
  }

  /** The one with the least deadwood, or the one that needs no discard. */
  static Move bestDeclaration(PlayerView view, List<Move> declarations) {
    return declarations.contains(Move.declare())
        ? Move.declare()
        : Moves.cheapest(declarations, move -> shownDeadwood(view, move));
  }

  static int shownDeadwood(PlayerView view, Move declaration) {
    return view.showdown().check(view.hand().minus(declaration.cards())).get().deadwoodPoints();
  }

  /** Where melds stay in hand, the hand must also gain by it, or two bots could swap for ever. */
  static boolean meldsTopDiscard(PlayerView view) {
    Card top = Moves.topDiscard(view);
    List<Move> turn = restOfTurn(Moves.sandbox(view).apply(Move.take()));
    if (!Goal.declares(view)) {
      return Moves.toTable(turn).stream().anyMatch(move -> move.cards().contains(top));
    }
    Goal goal = new Goal(view);
    Move last = turn.get(turn.size() - 1);
    Goal.Split after = goal.split(view.hand().plus(top).minus(last.cards()));
    return !last.cards().contains(top)
        && !after.partition().deadwood().contains(top)
        && (last.kind() == Move.Kind.DECLARE || after.cost() < goal.split(view.hand()).cost());
  }

  /** The discard that leaves the best hand. That is the highest loose card, if there is one. */
  static Move highestLoose(PlayerView view, List<Move> discards) {
    Goal goal = new Goal(view);
    return Moves.cheapest(
        keepingJokers(view, discards), move -> goal.split(view.hand().minus(move.cards())).cost());
  }

  /** The discards of cards that are not wild, or all of them if there are no others. */
  static List<Move> keepingJokers(PlayerView view, List<Move> discards) {
    MeldValidator validator = view.solver().meldValidator();
    List<Move> natural =
        ImmutableList.copyOf(
            Iterables.filter(discards, move -> !validator.isWild(move.card().get())));
    return natural.isEmpty() ? discards : natural;
  }
}
