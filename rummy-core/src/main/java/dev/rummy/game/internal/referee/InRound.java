package dev.rummy.game.internal.referee;

import com.google.common.collect.ImmutableList;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.game.Move;
import dev.rummy.game.Turn;
import dev.rummy.game.internal.moves.MeldMove;
import dev.rummy.game.internal.position.Position;
import dev.rummy.game.internal.position.RoundRules;
import dev.rummy.game.internal.position.Suppositions;
import dev.rummy.meld.Group;
import dev.rummy.meld.Meld;
import dev.rummy.meld.Requirement;
import dev.rummy.meld.internal.DealFacts;
import dev.rummy.meld.internal.PlayJudge;
import dev.rummy.rules.Violation;
import dev.rummy.solver.Partition;
import dev.rummy.solver.Solver;
import dev.rummy.solver.internal.SolverAccess;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Answers for one seat of a running round as the referee would: in the position itself if that seat
 * has drawn, and else as if it had drawn a card that is of no use to it.
 */
public final class InRound implements PlayJudge {
  private final Position position;
  private final int seat;

  /** Whether a seat that has opened is judged on its next melds, and not as if it had yet to. */
  private final boolean nextMelds;

  private InRound(Position position, int seat, boolean nextMelds) {
    this.position = position;
    this.seat = seat;
    this.nextMelds = nextMelds;
  }

  /** The solver that knows all the facts of this position, for a seat. */
  public static Solver solver(Position position, int seat) {
    RoundRules rules = position.rules();
    return SolverAccess.forDeal(
        rules.solver, position.deal().facts(rules.wildRank), new InRound(position, seat, false));
  }

  static PlayJudge forNextMelds(Position position, int seat) {
    return new InRound(position, seat, true);
  }

  /** Whether the question is about a move that the seat may yet make in this round. */
  private boolean isLive() {
    return !position.isOver()
        && position.player(seat).isPlaying()
        && !position.settings().declares
        && (nextMelds || !position.player(seat).opened());
  }

  /** The judge for a player in this deal who has yet to open. */
  private PlayJudge ofDeal() {
    DealFacts facts =
        position
            .deal()
            .facts(position.rules().wildRank)
            .atTotal(position.deal().totals().get(seat));
    return new OutsideRound(position.rules()::beforeDeal, facts);
  }

  @Override
  public Requirement opening(Requirement usual) {
    return (nextMelds || !position.player(seat).opened())
        ? position.openingRequirement(seat)
        : position.rules().opening(seat);
  }

  @Override
  public boolean waives(Cards melded) {
    if (!position.settings().openingWaived) {
      return false;
    }
    return (isLive() && isHandKnown())
        ? MeldMove.isWaived(toMeld(melded), melded.size())
        : ofDeal().waives(melded);
  }

  @Override
  public @Nullable Violation refuseOpening(List<Group> melds, Requirement met) {
    if (isLive() && isHandKnown()) {
      return Staging.refusal(toMeld(Group.cardsOf(melds)), Move.meldAll(melds));
    }
    return nextMelds ? null : ofDeal().refuseOpening(melds, met);
  }

  @Override
  public List<Meld> bestOpening(Cards hand, List<Meld> richest) {
    Cards sorted = hand.sorted();
    for (int other = 0; other < position.seatCount() && !holds(seat, sorted); other++) {
      if (holds(other, sorted)) {
        return solver(position, other)
            .bestOpening(hand)
            .map(Partition::melds)
            .orElse(ImmutableList.of());
      }
    }
    if (!isLive()) {
      return ofDeal().bestOpening(hand, richest);
    }
    return Staging.bestOpening(
        holds(seat, sorted) ? toMeld(Cards.of()) : Suppositions.afterDraw(position, seat, hand),
        hand,
        richest);
  }

  @Override
  public @Nullable Violation refuseDeclaration(
      Cards kept, @Nullable Card discard, List<Group> shown) {
    Cards thrown = position.hand(seat).cards().minus(kept);
    boolean isThisMove =
        hasDrawn()
            && position.settings().declares
            && thrown.size() <= 1
            && holds(seat, kept.plus(thrown).sorted())
            && (discard == null || thrown.contains(discard));
    if (!isThisMove) {
      return null;
    }
    Move move = thrown.isEmpty() ? Move.declare() : Move.declare(thrown.get(0));
    return Staging.refusal(position, shown.isEmpty() ? move : move.showing(shown));
  }

  @Override
  public PlayJudge withWild(Rank rank) {
    return rank == position.rules().wildRank ? this : ofDeal().withWild(rank);
  }

  private boolean holds(int holder, Cards sorted) {
    return position.hand(holder).size() == sorted.size()
        && position.hand(holder).cards().equals(sorted);
  }

  private boolean isHandKnown() {
    return position.hand(seat).cards().size() == position.hand(seat).size();
  }

  private boolean hasDrawn() {
    return position.current() == seat
        && position.isOwnTurn()
        && position.phase() == Turn.Phase.PLAY;
  }

  /**
   * The position in which the seat would meld these cards. Any that it lacks stand for its draw.
   */
  private Position toMeld(Cards melded) {
    Cards hand = position.hand(seat).cards();
    Cards lacking = melded.minus(hand);
    if (lacking.isEmpty() && hasDrawn()) {
      return position;
    }
    return Suppositions.afterDraw(
        position,
        seat,
        lacking.isEmpty() ? Suppositions.withSpareCards(position, hand, 1) : hand.plus(lacking));
  }
}
