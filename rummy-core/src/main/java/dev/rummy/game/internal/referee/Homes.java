package dev.rummy.game.internal.referee;

import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.game.internal.moves.MoveKinds;
import dev.rummy.game.internal.moves.TableAccess;
import dev.rummy.game.internal.position.Position;
import dev.rummy.game.internal.position.TableMeld;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldRules;
import dev.rummy.meld.MeldValidator;
import dev.rummy.meld.internal.MeldLimits;
import java.util.List;

/**
 * Where one card might reach the table in this turn, given these cards and every joker that they
 * could reclaim. It may name a place that turns out to be out of reach, but never misses one.
 */
final class Homes {
  private static final int RANKS = 13;

  /** Which lay-offs on a meld bring the card nearer to it. */
  enum Approach {
    /** None, and nor does any reclaim: the card cannot get there, or can do so at once. */
    NONE,
    /** None, though a reclaim may. */
    RECLAIMS,
    /** Those at the low end. */
    LOW_END,
    /** Those at the high end. */
    HIGH_END,
    /** Any. */
    ANY;

    boolean isFurtheredBy(Meld before, Meld after) {
      boolean low = after.rankAt(0) != before.rankAt(0);
      return this == ANY || this == (low ? LOW_END : HIGH_END);
    }
  }

  private final Position position;
  private final List<TableMeld> table;
  private final MeldLimits limits;
  private final MeldValidator validator;
  private final Card card;
  private final boolean tableInReach;
  private final boolean wildRanks;
  private final Cards hand;

  /** For each meld on the table, how many of its jokers might be reclaimed. */
  private final int[] reclaimable;

  /** The hand, and those jokers. */
  private Cards reach;

  Homes(Position position, Card card, Cards hand) {
    this(position, card, hand, position.table());
  }

  /** The same on a table that holds an opening too, whose cards are no longer in the hand. */
  Homes(Position position, Card card, Cards hand, List<TableMeld> table) {
    this.position = position;
    this.table = table;
    this.limits = position.settings().limits;
    this.validator = position.rules().validator;
    this.card = card;
    this.tableInReach = TableAccess.isOpen(position) || !position.settings().layOffWaits;
    this.wildRanks = position.rules().wild != 0;
    this.hand = hand;
    this.reclaimable = new int[table.size()];
    this.reach = hand;
    if (tableInReach && MoveKinds.RECLAIM.isPartOf(position.rules())) {
      findReclaims();
    }
  }

  /** A wild card that is freed may be the natural card that frees another. */
  private void findReclaims() {
    Cards before;
    do {
      before = reach;
      reach = hand;
      for (int index = 0; index < reclaimable.length; index++) {
        Meld meld = table.get(index).meld();
        reclaimable[index] = 0;
        if (!mayUse(index) || !table.get(index).mayHaveJokerFor(before)) {
          continue;
        }
        for (int place = 0; place < meld.size(); place++) {
          if (table.get(index).hasJokerAt(place, before)) {
            reclaimable[index]++;
            reach = reach.plus(meld.cards().get(place));
          }
        }
      }
    } while (wildRanks && reach.size() > before.size());
  }

  private boolean mayUse(int index) {
    return TableAccess.mayUse(position, table.get(index));
  }

  /** Whether putting the card on that meld does its duty. An owed joker may need one's own meld. */
  static boolean settles(Position position, Card card, TableMeld entry) {
    return card.equals(position.turn().taken()) || TableAccess.repays(position, entry);
  }

  /** Whether the card has any such place, in a new meld or on the table. */
  boolean exist() {
    for (int index = 0; tableInReach && index < table.size(); index++) {
      if (mayUse(index) && existOn(index)) {
        return true;
      }
    }
    return existInNewMeld();
  }

  private boolean existOn(int index) {
    TableMeld entry = table.get(index);
    boolean direct =
        entry.hasJokerFor(card)
            || (settles(position, card, entry)
                && (entry.mayTake(card) || validator.isWild(card))
                && !entry.layOffs(card, validator).isEmpty());
    return direct
        || approach(index) != Approach.NONE
        || (position.settings().hasMeldHooks && mayJoinUnderHooks(entry.meld()));
  }

  private boolean existInNewMeld() {
    return TableAccess.mayMeld(position) && Company.exists(position, card, reach);
  }

  /** Whether it might go on a meld of the opening that is about to be made from the whole hand. */
  boolean existInOpening() {
    return tableInReach && existInNewMeld();
  }

  /**
   * Laying off on one's own opening is as good as opening with the longer meld, unless a joker
   * would have spoilt a clean run, or counted for more than the card that reclaims it.
   */
  boolean mayNeedOpeningFirst() {
    boolean needsCleanRun = position.openingRequirement(position.current()).cleanRuns() > 0;
    return validator.options().get(MeldRules.JOKER_OWN_VALUE)
        || (needsCleanRun && position.rules().wildCount(reach) > 0);
  }

  /** A meld hook may refuse the card now, and allow it once other cards lie there. */
  private boolean mayJoinUnderHooks(Meld meld) {
    return validator.isWild(card)
        || (meld.isSet() ? meld.rankAt(0) == card.rank() : meld.suit().get() == card.suit());
  }

  /** Whether the hand may have too few jokers, or the wrong wild cards, for the card's place. */
  boolean mayNeedJokers() {
    return reach.size() > hand.size()
        && (wildRanks || hand.jokerCount() < limits.maxJokers(MeldLimits.HIGH_ACE));
  }

  boolean givesJoker(int index) {
    return reclaimable[index] > 0;
  }

  Approach approach(int index) {
    if (!mayUse(index) || !settles(position, card, table.get(index))) {
      return Approach.NONE;
    }
    Meld meld = table.get(index).meld();
    Approach asItself = card.isJoker() ? Approach.NONE : asItself(meld, index);
    Approach asJoker = validator.isWild(card) ? asJoker(meld, index) : Approach.NONE;
    if (asItself == Approach.NONE || asJoker == Approach.ANY) {
      return asJoker;
    }
    return asItself;
  }

  private Approach asItself(Meld meld, int index) {
    if (meld.isSet()) {
      return meld.rankAt(0) == card.rank() && meld.jokerCount() > 0 ? Approach.ANY : Approach.NONE;
    } else if (meld.suit().get() != card.suit()) {
      return Approach.NONE;
    }
    boolean low = reachesEnd(meld, index, -1);
    boolean high = reachesEnd(meld, index, 1);
    if (!low && !high) {
      return Approach.NONE;
    }
    // Where half of a meld may be jokers, a natural card at the other end makes room for one.
    return (low && high) || limits.jokerLimit() == MeldRules.HALF
        ? Approach.ANY
        : low ? Approach.LOW_END : Approach.HIGH_END;
  }

  /** Whether the places between this end of a run and the card might all be filled. */
  private boolean reachesEnd(Meld run, int index, int direction) {
    int start = run.rankAt(0).number();
    int end = direction < 0 ? start : start + run.size() - 1;
    int added = Math.floorMod(direction * (card.rank().number() - end) - 1, RANKS) + 1;
    int size = run.size() + added;
    if (size > limits.runMax()
        || !limits.spans(
            direction < 0 ? Math.floorMod(start - added - 1, RANKS) + 1 : start, size)) {
      return false;
    }
    // The places that only a joker can fill, as bits by their distance from the end.
    int gaps = 0;
    for (int step = 1; step < added; step++) {
      Rank rank = Rank.of(Math.floorMod(end + direction * step - 1, RANKS) + 1);
      gaps |= reach.contains(Card.of(rank, card.suit())) ? 0 : 1 << step;
    }
    boolean endStaysJoker =
        run.isJokerAt(end - start) && !table.get(index).hasJokerAt(end - start, reach);
    if (!limits.jokersMayLieAt(gaps | (endStaysJoker ? 1 : 0))) {
      return false;
    }
    int room =
        limits.maxJokers(limits.jokerLimit() == MeldRules.HALF ? size + naturalsFor(run) : size)
            - run.jokerCount()
            + reclaimable[index];
    return Integer.bitCount(gaps) <= Math.min(room, jokersFor(index));
  }

  /** How many jokers might go on that meld. Those that are owed cannot go on every one. */
  private int jokersFor(int index) {
    boolean any = TableAccess.repays(position, table.get(index));
    Cards cards = any ? reach : hand.minus(position.turn().owed());
    return position.rules().wildCount(cards);
  }

  /** How many cards there are of a run's suit, or a set's rank. */
  private int naturalsFor(Meld meld) {
    int count = 0;
    for (int index = 0; index < reach.size(); index++) {
      Card other = reach.get(index);
      boolean belongs =
          !other.isJoker()
              && (meld.isRun()
                  ? other.suit() == meld.suit().get()
                  : other.rank() == meld.rankAt(0));
      count += belongs ? 1 : 0;
    }
    return count;
  }

  /**
   * Swapping one printed joker for another does not repay it, so the meld must have room for one
   * more; but it does place a joker that was taken. Only a limit of half, or a ban on touching,
   * makes natural cards help.
   */
  private Approach asJoker(Meld meld, int index) {
    int most = meld.isRun() ? limits.runMax() : limits.setMax();
    int largest = Math.min(most, meld.size() + naturalsFor(meld) + reclaimable[index] + 1);
    boolean swapHelps = wildRanks || card.equals(position.turn().taken());
    int staying = meld.jokerCount() - (swapHelps ? reclaimable[index] : 0);
    if (meld.size() >= most || staying >= limits.maxJokers(largest)) {
      return Approach.NONE;
    } else if (limits.jokerLimit() == MeldRules.HALF
        || (meld.isRun() && !limits.adjacentJokers())) {
      return Approach.ANY;
    }
    return givesJoker(index) ? Approach.RECLAIMS : Approach.NONE;
  }
}
