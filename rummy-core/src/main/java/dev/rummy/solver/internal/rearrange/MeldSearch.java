package dev.rummy.solver.internal.rearrange;

import static dev.rummy.solver.internal.rearrange.Pool.IMPOSSIBLE;
import static dev.rummy.solver.internal.rearrange.Pool.JOKER;
import static java.lang.Math.max;
import static java.lang.Math.min;

import com.google.common.collect.Lists;
import dev.rummy.card.Card;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldValidator;
import dev.rummy.meld.internal.MeldLimits;
import dev.rummy.solver.internal.CallBudget;
import dev.rummy.solver.internal.rearrange.Candidates.Candidate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The cheapest layout of a pool under any options and hooks, found meld by meld.
 *
 * <p>The lowest card that is left either joins a meld or stays in hand. Going up by rank, many
 * choices leave the same cards, and what is learnt about those is remembered.
 */
final class MeldSearch implements TableSearch {

  // Beside each card's count, a state has that of all wild cards, and of the sets a rank may have.
  private static final int WILDS = JOKER + 1;
  private static final int SETS = WILDS + 1;

  /** So many states take about 16 MB. To find them again is paid for from the budget. */
  private static final int MOST_KEPT = 90_000;

  /** A candidate, the counts that it lowers by one, and as bits the cards among them. */
  private record Choice(Candidate meld, List<Integer> counts, long cards) {}

  private final MeldValidator validator;
  private final MeldLimits limits;
  private final Pool pool;
  private final boolean anyWild;
  private final List<Integer> order = new ArrayList<>();

  /** By the id of their card that comes first in that order. */
  private final List<List<Choice>> choices = new ArrayList<>();

  private final char[] left = new char[SETS + 13];
  private long exhausted;

  /** The lower and upper bound on the cost of each state. */
  private final Map<String, int[]> bounds = new HashMap<>();

  private boolean tracing;
  private final List<Candidate> traced = new ArrayList<>();
  private final Deque<Card> tracedJokers = new ArrayDeque<>();

  MeldSearch(MeldValidator validator, MeldLimits limits, Pool pool) {
    this.validator = validator;
    this.limits = limits;
    this.pool = pool;
    for (int id = 0; id <= JOKER; id++) {
      left[id] = (char) pool.held[id];
      left[WILDS] += (char) (limits.isWild(Card.fromId(id)) ? pool.held[id] : 0);
      order.add(id);
      choices.add(new ArrayList<>());
    }
    for (int rank = 0; rank < 13; rank++) {
      int number = rank + 1;
      long sets =
          pool.table.stream().filter(m -> m.isSet() && m.rankAt(0).number() == number).count();
      left[SETS + rank] = (char) max(1, sets);
    }
    order.sort(Comparator.comparingInt(this::turnOf));
    Candidates candidates = new Candidates(validator, limits, pool);
    anyWild = candidates.anyWild;
    List<Candidate> all = candidates.list();
    all.sort(Comparator.comparingInt(meld -> Collections.frequency(meld.cards(), Card.JOKER)));
    Set<List<Integer>> seen = new HashSet<>();
    for (Candidate meld : all) {
      Choice choice = choice(meld, anyWild);
      if (seen.add(choice.counts)) {
        int first =
            Collections.min(
                Lists.transform(meld.cards(), Card::id), Comparator.comparingInt(this::turnOf));
        choices.get(first).add(choice);
      }
    }
  }

  /** Cards go by rank, but an ace that can lie high comes after the king, and wild cards last. */
  private int turnOf(int id) {
    int rank = (id % 13 + (limits.highestPlace() > 13 ? 12 : 0)) % 13;
    return id == JOKER ? 200 : (limits.isWild(Card.fromId(id)) ? 100 : 0) + rank * 4 + id / 13;
  }

  private Choice choice(Candidate meld, boolean jokerIsAnyWild) {
    List<Integer> counts = new ArrayList<>();
    long cards = 0;
    for (Card card : meld.cards()) {
      if (!(jokerIsAnyWild && card.isJoker())) {
        counts.add(card.id());
        cards |= 1L << card.id();
      }
      if (limits.isWild(card)) {
        counts.add(WILDS);
      }
    }
    if (meld.suit() == null && limits.onePerRank()) {
      counts.add(SETS + meld.place() - 1);
    }
    Collections.sort(counts);
    return new Choice(meld, counts, cards);
  }

  @Override
  public int within(int budget, List<Meld> standing) {
    standing.forEach(meld -> take(given(meld)));
    int cost = from(0, budget);
    standing.forEach(meld -> putBack(given(meld)));
    return cost;
  }

  @Override
  public List<Meld> melds(int budget, List<Meld> standing) {
    traced.clear();
    tracing = true;
    within(budget, standing);
    tracing = false;
    List<Meld> made = new ArrayList<>();
    for (Candidate meld : Lists.reverse(traced)) {
      List<Card> cards = new ArrayList<>();
      meld.cards()
          .forEach(card -> cards.add(anyWild && card.isJoker() ? tracedJokers.pop() : card));
      made.add(new Candidate(meld.suit(), meld.place(), cards).read(validator).get());
    }
    return made;
  }

  private Choice given(Meld meld) {
    return choice(
        new Candidate(meld.suit().orElse(null), meld.rankAt(0).number(), meld.cards()), false);
  }

  /** The cost of an answer within the budget, or else a lower bound above it. */
  private int from(int turn, int budget) {
    if (turn == order.size()) {
      return left[WILDS] == 0 ? 0 : IMPOSSIBLE;
    }
    int id = order.get(turn);
    if (left[id] == 0) {
      return from(turn + 1, budget);
    }
    if (bounds.size() > MOST_KEPT) {
      bounds.clear();
    }
    int[] known = bounds.computeIfAbsent(new String(left), state -> new int[] {0, IMPOSSIBLE});
    if (known[0] > budget || (known[1] <= budget && !tracing)) {
      return known[known[0] > budget ? 0 : 1];
    }
    pool.work.spend(CallBudget.Work.TABLE_STATE);
    pool.work.spend(CallBudget.Work.CHOICE, choices.get(id).size());
    int least = meld(turn, id, budget);
    least = least <= budget ? least : min(least, leave(turn, id, budget));
    known[least > budget ? 0 : 1] = least;
    return least;
  }

  private int meld(int turn, int id, int budget) {
    int least = IMPOSSIBLE;
    for (Choice choice : choices.get(id)) {
      if ((choice.cards & exhausted) == 0 && take(choice)) {
        least = min(least, from(turn, budget));
        putBack(choice);
        if (least <= budget) {
          if (tracing) {
            traced.add(choice.meld);
          }
          break;
        }
      }
    }
    return least;
  }

  /** The copies that are left stay in hand, or if they are wild may serve as the melds' jokers. */
  private int leave(int turn, int id, int budget) {
    boolean wild = limits.isWild(Card.fromId(id));
    char copies = left[id];
    char wilds = left[WILDS];
    int most = min(pool.optional[id], wild ? min(copies, wilds) : copies);
    int least = IMPOSSIBLE;
    left[id] = 0;
    for (int stay = wild && anyWild ? 0 : copies; stay <= most && least > budget; stay++) {
      int cost = stay * pool.weight[id];
      left[WILDS] = (char) (wilds - (wild ? stay : 0));
      least = min(least, cost + (cost > budget ? 0 : from(turn + 1, budget - cost)));
      if (least <= budget && tracing) {
        tracedJokers.addAll(Collections.nCopies(copies - stay, Card.fromId(id)));
      }
    }
    left[id] = copies;
    left[WILDS] = wilds;
    return least;
  }

  /** Lowers the choice's counts, unless one of them has run out. */
  private boolean take(Choice choice) {
    for (int index = 0; index < choice.counts.size(); index++) {
      int count = choice.counts.get(index);
      if (left[count] == 0) {
        choice.counts.subList(0, index).forEach(this::raise);
        return false;
      }
      exhausted |= --left[count] == 0 && count <= JOKER ? 1L << count : 0;
    }
    return true;
  }

  private void putBack(Choice choice) {
    choice.counts.forEach(this::raise);
  }

  private void raise(int count) {
    left[count]++;
    exhausted &= count <= JOKER ? ~(1L << count) : ~0L;
  }
}
