package dev.rummy.bot;

import dev.rummy.card.Card;
import dev.rummy.game.GameState;
import dev.rummy.game.Move;
import dev.rummy.game.PlayerView;
import dev.rummy.game.Turn;
import java.util.List;
import java.util.Optional;

/** {@link Bots#passive}. */
final class PassiveBot {
  /** More than the cards of any move, so that a move after which the turn can end comes first. */
  private static final int UNFINISHED = 100;

  private PassiveBot() {}

  static Move choose(PlayerView view) {
    Moves.checkTurn(view);
    Turn turn = view.turn();
    if (turn.phase() != Turn.Phase.PLAY) {
      return Moves.start(view.legalMoves(), () -> false);
    }
    List<Move> discards = Moves.discards(view);
    Optional<Card> newest = turn.drawnCard().isPresent() ? turn.drawnCard() : turn.takenCard();
    if (!discards.isEmpty()) {
      return newest
          .map(Move::discard)
          .filter(discards::contains)
          .orElseGet(() -> GreedyBot.keepingJokers(view, discards).get(0));
    }
    GameState state = Moves.sandbox(view);
    return Moves.cheapest(
        view.legalMoves(),
        move -> move.cards().size() + (canEnd(state.apply(move)) ? 0 : UNFINISHED));
  }

  private static boolean canEnd(GameState state) {
    return state.isOver() || state.legalMoves().stream().anyMatch(Moves::endsTurn);
  }
}
