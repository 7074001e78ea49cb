package dev.rummy.bot;

import com.google.common.collect.ImmutableList;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.game.GameRules;
import dev.rummy.game.PlayerView;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldValidator;
import dev.rummy.meld.Requirement;
import dev.rummy.solver.Partition;
import dev.rummy.solver.Solver;
import java.util.ArrayList;
import java.util.List;

/** What the solver makes of the rest of a turn, in games where melds go on the table. */
final class TablePlay {
  private TablePlay() {}

  /**
   * The fewest points that melds, lay-offs and a discard could leave in the hand, if the referee
   * allowed them all. It reclaims no joker.
   */
  static int leastPoints(PlayerView view) {
    Solver solver = view.solver();
    Cards hand = view.hand();
    // Without the melds that no card fits, the solver can nearly always take its fast path.
    List<Meld> table = new ArrayList<>(reachesTable(view) ? view.table() : ImmutableList.of());
    table.removeIf(
        meld ->
            hand.stream().allMatch(card -> solver.meldValidator().layOffs(meld, card).isEmpty()));
    Partition whole = solver.partition(hand, table);
    int least = whole.deadwoodPoints();
    for (Card card : whole.deadwood()) {
      least = Math.min(least, whole.deadwoodPoints() - solver.meldValidator().handValue(card));
    }
    for (Card card : hand.distinct()) {
      // A discard saves at most what it counts, so few cards are worth another search.
      if (Math.max(0, whole.deadwoodPoints() - solver.meldValidator().handValue(card)) < least) {
        least = Math.min(least, solver.partition(hand.minus(card), table).deadwoodPoints());
      }
    }
    return least;
  }

  /** Whether the card could be laid off on one of these melds. */
  static boolean fits(MeldValidator validator, List<Meld> melds, Card card) {
    return melds.stream().anyMatch(meld -> !validator.layOffs(meld, card).isEmpty());
  }

  /** Whether a joker that is within reach on the table stands for the card. */
  static boolean freesJoker(PlayerView view, Card card) {
    return view.table().stream().anyMatch(meld -> meld.jokerFor(card).isPresent())
        && reachesTable(view);
  }

  /** False if an opening keeps the player from the table's melds for all of this turn. */
  private static boolean reachesTable(PlayerView view) {
    boolean conditions =
        view.rules().get(GameRules.OPENING_RISING)
            || !view.solver().meldValidator().openingRequirement().equals(Requirement.none());
    boolean waits = view.rules().get(GameRules.OPENING_LAY_OFF) == GameRules.FirstLayOff.NEXT_TURN;
    boolean openedEarlier =
        view.seats().get(view.currentSeat()).hasOpened() && !view.turn().openedThisTurn();
    return openedEarlier || !(conditions && waits);
  }
}
