package dev.rummy.solver;

import static java.util.Comparator.comparingInt;

import com.google.common.collect.Lists;
import dev.rummy.solver.Choice.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The general path's search: a memoised cover of a hand by {@link Choice}s that share no card.
 *
 * <p>It takes the first card that is left, and tries each choice that starts with it, or leaves it
 * loose. It maximises one measure of the choices, the <i>gain</i>, while a second reaches a
 * <i>quota</i>. For the least deadwood these are hand points and meld value; for the richest
 * opening they are the other way round.
 *
 * <p>Wild cards in the <i>pool</i> stay to the end, when they pay for the jokers that are owed.
 */
final class CoverSearch {
  private static final int COUNT_BITS = 6;

  private final Slots hand;
  private final long pool;
  private final Measure gain;
  private final Measure quota;
  private final boolean everyCard;
  private final long[] slotsOfTableMeld = new long[Long.SIZE];
  private final Memo memo = new Memo();
  private final List<Choice> chosen = new ArrayList<>();

  /** Filed under the first card that each takes, and last those that take only from the pool. */
  private final List<List<Choice>> byFirstSlot = new ArrayList<>();

  /** Two choices with the same effect differ at most in value. */
  private record Effect(long slots, int owed, long tableMeld, Kind kind) {}

  CoverSearch(
      Slots hand, long pool, List<Choice> choices, Measure gain, Measure quota, boolean everyCard) {
    this.hand = hand;
    this.pool = pool;
    this.gain = gain;
    this.quota = quota;
    this.everyCard = everyCard;
    for (int slot = 0; slot <= Long.SIZE; slot++) {
      byFirstSlot.add(new ArrayList<>());
    }
    for (Choice choice : bestFirst(choices)) {
      long tame = choice.slots() & ~pool;
      byFirstSlot.get(Long.numberOfTrailingZeros(tame)).add(choice);
      if (choice.tableMeld() != 0) {
        slotsOfTableMeld[Long.numberOfTrailingZeros(choice.tableMeld())] |=
            tame == 0 ? pool : Long.lowestOneBit(tame);
      }
    }
  }

  /** The richest choice of each effect, those that waste the least first. */
  private List<Choice> bestFirst(List<Choice> choices) {
    Map<Effect, Choice> richest = new LinkedHashMap<>();
    for (Choice choice : choices) {
      richest.merge(
          new Effect(choice.slots(), choice.owed(), choice.tableMeld(), choice.kind()),
          choice,
          (first, second) -> second.value() > first.value() ? second : first);
    }
    List<Choice> ordered = new ArrayList<>(richest.values());
    ordered.sort(
        comparingInt(
            choice ->
                (gain.mostOf(choice) - gain.of(choice)) * Long.SIZE
                    + choice.owed()
                    + Long.bitCount(choice.slots() & hand.wild())));
    return ordered;
  }

  /** The choices behind the last result of {@link #most} that was over its floor. */
  List<Choice> chosen() {
    return Lists.reverse(chosen);
  }

  /**
   * The most that these cards can gain, or {@code floor} if no cover gains more.
   *
   * @param runs the runs needed, clean ones included
   * @param due the quota, which is 0 if there are lay-offs
   */
  int most(long cards, int runs, int cleanRuns, int due, int floor) {
    return most(new Position(cards, 0, 0, runs, cleanRuns, due), floor);
  }

  /** {@code closed} is the table's melds that have had their lay-offs. */
  private record Position(long left, int owed, long closed, int runs, int cleanRuns, int due) {}

  private int most(Position at, int floor) {
    int atMost = gain.atMost(at.left, at.owed);
    if (atMost <= floor
        || at.runs * Shapes.SHORTEST > Long.bitCount(at.left) - at.owed
        || (at.due > 0 && at.due > quota.atMost(at.left, at.owed))) {
      return floor;
    }
    long closedOrDue = withinReach(at) | at.due;
    int counts = (at.owed << COUNT_BITS | at.runs) << COUNT_BITS | at.cleanRuns;
    int known = memo.get(at.left, closedOrDue, counts);
    atMost = known == Memo.UNKNOWN ? atMost : known;
    int best = floor;
    long tame = at.left & ~pool;
    for (Choice choice : byFirstSlot.get(Long.numberOfTrailingZeros(tame))) {
      if (best >= atMost) {
        break;
      } else if ((choice.slots() & ~at.left) == 0
          && (choice.tableMeld() & at.closed) == 0
          && at.owed + choice.owed() <= Long.bitCount(at.left & pool & ~choice.slots())) {
        best = mostWith(choice, at, best);
      }
    }
    if (best < atMost && tame == 0) {
      best = mostOnStopping(at, best);
    } else if (best < atMost && !everyCard) {
      long rest = at.left & ~hand.copies(hand.first(tame));
      best = most(new Position(rest, at.owed, at.closed, at.runs, at.cleanRuns, at.due), best);
    }
    memo.put(at.left, closedOrDue, counts, Math.min(best, atMost));
    return best;
  }

  private int mostWith(Choice choice, Position at, int floor) {
    int gained = gain.of(choice);
    Position next =
        new Position(
            hand.without(at.left, choice.slots()),
            at.owed + choice.owed(),
            at.closed | choice.tableMeld(),
            choice.kind().runsAfter(at.runs, at.cleanRuns),
            choice.kind().cleanRunsAfter(at.cleanRuns),
            at.due == 0 ? 0 : Math.max(0, at.due - quota.of(choice)));
    int most = gained + most(next, floor - gained);
    if (most > floor) {
      chosen.add(choice);
    }
    return most;
  }

  private int mostOnStopping(Position at, int floor) {
    long loose = at.left;
    for (int joker = 0; joker < at.owed; joker++) {
      loose &= loose - 1;
    }
    long paid = at.left ^ loose;
    if (at.runs > 0
        || at.due > quota.onPaying(paid)
        || (everyCard && loose != 0)
        || gain.onPaying(paid) <= floor) {
      return floor;
    }
    chosen.clear();
    return gain.onPaying(paid);
  }

  /** Forgets the table's melds that no card left could go on, so that more positions are equal. */
  private long withinReach(Position at) {
    long free = at.owed == Long.bitCount(at.left & pool) ? at.left & ~pool : at.left;
    long kept = at.closed;
    for (long rest = at.closed; rest != 0; rest &= rest - 1) {
      if ((slotsOfTableMeld[Long.numberOfTrailingZeros(rest)] & free) == 0) {
        kept ^= Long.lowestOneBit(rest);
      }
    }
    return kept;
  }
}
