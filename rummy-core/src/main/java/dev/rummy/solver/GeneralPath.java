package dev.rummy.solver;

import java.util.ArrayList;
import dev.rummy.card.Card;
import dev.rummy.meld.internal.CardValues;
import dev.rummy.card.Cards;
import com.google.common.collect.ImmutableList;
import java.util.Iterator;
import java.util.List;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldHook;
import dev.rummy.meld.internal.MeldLimits;
import dev.rummy.meld.MeldValidator;
import org.jspecify.annotations.Nullable;
import dev.rummy.meld.Requirement;
import dev.rummy.solver.Choice.Kind;
import dev.rummy.solver.Partition.LayOff;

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
    this.points = Measure.handPoints(validator, slots, choices);
    this.value = Measure.meldValue(values, slots, choices);
  }

  /** The split with the least deadwood, or null if none meets the requirement. */
  @Nullable Partition leastDeadwood(Requirement needs) {
    CoverSearch search = new CoverSearch(slots, pool, choices, points, value, needs.everyCard());
    int floor = mustLeaveHand(needs) - 1;
    int most = search.most(slots.all(), Needs.runs(needs), needs.cleanRuns(), needs.points(), floor);
    return most == floor ? null : play(search.chosen(), needs);
  }

  /** The one or more richest melds that meet the requirement, or null if there are none. */
  @Nullable Partition richest(Requirement needs) {
    CoverSearch search = searchForValue(needs);
    int floor = needs.points() - 1;
    int most = search.most(slots.all(), Needs.runs(needs), needs.cleanRuns(), mustLeaveHand(needs), floor);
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
    ImmutableList.Builder<LayOff> layOffs = ImmutableList.builder();
    Cards kept = hand;
    for (Choice choice : chosen) {
      List<Card> cards = new ArrayList<>(choice.cards());
      cards.replaceAll(card -> choice.owed() > 0 && card.isJoker() ? jokers.next() : card);
      if (choice.tableMeld() != 0) {
        layOff(choice, cards, layOffs);
        kept = kept.minus(cards);
      } else if (choice.kind() == Kind.OTHER) {
        made.add(validator.asSet(cards, choice.first().rank()).get());
      } else {
        made.add(validator.asRun(cards, choice.first()).get());
      }
    }
    Meld[] melds = made.toArray(new Meld[0]);
    if (needs != null) {
      SpareJokers.place(validator, kept, melds, needs);
    }
    int loose = Partition.ofMelds(validator, kept, ImmutableList.copyOf(melds)).deadwoodPoints();
    return new Partition(hand, ImmutableList.copyOf(melds), layOffs.build(), loose);
  }

  private void layOff(Choice choice, List<Card> cards, ImmutableList.Builder<LayOff> layOffs) {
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
