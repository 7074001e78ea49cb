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
import dev.rummy.meld.internal.CardValues;
import dev.rummy.meld.internal.MeldLimits;
import dev.rummy.solver.Partition;
import dev.rummy.solver.Solver;
import dev.rummy.solver.internal.HandCheck;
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
        () -> Iterables.concat(Lists.transform(of.rummies(wanted), of::anyOfAll)).iterator());
  }

  private Iterable<Partition> anyOfAll(Cards melded) {
    return Listings.of(solver).anyOpenings(melded, EVERY_CARD, null, null);
  }

  /** Repeats are dropped after the merge, so that no list is read further than is needed. */
  private Iterable<Partition> withRummies(Iterable<Partition> ordinary, Cards wanted) {
    List<Cards> rummies = rummies(wanted);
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

  /** The parts of the hand with the wanted cards that only a rummy's waiver might let it meld. */
  private List<Cards> rummies(Cards wanted) {
    if (!position.settings().openingWaived) {
      return ImmutableList.of();
    }
    List<Cards> parts = allOrAllButOne();
    parts.removeIf(melded -> !melded.containsAll(wanted) || !mayFallShort(melded));
    return parts;
  }

  /** The parts of the hand that a rummy might meld: its spare card must count all its deadwood. */
  private List<Cards> allOrAllButOne() {
    Cards hand = position.hand();
    int deadwood =
        HandCheck.isSmall(hand) || position.settings().limits.setsOnly()
            ? solver.deadwood(hand)
            : 0;
    List<Cards> parts = new ArrayList<>();
    if (deadwood == 0 && !position.settings().needsLastDiscard) {
      parts.add(hand);
    }
    for (Card card : hand.distinct()) {
      if (solver.meldValidator().handValue(card) >= deadwood) {
        parts.add(hand.minus(card));
      }
    }
    return parts;
  }

  /** False only if melds of all these cards are an opening however they lie. */
  private boolean mayFallShort(Cards melded) {
    int least = 0;
    for (Card card : melded) {
      least += solver.meldValidator().isWild(card) ? 0 : leastValue(card);
    }
    return least < needs.points() || !needs.withPoints(0).equals(Requirement.none());
  }

  private int leastValue(Card card) {
    CardValues values = position.settings().values;
    int place = card.rank().number();
    int inRun =
        Math.min(
            values.inRun(card.suit(), place),
            values.inRun(card.suit(), place + MeldLimits.HIGH_ACE - 1));
    return Math.min(values.inSet(card), inRun);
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
