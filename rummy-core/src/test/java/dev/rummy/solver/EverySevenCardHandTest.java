package dev.rummy.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rummy.card.Card;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Every hand that straight rummy can deal to three or four players, against a second solver. */
@Tag("long")
class EverySevenCardHandTest {
  private static final int HAND = 7;

  private final Solver solver = Solver.of(Puzzle.ONE_DECK);

  /** Sets of ids, filed under their lowest card. */
  private final long[][] melds =
      IntStream.range(0, 52).mapToObj(EverySevenCardHandTest::meldsFrom).toArray(long[][]::new);

  @Test
  void theSolverFindsTheLeastDeadwoodOfEach() {
    long hands =
        IntStream.range(0, 52).parallel().mapToLong(id -> checkAll(1L << id, id + 1)).sum();
    assertThat(hands).isEqualTo(133_784_560);
  }

  private long checkAll(long hand, int nextId) {
    if (Long.bitCount(hand) == HAND) {
      check(hand);
      return 1;
    }
    long checked = 0;
    for (int id = nextId; id < 52; id++) {
      checked += checkAll(hand | 1L << id, id + 1);
    }
    return checked;
  }

  private void check(long hand) {
    List<Card> cards = new ArrayList<>(HAND);
    for (long rest = hand; rest != 0; rest &= rest - 1) {
      cards.add(Card.fromId(Long.numberOfTrailingZeros(rest)));
    }
    int least = leastDeadwood(hand);
    Partition split = solver.partition(cards);
    int loose = solver.meldValidator().handValue(split.deadwood());
    if (solver.deadwood(cards) != least || split.deadwoodPoints() != least || loose != least) {
      throw new AssertionError(cards + " can leave " + least + ", but the solver has " + split);
    }
  }

  private int leastDeadwood(long hand) {
    if (hand == 0) {
      return 0;
    }
    int first = Long.numberOfTrailingZeros(hand);
    int least = Math.min(first % 13 + 1, 10) + leastDeadwood(hand & (hand - 1));
    for (long meld : melds[first]) {
      if ((meld & ~hand) == 0) {
        least = Math.min(least, leastDeadwood(hand ^ meld));
      }
    }
    return least;
  }

  private static long[] meldsFrom(int id) {
    List<Long> melds = new ArrayList<>();
    for (int size = 3; size <= HAND && id % 13 + size <= 13; size++) {
      melds.add(((1L << size) - 1) << id);
    }
    for (long others : new long[] {0b011, 0b101, 0b110, 0b111}) {
      long set = 1 | (others & 1) << 13 | (others & 2) << 25 | (others & 4) << 37;
      if (id + 63 - Long.numberOfLeadingZeros(set) < 52) {
        melds.add(set << id);
      }
    }
    return melds.stream().mapToLong(Long::longValue).toArray();
  }
}
