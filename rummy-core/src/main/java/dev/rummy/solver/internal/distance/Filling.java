package dev.rummy.solver.internal.distance;

import dev.rummy.card.Card;
import dev.rummy.card.Suit;
import dev.rummy.meld.Meld;
import dev.rummy.meld.internal.MeldLimits;
import dev.rummy.solver.internal.CallBudget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Puts real cards into some shapes, a slot at a time, so that they meet the goal under every rule.
 *
 * <p>A card comes from the hand while it has a copy, and is drawn after that. Which wild card lies
 * where seldom matters, so they are laid in ascending order, and only the options are checked.
 * Where it may matter, every order is tried, and the validator judges each meld.
 */
final class Filling {
  private final Goal goal;
  private final Shapes rules;
  private final MeldLimits limits;
  private final CallBudget budget;
  private final boolean asksValidator;

  /** The card in each slot, one meld after another. */
  private final long[] laid;

  private List<Shape> shapes = new ArrayList<>();
  private int cleanRuns;
  private boolean meldsOnly;

  /** The cards that are not laid yet, and how many more may be drawn. */
  private record Supply(Pile held, Pile toCome, int draws) {
    Supply take(long card) {
      return (held.cards() & card) != 0
          ? new Supply(held.minus(card), toCome, draws)
          : new Supply(held, toCome.minus(card), draws - 1);
    }

    long drawable() {
      return draws > 0 ? toCome.cards() & ~held.cards() : 0;
    }
  }

  Filling(Goal goal, CallBudget budget) {
    this.goal = goal;
    this.rules = goal.shapes();
    this.limits = rules.limits;
    this.budget = budget;
    this.laid = new long[goal.size()];
    // A wild card in its own place is natural, and then does not keep its value.
    boolean mayLoseValue = limits.jokersKeepValue() && (limits.wild() & limits.natural()) != 0;
    this.asksValidator = rules.hasMeldHooks || (mayLoseValue && goal.pointsDependOnCards());
  }

  /**
   * Whether the goal can be met with these shapes, of which the clean runs come first.
   *
   * @param first a card that is one of the draws, or 0
   */
  boolean meetsGoal(List<Shape> shapes, int draws, long first) {
    this.shapes = shapes;
    cleanRuns = goal.requirement().cleanRuns();
    meldsOnly = false;
    Supply supply =
        new Supply(
            goal.hand().plus(first), goal.toCome().minus(first), draws - Long.bitCount(first));
    return fillFrom(0, 0, supply, goal.requirement().points(), 0);
  }

  /** Whether this shape alone can be made a meld, whatever the goal. */
  boolean canMake(Shape shape, int draws) {
    shapes = Collections.singletonList(shape);
    cleanRuns = 0;
    meldsOnly = true;
    return fillFrom(0, 0, new Supply(goal.hand(), goal.toCome(), draws), 0, 0);
  }

  /** The melds of the last filling, if it succeeded. */
  List<Meld> melds() {
    List<Meld> melds = new ArrayList<>();
    int first = 0;
    for (Shape shape : shapes) {
      melds.add(meld(shape, first).get());
      first += shape.size();
    }
    return melds;
  }

  private Optional<Meld> meld(Shape shape, int first) {
    List<Card> cards = new ArrayList<>();
    for (int slot = 0; slot < shape.size(); slot++) {
      cards.add(Pile.card(laid[first + slot]));
    }
    return shape.meld(rules.validator, cards);
  }

  /** Fills the shapes from this index, whose slots start at {@code first}. */
  private boolean fillFrom(int index, int first, Supply supply, int points, long lastJoker) {
    if (index == shapes.size()) {
      return points <= 0
          && (meldsOnly || !goal.limitsDeadwood() || looseCardsFit(goal.size() - first, supply));
    }
    return (points <= 0 || mostPoints(index, supply) >= points)
        && new Slots(index, first, points, supply.held)
            .fill(0, 0, 0, supply, asksValidator ? 0 : lastJoker);
  }

  /** The most that the shapes from this index can be worth. */
  private int mostPoints(int index, Supply supply) {
    int points = 0;
    int wildDraws = supply.draws;
    for (int later = index; later < shapes.size(); later++) {
      points += shapes.get(later).value();
      wildDraws -= naturalDraws(later, supply.held);
    }
    return points + rules.jokerBonus(supply.held, supply.toCome, Math.max(0, wildDraws));
  }

  /** The fewest natural cards that must be drawn for a shape. */
  private int naturalDraws(int index, Pile held) {
    Shape shape = shapes.get(index);
    return Math.max(0, shape.size() - maxJokers(index) - held.countShared(shape.naturals()));
  }

  private int maxJokers(int index) {
    return index < cleanRuns ? 0 : shapes.get(index).maxJokers();
  }

  /** Whether the cheapest cards that can be kept or drawn count little enough. */
  private boolean looseCardsFit(int count, Supply supply) {
    int left = count;
    int draws = supply.draws;
    int deadwood = 0;
    for (long card : rules.cheapestFirst) {
      int kept = Math.min(left, supply.held.count(card));
      int drawn = Math.min(Math.min(left - kept, draws), supply.toCome.count(card));
      left -= kept + drawn;
      draws -= drawn;
      deadwood += (kept + drawn) * rules.inHand(card);
      if (left == 0 || deadwood > goal.requirement().maxDeadwood()) {
        break;
      }
    }
    return left == 0 && deadwood <= goal.requirement().maxDeadwood();
  }

  /** The slots of one shape. A set takes its natural cards in order, and then its jokers. */
  private final class Slots {
    private final int index;
    private final int first;
    private final int points;
    private final Shape shape;

    /** Whether one natural card serves as well as another, so that a slot need try only one. */
    private final boolean anyWillDo;

    // What the later shapes take at the least, and the natural cards that they can hold.
    private int laterSlots;
    private int laterHoles;
    private int laterDraws;
    private long laterCards;

    Slots(int index, int first, int points, Pile held) {
      this.index = index;
      this.first = first;
      this.points = points;
      this.shape = shapes.get(index);
      this.anyWillDo =
          goal.setsIgnoreSuits()
              && !asksValidator
              && (shape.naturals().once() & rules.wild) == 0
              && rules.suitsCountAlike;
      for (int later = index + 1; later < shapes.size(); later++) {
        Shape next = shapes.get(later);
        laterSlots += next.size();
        laterHoles +=
            Math.max(0, next.size() - held.only(~rules.wild).countShared(next.naturals()));
        laterDraws += naturalDraws(later, held);
        laterCards |= next.naturals().once();
      }
    }

    /** {@code jokers} is the slots before this one that hold a joker, as bits. */
    boolean fill(int slot, int jokers, int value, Supply supply, long lastJoker) {
      budget.spend(CallBudget.Work.SLOT);
      if (slot == shape.size()) {
        return finish(value, supply, lastJoker);
      }
      long naturals = naturalsFrom(slot, jokers);
      if (!mayLast(slot, jokers, naturals, supply)) {
        return false;
      }
      long own = shape.isRun() ? naturals & shape.cardAt(slot) : naturals;
      long wild = mayBeJoker(slot, jokers) ? rules.wild & ~own : 0;
      wild &= asksValidator && shape.isRun() ? ~0L : notBelow(lastJoker);
      long held = supply.held.cards();
      long drawable = supply.drawable();
      if (anyWillDo) {
        own = Long.lowestOneBit(own & ((own & held) != 0 ? held : drawable));
      }
      for (long cards : new long[] {own & held, wild & held, own & drawable, wild & drawable}) {
        for (long rest = cards; rest != 0; rest &= rest - 1) {
          long card = Long.lowestOneBit(rest);
          boolean isJoker = (card & own) == 0;
          laid[first + slot] = card;
          if (fill(
              slot + 1,
              isJoker ? jokers | 1 << slot : jokers,
              value + value(slot, card, isJoker),
              supply.take(card),
              isJoker ? card : lastJoker)) {
            return true;
          }
        }
      }
      return false;
    }

    private boolean finish(int value, Supply supply, long lastJoker) {
      int worth = value;
      if (asksValidator) {
        budget.spend(CallBudget.Work.SHAPE);
        Optional<Meld> meld = meld(shape, first);
        if (!meld.isPresent()) {
          return false;
        }
        worth = meld.get().value();
      }
      return fillFrom(index + 1, first + shape.size(), supply, points - worth, lastJoker);
    }

    /** The cards that this slot or a later one of the shape can hold as themselves. */
    private long naturalsFrom(int slot, int jokers) {
      long naturals = shape.naturals().once();
      if (shape.isRun()) {
        return naturals & shape.cardsFrom(slot);
      } else if (slot == 0 || jokers != 0 || anyWillDo) {
        return jokers == 0 ? naturals : 0;
      }
      long last = laid[first + slot - 1];
      return naturals & notBelow(limits.repeatSuits() ? last : last << 1);
    }

    /** Whether there may be cards enough, and natural ones, from this slot to the very last. */
    private boolean mayLast(int slot, int jokers, long naturals, Supply supply) {
      int slots = shape.size() - slot;
      Pile fitting = shape.naturals().only(naturals);
      int holes = slots - Math.min(slots, supply.held.only(~rules.wild).countShared(fitting));
      int room = maxJokers(index) - Integer.bitCount(jokers);
      int draws = Math.max(0, slots - room - supply.held.countShared(fitting));
      int spare = supply.draws + supply.held.count(rules.wild);
      return draws + laterDraws <= supply.draws
          && holes + laterHoles <= spare
          && slots + laterSlots - supply.held.count((naturals | laterCards) & ~rules.wild) <= spare;
    }

    private boolean mayBeJoker(int slot, int jokers) {
      return Integer.bitCount(jokers) < maxJokers(index)
          && (shape.isRun() ? limits.jokersMayLieAt(jokers | 1 << slot) : slot > 0);
    }

    private int value(int slot, long card, boolean isJoker) {
      Suit suit = shape.suit();
      if (isJoker && limits.jokersKeepValue()) {
        return rules.inHand(card);
      } else if (suit != null) {
        return rules.values.inRun(suit, shape.start() + slot);
      }
      return isJoker
          ? rules.values.jokerInSet(MeldLimits.rankAt(shape.start()))
          : rules.values.inSet(Pile.card(card));
    }
  }

  /** This card and every later one; for no card, all. */
  private static long notBelow(long card) {
    return card == 0 ? ~0L : -card;
  }
}
