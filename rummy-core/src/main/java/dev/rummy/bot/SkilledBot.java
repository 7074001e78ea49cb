package dev.rummy.bot;

import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.game.GameRules;
import dev.rummy.game.Move;
import dev.rummy.game.PlayerView;
import dev.rummy.game.Seat;
import dev.rummy.game.Turn;
import dev.rummy.game.Variant;
import dev.rummy.meld.MeldValidator;
import dev.rummy.rules.Option;
import java.util.List;

/**
 * {@link Bots#skilled}. It judges hands by their {@link Outlook}, in which its figures are points.
 */
final class SkilledBot {
  /** What it costs to hand the next player a card that they can meld. */
  private static final double FEEDING = 5;

  /** What a draw from the stock is worth, so what a discard that stays loose must gain. */
  private static final double DRAW = 3;

  /** An opponent with this many cards, or fewer, is nearly out. */
  private static final int NEARLY_OUT = 3;

  /** In this many first turns it knocks if it can, as the other hands are still high. */
  private static final int EARLY_TURNS = 3;

  /** After this many turns with no card for the table, it stops holding back. */
  private static final int PATIENCE = 40;

  /** The limit of its search for the best turn. */
  private static final int POSITIONS = 100;

  private SkilledBot() {}

  static Move choose(PlayerView view) {
    Moves.checkTurn(view);
    if (view.turn().phase() != Turn.Phase.PLAY) {
      return Moves.start(view.legalMoves(), () -> wantsTopDiscard(view));
    }
    List<Move> discards = Moves.discards(view);
    boolean holds = !discards.isEmpty() && holdsBack(view);
    if (!holds || TurnSearch.mayLeaveNothing(view)) {
      TurnHint best = TurnHint.of(view, POSITIONS);
      Move first = best.moves().get(0);
      if (holds ? best.goesOut() && best.points() == 0 : first.kind() != Move.Kind.DISCARD) {
        return first;
      }
    }
    Odds odds = new Odds(view);
    Outlook outlook = new Outlook(view, odds, view.hand());
    return Moves.cheapest(
        GreedyBot.keepingJokers(view, discards),
        move ->
            outlook.cost(view.hand().minus(move.cards()))
                + FEEDING * odds.ofFeeding(move.card().get()));
  }

  /**
   * Melds in hand can be rearranged, give nobody a lay-off and may make a rummy. A hand that could
   * knock may yet lose all its deadwood, or undercut.
   */
  private static boolean holdsBack(PlayerView view) {
    Seat me = view.seats().get(view.currentSeat());
    if (me.hasOpened() || timeIsShort(view)) {
      return false;
    }
    return Goal.declares(view)
        ? me.turnsPlayed() >= EARLY_TURNS
        : Odds.opponents(view).stream().allMatch(seat -> seat.handSize() > NEARLY_OUT);
  }

  /** Whether the round might end unscored before this seat's next turn, or has dragged on. */
  private static boolean timeIsShort(PlayerView view) {
    Variant rules = view.rules();
    int others = Odds.opponents(view).size();
    int maxIdle = rules.get(GameRules.ROUND_MAX_IDLE_TURNS);
    boolean stockEnds = rules.get(GameRules.STOCK_EMPTY) == GameRules.EmptyStock.END_ROUND;
    return view.idleTurns() >= PATIENCE
        || (maxIdle != Option.NONE && view.idleTurns() + others >= maxIdle)
        || (stockEnds && view.stockSize() - others <= rules.get(GameRules.STOCK_RESERVE));
  }

  private static boolean wantsTopDiscard(PlayerView view) {
    Card top = Moves.topDiscard(view);
    MeldValidator validator = view.solver().meldValidator();
    if (validator.isWild(top)
        || (TablePlay.freesJoker(view, top) && GreedyBot.meldsTopDiscard(view))) {
      return true;
    } else if (view.rules().get(GameRules.DISCARD_TAKE) != GameRules.Take.FREE) {
      return GreedyBot.meldsTopDiscard(view);
    }
    Cards taken = view.hand().plus(top);
    Outlook outlook = new Outlook(view, new Odds(view), taken);
    double toBeat = outlook.cost(view.hand()) - DRAW;
    return view.hand().distinct().stream()
        .anyMatch(card -> !validator.isWild(card) && outlook.cost(taken.minus(card)) < toBeat);
  }
}
