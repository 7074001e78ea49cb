package dev.rummy.game;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.meld.Meld;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Decides whether a turn can still be finished, by one depth-first search over the ordinary moves.
 * Nearly always the first discard settles it. Otherwise moves that play a card which is due come
 * first, and no position is tried twice.
 */
final class FinishSearch {
  /** A turn whose way out is not found among this many positions counts as a dead end. */
  static final int MAX_POSITIONS = 100_000;

  private final Set<Object> tried = new HashSet<>();

  private FinishSearch() {}

  static boolean canFinishAfter(Position position, Play play) {
    if (!Phases.ruleOf(play.move()).needsFollowUp() || plainlyLeavesDiscard(position, play)) {
      return true;
    }
    Position next = Referee.after(position, play);
    return canFinishAtOnce(next) || new FinishSearch().canFinishLater(next);
  }

  /** A short cut only: nothing can be due, and a card stays in hand that was not just taken. */
  private static boolean plainlyLeavesDiscard(Position position, Play play) {
    if (!position.rules.hooks.isEmpty() || !position.due().isEmpty()) {
      return false;
    }
    Cards hand = position.hand();
    Card taken = position.turn.taken;
    Move move = play.move();
    if (move.kind() == Move.Kind.TAKE) {
      return position.rules.take == GameRules.Take.FREE
          && hand.size() > hand.count(position.discards.last());
    }
    return move.kind() != Move.Kind.RECLAIM
        && (taken == null || hand.size() - hand.count(taken) > move.cardCount());
  }

  private static boolean canFinishAtOnce(Position position) {
    for (MoveRule rule : Phases.allowedIn(position.turn.phase)) {
      if (!rule.needsFollowUp()
          && rule.isPartOf(position.rules)
          && rule.anyCandidate(
              position, play -> MoveHooks.refusal(position, play.move()) == null)) {
        return true;
      }
    }
    return position.isOver();
  }

  private boolean canFinishLater(Position position) {
    Cards due = position.due();
    if (isHopeless(position, due) || tried.size() >= MAX_POSITIONS || !tried.add(key(position))) {
      return false;
    }
    Predicate<Play> playsDue = play -> !Collections.disjoint(due, play.move().cards());
    return (!due.isEmpty() && anyLeadsOut(position, playsDue))
        || anyLeadsOut(position, playsDue.negate());
  }

  /** A position within one turn. The order in which melds reached the table does not matter. */
  private static Object key(Position position) {
    Multiset<Object> table = HashMultiset.create();
    for (int i = 0; i < position.table.size(); i++) {
      table.add(Maps.immutableEntry(position.table.get(i), position.owners.get(i)));
    }
    return ImmutableList.of(position.hand(), position.turn, table);
  }

  private boolean anyLeadsOut(Position position, Predicate<Play> worthTrying) {
    return Referee.anyCandidate(
        position,
        play -> {
          if (!worthTrying.test(play) || MoveHooks.refusal(position, play.move()) != null) {
            return false;
          }
          Position next = Referee.after(position, play);
          return canFinishAtOnce(next) || canFinishLater(next);
        });
  }

  /** A short cut only: with the table out of reach, a card that is due needs a meld in the hand. */
  private static boolean isHopeless(Position position, Cards due) {
    if (due.isEmpty() || TableAccess.mayOpenThisTurn(position)) {
      return false;
    }
    List<Meld> melds = position.rules.solver.melds(position.hand());
    return due.stream()
        .anyMatch(card -> melds.stream().noneMatch(meld -> meld.cards().contains(card)));
  }
}
