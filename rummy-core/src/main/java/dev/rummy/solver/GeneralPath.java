package dev.rummy.solver;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.rummy.card.Cards;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldValidator;
import dev.rummy.meld.Requirement;
import dev.rummy.meld.internal.CardValues;
import dev.rummy.solver.Partition.LayOff;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The path that is exact under any rules, for one hand: the validator lists the {@link Choices},
 * and a {@link CoverSearch} chooses among them.
 */
final class GeneralPath {
  private final MeldValidator validator;
  private final CardValues values;
  private final Cards hand;
  private final Slots slots;
  private final Choices lister;
  private final List<Choice> melds;

  /** {@code melds} is every meld in the hand. */
  GeneralPath(MeldValidator validator, CardValues values, Cards hand, List<Meld> melds) {
    this.validator = validator;
    this.values = values;
    this.hand = hand;
    this.slots = new Slots(validator, hand);
    this.lister = new Choices(validator, slots);
    this.melds = lister.ofMelds(melds);
  }

  /** The split with the least deadwood, or null if none meets the requirement. */
  @Nullable Partition leastDeadwood(Requirement needs, List<Meld> table) {
    List<Choice> choices = lister.ofLayOffs(table);
    choices.addAll(melds);
    choices = lister.essential(choices);
    Measure points = Measure.handPoints(validator, slots, choices);
    Measure value = Measure.meldValue(values, slots, choices);
    CoverSearch search = new CoverSearch(slots, choices, points, value, needs.everyCard());
    int floor = mustLeaveHand(needs) - 1;
    int most =
        search.most(slots.all(), 0, Needs.runs(needs), needs.cleanRuns(), needs.points(), floor);
    return most == floor ? null : partition(Lists.reverse(search.chosen()), needs);
  }

  private Partition partition(List<Choice> chosen, Requirement needs) {
    List<Meld> made = new ArrayList<>();
    List<LayOff> layOffs = new ArrayList<>();
    for (Choice choice : chosen) {
      if (choice.isNewMeld()) {
        made.add(choice.meld());
      }
      layOffs.addAll(choice.layOffs());
    }
    Meld[] grown = made.toArray(new Meld[0]);
    Cards kept = hand.minus(Lists.transform(layOffs, LayOff::card));
    SpareJokers.place(validator, kept, grown, needs);
    int loose = Partition.ofMelds(validator, kept, ImmutableList.copyOf(grown)).deadwoodPoints();
    return new Partition(hand, ImmutableList.copyOf(grown), ImmutableList.copyOf(layOffs), loose);
  }

  /** Every opening, guided by the fast path if there is one to ask. */
  Openings openings(Requirement needs, @Nullable MaskPath guide) {
    Openings.Oracle oracle = guide == null ? oracle(needs) : guide.oracle(slots);
    return new Openings(validator, hand, slots, melds, needs, oracle);
  }

  private Openings.Oracle oracle(Requirement needs) {
    List<Choice> choices = lister.essential(melds);
    Measure points = Measure.handPoints(validator, slots, choices);
    Measure value = Measure.meldValue(values, slots, choices);
    CoverSearch search = new CoverSearch(slots, choices, value, points, needs.everyCard());
    int quota = mustLeaveHand(needs);
    return (left, runs, cleanRuns, melded, floor) ->
        search.most(left, 0, runs, cleanRuns, Math.max(0, quota - melded), floor);
  }

  private int mustLeaveHand(Requirement needs) {
    return Math.max(0, validator.handValue(hand) - needs.maxDeadwood());
  }
}
