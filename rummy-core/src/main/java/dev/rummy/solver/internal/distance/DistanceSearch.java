package dev.rummy.solver.internal.distance;

import com.google.common.collect.ImmutableList;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.meld.Meld;
import dev.rummy.meld.Requirement;
import dev.rummy.meld.internal.CardBits;
import dev.rummy.rules.Violation;
import dev.rummy.solver.internal.CallBudget;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The questions about one hand and one requirement. It keeps nothing between them. */
public final class DistanceSearch {
  /**
   * A hand that meets the requirement, by its melds or by its pairs.
   *
   * @param draws how many cards must be drawn for it
   * @param pairs the cards that the hand holds of each pair, where it holds any
   */
  public record Target(int draws, ImmutableList<Meld> melds, ImmutableList<Cards> pairs) {}

  private final Goal goal;

  private DistanceSearch(Goal goal) {
    this.goal = goal;
  }

  /** The search for a hand, if one pack could supply both it and the cards that are gone. */
  public static DistanceSearch of(Shapes shapes, Cards hand, Requirement requirement, Cards gone) {
    Cards seen = gone.isEmpty() ? hand : hand.plus(gone);
    Violation excess = shapes.limits.excess(seen);
    if (excess != null) {
      throw new IllegalArgumentException(
          (gone.isEmpty() ? "" : "in the hand and the cards that are gone: ") + excess.message());
    }
    Pile toCome = shapes.pack.minus(Pile.of(seen)).only(~shapes.limits.setAside());
    return new DistanceSearch(new Goal(shapes, Pile.of(hand), toCome, requirement, hand.size()));
  }

  /** The search for the hand without one of its cards, which is then gone. */
  public DistanceSearch without(Card card) {
    Pile hand = goal.hand().minus(Pile.of(Cards.of(card)));
    return new DistanceSearch(
        new Goal(goal.shapes(), hand, goal.toCome(), goal.requirement(), goal.size() - 1));
  }

  /**
   * A target that takes the fewest draws; nothing if there is none. Of two that are as near, it is
   * the one of melds, unless the hand is all pairs already.
   */
  public Optional<Target> nearest() {
    Optional<Target> pairs = nearestPairs();
    int most = pairs.map(Target::draws).orElse(Math.min(goal.size(), goal.toCome().size()));
    if (pairs.isPresent() && most == 0) {
      return pairs;
    }
    CallBudget budget = CallBudget.forOneCall();
    for (int draws = 0; draws <= most; draws++) {
      List<Meld> melds = new ShapeSearch(goal, draws, budget).target();
      if (melds != null) {
        return Optional.of(new Target(draws, ImmutableList.copyOf(melds), ImmutableList.of()));
      }
    }
    return pairs;
  }

  private Optional<Target> nearestPairs() {
    return goal.requirement().allowsPairs() ? new PairSearch(goal).nearest() : Optional.empty();
  }

  /** The cards that any of the nearest targets draws, sorted. */
  public Cards waits(Target nearest) {
    int draws = nearest.draws();
    boolean byPairs =
        draws > 0 && nearestPairs().filter(pairs -> pairs.draws() == draws).isPresent();
    return Pile.list(
        (nearest.pairs().isEmpty() ? waitsOfMelds(goal, draws) : 0)
            | (byPairs ? new PairSearch(goal).waits() : 0));
  }

  /** The cards to come that make a pair with this one, sorted. */
  public Cards partners(Card single) {
    return Pile.list(goal.toCome().cards() & (CardBits.withJoker(single) | goal.shapes().wild));
  }

  /**
   * The cards that bring some of a meld's cards nearer to any meld of its kind and size, sorted.
   */
  public Cards waits(Cards held, Meld meld, boolean clean) {
    Requirement one =
        Requirement.none()
            .withContract(meld.isSet() ? 1 : 0, meld.isRun() ? 1 : 0)
            .withCleanRuns(clean ? 1 : 0)
            .withEveryCard();
    return Pile.list(
        waitsOfMelds(
            new Goal(goal.shapes(), Pile.of(held), goal.toCome(), one, meld.size()),
            meld.size() - held.size()));
  }

  private static long waitsOfMelds(Goal goal, int draws) {
    return draws == 0 ? 0 : new ShapeSearch(goal, draws, CallBudget.forOneCall()).waits();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DistanceSearch that && goal.equals(that.goal);
  }

  @Override
  public int hashCode() {
    return goal.hashCode();
  }
}
