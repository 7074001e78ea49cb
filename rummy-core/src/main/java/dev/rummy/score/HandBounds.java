package dev.rummy.score;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.math.IntMath;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.meld.Requirement;
import dev.rummy.meld.internal.PlayRules;
import dev.rummy.rules.Violation;
import dev.rummy.rules.internal.EntryDoubt;
import dev.rummy.score.Doubt.Level;
import dev.rummy.score.RoundFacts.Ending;
import dev.rummy.score.RoundFacts.Rummy;
import dev.rummy.score.RoundFacts.Standing;
import java.util.Arrays;
import java.util.List;

/** Finds what a seat cannot have held at a round's end. */
final class HandBounds extends SeatBounds {
  /** The fewest cards that a hand loses if its melds are left out. */
  private static final int SMALLEST_MELD = 3;

  /** A hand that can grow seldom ends as more than this many times its dealt size. */
  private static final int LIKELY_GROWTH = 2;

  private final Requirement opening;

  HandBounds(Plausibility round, int seat) {
    super(round, seat);
    this.opening = rules.deal.opening(facts, seat);
  }

  void check() {
    facts.heldCards(seat).ifPresent(this::checkCards);
    facts.heldPoints(seat).ifPresent(this::checkPoints);
    int net = facts.net(seat).orElse(1);
    // A net figure may hold a flat sum in place of a hand.
    if (net <= 0 && rules.neverOpened == ScoreRules.HAND) {
      checkPoints(-net);
    }
  }

  private void checkCards(Cards hand) {
    List<Card> barred = hand.stream().filter(round.neverHeld::contains).collect(toImmutableList());
    refuseIf(!barred.isEmpty(), EntryDoubt.CANNOT_BE_HELD.violation().withCards(barred));
    int held = hand.size();
    if (held == 0 && mustHoldACard()) {
      boolean outToo = round.mayShowEffects(seat) && FactsCheck.hasLaid(facts, seat);
      refuseIf(!outToo, EntryDoubt.NO_CARDS.violation());
    }
    if (!round.dealtSize.isPresent()) {
      return;
    }
    int size = round.dealtSize.getAsInt();
    if (held > mostCards()) {
      Violation tooMany = EntryDoubt.TOO_MANY_CARDS.violation().withFigure("held", held);
      note(Level.IMPOSSIBLE, tooMany.withFigure("most", mostCards()));
    } else if (held > mostCardsOnceOpen()) {
      note(Level.IMPOSSIBLE, EntryDoubt.TOO_MUCH_TO_HAVE_OPENED.violation());
    } else if (!round.mayShowEffects(seat) && (rules.declares || held > 0)) {
      // A card that is set aside is not replaced once the stock is empty.
      checkEnoughCards(hand, size - (facts.setAside(seat).isEmpty() ? 0 : 1));
    }
  }

  /** Where melds stay in hand, people may enter a loser's loose cards alone. */
  private void checkEnoughCards(Cards hand, int size) {
    int least = rules.declares || laidNothing() ? size : 1;
    least += rules.declares && wentOut && facts.rummy() != Rummy.NONE ? 1 : 0;
    if (rules.declares && hand.size() <= size - SMALLEST_MELD && validator.melds(hand).isEmpty()) {
      Violation asPoints = EntryDoubt.DEADWOOD_AS_POINTS.violation().withFigure("needed", least);
      refuseIf(wentOut || hand.isEmpty(), asPoints);
    } else {
      Violation wrong = EntryDoubt.WRONG_HAND_SIZE.violation().withFigure("held", hand.size());
      refuseIf(hand.size() < least, wrong.withFigure("needed", least));
    }
  }

  /** Where an opening takes the whole hand, whoever opens goes out. */
  private boolean laidNothing() {
    return standing == Standing.NEVER_OPENED
        || (opening.everyCard() && mustHoldACard() && !facts.hasForfeited(seat));
  }

  private int mostCards() {
    if (rules.deal.hasNoDiscards() && round.dealtSize.isPresent()) {
      // A hand can gain the whole stock, but nothing that was dealt to another.
      return atTheEnd(validator.pack().size() - (round.dealtIn - 1) * round.dealtSize.getAsInt());
    }
    return rules.deal.handsGrow() ? Integer.MAX_VALUE : usualCards();
  }

  private int usualCards() {
    return round.dealtSize.isPresent() ? atTheEnd(round.dealtSize.getAsInt()) : Integer.MAX_VALUE;
  }

  /**
   * There is no bound where it makes no difference, as for a winner: nobody need say who opened.
   */
  private int mostCardsOnceOpen() {
    if (rules.declares
        || rules.neverOpened == ScoreRules.HAND
        || standing != Standing.PLAYED
        || facts.endedBy().orElse(-1) == seat
        || (partner != seat && rules.deal.sharesOpenings())) {
      return Integer.MAX_VALUE;
    }
    // Where an opening needs no points, one lay-off may be an opening.
    return Math.max(1, mostCards() - (opening.points() > 0 ? SMALLEST_MELD : 1));
  }

  /** The most cards that are entered for the seat, if a hand has this many between two turns. */
  private int atTheEnd(int size) {
    int hands = rules.countsTable() && partner != seat ? 2 : 1;
    boolean mayHaveDrawn =
        wentOut
            ? !PlayRules.needsLastDiscard(validator.options()) && !keptALooseCard(size)
            : facts.hasForfeited(seat) || facts.ending() != Ending.WENT_OUT;
    return hands * size + (mayHaveDrawn && !rules.deal.hasNoDiscards() ? 1 : 0);
  }

  /** Only a hand that is all melds is shown with no discard. */
  private boolean keptALooseCard(int size) {
    Cards hand = facts.heldCards(seat).orElse(Cards.of());
    return hand.size() == size + 1
        && hand.minus(validator.pack()).isEmpty()
        && round.solver.deadwood(hand) > 0;
  }

  /** Where melds score, a side's cards may all have been entered for the partner. */
  private boolean mustHoldACard() {
    return standing.stayed()
        && !FactsCheck.isOnEndersSide(facts, seat, rules)
        && !(rules.countsTable() && partner != seat && FactsCheck.holdsAnything(facts, partner));
  }

  private void checkPoints(int points) {
    int[] values = round.handValues().sorted().toArray();
    boolean mayBeZero = rules.declares || values[0] == 0 || mayBeMore();
    refuseIf(points == 0 && !mayBeZero && mustHoldACard(), EntryDoubt.NO_CARDS.violation());
    boolean wholeHand = laidNothing() && rules.neverOpened == ScoreRules.HAND && !rules.declares;
    int least =
        Math.max(
            Arrays.stream(values).limit(wholeHand ? round.dealtSize.orElse(1) : 1).sum(),
            Arrays.stream(values).filter(value -> value > 0).findFirst().orElse(0));
    int most = Math.min(highest(values, mostCards()), mostDeadwood());
    if (points > most) {
      Violation tooMany = EntryDoubt.TOO_MANY_POINTS.violation().withFigure("points", points);
      note(Level.IMPOSSIBLE, tooMany.withFigure("most", most));
    } else if (points > highest(values, mostCardsOnceOpen())) {
      note(Level.IMPOSSIBLE, EntryDoubt.TOO_MUCH_TO_HAVE_OPENED.violation());
    } else if (points > 0 && points < least && !mayBeMore()) {
      Violation tooFew = EntryDoubt.TOO_FEW_POINTS.violation().withFigure("points", points);
      note(Level.IMPOSSIBLE, tooFew.withFigure("least", least));
    } else {
      checkStep(points, Arrays.stream(values));
      boolean drewTheStock = rules.deal.hasNoDiscards() && !facts.endedBy().isPresent();
      int likely = IntMath.saturatedMultiply(LIKELY_GROWTH, usualCards());
      if (!drewTheStock && points > highest(values, likely)) {
        note(Level.UNLIKELY, EntryDoubt.UNLIKELY_HAND.violation().withFigure("points", points));
      }
    }
  }

  /** Where a declaration needs runs, a loser who lacks them may have to pay for melds too. */
  private int mostDeadwood() {
    if (!rules.declares) {
      return Integer.MAX_VALUE;
    }
    Requirement terms = Showdown.of(round.solver, facts.upcard().orElse(null)).requirement();
    return terms.runs() > 0 || terms.cleanRuns() > 0
        ? Integer.MAX_VALUE
        : MostDeadwood.of(validator, mostCards());
  }

  private static int highest(int[] sorted, int count) {
    return Arrays.stream(sorted).skip(Math.max(0, sorted.length - count)).sum();
  }
}
