package dev.rummy.game.internal.referee;

import com.google.common.collect.Iterables;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.game.Move;
import dev.rummy.game.internal.moves.MeldCandidates;
import dev.rummy.game.internal.moves.Play;
import dev.rummy.game.internal.moves.TableAccess;
import dev.rummy.game.internal.position.Position;
import dev.rummy.game.internal.position.Steps;
import dev.rummy.game.internal.position.TableMeld;
import dev.rummy.meld.Meld;
import dev.rummy.meld.Requirement;
import dev.rummy.rules.Violation;
import dev.rummy.rules.internal.MeldRefusal;
import dev.rummy.rules.internal.MoveRefusal;
import dev.rummy.solver.internal.CallBudget;
import dev.rummy.solver.internal.Listings;
import dev.rummy.solver.internal.Solution;
import dev.rummy.solver.internal.SolverAccess;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Says why a turn could not be finished after a play: which card would be stranded, and what the
 * player lacks. It decides nothing, and runs only if somebody asks for the reason.
 */
final class DeadEnd {
  private static final int NO_OPENING = -1;

  private final Judge judge;
  private final Listings listings;

  /** The position after the play. */
  private final Position position;

  /** The card that must reach the table. */
  private final Card card;

  private DeadEnd(Position position, Card card) {
    this.position = position;
    this.card = card;
    this.judge = new Judge(position);
    this.listings = SolverAccess.listings(position.rules().solver, judge.budget);
  }

  /**
   * The reason to refuse a play after which the turn cannot be finished.
   *
   * @param barred a hook's reason to refuse a way that the options allow, if there is one
   */
  static Violation reason(Position before, Play play, @Nullable Violation barred) {
    if (barred != null && !isAboutPoints(barred)) {
      return barred;
    }
    Steps steps = Flow.imagine(before, play);
    Position after = steps.position();
    if (steps.leftCardDue()) {
      return noPlace(before, dueAfter(before, play));
    } else if (after.current() != before.current() || steps.isBlind()) {
      // Another seat's hand is hidden from the mover, and so is a card that is still to be drawn.
      return barred != null ? barred : noPlace(after, after.due());
    }
    Card card = DuePlays.cardToPlace(after);
    if (card == null) {
      return barred != null ? barred : MoveRefusal.DEAD_END.violation();
    }
    try {
      return after.hasDue()
          ? new DeadEnd(after, card).reason()
          : MoveRefusal.ONLY_THROW_BACK.of(card);
    } catch (CallBudget.Spent spent) {
      return noPlace(after, after.due());
    }
  }

  /** A hook's shortfall is that of one opening, and names neither the card nor the best. */
  private static boolean isAboutPoints(Violation refusal) {
    return refusal.code().equals(MeldRefusal.TOO_FEW_POINTS.violation().code());
  }

  /** What a play leaves due, where an effect then ends the turn and so wipes the record of it. */
  private static Cards dueAfter(Position before, Play play) {
    Move move = play.move();
    return switch (move.kind()) {
      case TAKE -> Cards.of(before.discards().toList().reverse().get(move.depth() - 1));
      case RECLAIM ->
          before
              .due()
              .minus(move.cards())
              .plus(
                  before
                      .table()
                      .get(move.meldIndex().getAsInt())
                      .meld()
                      .cards()
                      .minus(play.melds().get(0).cards()));
      default -> before.due().minus(move.cards());
    };
  }

  private static Violation noPlace(Position position, Cards due) {
    if (due.isEmpty()) {
      return MoveRefusal.DEAD_END.violation();
    }
    boolean onlyReclaimed = due.minus(position.turn().owed()).isEmpty();
    return (onlyReclaimed ? MoveRefusal.NO_PLACE_FOR_JOKER : MoveRefusal.NO_PLACE_FOR_CARD).of(due);
  }

  private Violation reason() {
    boolean fitsTable = Iterables.any(position.table(), this::fits);
    boolean makesMeld = listings.canMeld(position.hand(), card);
    if (TableAccess.isTooEarly(position)) {
      return MoveRefusal.DUE_TOO_EARLY
          .of(card)
          .withFigure("turn", position.settings().openingFromTurn);
    } else if (TableAccess.mustOpen(position) && (fitsTable || makesMeld)) {
      boolean mayLayOff = fitsTable && !position.settings().layOffWaits;
      return shortfall(mayLayOff ? null : card);
    }
    Cards hand = position.hand();
    boolean takesWholeHand =
        hand.size() == 1
            ? fitsTable && TableAccess.isOpen(position)
            : TableAccess.mayMeld(position) && position.rules().validator.check(hand).isValid();
    return takesWholeHand && position.settings().needsLastDiscard
        ? MoveRefusal.DUE_NO_DISCARD.of(position.due())
        : noPlace(position, position.due());
  }

  private boolean fits(TableMeld entry) {
    return TableAccess.mayUse(position, entry)
        && DuePlays.settles(position, card, entry)
        && !entry.layOffs(card, position.rules().validator).isEmpty();
  }

  /** What the openings lack that hold the wanted card or, with none, all openings. */
  private Violation shortfall(@Nullable Card wanted) {
    Requirement needs = position.openingRequirement(position.current());
    int best = bestValue(needs, wanted);
    if (best != NO_OPENING && best < needs.points()) {
      return MoveRefusal.DUE_TOO_FEW_POINTS
          .of(card)
          .withFigure("points", best)
          .withFigure("needed", needs.points());
    } else if (best == NO_OPENING
        && needs.cleanRuns() > 0
        && firstValue(needs.withPoints(0).withCleanRuns(0), wanted) != NO_OPENING) {
      return MoveRefusal.DUE_NO_CLEAN_RUN.of(card).withFigure("needed", needs.cleanRuns());
    } else if (best == NO_OPENING && needs.isContract()) {
      return MoveRefusal.DUE_NO_CONTRACT
          .of(card)
          .withFigure("sets", needs.sets())
          .withFigure("runs", needs.runs());
    }
    return MoveRefusal.DUE_NO_OPENING.of(card);
  }

  /**
   * The value of the richest melds that lack nothing but points, or of any that have enough. It
   * raises the bar until nothing passes it, since a large hand's openings do not come richest
   * first.
   */
  private int bestValue(Requirement needs, @Nullable Card wanted) {
    int best = NO_OPENING;
    while (best < needs.points()) {
      int better = firstValue(needs.withPoints(best + 1), wanted);
      if (better == NO_OPENING) {
        break;
      }
      best = better;
    }
    return best;
  }

  private int firstValue(Requirement needs, @Nullable Card wanted) {
    for (Solution opening : listings.openings(position.hand(), needs, wanted)) {
      if (hooksAllow(opening.melds())) {
        return opening.value();
      }
    }
    return NO_OPENING;
  }

  private boolean hooksAllow(List<Meld> melds) {
    Play play = MeldCandidates.play(position, melds);
    Violation refusal = judge.hookRefusal(position, play);
    return refusal == null || isAboutPoints(refusal);
  }
}
