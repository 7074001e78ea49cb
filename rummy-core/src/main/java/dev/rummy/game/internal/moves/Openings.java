package dev.rummy.game.internal.moves;

import static java.util.Comparator.comparingInt;

import com.google.common.collect.FluentIterable;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.game.internal.position.Position;
import dev.rummy.meld.Group;
import dev.rummy.meld.Meld;
import dev.rummy.meld.Requirement;
import dev.rummy.meld.internal.MeldLimits;
import dev.rummy.solver.Partition;
import dev.rummy.solver.Solver;
import dev.rummy.solver.internal.Listings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** The openings of the current hand, richest first, with those that only a rummy allows. */
final class Openings {
  private static final Requirement EVERY_CARD = Requirement.none().withEveryCard();

  /** An opening, and whether it was found among the rummies. */
  private record Found(Partition split, boolean asRummy) {}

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
    if (position.hand().size() <= MeldLimits.HAND_MAX) {
      return merged(ordinary, wanted);
    }
    // A large hand is costly to meld whole, and its openings need not come richest first.
    return Iterables.concat(ordinary, () -> merged(ImmutableList.of(), wanted).iterator());
  }

  /** Repeats are dropped after the merge, so that no list is read further than is needed. */
  private Iterable<Partition> merged(Iterable<Partition> ordinary, Cards wanted) {
    List<Cards> rummies = Rummies.with(position, wanted);
    if (rummies.isEmpty()) {
      return ordinary;
    }
    List<Iterable<Found>> lists = new ArrayList<>();
    lists.add(Iterables.transform(ordinary, split -> new Found(split, false)));
    for (Cards melded : rummies) {
      lists.add(
          Iterables.transform(
              Listings.of(solver).openings(melded, EVERY_CARD, null),
              split -> new Found(split, true)));
    }
    return FluentIterable.from(
            Iterables.mergeSorted(lists, comparingInt((Found found) -> -found.split.meldValue())))
        .filter(found -> !found.asRummy || !meetsConditions(found.split))
        .transform(Found::split);
  }

  private boolean meetsConditions(Partition rummy) {
    if (needs.withPoints(0).withCleanRuns(0).equals(Requirement.none())) {
      // The usual conditions are told without reading the melds again.
      return rummy.meldValue() >= needs.points()
          && rummy.melds().stream().filter(Meld::isCleanRun).count() >= needs.cleanRuns();
    }
    List<Group> groups = Lists.transform(rummy.melds(), Meld::toGroup);
    return !(needs.everyCard() && Group.cardsOf(groups).size() < position.hand().size())
        && solver.meldValidator().checkOpening(groups, needs).isValid();
  }
}
