package dev.rummy.game.internal.referee;

import com.google.common.collect.Iterables;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.game.Turn;
import dev.rummy.game.internal.moves.DiscardMove;
import dev.rummy.game.internal.moves.MeldCandidates;
import dev.rummy.game.internal.moves.MoveKinds;
import dev.rummy.game.internal.moves.Play;
import dev.rummy.game.internal.moves.TableAccess;
import dev.rummy.game.internal.position.Position;
import dev.rummy.game.internal.position.TableMeld;
import dev.rummy.meld.Meld;
import dev.rummy.solver.internal.CallBudget;
import dev.rummy.solver.internal.SolverAccess;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The plays that bring one card nearer to the table, when the turn cannot end until it is there.
 *
 * <p>Any way to finish such a turn can be put in an order in which that card is placed first, after
 * nothing but plays on the meld that it goes to, and on melds that give up the jokers it needs.
 * Every other play can wait, as it takes cards out of the hand and gives none. So a search of these
 * plays alone misses no way out. Which of them are legal is left to the validator.
 */
final class DuePlays {
  /** The card to place. */
  final Card card;

  private final Position position;
  private final CallBudget budget;

  private DuePlays(Position position, Card card, CallBudget budget) {
    this.position = position;
    this.card = card;
    this.budget = budget;
  }

  /** The plays of the current player; null if no card must be placed, or no play can place it. */
  static @Nullable DuePlays of(Position position, CallBudget budget) {
    Card card = cardToPlace(position);
    return card == null
            || position.phase() != Turn.Phase.PLAY
            || position.settings().declares
            || TableAccess.isTooEarly(position)
            || JokerRoom.isTooSmall(position)
        ? null
        : new DuePlays(position, card, budget);
  }

  /** The card to place first: one that is due, or the last in hand if it may not be thrown back. */
  static @Nullable Card cardToPlace(Position position) {
    Cards due = position.due();
    if (!due.isEmpty()) {
      // A taken card is the last of those that are due.
      return due.get(due.size() - 1);
    }
    Card banned = DiscardMove.banned(position);
    return banned != null && position.hand().count(banned) == position.hand().size()
        ? banned
        : null;
  }

  /**
   * False only if a card is due, and neither a new meld nor one on the table could ever take it.
   */
  static boolean mayHavePlace(Position position, CallBudget budget) {
    if (!position.hasDue()) {
      return true;
    }
    DuePlays plays = of(position, budget);
    return plays != null
        && (MoveKinds.REARRANGE.isPartOf(position.rules())
            || Iterables.any(
                position.table(), entry -> plays.mayTake(entry) || plays.mayGiveJoker(entry))
            || SolverAccess.listings(position.rules().solver, budget)
                .canMeld(position.hand(), plays.card));
  }

  /** Offers the test each play, the most direct first, until it accepts one. */
  boolean any(Predicate<Play> test) {
    boolean tableIsOpen = TableAccess.isOpen(position);
    return (tableIsOpen && anyLayOffOfCard(test))
        || MeldCandidates.of(position, card, budget).any(test)
        || (tableIsOpen
            && (MoveKinds.REARRANGE.anyLaying(position, card, budget, test)
                || anyReclaimByCard(test)
                || anyPreparation(test)));
  }

  private boolean anyLayOffOfCard(Predicate<Play> test) {
    for (int index = 0; index < position.table().size(); index++) {
      if (mayTake(position.table().get(index))
          && MoveKinds.LAY_OFF.anyOn(position, card, index, test)) {
        return true;
      }
    }
    return false;
  }

  private boolean anyReclaimByCard(Predicate<Play> test) {
    return MoveKinds.RECLAIM.anyCandidate(
        position, budget, play -> play.move().cards().contains(card) && test.test(play));
  }

  /**
   * Only a meld that could take the card, or give up a joker, is worth changing. A lay-off may
   * bring the first kind nearer to the card, or fill a set so that it gives its joker up.
   */
  private boolean anyPreparation(Predicate<Play> test) {
    for (int index = 0; index < position.table().size(); index++) {
      TableMeld entry = position.table().get(index);
      boolean mayGiveJoker = mayGiveJoker(entry);
      if ((mayGiveJoker && MoveKinds.RECLAIM.anyFrom(position, index, test))
          || ((mayTake(entry) || (mayGiveJoker && entry.meld().isSet()))
              && MoveKinds.LAY_OFF.anyOn(position, index, test))) {
        return true;
      }
    }
    return false;
  }

  private boolean mayTake(TableMeld entry) {
    return (position.rules().validator.isWild(card) || belongsTo(entry.meld(), card))
        && settles(position, card, entry);
  }

  private boolean mayGiveJoker(TableMeld entry) {
    return entry.meld().jokerCount() > 0 && MoveKinds.RECLAIM.isPartOf(position.rules());
  }

  /**
   * Whether the card counts as played if it goes on that meld. An owed joker may need one's own.
   */
  static boolean settles(Position position, Card card, TableMeld entry) {
    return card.equals(position.turn().taken()) || TableAccess.repays(position, entry);
  }

  /** Whether a card that is no printed joker has a set's rank, or a run's suit. */
  static boolean belongsTo(Meld meld, Card card) {
    return meld.isSet() ? meld.rankAt(0) == card.rank() : meld.suit().get() == card.suit();
  }
}
