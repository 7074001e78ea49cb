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
import dev.rummy.meld.Requirement;
import dev.rummy.meld.internal.CardBits;
import dev.rummy.meld.internal.MeldLimits;
import java.util.List;

/**
 * Where one card might reach the table in this turn, given these cards and every joker that they
 * could reclaim. It may name a place that turns out to be out of reach, but never misses one.
 */
final class Homes {
  private static final int RANKS = 13;
  private static final int FULL_SET = 4;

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
    /** Those of natural cards. The card is wild, and could itself go wherever a joker can. */
    NATURALS,
    /** Any. */
    ANY;

    boolean isFurtheredBy(Meld before, Meld after) {
      boolean low = after.rankAt(0) != before.rankAt(0);
      return this == ANY
          || this == (low ? LOW_END : HIGH_END)
          || (this == NATURALS && after.jokerCount() == before.jokerCount());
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

  /** A joker that is freed may fill a set, or be the natural card that frees another. */
  private void findReclaims() {
    boolean mayChain =
        wildRanks || position.settings().reclaimFromSet == MeldRules.ReclaimFromSet.FULL_SET;
    Cards before;
    do {
      before = reach;
      reach = hand;
      for (int index = 0; index < reclaimable.length; index++) {
        Meld meld = table.get(index).meld();
        reclaimable[index] = 0;
        if (!table.get(index).mayHaveJokerFor(before)
            || !mayUse(index)
            || keepsJokers(meld, before)) {
          continue;
        }
        for (int place = 0; place < meld.size(); place++) {
          if (table.get(index).hasJokerAt(place, before)) {
            reclaimable[index]++;
            reach = reach.plus(meld.cards().get(place));
          }
        }
      }
    } while (mayChain && reach.size() > before.size());
  }

  /** Whether this is a set that these cards cannot fill enough for it to give up a joker. */
  private boolean keepsJokers(Meld meld, Cards cards) {
    if (meld.isRun()) {
      return false;
    }
    int joining = naturalsFor(meld, cards);
    return switch (position.settings().reclaimFromSet) {
      case EITHER_SUIT -> false;
      case ALL_SUITS -> meld.size() - meld.jokerCount() + joining < FULL_SET;
      case FULL_SET ->
          limits.setMax() < FULL_SET
              || meld.size() + joining + position.rules().wildCount(cards) <= FULL_SET;
      case NEVER -> true;
    };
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
    return existOnTable() || existInNewMeld();
  }

  boolean existOnTable() {
    for (int index = 0; tableInReach && index < table.size(); index++) {
      if (mayUse(index) && existOn(index)) {
        return true;
      }
    }
    return false;
  }

  private boolean existOn(int index) {
    TableMeld entry = table.get(index);
    boolean direct =
        (givesJoker(index) && entry.hasJokerFor(card))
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
   * Whether the card may get to a meld of one's own only after the opening. Opening with that meld
   * is as good, unless it needs a joker from the table, or a joker would have spoilt a clean run,
   * or counted for more than the card that reclaims it.
   */
  boolean mayNeedOpeningFirst() {
    Requirement needs = position.openingRequirement(position.current());
    boolean jokerMatters =
        (needs.points() > 0 && limits.jokersKeepValue())
            || (needs.cleanRuns() > 0 && (validator.isWild(card) || holdsCleanRunOfSuit()));
    return reach.size() > hand.size() || (jokerMatters && position.rules().wildCount(hand) > 0);
  }

  private boolean holdsCleanRunOfSuit() {
    int places = CardBits.places(hand.bits(0), card.suit());
    return (places & places >>> 1 & places >>> 2) != 0;
  }

  /** A meld hook may refuse the card now, and allow it once other cards lie there. */
  private boolean mayJoinUnderHooks(Meld meld) {
    return validator.isWild(card) || belongsTo(meld, card);
  }

  /** Whether a card that is no printed joker has a set's rank, or a run's suit. */
  static boolean belongsTo(Meld meld, Card card) {
    return meld.isSet() ? meld.rankAt(0) == card.rank() : meld.suit().get() == card.suit();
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
    boolean wild = validator.isWild(card);
    boolean onlyJoker = card.isJoker() || (wild && !position.settings().wildMayBeNatural);
    Approach asItself = onlyJoker ? Approach.NONE : asItself(meld, index);
    Approach asJoker = wild ? asJoker(meld, index) : Approach.NONE;
    if (asItself == Approach.NONE) {
      return asJoker;
    }
    return asJoker == Approach.NATURALS ? Approach.ANY : asItself;
  }

  private Approach asItself(Meld meld, int index) {
    if (meld.isSet()) {
      return givesJoker(index) && table.get(index).hasJokerFor(card) ? Approach.ANY : Approach.NONE;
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
      gaps |= isInReach(end + direction * step) ? 0 : 1 << step;
    }
    boolean endStaysJoker =
        run.isJokerAt(end - start) && !table.get(index).hasJokerAt(end - start, reach);
    if (!limits.jokersMayLieAt(gaps | (endStaysJoker ? 1 : 0))) {
      return false;
    }
    int staying = run.jokerCount() - reclaimable[index];
    if (Integer.bitCount(gaps)
        > Math.min(limits.maxJokers(limits.runMax()) - staying, jokersFor(index))) {
      return false;
    }
    int otherEnd = direction < 0 ? start + run.size() - 1 : start;
    return limits.jokerLimit() != MeldRules.HALF
        || run.size() - 2 * staying + mostLead(otherEnd, -direction, limits.runMax() - size)
            >= mostLag(gaps, added);
  }

  private boolean isInReach(int place) {
    return reach.contains(Card.of(Rank.of(Math.floorMod(place - 1, RANKS) + 1), card.suit()));
  }

  /** By how many natural cards may come to outnumber jokers in so many places past a run's end. */
  private int mostLead(int end, int direction, int places) {
    int lead = 0;
    int most = 0;
    for (int step = 1; step <= places; step++) {
      lead += isInReach(end + direction * step) ? 1 : -1;
      most = Math.max(most, lead);
    }
    return most;
  }

  /** By how many jokers will come to outnumber natural cards on the way over these gaps. */
  private static int mostLag(int gaps, int added) {
    int most = 0;
    for (int step = 1; step < added; step++) {
      most = Math.max(most, 2 * Integer.bitCount(gaps & ((2 << step) - 1)) - step);
    }
    return most;
  }

  /** How many jokers might go on that meld. Those that are owed cannot go on every one. */
  private int jokersFor(int index) {
    boolean any = TableAccess.repays(position, table.get(index));
    Cards cards = any ? reach : hand.minus(position.turn().owed());
    return position.rules().wildCount(cards);
  }

  /** How many of the cards belong to a run's suit or a set's rank, and could lie in it together. */
  private int naturalsFor(Meld meld, Cards cards) {
    if (meld.isRun()) {
      return Long.bitCount(cards.bits(0) & CardBits.ofSuit(meld.suit().get()));
    }
    long rank = CardBits.ofRank(meld.rankAt(0));
    return limits.repeatSuits()
        ? CardBits.count(cards, rank)
        : Long.bitCount(cards.bits(0) & rank & ~meld.cards().bits(0));
  }

  /**
   * Swapping one printed joker for another does not repay it, so the meld must have room for one
   * more; but it does place a joker that was taken. Only a limit of half, or a ban on touching,
   * makes natural cards help.
   */
  private Approach asJoker(Meld meld, int index) {
    int most = meld.isRun() ? limits.runMax() : limits.setMax();
    int largest = Math.min(most, meld.size() + naturalsFor(meld, reach) + reclaimable[index] + 1);
    boolean swapHelps = wildRanks || card.equals(position.turn().taken());
    int staying = meld.jokerCount() - (swapHelps ? reclaimable[index] : 0);
    if (meld.size() >= most || staying >= limits.maxJokers(largest)) {
      return Approach.NONE;
    } else if (limits.jokerLimit() == MeldRules.HALF
        || (meld.isRun() && !limits.adjacentJokers())) {
      return Approach.NATURALS;
    }
    return givesJoker(index) ? Approach.RECLAIMS : Approach.NONE;
  }
}
