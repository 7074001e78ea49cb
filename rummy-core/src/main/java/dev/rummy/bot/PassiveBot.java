package dev.rummy.bot;

import static java.util.Comparator.comparingInt;

import dev.rummy.card.Card;
import dev.rummy.game.GameState;
import dev.rummy.game.Move;
import dev.rummy.game.PlayerView;
import dev.rummy.game.Turn;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;

/** {@link Bots#passive}. */
final class PassiveBot {
  /** The most positions that it looks at for the shortest way out. */
  private static final int POSITIONS = 2_000;

  /** A position that this many cards lead to, starting with that move. */
  private record Way(int cards, int number, Move first, GameState state) {}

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
    return shortestWayOut(Moves.sandbox(view)).orElseGet(() -> GreedyBot.choose(view));
  }

  /** The first move of the way to end the turn that plays the fewest cards. */
  private static Optional<Move> shortestWayOut(GameState start) {
    Queue<Way> ways = new PriorityQueue<>(comparingInt(Way::cards).thenComparingInt(Way::number));
    int tried = 0;
    for (Move move : start.legalMoves()) {
      ways.add(new Way(move.cards().size(), tried++, move, start.apply(move)));
    }
    while (tried < POSITIONS) {
      Way way = ways.remove();
      GameState state = way.state();
      if (state.isOver() || !Moves.discards(state.view(state.currentSeat())).isEmpty()) {
        return Optional.of(way.first());
      }
      for (Move move : state.legalMoves()) {
        ways.add(
            new Way(way.cards() + move.cards().size(), tried++, way.first(), state.apply(move)));
      }
    }
    return Optional.empty();
  }
}
