package dev.rummy.game.internal.referee;

import com.google.common.collect.Iterables;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.game.Turn;
import dev.rummy.game.internal.position.HiddenCards;
import dev.rummy.game.internal.position.Position;
import dev.rummy.game.internal.position.Shuffle;
import dev.rummy.meld.Requirement;
import dev.rummy.solver.internal.CallBudget;
import dev.rummy.solver.internal.Listings;
import dev.rummy.solver.internal.Solution;
import dev.rummy.solver.internal.SolverAccess;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Deals the cards that a view hides, so that the player in turn can finish that turn. */
public final class Sampler {
  /** How many even deals are tried before a hand is built for that player. */
  private static final int EVEN_DEALS = 2_000;

  /** How many times that is begun afresh, and how many changes are tried each time. */
  private static final int CLIMBS = 400;

  private static final int CHANGES = 1_500;

  private final Position seen;
  private final Random random;
  private final Cards unplaced;
  private final int mover;

  private Sampler(Position seen, Random random) {
    this.seen = seen;
    this.random = random;
    this.unplaced = HiddenCards.unplaced(seen);
    this.mover = seen.turnSeat();
  }

  /** A position that gives this view. */
  public static Position sample(Position seen, Random random) {
    Sampler sampler = new Sampler(seen, random);
    for (int tries = 0; tries < EVEN_DEALS; tries++) {
      Position position = HiddenCards.fill(seen, sampler.unplaced, Shuffle.keyFrom(random));
      if (position.isOver() || canGoOn(position)) {
        return position;
      }
    }
    return sampler.withBuiltHand();
  }

  private static boolean canGoOn(Position position) {
    return turnCanGoOn(position)
        && (position.phase() != Turn.Phase.ANSWER || Referee.hasMove(position));
  }

  /** This looks at no hand but that of the player in turn, even while another seat is asked. */
  private static boolean turnCanGoOn(Position position) {
    return position.phase() == Turn.Phase.ANSWER
        ? new Judge(position).everyAnswerLeavesWayOut(position)
        : Referee.hasMove(position);
  }

  /** What makes a hand rare is the melds that it needs, so this climbs towards rich hands. */
  private Position withBuiltHand() {
    Cards certain = HiddenCards.certain(seen.hand(mover));
    for (int climb = 0; climb < CLIMBS; climb++) {
      Cards hand = climb(certain, climb % 2 == 0);
      if (hand != null) {
        Position position =
            HiddenCards.fill(
                HiddenCards.suppose(seen, mover, hand),
                unplaced.minus(hand.minus(certain)),
                Shuffle.keyFrom(random));
        if (canGoOn(position)) {
          return position;
        }
      }
    }
    throw new IllegalStateException(
        "no hand was found with which the hooks let seat " + mover + " finish its turn");
  }

  /** Changes a few hidden cards at a time, and keeps a change unless it makes the hand worse. */
  private @Nullable Cards climb(Cards certain, boolean forValue) {
    List<Card> pool = new ArrayList<>(Shuffle.of(unplaced, Shuffle.keyFrom(random)));
    pool.removeAll(seen.settings().setAside);

    int hidden = seen.hand(mover).size() - certain.size();
    int best = Integer.MIN_VALUE;
    for (int change = 0; change < CHANGES && hidden > 0; change++) {
      List<Card> changed = changed(pool, hidden, certain);
      Cards hand = certain.plus(changed.subList(0, hidden));
      int merit = merit(hand, forValue);
      if (merit >= best && turnCanGoOn(HiddenCards.suppose(seen, mover, hand))) {
        return hand;
      } else if (merit >= best) {
        best = merit;
        pool = changed;
      }
    }
    return null;
  }

  /** The pool with up to three cards brought into its hidden part, each close to the one before. */
  private List<Card> changed(List<Card> pool, int hidden, Cards certain) {
    List<Card> changed = new ArrayList<>(pool);
    Cards anchors = certain.plus(below(2) == 0 ? pool : pool.subList(0, hidden));
    Card last = anchors.get(below(anchors.size()));
    for (int count = below(3); count >= 0; count--) {
      int from = below(pool.size());
      for (int tries = 0; tries < pool.size() && !isClose(last, changed.get(from)); tries++) {
        from = below(pool.size());
      }
      last = changed.get(from);
      Collections.swap(changed, from, below(hidden));
    }
    return changed;
  }

  /** {@code Random.nextInt(bound)} gives other numbers in a browser than on the JVM. */
  private int below(int bound) {
    return (random.nextInt() >>> 1) % bound;
  }

  private static boolean isClose(Card one, Card other) {
    if (one.isJoker() || other.isJoker()) {
      return true;
    }
    int apart = Math.abs(one.rank().number() - other.rank().number());
    return one.suit() == other.suit() ? apart == 1 || apart == 12 : apart == 0;
  }

  /** Melding the due card comes first, then the runs that an opening needs, then worth or size. */
  private int merit(Cards hand, boolean forValue) {
    Listings listings = SolverAccess.listings(seen.rules().solver, CallBudget.UNLIMITED);
    Requirement shape = seen.openingRequirement(mover).withPoints(0);
    Cards due = seen.due();
    for (int level = 2; level >= 0; level--) {
      Requirement needs = level == 2 && forValue ? shape : Requirement.none();
      Card wanted = level == 0 || due.isEmpty() ? null : due.get(0);
      Solution richest = Iterables.getFirst(listings.openings(hand, needs, wanted), null);
      if (richest != null) {
        return level * 1_000_000 + (forValue ? richest.value() : richest.size() - hand.size());
      }
    }
    return Integer.MIN_VALUE;
  }
}
