package dev.rummy.variants;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Comparator.comparingInt;

import com.google.common.collect.ImmutableSet;
import dev.rummy.card.Cards;
import dev.rummy.game.GameRules;
import dev.rummy.meld.Meld;
import dev.rummy.score.RoundFacts;
import dev.rummy.score.RoundResult;
import dev.rummy.score.ScoreHook;
import dev.rummy.solver.Partition;
import java.util.Collections;
import java.util.List;

/**
 * Scores one knock at {@link Gin}. Where a house seats more than two, the knocker settles with each
 * defender, unless the best of them undercuts.
 */
final class Knock {
  private static final ImmutableSet<String> KEPT = ImmutableSet.of("hand", "drop");

  private final ScoreHook.Context context;
  private final RoundFacts facts;
  private final int knocker;
  private final List<Integer> defenders;
  private RoundResult result;

  Knock(ScoreHook.Context context, List<Integer> defenders) {
    this.context = context;
    this.facts = context.result().facts();
    this.knocker = context.winner();
    this.defenders = defenders;
    this.result = context.result().withoutItems();
  }

  RoundResult score() {
    checkArgument(
        facts.heldCards(knocker).isPresent() || facts.heldPoints(knocker).isPresent(),
        "enter the cards or the deadwood of seat %s, which knocked; for gin it is 0",
        knocker);
    boolean gin = deadwood(knocker) == 0;
    checkArgument(
        !keptEveryCard()
            || (gin
                && context.options().get(GameRules.DISCARD_TO_GO_OUT)
                    == GameRules.LastDiscard.OPTIONAL),
        "seat %s knocked with no discard, which takes big gin and rules that allow it",
        knocker);
    if (!gin) {
      defenders.forEach(this::layOff);
    }
    int best = Collections.min(defenders, comparingInt(this::deadwood));
    if (!gin && deadwood(best) <= deadwood(knocker)) {
      result = result.withWinner(best);
      settle(knocker, best);
      result =
          result.charge(knocker, "undercut", context.options().get(Gin.UNDERCUT_BONUS), Cards.of());
    } else {
      defenders.forEach(defender -> settle(defender, knocker));
      if (gin) {
        defenders.forEach(this::chargeGinBonus);
      }
    }
    return withCoreItems();
  }

  /**
   * Lay-offs need the cards of both hands; deadwood that was entered has them taken off already.
   */
  private void layOff(int defender) {
    if (facts.heldCards(defender).isPresent() && result.arrangement(knocker).isPresent()) {
      List<Meld> shown = result.arrangement(knocker).get().melds();
      result =
          result.withArrangement(
              defender, context.solver().partition(facts.heldCards(defender).get(), shown));
    }
  }

  private boolean keptEveryCard() {
    int dealt = Collections.max(context.options().get(GameRules.DEAL_CARDS));
    return facts.rummy() != RoundFacts.Rummy.NONE
        || facts.heldCards(knocker).orElse(Cards.of()).size() > dealt;
  }

  private int deadwood(int seat) {
    return result
        .arrangement(seat)
        .map(Partition::deadwoodPoints)
        .orElseGet(() -> facts.heldPoints(seat).getAsInt());
  }

  private Cards looseCards(int seat) {
    return result.arrangement(seat).map(Partition::deadwood).orElse(Cards.of());
  }

  private void settle(int loser, int winner) {
    result = result.charge(loser, "hand", deadwood(loser), looseCards(loser));
    if (deadwood(winner) > 0) {
      result = result.charge(loser, "winners-deadwood", -deadwood(winner), looseCards(winner));
    }
  }

  private void chargeGinBonus(int defender) {
    boolean big = keptEveryCard();
    result =
        result.charge(
            defender,
            big ? "big-gin" : "gin",
            context.options().get(big ? Gin.BIG_BONUS : Gin.BONUS),
            Cards.of());
  }

  /** What the core's options add stands: those who left pay, and multipliers and bonuses apply. */
  private RoundResult withCoreItems() {
    for (RoundResult.Item item : context.result().items()) {
      if (item.isMultiplier()) {
        result = result.times(item.seat(), item.code(), item.amount());
      } else if (!KEPT.contains(item.code())) {
        result = result.plus(item.seat(), item.code(), item.amount());
      } else if (!defenders.contains(item.source())) {
        result = result.charge(item.source(), item.code(), item.amount(), item.cards());
      }
    }
    return result;
  }
}
