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
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldRules;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The plays that bring one card nearer to the table, when the turn cannot end until it is there.
 *
 * <p>Any way to finish such a turn can be put in an order in which that card is placed first, after
 * nothing but plays on the meld that it goes to, and reclaims that fetch the jokers it needs. Every
 * other play can wait, as it takes cards out of the hand and gives none. So a search of these plays
 * alone misses no way out, and never tries the orders of lay-offs that have nothing to do with it.
 */
final class DuePlays {
  private final Position position;
  private final Card card;
  private final Predicate<Play> test;

  private DuePlays(Position position, Card card, Predicate<Play> test) {
    this.position = position;
    this.card = card;
    this.test = test;
  }

  /** Offers the test each such play, the most direct first, until it accepts one. */
  static boolean any(Position position, Predicate<Play> test) {
    Card card = pressing(position);
    if (card == null
        || position.phase() != Turn.Phase.PLAY
        || position.settings().declares
        || TableAccess.isTooEarly(position)
        || JokerRoom.isTooSmall(position)) {
      return false;
    }
    DuePlays plays = new DuePlays(position, card, test);
    return TableAccess.mustOpen(position)
        ? new DueOpenings(position, card).any(test)
        : plays.anyDirect() || plays.anyStep();
  }

  /** False only if there is a card that must be played, and no place that it could ever get to. */
  static boolean mayExist(Position position) {
    Card card = position.hasDue() ? pressing(position) : null;
    return card == null
        || position.openingRequirement(position.current()).isContract()
        || (!JokerRoom.isTooSmall(position) && new Homes(position, card, position.hand()).exist());
  }

  /** The card to place first: one that is due, or the last in hand if it may not be thrown back. */
  static @Nullable Card pressing(Position position) {
    Cards due = position.due();
    // A taken card is the last of those that are due.
    return due.isEmpty() ? onlyBanned(position) : due.get(due.size() - 1);
  }

  private static @Nullable Card onlyBanned(Position position) {
    Card banned = DiscardMove.banned(position);
    return banned != null && position.hand().count(banned) == position.hand().size()
        ? banned
        : null;
  }

  private boolean anyDirect() {
    if (TableAccess.isOpen(position)) {
      for (int index = 0; index < position.table().size(); index++) {
        if (mayFit(card, index)
            && Homes.settles(position, card, position.table().get(index))
            && MoveKinds.LAY_OFF.anyOn(position, card, index, test)) {
          return true;
        }
      }
    }
    return MeldCandidates.with(position, card).any(test)
        || (!card.isJoker()
            && MoveKinds.RECLAIM.anyCandidate(
                position, play -> play.move().cards().contains(card) && test.test(play)));
  }

  private boolean anyStep() {
    if (!TableAccess.isOpen(position)) {
      return false;
    }
    Homes homes = new Homes(position, card, position.hand());
    boolean fetches = homes.mayNeedJokers() && homes.exist();
    for (int index = 0; index < position.table().size(); index++) {
      Homes.Approach approach = homes.approach(index);
      boolean supplies = fetches && homes.givesJoker(index);
      if ((supplies || approach != Homes.Approach.NONE) && anyStepOn(index, approach, supplies)) {
        return true;
      }
    }
    return false;
  }

  /** A set may have to be filled before it gives up a joker. */
  private boolean anyStepOn(int index, Homes.Approach approach, boolean supplies) {
    Meld meld = position.table().get(index).meld();
    boolean fills =
        supplies
            && meld.isSet()
            && position.settings().reclaimFromSet != MeldRules.ReclaimFromSet.EITHER_SUIT;
    Predicate<Play> useful =
        play -> (fills || approach.isFurtheredBy(meld, play.melds().get(0))) && test.test(play);
    return MoveKinds.RECLAIM.anyFrom(position, index, test)
        || Iterables.any(
            position.hand().distinct(),
            other ->
                mayFit(other, index) && MoveKinds.LAY_OFF.anyOn(position, other, index, useful));
  }

  private boolean mayFit(Card other, int index) {
    return position.table().get(index).mayTake(other) || position.rules().validator.isWild(other);
  }
}
