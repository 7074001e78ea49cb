package dev.rummy.game.internal.moves;

import static java.util.Comparator.comparingInt;

import com.google.common.collect.FluentIterable;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Iterators;
import com.google.common.collect.Multiset;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.game.internal.position.Position;
import dev.rummy.meld.Meld;
import dev.rummy.meld.Requirement;
import dev.rummy.meld.internal.MeldLimits;
import dev.rummy.solver.Partition;
import dev.rummy.solver.Solver;
import dev.rummy.solver.internal.Listings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** The openings of the current hand, richest first, with those that only a rummy allows. */
final class Openings {
  private static final Requirement EVERY_CARD = Requirement.none().withEveryCard();

  /** With more different cards of wild ranks than this, a hand holds thousands of melds. */
  private static final int MOST_WILD_NAMES = 4;

  private static final Comparator<Found> RICHEST_FIRST =
      comparingInt((Found found) -> -found.split.meldValue()).thenComparingInt(Found::list);

  /** An opening, and the number of the list that it came from. */
  private record Found(Partition split, int list) {}

  private final Position position;
  private final Solver solver;
  private final Requirement needs;

  private Openings(Position position) {
    this.position = position;
    this.solver = position.rules().solver;
    this.needs = position.openingRequirement(position.current());
  }

  /** At least those that pass the test, if there is one. */
  static Iterable<Partition> leaving(
      Position position, @Nullable BiPredicate<List<Meld>, Cards> leaves) {
    Openings of = new Openings(position);
    return of.withRummies(
        Listings.of(of.solver).openings(position.hand(), of.needs, leaves), Cards.of());
  }

  /** Those that meld this card. */
  static Iterable<Partition> with(Position position, Card card) {
    Openings of = new Openings(position);
    return of.withRummies(
        Listings.of(of.solver).openingsWith(position.hand(), of.needs, card), Cards.of(card));
  }

  /** Those that meld any such card and may pass any such test, as they are soonest found. */
  static Iterable<Partition> any(
      Position position, @Nullable Card card, @Nullable BiPredicate<List<Meld>, Cards> leaves) {
    Openings of = new Openings(position);
    Cards wanted = card == null ? Cards.of() : Cards.of(card);
    return Iterables.concat(
        Listings.of(of.solver).anyOpenings(position.hand(), of.needs, card, leaves),
        () -> of.anyRummy(wanted).iterator());
  }

  private Iterable<Partition> anyRummy(Cards wanted) {
    return FluentIterable.from(Rummies.with(position, wanted))
        .transformAndConcat(
            melded -> Listings.of(solver).anyOpenings(melded, EVERY_CARD, null, null));
  }

  private Iterable<Partition> withRummies(Iterable<Partition> ordinary, Cards wanted) {
    if (!position.settings().openingWaived) {
      return ordinary;
    } else if (isVast()) {
      return withoutRepeats(
          Iterables.concat(
              ordinary,
              () -> merged(ImmutableList.of(), Rummies.with(position, wanted)).iterator()));
    }
    List<Cards> rummies = Rummies.with(position, wanted);
    return rummies.isEmpty() ? ordinary : withoutRepeats(merged(ordinary, rummies));
  }

  /** Such a hand's rummies come last: they are costly to find, or so many as to hide all else. */
  private boolean isVast() {
    Cards hand = position.hand();
    return hand.size() > MeldLimits.HAND_MAX
        || Long.bitCount(hand.bits(0) & position.rules().wild) > MOST_WILD_NAMES;
  }

  private Iterable<Partition> merged(Iterable<Partition> ordinary, List<Cards> rummies) {
    List<Iterable<Found>> lists = new ArrayList<>();
    lists.add(Iterables.transform(ordinary, split -> new Found(split, 0)));
    for (Cards melded : rummies) {
      int list = lists.size();
      lists.add(
          Iterables.transform(
              Listings.of(solver).openings(melded, EVERY_CARD, null),
              split -> new Found(split, list)));
    }
    return Iterables.transform(Iterables.mergeSorted(lists, RICHEST_FIRST), Found::split);
  }

  /** A rummy that meets the conditions is an ordinary opening too. */
  private Iterable<Partition> withoutRepeats(Iterable<Partition> openings) {
    return () -> {
      Set<Multiset<Meld>> seen = new HashSet<>();
      return Iterators.filter(
          openings.iterator(),
          split ->
              MeldMove.size(split.melds()) < position.hand().size() - 1
                  || seen.add(ImmutableMultiset.copyOf(split.melds())));
    };
  }
}
