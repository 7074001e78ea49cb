package dev.rummy.score;

import static java.util.Comparator.comparingInt;

import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.meld.MeldRules;
import dev.rummy.meld.MeldValidator;
import dev.rummy.meld.internal.PlayRules;
import dev.rummy.rules.Violation;
import dev.rummy.rules.internal.EntryDoubt;
import dev.rummy.score.Doubt.Level;
import dev.rummy.score.RoundFacts.Rummy;
import dev.rummy.score.RoundFacts.Standing;
import dev.rummy.score.internal.ScoreOptions;
import dev.rummy.solver.Solver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds what no round under these rules ends with, or hardly any, although a scorer takes it. A
 * sheet refuses the former, so each bound must hold for every round that the referee can play.
 * Those on the round as a whole are here, and those on a seat in {@link HandBounds} and {@link
 * TableBounds}.
 */
final class Plausibility {
  final RoundFacts facts;
  final ScoreOptions rules;
  final Solver solver;
  final TableScoring table;
  final Set<Card> neverHeld;
  final int dealtIn;

  /** The size of a hand as it is dealt, if the rules say. */
  final OptionalInt dealtSize;

  final List<Doubt> doubts = new ArrayList<>();
  private final MeldValidator validator;
  private final int round;

  private Plausibility(RoundFacts facts, Scorer scorer) {
    this.facts = facts;
    this.rules = scorer.rules;
    this.solver = scorer.solverFor(facts);
    this.table = new TableScoring(0, solver);
    this.validator = solver.meldValidator();
    this.neverHeld = validator.options().get(MeldRules.CARDS_SET_ASIDE);
    this.round = facts.roundNumber().getAsInt();
    this.dealtIn = (int) seats().filter(seat -> facts.standing(seat) != Standing.ABSENT).count();
    this.dealtSize = rules.deal.handSize(dealtIn, round);
  }

  /**
   * The facts must have their round. If they lack the cut rank, the one that suits them is taken.
   */
  static List<Doubt> doubts(RoundFacts facts, Scorer scorer) {
    if (!scorer.lacksWild(facts)) {
      return doubtsKnowingWild(facts, scorer);
    }
    return Arrays.stream(Rank.values())
        .map(rank -> doubtsKnowingWild(facts.withWild(rank), scorer))
        .min(comparingInt(List::size))
        .get();
  }

  private static List<Doubt> doubtsKnowingWild(RoundFacts facts, Scorer scorer) {
    Plausibility check = new Plausibility(facts, scorer);
    check.checkPlayers();
    check.checkWild(scorer.options().get(MeldRules.WILD_RANKS));
    check.checkRummy();
    check.seats().forEach(check::checkSeat);
    check.checkPack();
    if (check.doubts.stream().noneMatch(doubt -> doubt.isAtLeast(Level.IMPOSSIBLE))) {
      check.checkAllPoints();
      check.seats().forEach(seat -> new TableBounds(check, seat).checkLaidCards());
    }
    return check.doubts;
  }

  private void checkPlayers() {
    int most = rules.deal.mostPlayers().orElse(dealtIn);
    Violation tooMany =
        EntryDoubt.TOO_MANY_PLAYERS
            .violation()
            .withFigure("most", most)
            .withFigure("players", dealtIn);
    refuseIf(dealtIn > most, Doubt.NOBODY, tooMany);
  }

  private void checkWild(Set<Rank> alwaysWild) {
    Optional<Rank> wild = facts.wild().filter(rank -> !alwaysWild.contains(rank));
    refuseIf(
        wild.isPresent() && rules.deal.cutsNoWild() && !wild.equals(rules.wildIn(round)),
        Doubt.NOBODY,
        EntryDoubt.NO_SUCH_WILD.violation());
  }

  private void checkRummy() {
    boolean hasJokers = validator.pack().stream().anyMatch(validator::isWild);
    refuseIf(
        (facts.rummy() == Rummy.WITH_JOKER && !hasJokers)
            || (facts.rummy() != Rummy.NONE
                && rules.declares
                && PlayRules.needsLastDiscard(validator.options())),
        Doubt.NOBODY,
        EntryDoubt.NO_RUMMY.violation());
  }

  private void checkSeat(int seat) {
    Standing standing = facts.standing(seat);
    refuseIf(
        (standing == Standing.DROPPED_FIRST || standing == Standing.DROPPED_LATER)
            && rules.deal.barsDrops(),
        seat,
        EntryDoubt.NO_DROP.violation());
    if (standing != Standing.ABSENT) {
      new HandBounds(this, seat).check();
      new TableBounds(this, seat).check();
      checkSetAside(seat);
    }
    for (String count : facts.counts(seat).keySet()) {
      refuseIf(
          !mayShowEffects(seat)
              && rules.hooks.values().stream().noneMatch(hook -> hook.reads(count)),
          seat,
          EntryDoubt.UNUSED_COUNT.violation().withText("count", count));
    }
  }

  /** Only the referee counts turns. What hooks did under its eyes is not judged again. */
  boolean mayShowEffects(int seat) {
    return facts.turns(seat).isPresent() && rules.deal.hasEffects();
  }

  /** The cards that can be held or melded. */
  Stream<Card> cards() {
    return validator.pack().stream().filter(card -> !neverHeld.contains(card));
  }

  IntStream handValues() {
    return cards().mapToInt(validator::handValue);
  }

  private void checkAllPoints() {
    int points =
        seats()
            .map(
                seat ->
                    facts.heldPoints(seat).orElse(0)
                        + validator.handValue(facts.heldCards(seat).orElse(Cards.of()))
                        + facts.laidPoints(seat).orElse(0)
                        + Math.abs(facts.net(seat).orElse(0)))
            .sum();
    int most =
        cards()
            .mapToInt(card -> table.worths(card).reduce(validator.handValue(card), Math::max))
            .sum();
    Violation tooMany = EntryDoubt.MORE_POINTS_THAN_THE_PACK.violation().withFigure("most", most);
    refuseIf(points > most, Doubt.NOBODY, tooMany.withFigure("points", points));
  }

  private void checkSetAside(int seat) {
    List<Card> others = new ArrayList<>(facts.setAside(seat));
    others.removeAll(neverHeld);
    refuseIf(!others.isEmpty(), seat, EntryDoubt.CANNOT_BE_SET_ASIDE.violation().withCards(others));
  }

  private void checkPack() {
    List<Card> named = new ArrayList<>();
    for (int seat = 0; seat < facts.players(); seat++) {
      facts.heldCards(seat).ifPresent(named::addAll);
      named.addAll(facts.setAside(seat));
      // A meld holds what others laid off on it, so a seat's own cards and melds do not add up.
      named.addAll(facts.laidCards(seat).orElse(Cards.of()));
    }
    if (seats().noneMatch(seat -> facts.laidCards(seat).isPresent())) {
      seats().forEach(seat -> named.addAll(TableScoring.cardsLaid(facts, seat)));
    }
    facts.upcard().filter(card -> !named.contains(card)).ifPresent(named::add);
    Cards excess = Cards.copyOf(named).minus(validator.pack()).distinct();
    refuseIf(
        !excess.isEmpty(),
        Doubt.NOBODY,
        EntryDoubt.MORE_THAN_THE_PACK.violation().withCards(excess));
  }

  private IntStream seats() {
    return IntStream.range(0, facts.players());
  }

  void refuseIf(boolean condition, int seat, Violation violation) {
    if (condition) {
      doubts.add(Level.IMPOSSIBLE.about(seat, violation));
    }
  }
}
