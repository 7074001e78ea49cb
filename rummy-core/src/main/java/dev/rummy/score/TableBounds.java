package dev.rummy.score;

import com.google.common.collect.ImmutableList;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.meld.Group;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldRules;
import dev.rummy.meld.internal.MeldLimits;
import dev.rummy.meld.internal.PlayRules;
import dev.rummy.rules.Violation;
import dev.rummy.rules.internal.EntryDoubt;
import dev.rummy.rules.internal.MeldRefusal;
import dev.rummy.score.Doubt.Level;
import dev.rummy.score.RoundFacts.Standing;
import dev.rummy.solver.internal.HandCheck;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds what a seat cannot have put on the table. */
final class TableBounds extends SeatBounds {
  TableBounds(Plausibility round, int seat) {
    super(round, seat);
  }

  void check() {
    int net = facts.net(seat).orElse(0);
    boolean laid = FactsCheck.hasLaid(facts, seat);
    refuseIf(laid && rules.declares, EntryDoubt.NO_TABLE.violation());
    refuseIf(
        (laid && standing == Standing.NEVER_OPENED) || (net > 0 && sideNeverOpened()),
        EntryDoubt.LAID_WITHOUT_OPENING.violation());
    refuseIf(
        rules.countsTable() && mustHaveLaidAHand() && !laid && net <= 0,
        EntryDoubt.OUT_WITHOUT_MELDS.violation());
    if (repeatsPartner()) {
      note(Level.UNLIKELY, EntryDoubt.SAME_AS_PARTNER.violation());
    }
    if (!facts.turns(seat).isPresent() || !facts.laidCards(seat).isPresent()) {
      checkPoints(facts.laidPoints(seat).orElse(Math.max(0, net)));
    }
    if (!facts.turns(seat).isPresent()) {
      checkMelds();
      int cards = TableScoring.cardsLaid(facts, seat).size();
      if (rules.countsTable() && cards > 0 && cards < leastCards()) {
        Violation tooFew = EntryDoubt.TOO_FEW_CARDS_LAID.violation().withFigure("laid", cards);
        note(tooShortToGoOut(), tooFew.withFigure("least", leastCards()));
      }
    }
  }

  /** Whether the seat went out, and its own figure is all that its side laid. */
  private boolean mustHaveLaidAHand() {
    return wentOut
        && !mayBeMore()
        && !FactsCheck.lacksTable(facts, seat, rules)
        && (partner == seat
            || !(FactsCheck.hasLaid(facts, partner) || facts.net(partner).isPresent()));
  }

  private int leastCards() {
    return mustHaveLaidAHand() ? round.dealtSize.orElse(1) : 1;
  }

  /**
   * To go out is to lay as many cards as were dealt, but for any that are reclaimed or set aside.
   */
  private Level tooShortToGoOut() {
    boolean reclaims =
        PlayRules.hasReclaims(validator.options())
            && validator.pack().stream().anyMatch(validator::isWild);
    return reclaims || !round.neverHeld.isEmpty() ? Level.UNLIKELY : Level.IMPOSSIBLE;
  }

  private void checkPoints(int points) {
    if (points == 0) {
      return;
    }
    int most = round.cards().mapToInt(card -> round.table.worths(card).max().orElse(0)).sum();
    int cheapest = round.table.worthsOfPack().min().getAsInt();
    if (points > most) {
      Violation tooMuch = EntryDoubt.TOO_MUCH_LAID.violation().withFigure("points", points);
      note(Level.IMPOSSIBLE, tooMuch.withFigure("most", most));
    } else if (points < cheapest * leastCards() && !mayBeMore()) {
      note(
          points < cheapest ? Level.IMPOSSIBLE : tooShortToGoOut(),
          EntryDoubt.TOO_LITTLE_LAID.violation().withFigure("points", points));
    } else {
      checkStep(points, round.table.worthsOfPack());
    }
  }

  /** Of two partners with a set of one rank, the later seat is named. */
  private void checkMelds() {
    Set<Rank> ranks = EnumSet.noneOf(Rank.class);
    if (partner < seat) {
      melds(partner).forEach(meld -> rankOfSet(meld).ifPresent(ranks::add));
    }
    for (Group meld : melds(seat)) {
      Violation notAMeld = EntryDoubt.NOT_A_MELD.violation().withCards(meld.cards());
      refuseIf(!validator.check(meld).isValid(), notAMeld);
      Optional<Rank> rank = rankOfSet(meld);
      refuseIf(
          validator.options().get(MeldRules.SET_ONE_PER_RANK)
              && rank.isPresent()
              && !ranks.add(rank.get()),
          MeldRefusal.SECOND_SET_OF_RANK.of(meld.cards()));
    }
  }

  /**
   * Laid cards must make melds, together with those of every seat that shares melds with this one.
   * The pack must be known to hold them all.
   */
  void checkLaidCards() {
    if (!rules.countsTable()
        || !facts.laidCards(seat).isPresent()
        || facts.turns(seat).isPresent()) {
      return;
    }
    boolean ownSide = rules.deal.laysOffOnOwnSide();
    Cards table = Cards.of();
    for (int other = 0; other < facts.players(); other++) {
      if (!ownSide || other == seat || other == partner) {
        if (mayHaveLaidUnnamedCards(other)) {
          return;
        }
        table = table.plus(facts.laidCards(other).orElse(Cards.of()));
      }
    }
    MeldLimits limits = MeldLimits.of(validator.options());
    // The solver makes one set of a rank in all, where each side may have its own.
    if ((ownSide || !limits.onePerRank()) && (limits.setsOnly() || HandCheck.isSmall(table))) {
      List<Card> loose = new ArrayList<>(round.solver.partition(table).deadwood());
      loose.retainAll(facts.laidCards(seat).get());
      refuseIf(validator.handValue(loose) > 0, EntryDoubt.NOT_A_MELD.violation().withCards(loose));
    }
  }

  private boolean mayHaveLaidUnnamedCards(int other) {
    return !facts.laidCards(other).isPresent()
        && (FactsCheck.hasLaid(facts, other)
            || FactsCheck.hasNet(facts, other, rules)
            || FactsCheck.lacksTable(facts, other, rules)
            || !rules.scores(facts.ending())
            || (facts.standing(other) != Standing.ABSENT && !facts.seat(other).stayedToTheEnd()));
  }

  private List<Group> melds(int owner) {
    return facts.melds(owner).orElse(ImmutableList.of());
  }

  /** There is none for cards that could be read in another way too. */
  private Optional<Rank> rankOfSet(Group group) {
    List<Meld> readings = validator.readings(group);
    return readings.size() == 1 && readings.get(0).isSet()
        ? Optional.of(readings.get(0).rankAt(0))
        : Optional.empty();
  }

  /** Partners who laid different amounts were counted apart, and the rest may agree by chance. */
  private boolean repeatsPartner() {
    if (!rules.countsTable() || partner >= seat) {
      return false;
    }
    if (facts.net(seat).isPresent() && facts.net(seat).equals(facts.net(partner))) {
      return true;
    }
    SeatFacts one = facts.seat(seat);
    SeatFacts other = facts.seat(partner);
    return (one.hasTable() && other.hasTable())
        ? one.laid().repeatsPointsOf(other.laid())
        : one.held().repeatsPointsOf(other.held())
            || (!facts.counts(seat).isEmpty() && facts.counts(seat).equals(facts.counts(partner)));
  }
}
