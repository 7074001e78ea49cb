package dev.rummy.solver;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.ImmutableList;
import dev.rummy.card.Cards;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldValidator;
import dev.rummy.meld.Requirement;
import dev.rummy.solver.Choice.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Every opening of a hand, the richest first, by best-first search.
 *
 * <p>An opening is built in one way only: the first card that is left goes into a meld, or all its
 * copies stay loose, and the melds for copies of one card come in the order of the list. A
 * half-built opening waits in a queue under the most that it could be worth. That starts as its
 * parent's figure, and an {@link Oracle} corrects it when its turn comes, so the work grows with
 * the openings that are taken and not with those that exist.
 */
final class Openings extends AbstractIterator<Partition> {
  /** Knows the best that can be done with part of the hand. */
  interface Oracle {
    /**
     * The value of the richest melds with these runs, or {@code floor} if none is worth more.
     *
     * @param melded the hand points that are in melds already
     */
    int most(long left, int runs, int cleanRuns, int melded, int floor);
  }

  /** A meld, and the cards that it takes. */
  private record Held(Meld meld, long slots, int handPoints) {}

  /** Some melds, the last of them first, and what is left to do. */
  private record Draft(
      @Nullable Draft before,
      @Nullable Meld meld,
      long left,
      int value,
      int melded,
      int runs,
      int cleanRuns) {
    Draft withLeft(long rest) {
      return new Draft(before, meld, rest, value, melded, runs, cleanRuns);
    }

    Draft with(Held held, long rest) {
      Kind kind = Kind.of(held.meld.isRun(), held.meld.jokerCount());
      return new Draft(
          this,
          held.meld,
          rest,
          value + held.meld.value(),
          melded + held.handPoints,
          kind.runsAfter(runs, cleanRuns),
          kind.cleanRunsAfter(cleanRuns));
    }
  }

  /** A draft that may use the choices for its first card from {@code fromChoice} on. */
  private record Entry(Draft draft, int fromChoice, int atMost, boolean checked, long order)
      implements Comparable<Entry> {
    @Override
    public int compareTo(Entry other) {
      return atMost != other.atMost ? other.atMost - atMost : Long.compare(other.order, order);
    }
  }

  private final Cards hand;
  private final int handPoints;
  private final Slots slots;
  private final List<List<Held>> byFirstSlot = new ArrayList<>();
  private final long usable;
  private final Requirement needs;
  private final Oracle oracle;
  private final PriorityQueue<Entry> queue = new PriorityQueue<>();
  private long entries;

  Openings(
      MeldValidator validator,
      Cards hand,
      Slots slots,
      List<Meld> melds,
      Requirement needs,
      Oracle oracle) {
    this.hand = hand;
    this.handPoints = validator.handValue(hand);
    this.slots = slots;
    this.needs = needs;
    this.oracle = oracle;
    long starts = 0;
    hand.forEach(card -> byFirstSlot.add(new ArrayList<>()));
    for (Meld meld : melds) {
      long taken = slots.of(meld.cards());
      starts |= Long.lowestOneBit(taken);
      byFirstSlot
          .get(Long.numberOfTrailingZeros(taken))
          .add(new Held(meld, taken, validator.handValue(meld.cards())));
    }
    this.usable = starts;
    Draft empty = new Draft(null, null, slots.all(), 0, 0, Needs.runs(needs), needs.cleanRuns());
    enqueue(empty, 0, Integer.MAX_VALUE, false);
  }

  @Override
  protected @Nullable Partition computeNext() {
    for (Entry entry = queue.poll(); entry != null; entry = queue.poll()) {
      Draft draft = entry.draft;
      if (!entry.checked && !keepsItsPlace(entry)) {
        continue;
      }
      if ((draft.left & usable) != 0) {
        expand(entry);
      } else if (draft.meld != null) {
        return new Partition(hand, melds(draft), ImmutableList.of(), handPoints - draft.melded);
      }
    }
    return endOfData();
  }

  /** Asks the oracle. A draft that is worth less goes back in the queue, or out if it must fail. */
  private boolean keepsItsPlace(Entry entry) {
    Draft draft = entry.draft;
    int floor = Math.max(0, needs.points() - draft.value) - 1;
    int most = oracle.most(draft.left, draft.runs, draft.cleanRuns, draft.melded, floor);
    if (most > floor && draft.value + most < entry.atMost) {
      enqueue(draft, entry.fromChoice, draft.value + most, true);
      return false;
    }
    return most > floor;
  }

  private void expand(Entry entry) {
    Draft draft = entry.draft;
    long first = Long.lowestOneBit(draft.left & usable);
    long left = draft.left & -first;
    if (!needs.everyCard()) {
      long rest = left & ~slots.copies(slots.first(first));
      enqueue(draft.withLeft(rest), 0, entry.atMost, false);
    }
    List<Held> choices = byFirstSlot.get(Long.numberOfTrailingZeros(first));
    for (int index = choices.size() - 1; index >= entry.fromChoice; index--) {
      Held choice = choices.get(index);
      if ((choice.slots() & ~left) == 0) {
        long rest = slots.without(left, choice.slots());
        enqueue(draft.with(choice, rest), (rest & first) == 0 ? 0 : index, entry.atMost, false);
      }
    }
  }

  private void enqueue(Draft draft, int fromChoice, int atMost, boolean checked) {
    queue.add(new Entry(draft, fromChoice, atMost, checked, entries++));
  }

  private static ImmutableList<Meld> melds(Draft last) {
    ImmutableList.Builder<Meld> melds = ImmutableList.builder();
    for (Draft draft = last; draft != null && draft.meld != null; draft = draft.before) {
      melds.add(draft.meld);
    }
    return melds.build().reverse();
  }
}
