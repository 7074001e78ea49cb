package dev.rummy.bot;

import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.solver.Distance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;

/**
 * The shortest ways found to empty a hand that may lay off, which the solver's distance does not
 * know of. Every card is tried as the last draw. For a longer way, the loneliest cards are given up
 * for some that the table takes, and the solver makes melds of the rest.
 */
final class WaysOut {
  /** The fewest cards of a meld. */
  private static final int MELD = 3;

  private final CoachGoal goal;
  private final Cards stuck;

  /** The cards that may come and that the table would take, and how many it has room for. */
  private Cards fitting = Cards.of();

  private final int room;

  private int steps = Integer.MAX_VALUE;
  private Cards draws = Cards.of();
  private final List<Distance> ownMelds = new ArrayList<>();

  /** Searches for a hand that has these plays now, and some card that is stuck. */
  WaysOut(CoachGoal goal, Cards hand, CoachGoal.Plays now) {
    this.goal = goal;
    this.stuck = now.stuck();
    this.room =
        goal.layingOff(now.forTable().plus(goal.live)).forTable().minus(now.forTable()).size();
    Cards rest = hand.minus(now.forTable());
    // Rearranging the table for every card that may come would take too long.
    boolean rearranges = GameTraits.rearranges(goal.view);
    List<Bridge> bridges = new ArrayList<>();
    for (Card card : goal.live.sorted().distinct()) {
      CoachGoal.Plays next =
          rearranges ? goal.layingOff(stuck.plus(card)) : goal.playsBeforeDiscard(hand.plus(card));
      if (goal.hasDiscards() && goal.goesOutWith(next)) {
        keepIfShortest(1, Cards.of(card));
      }
      Cards left = (rearranges ? rest : hand).plus(card).minus(next.forTable());
      if (left.count(card) <= rest.count(card) && next.forTable().contains(card)) {
        fitting = fitting.plus(card);
        if (left.size() < rest.size()) {
          bridges.add(new Bridge(card, left));
        }
      }
    }
    if (steps > 1 || rearranges) {
      follow(rest, Cards.of());
      bridges.forEach(bridge -> follow(bridge.left, Cards.of(bridge.card)));
    }
  }

  /** A card whose lay-off makes a place for some of the hand, and the cards that are then left. */
  private record Bridge(Card card, Cards left) {}

  /** Gives up one card after another, each for a lay-off, of which the bridge is the first. */
  private void follow(Cards cards, Cards bridge) {
    Cards kept = cards;
    for (int given = 0; given <= Math.min(steps, room); given++) {
      Cards laidOff = given > bridge.size() ? fitting : bridge;
      if (given >= bridge.size()) {
        finish(kept, given, laidOff);
      }
      if (kept.isEmpty()) {
        return;
      }
      kept = kept.minus(loneliest(kept));
    }
  }

  private void finish(Cards kept, int given, Cards laidOff) {
    if (kept.isEmpty()) {
      keepIfShortest(given, laidOff);
    } else if (kept.size() >= MELD && goal.mayMeld()) {
      goal.distance(kept)
          .ifPresent(
              far -> {
                if (keepIfShortest(given + far.steps(), laidOff)) {
                  ownMelds.add(far);
                }
              });
    }
  }

  private Card loneliest(Cards cards) {
    Cards loose = cards.minus(cards.minus(stuck));
    return Collections.min(
        loose.isEmpty() ? cards : loose,
        Comparator.comparing(goal.validator::isWild)
            .thenComparingLong(
                card -> loose.stream().filter(other -> goal.areNeighbours(card, other)).count()));
  }

  private boolean keepIfShortest(int length, Cards needed) {
    if (length < steps) {
      steps = length;
      draws = Cards.of();
      ownMelds.clear();
    }
    if (length == steps) {
      draws = draws.plus(needed);
    }
    return length == steps;
  }

  OptionalInt steps() {
    return steps == Integer.MAX_VALUE ? OptionalInt.empty() : OptionalInt.of(steps);
  }

  /** The cards that any of the shortest ways needs: each once, and sorted. */
  Cards waits() {
    return ownMelds.stream().map(Distance::waits).reduce(draws, Cards::plus).sorted().distinct();
  }
}
