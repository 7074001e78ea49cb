package dev.rummy.solver;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.List;

/**
 * The general path's search: a memoised cover of a hand by {@link Choice}s that share no card.
 *
 * <p>It takes the first card that is left, and tries each choice that starts with it, or leaves it
 * loose. It maximises one measure of the choices, the <i>gain</i>, while a second reaches a
 * <i>quota</i>. For the least deadwood these are hand points and meld value; for the richest
 * opening they are the other way round.
 */
final class CoverSearch {
  private static final int COUNT_BITS = 5;

  private final Slots hand;
  private final Choice[][] byFirstSlot;
  private final Measure gain;
  private final Measure quota;
  private final boolean everyCard;
  private final long[] slotsOfTableMeld = new long[Long.SIZE];
  private final Memo memo = new Memo();
  private final List<Choice> chosen = new ArrayList<>();

  CoverSearch(Slots hand, List<Choice> choices, Measure gain, Measure quota, boolean everyCard) {
    this.hand = hand;
    this.gain = gain;
    this.quota = quota;
    this.everyCard = everyCard;
    List<Choice> ordered = new ArrayList<>(choices);
    ordered.sort(
        comparingInt(
            choice ->
                (gain.atMost(choice.slots()) - gain.of(choice)) * Long.SIZE
                    + choice.meld().jokerCount()));
    byFirstSlot = Choices.byFirstSlot(hand, ordered);
    for (Choice choice : choices) {
      if (!choice.isNewMeld()) {
        slotsOfTableMeld[Long.numberOfTrailingZeros(choice.tableMeld())] |= choice.slots();
      }
    }
  }

  /** The choices behind the last result of {@link #most} that was over its floor. */
  List<Choice> chosen() {
    return chosen;
  }

  /**
   * The most that these cards can gain, or {@code floor} if no cover gains more.
   *
   * @param closed the table's melds that have had their lay-offs
   * @param runs the runs still needed, clean ones included
   * @param owed what is left of the quota
   */
  int most(long left, long closed, int runs, int cleanRuns, int owed, int floor) {
    int atMost = gain.atMost(left);
    if (atMost <= floor
        || runs * Shapes.SHORTEST > Long.bitCount(left)
        || (owed > 0 && owed > quota.atMost(left))) {
      return floor;
    } else if (left == 0) {
      chosen.clear();
      return 0;
    }
    long stillClosed = withinReach(closed, left);
    int counts = (owed << COUNT_BITS | runs) << COUNT_BITS | cleanRuns;
    int known = memo.get(left, stillClosed, counts);
    atMost = known == Memo.UNKNOWN ? atMost : known;
    int best = floor;
    for (Choice choice : byFirstSlot[Long.numberOfTrailingZeros(left)]) {
      if (best >= atMost) {
        break;
      } else if ((choice.slots() & ~left) == 0 && (choice.tableMeld() & closed) == 0) {
        best = mostWith(choice, left, stillClosed, runs, cleanRuns, owed, best);
      }
    }
    if (best < atMost && !everyCard) {
      best = most(left & ~hand.copies(hand.first(left)), stillClosed, runs, cleanRuns, owed, best);
    }
    memo.put(left, stillClosed, counts, Math.min(best, atMost));
    return best;
  }

  private int mostWith(
      Choice choice, long left, long closed, int runs, int cleanRuns, int owed, int floor) {
    int gained = gain.of(choice);
    int rest =
        most(
            hand.without(left, choice.slots()),
            closed | choice.tableMeld(),
            choice.runsAfter(runs, cleanRuns),
            choice.cleanRunsAfter(cleanRuns),
            Math.max(0, owed - quota.of(choice)),
            floor - gained);
    if (gained + rest > floor) {
      chosen.add(choice);
    }
    return gained + rest;
  }

  /** Forgets the table's melds that no card left could go on, so that more positions are equal. */
  private long withinReach(long closed, long left) {
    long kept = closed;
    for (long rest = closed; rest != 0; rest &= rest - 1) {
      if ((slotsOfTableMeld[Long.numberOfTrailingZeros(rest)] & left) == 0) {
        kept ^= Long.lowestOneBit(rest);
      }
    }
    return kept;
  }
}
