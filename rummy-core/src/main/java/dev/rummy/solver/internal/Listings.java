package dev.rummy.solver.internal;

import static java.util.Objects.requireNonNull;

import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.meld.Meld;
import dev.rummy.meld.Requirement;
import dev.rummy.solver.Partition;
import dev.rummy.solver.Solver;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The lists that only the referee asks a solver for. They take a hand of any size that the pack can
 * supply, and are found as they are read. Openings come richest first, unless a hand has so many
 * wild cards that this would fill a small heap.
 */
public abstract class Listings {
  private static volatile @Nullable Function<Solver, Listings> door;

  /** The lists of a solver. */
  public static Listings of(Solver solver) {
    return requireNonNull(door).apply(solver);
  }

  /** {@link Solver} calls this when it is loaded, and so keeps these lists out of its API. */
  public static void install(Function<Solver, Listings> ofSolver) {
    door = ofSolver;
  }

  /** The hand's {@link Solver#melds}, the richest first. */
  public abstract Iterable<Meld> richestMelds(Cards hand);

  /** Those of the hand's melds that hold this card, the smallest first. */
  public abstract Iterable<Meld> meldsWith(Cards hand, Card card);

  /**
   * Those of the {@link Solver#openings} whose melds, and the cards that they leave, pass any test.
   * The test is also asked about some of an opening's melds, and if it fails there, no more are
   * tried with them. So where it refuses some melds, it must refuse them with any others.
   */
  public abstract Iterable<Partition> openings(
      Cards hand, Requirement requirement, @Nullable BiPredicate<List<Meld>, Cards> leaves);

  /** Those of the openings that meld this card. */
  public abstract Iterable<Partition> openingsWith(Cards hand, Requirement requirement, Card card);

  /**
   * The openings that meld any such card of the hand and pass any such test, for one who needs only
   * one. They come as they are soonest found, and the first may come again.
   */
  public abstract Iterable<Partition> anyOpenings(
      Cards hand,
      Requirement requirement,
      @Nullable Card card,
      @Nullable BiPredicate<List<Meld>, Cards> leaves);
}
