package dev.rummy.bot;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.rummy.bot.Arrangement.Goal;
import dev.rummy.bot.Arrangement.Kind;
import dev.rummy.bot.Arrangement.Part;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.card.Suit;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldRules;
import dev.rummy.meld.MeldValidator;
import dev.rummy.rules.Verdict;
import dev.rummy.solver.Distance;
import dev.rummy.solver.Partition;
import dev.rummy.solver.SearchLimitException;
import dev.rummy.variants.Canasta;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes an {@link Arrangement}, by taking one part after another out of the hand. */
final class CoachLayout {

  private final CoachGoal goal;
  private final MeldValidator validator;
  private final Comparator<Card> order;
  private final List<Meld> melds = new ArrayList<>();
  private final List<Part> parts = new ArrayList<>();
  private Cards rest;

  private CoachLayout(CoachGoal goal) {
    this.goal = goal;
    this.validator = goal.validator;
    this.order = cardOrder(validator);
    this.rest = goal.view.hand();
  }

  static Arrangement of(CoachGoal goal, List<Card> callers) {
    CoachLayout layout = new CoachLayout(goal);
    Optional<Partition> ready = goal.ready();
    CoachDistance far =
        ready.isPresent() ? CoachDistance.reached(goal) : CoachDistance.withMostOuts(goal);
    if (ready.isPresent()) {
      layout.takeReady(ready.get());
    } else if (!layout.takePairs(far)) {
      layout.takeShortestWay(far);
      layout.takePlays();
    }
    layout.takeNearMelds(far.waits());
    layout.takeLoose();
    return new Arrangement(goal.kind, ready.isPresent(), layout.melds, layout.placed(callers), far);
  }

  /** By rank, with the ace last if it is only high, or can be and counts as much as a king. */
  private static Comparator<Card> cardOrder(MeldValidator validator) {
    MeldRules.AcePosition position = validator.options().get(MeldRules.ACE_POSITION);
    boolean mayBeHigh =
        position != MeldRules.AcePosition.LOW || !validator.options().get(MeldRules.RUN_ALLOWED);
    boolean countsHigh =
        validator.options().get(MeldRules.ACE_IN_HAND) > 1
            || validator.handValue(Card.of(Rank.ACE, Suit.SPADES)) > 1;
    boolean high = position == MeldRules.AcePosition.HIGH || (mayBeHigh && countsHigh);
    return Comparator.comparing(Card::isJoker)
        .thenComparing(card -> high && !card.isJoker() && card.rank() == Rank.ACE)
        .thenComparing(card -> card.isJoker() ? 0 : card.rank().number())
        .thenComparing(Comparator.naturalOrder());
  }

  private void takeReady(Partition split) {
    split.melds().forEach(this::takeMeld);
    split.pairs().forEach(pair -> take(Kind.PAIR, pair, Cards.of()));
    if (goal.kind == Goal.OPEN) {
      goal.plays(rest).melds().forEach(meld -> take(Kind.SPARE_MELD, meld.cards(), Cards.of()));
    }
  }

  /** Lays the hand out in pairs, if the shortest way to declare is by those. */
  private boolean takePairs(CoachDistance far) {
    List<Cards> pairs = far.withWaits().map(Distance::pairs).orElse(ImmutableList.of());
    pairs.forEach(pair -> take(Kind.PAIR, pair, Cards.of()));
    return !pairs.isEmpty();
  }

  /**
   * Follows the solver's nearest target where the goal asks for certain melds. Where any will do,
   * the best split shows more: it keeps every meld that is made.
   */
  private void takeShortestWay(CoachDistance far) {
    boolean anyMelds =
        goal.kind == Goal.GO_OUT
            || (goal.kind == Goal.DECLARE
                && goal.requirement.runs() + goal.requirement.cleanRuns() + goal.requirement.sets()
                    == 0);
    Optional<Distance> way = anyMelds ? Optional.empty() : far.withWaits();
    if (!way.isPresent()) {
      return;
    }
    way.get().melds().forEach(this::takeMeld);
    for (Distance.NearMeld near : nearMeldsOf(way.get())) {
      List<Meld> made = validator.readings(near.cards());
      Cards waits = natural(near.waits());
      if (!made.isEmpty()) {
        takeMeld(made.stream().filter(Meld::isCleanRun).findFirst().orElse(made.get(0)));
      } else if (natural(near.cards()).size() > 1 && !waits.isEmpty()) {
        take(Kind.NEAR_MELD, near.cards(), waits);
      }
    }
    lengthenMelds();
  }

  private static List<Distance.NearMeld> nearMeldsOf(Distance way) {
    try {
      return way.nearMelds();
    } catch (SearchLimitException e) {
      return ImmutableList.of();
    }
  }

  /**
   * The target has no use for a card that only lengthens a meld, but a player looks for it there.
   */
  private void lengthenMelds() {
    for (int before = -1; before != rest.size() && !goal.requirement.isContract(); ) {
      before = rest.size();
      for (Card card : natural(rest)) {
        for (int i = 0; i < melds.size() && rest.contains(card); i++) {
          Verdict<Meld> longer = validator.layOff(melds.get(i), card);
          if (longer.isValid()) {
            melds.set(i, longer.get());
            rest = rest.minus(card);
          }
        }
      }
    }
  }

  private void takePlays() {
    CoachGoal.Plays plays =
        goal.kind == Goal.GO_OUT && goal.isToDiscard()
            ? goal.playsBeforeDiscard(rest)
            : goal.plays(rest);
    for (Meld meld : plays.melds()) {
      boolean blackThrees = Canasta.isPlayed(goal.view) && meld.rankAt(0) == Rank.THREE;
      if (goal.requirement.isContract() || blackThrees) {
        take(Kind.SPARE_MELD, meld.cards(), Cards.of());
      } else {
        takeMeld(meld);
      }
    }
    take(Kind.FOR_TABLE, sorted(plays.forTable()), Cards.of());
  }

  /** Takes two cards at a time: first those that wait for the most cards which the goal needs. */
  private void takeNearMelds(Cards needed) {
    if (parts.stream().anyMatch(part -> part.kind() == Kind.PAIR)) {
      return;
    }
    List<Part> found = new ArrayList<>();
    Cards cards = sorted(rest);
    for (int i = 0; i < cards.size(); i++) {
      for (Card other : cards.subList(i + 1, cards.size())) {
        Cards waits = goal.completing(cards.get(i), other);
        if (!waits.isEmpty()) {
          Cards whole =
              validator.readings(Cards.of(cards.get(i), other, waits.get(0))).get(0).cards();
          found.add(new Part(Kind.NEAR_MELD, whole.minus(waits.get(0)), ImmutableList.of(), waits));
        }
      }
    }
    found.sort(
        Comparator.<Part>comparingInt(
                near -> near.waits().minus(needed).size() - near.waits().size())
            .thenComparingInt(near -> -near.waits().stream().mapToInt(goal.live::count).sum()));
    for (Part near : found) {
      if (near.cards().minus(rest).isEmpty()) {
        take(Kind.NEAR_MELD, near.cards(), near.waits());
      }
    }
  }

  private void takeLoose() {
    take(Kind.LOOSE, sorted(natural(rest)), Cards.of());
    take(Kind.WILD, sorted(rest), Cards.of());
  }

  private void takeMeld(Meld meld) {
    melds.add(meld);
    rest = rest.minus(meld.cards());
  }

  private void take(Kind kind, Cards cards, Cards waits) {
    if (!cards.isEmpty()) {
      parts.add(new Part(kind, cards, ImmutableList.of(), sorted(waits)));
      rest = rest.minus(cards);
    }
  }

  /** All the parts in their order, with the position of each card in the caller's list. */
  private List<Part> placed(List<Card> callers) {
    List<Part> all = new ArrayList<>(parts);
    melds.forEach(
        meld -> all.add(new Part(Kind.MELD, meld.cards(), ImmutableList.of(), Cards.of())));
    all.sort(Comparator.comparing(Part::kind));
    List<@Nullable Card> unplaced = new ArrayList<>(callers);
    List<Part> placed = new ArrayList<>();
    for (Part part : all) {
      ImmutableList.Builder<Integer> positions = ImmutableList.builder();
      for (Card card : part.cards()) {
        int position = unplaced.indexOf(card);
        unplaced.set(position, null);
        positions.add(position);
      }
      placed.add(new Part(part.kind(), part.cards(), positions.build(), part.waits()));
    }
    return placed;
  }

  private Cards natural(Cards cards) {
    return Cards.copyOf(
        cards.stream().filter(card -> !validator.isWild(card)).collect(toImmutableList()));
  }

  private Cards sorted(Cards cards) {
    return Cards.copyOf(ImmutableList.sortedCopyOf(order, cards));
  }
}
