package dev.rummy.solver;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.meld.Meld;
import dev.rummy.meld.Requirement;
import dev.rummy.solver.internal.distance.DistanceSearch;
import dev.rummy.solver.internal.distance.Shapes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How far a hand is from meeting a requirement, and which cards bring it nearer.
 *
 * <pre>{@code
 * Cards hand = Cards.parse("5H 6H 9C 9D 9S KD");
 * Distance far = solver.distance(hand, Requirement.none().withEveryCard()).get();
 * far.steps();     // 1
 * far.waits();     // [4H, 7H]
 * far.melds();     // [9C 9D 9S]
 * far.nearMelds(); // [[5H, 6H] waiting for [4H, 7H]]
 * far.loose();     // [KD]
 * }</pre>
 *
 * <p>Every answer is exact. {@link #melds}, {@link #pairs}, {@link #nearMelds} and {@link #loose}
 * divide the hand by one shortest way to the requirement, which is the same whatever the order of
 * the hand. The waits and the discards are worked out only when they are asked for.
 */
public final class Distance {
  private final DistanceSearch search;
  private final Cards hand;
  private final Requirement requirement;
  private final DistanceSearch.Target target;

  /** Threads may race to fill this in, which is harmless: they find equal, immutable cards. */
  private volatile @Nullable Cards waits;

  private Distance(
      DistanceSearch search, Cards hand, Requirement requirement, DistanceSearch.Target target) {
    this.search = search;
    this.hand = hand;
    this.requirement = requirement;
    this.target = target;
  }

  static Optional<Distance> of(
      Shapes shapes, List<Card> hand, Requirement requirement, List<Card> gone) {
    Cards cards = Cards.copyOf(hand);
    return of(
        DistanceSearch.of(shapes, cards, requirement, Cards.copyOf(gone)), cards, requirement);
  }

  private static Optional<Distance> of(DistanceSearch search, Cards hand, Requirement requirement) {
    return exactly(search::nearest).map(target -> new Distance(search, hand, requirement, target));
  }

  private static <T> T exactly(Supplier<T> search) {
    return SearchLimitException.ifSpent(
        search,
        "an exact distance is past the search limit: the hand has too many ways to try for this requirement, or against the meld hooks");
  }

  /**
   * The fewest cards of the hand that must be exchanged, one for one, for cards that are neither in
   * it nor gone. It is 0 if the hand meets the requirement.
   */
  public int steps() {
    return target.draws();
  }

  /**
   * The cards whose draw, followed by the best discard, saves a step: each once, and sorted.
   *
   * @throws SearchLimitException if a meld hook or a huge hand puts them out of reach
   */
  public Cards waits() {
    Cards known = waits;
    if (known == null) {
      known = exactly(() -> search.waits(target));
      waits = known;
    }
    return known;
  }

  /**
   * The distance of the hand that this discard leaves, which is one card smaller; nothing if no
   * exchange will then do. The card is gone.
   *
   * @throws IllegalArgumentException if the card is not in the hand
   * @throws SearchLimitException if a meld hook or a huge hand puts the answer out of reach
   */
  public Optional<Distance> afterDiscard(Card card) {
    checkArgument(hand.contains(card), "%s is not in the hand", card);
    return of(search.without(card), hand.minus(card), requirement);
  }

  /** The melds on the way to the requirement that the hand already holds. */
  public ImmutableList<Meld> melds() {
    return parts().stream()
        .filter(part -> part.missing() == 0)
        .map(Part::meld)
        .collect(ImmutableList.toImmutableList());
  }

  /**
   * The pairs that the hand already holds, if the way that is shown is {@linkplain
   * Requirement#orPairs by pairs}. There are then no {@link #melds}. That way is shown if it is the
   * shorter one, or if the hand is all pairs.
   */
  public ImmutableList<Cards> pairs() {
    return target.pairs().stream()
        .filter(pair -> pair.size() == 2)
        .collect(ImmutableList.toImmutableList());
  }

  /**
   * The melds on the way to the requirement of which the hand holds some cards, but not all. On a
   * way by pairs, each is one card that waits for its partner.
   *
   * @throws SearchLimitException if a meld hook or a huge hand puts their waits out of reach
   */
  public ImmutableList<NearMeld> nearMelds() {
    ImmutableList.Builder<NearMeld> near = ImmutableList.builder();
    for (Part part : parts()) {
      if (part.missing() > 0 && !part.held.isEmpty()) {
        Cards fitting = exactly(() -> search.waits(part.held, part.meld, part.mustBeClean));
        near.add(new NearMeld(part.held, part.missing(), fitting.minus(fitting.minus(waits()))));
      }
    }
    for (Cards pair : target.pairs()) {
      if (pair.size() == 1) {
        near.add(new NearMeld(pair, 1, search.partners(pair.get(0))));
      }
    }
    return near.build();
  }

  /**
   * The cards in none of the {@link #melds}, {@link #pairs} and {@link #nearMelds}, sorted. They
   * may hold further melds, which the requirement does not need.
   */
  public Cards loose() {
    Cards loose = hand.sorted();
    for (Meld meld : target.melds()) {
      loose = loose.minus(meld.cards());
    }
    return target.pairs().stream().reduce(loose, Cards::minus);
  }

  /** A meld of the target, and those of its cards that come from the hand. */
  private record Part(Meld meld, Cards held, boolean mustBeClean) {
    int missing() {
      return meld.size() - held.size();
    }
  }

  private List<Part> parts() {
    List<Part> parts = new ArrayList<>();
    Cards left = hand;
    for (Meld meld : target.melds()) {
      Cards held = meld.cards().minus(meld.cards().minus(left));
      parts.add(new Part(meld, held, parts.size() < requirement.cleanRuns()));
      left = left.minus(held);
    }
    return parts;
  }

  /** Whether the other is the distance of the same cards, asked under the same terms. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Distance that && search.equals(that.search);
  }

  @Override
  public int hashCode() {
    return search.hashCode();
  }

  /** Such as {@code 2 steps from 51 points, 1 clean run}. */
  @Override
  public String toString() {
    return steps() + (steps() == 1 ? " step from " : " steps from ") + requirement;
  }

  /** Cards of a hand that are to become one meld, or one pair. */
  public static final class NearMeld {
    private final Cards cards;
    private final int missing;
    private final Cards waits;

    private NearMeld(Cards cards, int missing, Cards waits) {
      this.cards = cards;
      this.missing = missing;
      this.waits = waits;
    }

    /** The cards that are held, in the order in which they would lie. */
    public Cards cards() {
      return cards;
    }

    /** How many more cards the meld needs. */
    public int missing() {
      return missing;
    }

    /** Those of the hand's {@linkplain Distance#waits waits} that can be among them, sorted. */
    public Cards waits() {
      return waits;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof NearMeld that
          && cards.equals(that.cards)
          && missing == that.missing
          && waits.equals(that.waits);
    }

    @Override
    public int hashCode() {
      return Objects.hash(cards, missing, waits);
    }

    /** Such as {@code [5H, 6H] waiting for [4H, 7H]}. */
    @Override
    public String toString() {
      return cards + " waiting for " + waits;
    }

    @JsonValue
    private Object refuseJson() {
      throw new UnsupportedOperationException("Distance.NearMeld has no JSON form");
    }
  }

  @JsonValue
  private Object refuseJson() {
    throw new UnsupportedOperationException("Distance has no JSON form");
  }
}
