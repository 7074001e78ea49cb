package dev.rummy.solver;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldHook;
import dev.rummy.meld.MeldValidator;
import dev.rummy.meld.Requirement;
import dev.rummy.meld.internal.CardValues;
import dev.rummy.meld.internal.MeldLimits;
import dev.rummy.solver.Choice.Kind;
import dev.rummy.solver.Partition.LayOff;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The path that is exact under any rules, for one hand: {@link PooledChoices} or {@link
 * HookedChoices} lists what can be done, a {@link CoverSearch} chooses, and the validator makes the
 * melds.
 */
final class GeneralPath {
  private final MeldValidator validator;
  private final Cards hand;
  private final List<Meld> table;
  private final Slots slots;
  private final long pool;
  private final List<Choice> choices;
  private final Measure points;
  private final Measure value;

  GeneralPath(MeldValidator validator, CardValues values, Cards hand, List<Meld> table) {
    this.validator = validator;
    this.hand = hand;
    this.table = table;
    this.slots = new Slots(validator, hand);
    boolean hooked = !validator.options().hooks(MeldHook.class).isEmpty();
    this.pool = hooked ? 0 : slots.wild();
    this.choices =
        hooked
            ? HookedChoices.list(validator, slots, table)
            : PooledChoices.list(MeldLimits.of(validator.options()), values, slots, table);
    this.points = Measure.handPoints(validator::handValue, slots, choices);
    this.value = Measure.meldValue(values, slots, choices);
  }

  /** The split with the least deadwood, or null if none meets the requirement. */
  @Nullable Partition leastDeadwood(Requirement needs) {
    CoverSearch search = new CoverSearch(slots, pool, choices, points, value, needs.everyCard());
    int floor = mustLeaveHand(needs) - 1;
    int most =
        search.most(slots.all(), Needs.runs(needs), needs.cleanRuns(), needs.points(), floor);
    return most == floor ? null : play(search.chosen(), needs);
  }

  /**
   * The split with the least deadwood after lay-offs.
   *
   * <p>A spare joker fits nearly every meld on the table, which multiplies the positions to search.
   * So wild cards first count nothing, and that split stands if each of them then finds a place.
   */
  Partition withLayOffs() {
    List<Choice> tame = new ArrayList<>(choices);
    tame.removeIf(choice -> (choice.slots() & ~slots.wild()) == 0);
    Measure tamePoints =
        Measure.handPoints(
            card -> validator.isWild(card) ? 0 : validator.handValue(card), slots, tame);
    CoverSearch search = new CoverSearch(slots, pool, tame, tamePoints, value, false);
    search.most(slots.all(), 0, 0, 0, -1);
    Partition split = play(search.chosen(), Requirement.none());
    return Iterables.any(split.deadwood(), validator::isWild)
        ? requireNonNull(leastDeadwood(Requirement.none()))
        : split;
  }

  /** The one or more richest melds that meet the requirement, or null if there are none. */
  @Nullable Partition richest(Requirement needs) {
    CoverSearch search = searchForValue(needs);
    int floor = needs.points() - 1;
    int most =
        search.most(slots.all(), Needs.runs(needs), needs.cleanRuns(), mustLeaveHand(needs), floor);
    // The search stops only if that gains more than going on, so it takes even a worthless meld.
    return most == floor || search.chosen().isEmpty() ? null : play(search.chosen(), null);
  }

  /** Gives the value of the richest melds in parts of the hand, remembering what it has proved. */
  Openings.Oracle oracle(Requirement needs) {
    CoverSearch search = searchForValue(needs);
    int quota = mustLeaveHand(needs);
    return (left, runs, cleanRuns, melded, floor) ->
        search.most(left, runs, cleanRuns, Math.max(0, quota - melded), floor);
  }

  private CoverSearch searchForValue(Requirement needs) {
    return new CoverSearch(slots, pool, choices, value, points, needs.everyCard());
  }

  private int mustLeaveHand(Requirement needs) {
    return Math.max(0, validator.handValue(hand) - needs.maxDeadwood());
  }

  /** Makes the choices. Given a requirement to keep, it also finds places for spare jokers. */
  private Partition play(List<Choice> chosen, @Nullable Requirement needs) {
    long spare = pool;
    for (Choice choice : chosen) {
      spare = slots.without(spare, choice.slots() & pool);
    }
    Iterator<Card> jokers = slots.cards(spare).iterator();
    List<Meld> made = new ArrayList<>();
    List<LayOff> layOffs = new ArrayList<>();
    for (Choice choice : chosen) {
      List<Card> cards = new ArrayList<>(choice.cards());
      cards.replaceAll(card -> choice.owed() > 0 && card.isJoker() ? jokers.next() : card);
      if (choice.tableMeld() != 0) {
        layOff(choice, cards, layOffs);
      } else if (choice.kind() == Kind.OTHER) {
        made.add(validator.asSet(cards, choice.first().rank()).get());
      } else {
        made.add(validator.asRun(cards, choice.first()).get());
      }
    }
    Meld[] melds = made.toArray(new Meld[0]);
    if (needs != null) {
      SpareJokers.place(validator, kept(layOffs), melds, needs);
      SpareJokers.layOff(validator, partition(melds, layOffs).deadwood(), table, layOffs);
    }
    return partition(melds, layOffs);
  }

  private Partition partition(Meld[] melds, List<LayOff> layOffs) {
    ImmutableList<Meld> made = ImmutableList.copyOf(melds);
    int loose = Partition.ofMelds(validator, kept(layOffs), made).deadwoodPoints();
    return new Partition(hand, made, ImmutableList.copyOf(layOffs), loose);
  }

  private Cards kept(List<LayOff> layOffs) {
    return hand.minus(Lists.transform(layOffs, LayOff::card));
  }

  private void layOff(Choice choice, List<Card> cards, List<LayOff> layOffs) {
    int index = Long.numberOfTrailingZeros(choice.tableMeld());
    Meld meld = table.get(index);
    for (int step = 0; step < cards.size(); step++) {
      Card card = cards.get(step);
      boolean low = ((choice.lowEnds() >>> step) & 1) != 0;
      meld = (low ? validator.layOffLow(meld, card) : validator.layOff(meld, card)).get();
      layOffs.add(new LayOff(card, index, meld));
    }
  }
}
