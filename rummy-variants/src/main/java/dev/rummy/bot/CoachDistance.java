package dev.rummy.bot;

import dev.rummy.bot.Arrangement.Goal;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.meld.Requirement;
import dev.rummy.solver.Distance;
import dev.rummy.solver.SearchLimitException;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The solver's {@link Distance} for a seat in a round, or that of its {@link WaysOut} if it may lay
 * off. It counts the cards that are gone, and has no figure where the search would take too long.
 */
final class CoachDistance {
  /** The most cards for which a goal that is about every one of them is searched. */
  static final int LARGEST_WHOLE_HAND = 16;

  private final CoachGoal goal;
  private final OptionalInt steps;
  private final @Nullable Distance exact;
  private final Supplier<Cards> findWaits;
  private @Nullable Cards waits;
  private boolean cutShort;

  private CoachDistance(
      CoachGoal goal, OptionalInt steps, @Nullable Distance exact, Supplier<Cards> findWaits) {
    this.goal = goal;
    this.steps = steps;
    this.exact = exact;
    this.findWaits = findWaits;
  }

  /** The distance of the seat's hand, or of what its best discard leaves if it is to make one. */
  static CoachDistance of(CoachGoal goal) {
    return goal.isToDiscard() ? afterDraw(goal, goal.view.hand()) : of(goal, goal.view.hand());
  }

  /** The distance to show a player: of discards that leave as few steps, the one with most outs. */
  static CoachDistance withMostOuts(CoachGoal goal) {
    CoachDistance nearest = of(goal);
    if (!goal.isToDiscard() || nearest.steps.orElse(0) == 0) {
      return nearest;
    }
    Cards hand = goal.view.hand();
    CoachDistance best = null;
    for (Card card : goal.likelyDiscards(hand)) {
      CoachDistance after = of(goal, hand.minus(card));
      if (after.steps.equals(nearest.steps)) {
        int outs = after.outs();
        if (after.cutShort) {
          return after;
        }
        best = best == null || outs > best.outs() ? after : best;
      }
    }
    return best == null ? nearest : best;
  }

  /** The distance of what the best discard leaves of this hand. */
  static CoachDistance afterDraw(CoachGoal goal, Cards hand) {
    if (goal.kind == Goal.OPEN && !goal.requirement.everyCard()) {
      // An opening does without some cards anyway, so one search serves for every discard.
      return of(goal, hand);
    } else if (goal.kind == Goal.GO_OUT && !goal.needsLastDiscard() && isAllPlayed(goal, hand)) {
      return reached(goal);
    }
    CoachDistance best = none(goal);
    for (Card card : goal.likelyDiscards(hand)) {
      CoachDistance after = of(goal, hand.minus(card));
      if (after.cutShort || after.stepsOrFar() == 0) {
        return after;
      }
      best = after.stepsOrFar() < best.stepsOrFar() ? after : best;
    }
    return best;
  }

  /** The distance of a hand that is kept whole. */
  static CoachDistance of(CoachGoal goal, Cards hand) {
    if (goal.lacksCanastas()) {
      return none(goal);
    }
    try {
      return goal.kind == Goal.GO_OUT && !goal.table.isEmpty()
          ? withLayOffs(goal, hand)
          : byMelds(goal, hand);
    } catch (SearchLimitException e) {
      return cutShort(goal);
    }
  }

  private static CoachDistance byMelds(CoachGoal goal, Cards hand) {
    boolean wholeHand = goal.kind != Goal.OPEN || goal.requirement.everyCard();
    if (wholeHand && hand.size() > LARGEST_WHOLE_HAND) {
      return cutShort(goal);
    }
    return goal.distance(hand)
        .map(far -> new CoachDistance(goal, OptionalInt.of(far.steps()), far, far::waits))
        .orElse(none(goal));
  }

  private static CoachDistance withLayOffs(CoachGoal goal, Cards hand) {
    CoachGoal.Plays now = goal.plays(hand);
    if (now.stuck().isEmpty()) {
      return reached(goal);
    } else if (hand.size() - now.forTable().size() > LARGEST_WHOLE_HAND) {
      return cutShort(goal);
    }
    WaysOut ways = new WaysOut(goal, hand, now);
    return new CoachDistance(goal, ways.steps(), null, ways::waits);
  }

  private static boolean isAllPlayed(CoachGoal goal, Cards hand) {
    return goal.view.openingRequirement().equals(Requirement.none())
        && !goal.lacksCanastas()
        && goal.plays(hand).stuck().isEmpty();
  }

  static CoachDistance reached(CoachGoal goal) {
    return new CoachDistance(goal, OptionalInt.of(0), null, Cards::of);
  }

  private static CoachDistance none(CoachGoal goal) {
    return new CoachDistance(goal, OptionalInt.empty(), null, Cards::of);
  }

  private static CoachDistance cutShort(CoachGoal goal) {
    CoachDistance unknown = none(goal);
    unknown.cutShort = true;
    return unknown;
  }

  OptionalInt steps() {
    return steps;
  }

  /** The steps, or more than any hand has if there is no figure. */
  int stepsOrFar() {
    return steps.orElse(Integer.MAX_VALUE);
  }

  Cards waits() {
    if (waits == null) {
      try {
        waits = findWaits.get();
      } catch (SearchLimitException e) {
        cutShort = true;
        waits = Cards.of();
      }
    }
    return waits;
  }

  /** How many of the unseen cards are waits. */
  int outs() {
    return waits().stream().mapToInt(goal.view.unseenCards()::count).sum();
  }

  /** Whether a search that has been asked for so far was given up. */
  boolean isCutShort() {
    return cutShort;
  }

  /** The solver's answer, if it has one and its waits are within reach. */
  Optional<Distance> withWaits() {
    waits();
    return cutShort ? Optional.empty() : Optional.ofNullable(exact);
  }
}
