package dev.rummy.solver.internal;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.ImmutableList;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.meld.Meld;
import dev.rummy.meld.Requirement;
import dev.rummy.solver.internal.MeldSource.Candidate;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Every opening of a hand, by best-first search.
 *
 * <p>An opening is built in one way only: the first card that is left goes into a meld, or all its
 * copies stay loose, and the melds for copies of one card come in a fixed order. A draft waits in a
 * queue under the most that it could be worth. That starts as its parent's figure, and an {@link
 * Oracle} corrects it when its turn comes, so the work grows with the openings that are taken and
 * not with those that exist. Of equal drafts the newest goes first.
 *
 * <p>With a {@linkplain Oracle.Rough rough oracle} all drafts are equal, and the search goes depth
 * first.
 */
public final class Openings extends AbstractIterator<Split> {
  /** While this many drafts wait, a thrifty search goes depth first. */
  private static final int MOST_WAITING = 30_000;

  /** Which openings come first. */
  public enum Order {
    RICHEST,
    /** The richest, unless a hand has so many that this would fill a small heap. */
    THRIFTY,
    /** Whichever are found soonest. */
    ANY
  }

  /**
   * Which openings are asked for.
   *
   * @param hand the cards
   * @param requirement what the melds must come to
   * @param wanted a card that must be melded, if any
   * @param leaves a test of the melds of a draft or an opening and the cards that they leave, if
   *     any
   * @param order which come first
   */
  public record Question(
      Cards hand,
      Requirement requirement,
      @Nullable Card wanted,
      @Nullable BiPredicate<List<Meld>, Cards> leaves,
      Order order) {}

  /**
   * Some melds, the last of them first, and what is left to do.
   *
   * @param left the cards that may still be melded
   * @param melded the hand points that are in the melds
   */
  private record Draft(
      @Nullable Draft before,
      @Nullable Candidate last,
      Tally left,
      Needs needs,
      int value,
      int melded) {
    Draft withLeft(Tally rest) {
      return new Draft(before, last, rest, needs, value, melded);
    }
  }

  /** A draft in the queue, and how far the melds for its first card have been tried. */
  private static final class Entry implements Comparable<Entry> {
    final Draft draft;
    final @Nullable Candidate from;
    int atMost;
    int age;
    boolean checked;
    @Nullable Iterator<Candidate> untried;

    /** Whether the last meld is still among the cards that are {@link #kept}. */
    boolean untested;

    /** What the draft leaves in hand, if the question has a test for it. */
    Cards kept;

    Entry(Draft draft, @Nullable Candidate from, Cards kept, boolean untested) {
      this.draft = draft;
      this.from = from;
      this.kept = kept;
      this.untested = untested;
    }

    @Override
    public int compareTo(Entry other) {
      return atMost != other.atMost ? Integer.compare(other.atMost, atMost) : other.age - age;
    }
  }

  private final Rules rules;
  private final Question question;
  private final MeldSource source;
  private final @Nullable Oracle exact;
  private final Oracle.@Nullable Rough rough;
  private final PriorityQueue<Entry> queue = new PriorityQueue<>();

  /**
   * The drafts that have come since the last was taken from the queue, and are worth as much. They
   * go first, so they need no sorting.
   */
  private final Deque<Entry> newest = new ArrayDeque<>();

  private int richest = Integer.MAX_VALUE;

  private final int handPoints;
  private int entries;

  private Openings(
      Rules rules,
      Question question,
      @Nullable List<Meld> melds,
      @Nullable Oracle exact,
      Oracle.@Nullable Rough rough) {
    this.rules = rules;
    this.question = question;
    this.source = new MeldSource(rules, melds, question.wanted);
    this.exact = exact;
    this.rough = rough;
    Tally all = Tally.of(question.hand);
    this.handPoints = rules.handPoints(all);
    Needs needs = Needs.of(question.requirement, rules.limits, ImmutableList.of());
    enqueue(
        new Entry(new Draft(null, null, all, needs, 0, 0), null, question.hand, false),
        Integer.MAX_VALUE);
  }

  /** The richest first. The hand's melds are null if they are too many to list. */
  public static Openings richestFirst(
      Rules rules, Question question, @Nullable List<Meld> melds, Oracle oracle) {
    return new Openings(rules, question, melds, oracle, null);
  }

  /** In a fixed order that only tends to put rich ones first. */
  public static Openings inAnyOrder(
      Rules rules, Question question, @Nullable List<Meld> melds, Oracle.Rough oracle) {
    return new Openings(rules, question, melds, null, oracle);
  }

  @Override
  protected @Nullable Split computeNext() {
    while (!newest.isEmpty() || !queue.isEmpty()) {
      Entry entry = newest.isEmpty() ? queue.remove() : newest.pop();
      richest = entry.atMost;
      if ((!entry.checked && !keepsItsPlace(entry)) || !leavesEnough(entry)) {
        continue;
      }
      Draft draft = entry.draft;
      Card card = draft.needs.areClosed() ? null : source.next(draft.left);
      if (card != null) {
        tryNext(entry, card);
      } else if (draft.last != null) {
        return new Split(melds(draft), handPoints - draft.melded);
      }
    }
    return endOfData();
  }

  /** Asks the oracle. A draft that is worth less goes back in the queue, or out if it must fail. */
  private boolean keepsItsPlace(Entry entry) {
    Draft draft = entry.draft;
    entry.checked = true;
    int points = Math.max(0, question.requirement.points() - draft.value);
    if (exact == null) {
      return requireNonNull(rough).canFinish(draft.left, 0, draft.needs, draft.melded, points);
    }
    int most = exact.most(draft.left, draft.needs, draft.melded, points - 1);
    if (most >= points && draft.value + most < entry.atMost) {
      enqueue(entry, draft.value + most);
      return false;
    }
    return most >= points;
  }

  /** Puts the question's test to what a draft leaves, once for each new meld. */
  private boolean leavesEnough(Entry entry) {
    Candidate last = entry.draft.last;
    if (question.leaves == null || last == null || !entry.untested) {
      return true;
    }
    entry.untested = false;
    entry.kept = entry.kept.minus(last.meld().cards());
    return question.leaves.test(melds(entry.draft), entry.kept);
  }

  /** Queues the draft with the card's next meld or, after the last, with the card left loose. */
  private void tryNext(Entry entry, Card card) {
    Draft draft = entry.draft;
    if (entry.untried == null) {
      entry.untried =
          source.with(card, draft.left, entry.from, outline -> isWorthFilling(draft, outline));
    }
    while (entry.untried.hasNext()) {
      Candidate next = entry.untried.next();
      if (draft.left.contains(next.takes()) && draft.needs.allow(next.role())) {
        Draft longer = with(draft, next);
        enqueue(entry, entry.atMost);
        enqueueChild(entry, longer, longer.left.count(card) > 0 ? next : null, true);
        return;
      }
    }
    boolean mustBeMelded = draft.last == null && card.equals(question.wanted);
    if (!mustBeMelded && !question.requirement.everyCard()) {
      enqueueChild(entry, draft.withLeft(draft.left.without(card)), null, false);
    }
  }

  private Draft with(Draft draft, Candidate next) {
    Needs needs = draft.needs.after(next.role());
    return new Draft(
        draft,
        next,
        meldable(draft.left.minus(next.takes()), needs),
        needs,
        draft.value + next.meld().value(),
        draft.melded + rules.handPoints(next.takes()));
  }

  /** The cards less those that can only stay loose, as their rank has had its one set. */
  private Tally meldable(Tally left, Needs needs) {
    return rules.limits.setsOnly() && !question.requirement.everyCard()
        ? left.only(~needs.barredRanks() | rules.limits.wild())
        : left;
  }

  /** One question can rule out thousands of melds that differ only in their wild cards. */
  private boolean isWorthFilling(Draft draft, MeldStream.Outline outline) {
    if (!draft.needs.allow(outline.role())) {
      return false;
    } else if (rough == null) {
      return true;
    }
    Needs needs = draft.needs.after(outline.role());
    Tally naturals = Tally.of(outline.cards()).without(Card.JOKER);
    int melded = draft.melded + rules.handPoints(naturals);
    int points = Math.max(0, question.requirement.points() - draft.value - outline.atMost());
    return question.requirement.maxDeadwood() != Integer.MAX_VALUE
        || rough.canFinish(
            meldable(draft.left.minus(naturals), needs),
            outline.cards().jokerCount(),
            needs,
            melded,
            points);
  }

  private void enqueueChild(
      Entry parent, Draft draft, @Nullable Candidate from, boolean hasNewMeld) {
    int atMost =
        exact == null
            ? parent.atMost
            : Math.min(parent.atMost, draft.value + exact.atMost(draft.left, draft.needs));
    if (atMost >= question.requirement.points()) {
      enqueue(new Entry(draft, from, parent.kept, hasNewMeld), atMost);
    }
  }

  private void enqueue(Entry entry, int atMost) {
    entry.atMost = atMost;
    entry.age = entries++;
    if (atMost == richest || (question.order != Order.RICHEST && queue.size() >= MOST_WAITING)) {
      newest.push(entry);
    } else {
      queue.add(entry);
    }
  }

  private static ImmutableList<Meld> melds(Draft last) {
    int count = 0;
    for (Draft draft = last; draft.before != null; draft = draft.before) {
      count++;
    }
    Meld[] melds = new Meld[count];
    for (Draft draft = last; draft.before != null; draft = draft.before) {
      melds[--count] = requireNonNull(draft.last).meld();
    }
    return ImmutableList.copyOf(melds);
  }
}
