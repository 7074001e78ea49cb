package dev.rummy.game.internal.moves;

import static java.util.Comparator.comparingInt;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.game.Move;
import dev.rummy.game.internal.position.Position;
import dev.rummy.game.internal.position.Steps;
import dev.rummy.game.internal.position.TableMeld;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldValidator;
import dev.rummy.meld.Requirement;
import dev.rummy.rules.Verdict;
import dev.rummy.rules.Violation;
import dev.rummy.rules.internal.MeldRefusal;
import dev.rummy.rules.internal.MoveRefusal;
import dev.rummy.rules.internal.TableRefusal;
import dev.rummy.solver.internal.CallBudget;
import dev.rummy.solver.internal.SolverAccess;
import dev.rummy.solver.internal.rearrange.Rearrangement;
import dev.rummy.solver.internal.rearrange.Rearranger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Taking melds up from the table, and putting their cards down again with some from the hand. */
public final class RearrangeMove extends MoveKind {
  RearrangeMove() {
    super(Move.Kind.REARRANGE, Then.GOES_ON);
  }

  /** There are too many to list, so the one candidate leaves the fewest points in hand. */
  @Override
  public boolean anyCandidate(Position position, CallBudget budget, Predicate<Play> test) {
    return anyLaying(position, null, budget, test);
  }

  /**
   * Offers the test the best rearrangement that plays this card, or any. It is one that leaves a
   * discard, where the turn needs one.
   */
  public boolean anyLaying(
      Position position, @Nullable Card card, CallBudget budget, Predicate<Play> test) {
    if (!isPartOf(position.rules())
        || position.table().isEmpty()
        || !TableAccess.isOpen(position)) {
      return false;
    }
    Cards hand = position.hand();
    Rearrangement best = best(position, card, hand, budget);
    if (best != null && !canEndWith(position, best.left())) {
      best = bestKeepingDiscard(position, card, budget);
    }
    if (best == null) {
      return false;
    }
    Verdict<Play> play = check(position, move(position, best));
    return play.isValid() && test.test(play.get());
  }

  private static boolean canEndWith(Position position, Cards left) {
    Card banned = DiscardMove.banned(position);
    return left.isEmpty()
        ? !position.settings().needsLastDiscard
        : left.stream().anyMatch(kept -> !kept.equals(banned));
  }

  private static @Nullable Rearrangement bestKeepingDiscard(
      Position position, @Nullable Card card, CallBudget budget) {
    Cards hand = position.hand();
    MeldValidator validator = position.rules().validator;
    return hand.distinct().stream()
        .filter(discard -> !discard.equals(DiscardMove.banned(position)))
        .map(discard -> best(position, card, hand.minus(discard), budget))
        .filter(Objects::nonNull)
        .max(comparingInt(found -> validator.handValue(found.laid())))
        .orElse(null);
  }

  /** The best way to play some of these cards; null if there is none. */
  private static @Nullable Rearrangement best(
      Position position, @Nullable Card card, Cards cards, CallBudget budget) {
    if (cards.isEmpty() || (card != null && !cards.contains(card))) {
      return null;
    }
    List<Meld> table = Lists.transform(position.table(), TableMeld::meld);
    Rearranger search = SolverAccess.rearrangerOf(position.rules().solver);
    Rearrangement found =
        card == null
            ? search.fewestPoints(cards, table, budget)
            : search.laying(card, cards, table, budget).orElse(null);
    return found == null || found.laid().isEmpty() ? null : found;
  }

  /**
   * The move must name a meld, so new melds that touch none take the last one up and put it back.
   */
  private static Move move(Position position, Rearrangement found) {
    int last = position.table().size() - 1;
    List<Integer> takenUp = found.takenUp().isEmpty() ? ImmutableList.of(last) : found.takenUp();
    List<Meld> melds = new ArrayList<>(found.made());
    if (found.takenUp().isEmpty()) {
      melds.add(0, position.table().get(last).meld());
    }
    return Move.rearrange(takenUp, Lists.transform(melds, Meld::toGroup));
  }

  @Override
  public Verdict<Play> check(Position position, Move move) {
    Violation refusal = refusalToTakeUp(position, move.takenUp());
    refusal = refusal != null ? refusal : refusalOfCards(position, move);
    if (refusal != null) {
      return Verdict.refused(refusal);
    }
    MeldValidator validator = position.rules().validator;
    Verdict<ImmutableList<Meld>> melds =
        validator.checkOpening(move.groups(), Requirement.none()).verdict();
    Meld second = melds.isValid() ? secondSet(position, move.takenUp(), melds.get()) : null;
    return second != null
        ? Verdict.refused(MoveRefusal.RANK_ON_TABLE.of(second.cards()))
        : melds.map(
            valid -> Play.of(Move.rearrange(move.takenUp(), Play.spell(valid, validator)), valid));
  }

  private static @Nullable Violation refusalToTakeUp(Position position, List<Integer> sorted) {
    for (int place = 0; place < sorted.size(); place++) {
      int index = sorted.get(place);
      if (index >= position.table().size()) {
        return MoveRefusal.NO_SUCH_MELD.violation().withFigure("meld", index + 1);
      } else if (place > 0 && sorted.get(place - 1) == index) {
        return TableRefusal.MELD_NAMED_TWICE.violation().withFigure("meld", index + 1);
      }
    }
    return TableAccess.whyClosed(position);
  }

  private static @Nullable Violation refusalOfCards(Position position, Move move) {
    Cards missing = takenUp(position, move).minus(move.cards());
    Cards fromHand = fromHand(position, move);
    Cards notHeld = fromHand.minus(position.hand());
    if (!notHeld.isEmpty()) {
      return MeldRefusal.NOT_IN_HAND.of(notHeld.distinct());
    } else if (!missing.isEmpty()) {
      return TableRefusal.MISSING_FROM_TABLE.of(missing.sorted());
    } else if (fromHand.isEmpty()) {
      return TableRefusal.NOTHING_FROM_HAND.violation();
    }
    return TableAccess.keepsDiscard(position, fromHand.size())
        ? null
        : MoveRefusal.DISCARD_REQUIRED.violation();
  }

  /**
   * A new set of a rank of which the mover's side has one that stays, where it may have only one.
   */
  private static @Nullable Meld secondSet(
      Position position, List<Integer> takenUp, List<Meld> melds) {
    for (int index = 0;
        position.settings().oneSetPerRank && index < position.table().size();
        index++) {
      TableMeld entry = position.table().get(index);
      if (!takenUp.contains(index)
          && entry.meld().isSet()
          && TableAccess.isOwnSides(position, entry)) {
        for (Meld meld : melds) {
          if (meld.isSet() && meld.rankAt(0) == entry.meld().rankAt(0)) {
            return meld;
          }
        }
      }
    }
    return null;
  }

  private static Cards takenUp(Position position, Move move) {
    List<Card> cards = new ArrayList<>();
    move.takenUp().forEach(index -> cards.addAll(position.table().get(index).meld().cards()));
    return Cards.copyOf(cards);
  }

  /** The cards that the move plays from the hand. */
  private static Cards fromHand(Position position, Move move) {
    return move.cards().minus(takenUp(position, move));
  }

  @Override
  public void play(Steps steps, Play play) {
    Move move = play.move();
    List<Card> jokers = new ArrayList<>();
    for (Meld meld : play.melds()) {
      for (int place = 0; place < meld.size(); place++) {
        if (meld.isJokerAt(place)) {
          jokers.add(meld.cards().get(place));
        }
      }
    }
    boolean jokerFromHand = !Cards.copyOf(jokers).minus(takenUp(steps.position(), move)).isEmpty();
    steps.rearrange(move.takenUp(), play.melds(), fromHand(steps.position(), move), jokerFromHand);
  }

  @Override
  public boolean goesOut(Position position, Play play) {
    return fromHand(position, play.move()).size() == position.hand().size();
  }

  @Override
  public @Nullable Card nextDiscard(Position position, Play play) {
    return DiscardMove.after(position, fromHand(position, play.move()));
  }
}
