package dev.rummy.solver.internal.distance;

import dev.rummy.card.Card;
import dev.rummy.meld.Meld;
import dev.rummy.meld.Requirement;
import dev.rummy.meld.internal.CardBits;
import dev.rummy.meld.internal.MeldLimits;
import dev.rummy.solver.internal.CallBudget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Looks for targets that take no more than so many draws.
 *
 * <p>It never places a wild card or a drawn one: it only counts the holes, for those are what a
 * target costs. The clean runs are chosen first. Then the dearest card that is left either joins a
 * shape or stays out, and when none is left come the shapes that are all holes. {@link Filling} has
 * the last word on each choice of shapes that might do.
 *
 * <p>Each step returns the cards that the choices beneath it could draw, with {@link #REACHED} if
 * there was any choice. So needs that recur are skipped if they led nowhere, or to no new wait.
 */
final class ShapeSearch {
  /** A bit that is no card. */
  private static final long REACHED = 1;

  private final Goal goal;
  private final Shapes shapes;
  private final Requirement requirement;
  private final MeldLimits limits;
  private final int draws;
  private final CallBudget budget;
  private final Filling filling;

  /** The natural cards that can fill a hole: those to come, and the wild ones in hand. */
  private final Pile spare;

  private final List<Shape> chosen = new ArrayList<>();
  private final Map<StillNeeded, Long> known = new HashMap<>();

  /** For the shapes that have been tried alone, whether the meld hooks allow any such meld. */
  private final Map<Shape, Boolean> allowed = new HashMap<>();

  /** The cards not yet proved to be waits; or every bit, while any one target is sought. */
  private long sought;

  private @Nullable List<Meld> target;

  ShapeSearch(Goal goal, int draws, CallBudget budget) {
    this.goal = goal;
    this.shapes = goal.shapes();
    this.requirement = goal.requirement();
    this.limits = requirement.isContract() ? shapes.limits.within(requirement) : shapes.limits;
    this.draws = draws;
    this.budget = budget;
    this.filling = new Filling(goal, budget);
    Pile wilds = goal.hand().only(shapes.wild);
    this.spare =
        goal.toCome()
            .plus(wilds.once())
            .plus(wilds.twice())
            .plus(wilds.thrice())
            .plus(wilds.fourTimes());
  }

  /** The melds of one target, or null if there is none. */
  @Nullable List<Meld> target() {
    sought = ~0L;
    explore(StillNeeded.of(goal, draws), 0);
    return target;
  }

  /** The cards that some target draws, given that none takes fewer draws. */
  long waits() {
    sought = goal.toCome().cards();
    explore(StillNeeded.of(goal, draws), 0);
    return goal.toCome().cards() & ~sought;
  }

  /** {@code awaited} is the cards that the chosen shapes could draw. */
  private long explore(StillNeeded needs, long awaited) {
    if (sought == 0 || isHopeless(needs)) {
      return 0;
    }
    Long before = known.get(needs);
    if (before != null && (before == 0 || ((before | awaited) & sought) == 0)) {
      return before;
    }
    budget.spend(CallBudget.Work.SHAPE);
    long beneath = choose(needs, awaited);
    known.put(needs, beneath);
    return beneath;
  }

  private boolean isHopeless(StillNeeded needs) {
    long fewest =
        (long) Math.max(needs.runs(), needs.cleanRuns()) * limits.runMin()
            + (long) needs.sets() * MeldLimits.MELD_MIN;
    int most = Math.min(needs.slots(), needs.held().size() + needs.holes());
    return needs.deadwood() < 0
        || fewest > most
        || (requirement.everyCard()
            && (most < needs.slots() || (most > 0 && most < MeldLimits.MELD_MIN)))
        || needs.points() > most * shapes.richestSlot
        || (needs.points() > 0
            && needs.points()
                > shapes.mostInMelds(needs.held()) + needs.holes() * shapes.richestSlot);
  }

  private long choose(StillNeeded needs, long awaited) {
    if (needs.cleanRuns() > 0) {
      return chooseInOrder(needs, awaited);
    }
    boolean moreMayHelp =
        requirement.everyCard() || goal.limitsDeadwood() || goal.pointsDependOnCards();
    if (needs.hasEnoughMelds() && !moreMayHelp) {
      return finish(needs, awaited);
    } else if (needs.held().once() == 0) {
      boolean isMet = needs.hasEnoughMelds() && (needs.slots() == 0 || !requirement.everyCard());
      return (isMet ? finish(needs, awaited) : 0) | chooseInOrder(needs, awaited);
    }
    long card = dearest(needs.held().once());
    int largest = largestShape(needs, card);
    long beneath = 0;
    for (Shape shape : shapes.holding(card)) {
      if (shape.size() > largest) {
        break;
      } else if (mayAdd(needs, shape)) {
        beneath |=
            shape.isRun()
                ? addRun(needs, shape, 0, awaited)
                : addSet(
                    needs,
                    shape,
                    needs.held().minus(card),
                    shape.naturals().minus(card),
                    ~0L,
                    1,
                    awaited);
      }
    }
    int value = goal.limitsDeadwood() ? shapes.inHand(card) : 0;
    return beneath | explore(needs.leaving(card, value), awaited);
  }

  private long dearest(long cards) {
    long dearest = Long.lowestOneBit(cards);
    for (long rest = cards ^ dearest; rest != 0; rest &= rest - 1) {
      long card = Long.lowestOneBit(rest);
      dearest = shapes.inHand(card) > shapes.inHand(dearest) ? card : dearest;
    }
    return dearest;
  }

  private static int largestShape(StillNeeded needs, long bit) {
    Card card = Pile.card(bit);
    int ofSuit = needs.held().count(CardBits.ofSuit(card.suit()));
    int ofRank = needs.held().count(CardBits.ofRank(card.rank()));
    return Math.min(needs.slots(), Math.max(ofSuit, ofRank) + needs.holes());
  }

  /** Adds a clean run, or a shape that is all holes. No card leads to these, so all are tried. */
  private long chooseInOrder(StillNeeded needs, long awaited) {
    int largest = needs.held().once() == 0 ? Math.min(needs.slots(), needs.holes()) : needs.slots();
    long beneath = 0;
    for (int index = needs.from(); index < shapes.all.length; index++) {
      Shape shape = shapes.all[index];
      if (shape.size() > largest) {
        break;
      } else if (needs.cleanRuns() == 0) {
        if (mayAdd(needs, shape)) {
          beneath |= add(needs, shape, needs.held(), shape.naturals(), 0, index, awaited);
        }
      } else if (shape.isRun()
          && shape.size() - goal.hand().countShared(shape.naturals()) <= needs.draws()
          && mayAdd(needs, shape)) {
        beneath |= addRun(needs, shape, needs.cleanRuns() > 1 ? index : 0, awaited);
      }
    }
    return beneath;
  }

  private boolean mayAdd(StillNeeded needs, Shape shape) {
    if (shape.size() - needs.held().countShared(shape.naturals()) > needs.holes()
        || (shapes.hasMeldHooks && !allowed.getOrDefault(shape, true))) {
      return false;
    } else if (requirement.isContract() && (shape.isRun() ? needs.runs() : needs.sets()) == 0) {
      return false;
    }
    return shape.isRun()
        ? shape.size() >= limits.runMin() && shape.size() <= limits.runMax()
        : shape.size() <= limits.setMax() && (needs.barred() & shape.naturals().once()) == 0;
  }

  /** A run takes every card that it can: if another shape wants one, the hole only moves there. */
  private long addRun(StillNeeded needs, Shape run, int next, long awaited) {
    Pile held = needs.held();
    int kept = held.countShared(run.naturals());
    return add(
        needs, run, held.minus(run.naturals()), run.naturals().minus(held), kept, next, awaited);
  }

  /**
   * A set may pass over a card, since another suit can fill the hole. It has kept some cards so
   * far, and may take more of those that are {@code open}.
   */
  private long addSet(
      StillNeeded needs, Shape set, Pile rest, Pile missing, long open, int kept, long awaited) {
    long card = Long.lowestOneBit(rest.once() & missing.once() & open);
    if (card == 0 || kept == set.size()) {
      return add(needs, set, rest, missing, kept, 0, awaited);
    }
    long beneath =
        addSet(needs, set, rest.minus(card), missing.minus(card), open, kept + 1, awaited);
    return goal.setsIgnoreSuits()
        ? beneath
        : beneath | addSet(needs, set, rest, missing, open & ~card, kept, awaited);
  }

  /** Adds a shape that keeps so many cards, leaves the rest, and could still hold the missing. */
  private long add(
      StillNeeded needs, Shape shape, Pile rest, Pile missing, int kept, int next, long awaited) {
    budget.spend(CallBudget.Work.SLOT);
    boolean isClean = needs.cleanRuns() > 0;
    int holes = shape.size() - kept;
    int jokers = Math.max(0, holes - spare.countShared(missing));
    int naturals = shape.size() - (isClean ? 0 : shape.maxJokers());
    int drawn = Math.max(0, naturals - goal.hand().countShared(shape.naturals()));
    if (holes > needs.holes()
        || jokers > (isClean ? 0 : needs.jokers())
        || drawn > Math.min(needs.draws(), goal.toCome().countShared(shape.naturals()))) {
      return 0;
    }
    long wants =
        holes == 0 ? 0 : missing.once() | (isClean || drawn == needs.draws() ? 0 : shapes.wild);
    long bars = limits.onePerRank() && !shape.isRun() ? shape.naturals().once() : 0;
    chosen.add(shape);
    long beneath =
        explore(needs.after(shape, rest, holes, drawn, jokers, bars, next), awaited | wants);
    chosen.remove(chosen.size() - 1);
    return beneath == 0 ? 0 : beneath | wants;
  }

  /** Puts the chosen shapes to the test. */
  private long finish(StillNeeded needs, long awaited) {
    // A draw that no hole needs may be a cheaper loose card, or a card that suits a meld better.
    boolean cardsMatter =
        goal.limitsDeadwood() || goal.pointsDependOnCards() || shapes.hasMeldHooks;
    long others = cardsMatter && needs.holes() > 0 ? ~0L : 0;
    if (!canLieTogether()) {
      return REACHED | others;
    } else if ((sought & REACHED) == 0) {
      proveWaits(awaited | others);
    } else if (filling.meetsGoal(chosen, draws, 0)) {
      target = filling.melds();
      sought = 0;
    }
    return REACHED | others;
  }

  private boolean canLieTogether() {
    for (Shape shape : chosen) {
      if ((requirement.isContract() && chosen.stream().anyMatch(shape::isFollowedBy))
          || (shapes.hasMeldHooks
              && !allowed.computeIfAbsent(shape, alone -> filling.canMake(alone, draws)))) {
        return false;
      }
    }
    return true;
  }

  private void proveWaits(long candidates) {
    long usable = goal.limitsDeadwood() ? ~0L : shapes.wild;
    for (Shape shape : chosen) {
      usable |= shape.naturals().once();
    }
    for (long rest = candidates & usable & sought; rest != 0; rest &= rest - 1) {
      long card = Long.lowestOneBit(rest);
      budget.spend(CallBudget.Work.SLOT);
      if (filling.meetsGoal(chosen, draws, card)) {
        sought ^= card;
      }
    }
  }
}
