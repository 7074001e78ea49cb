package dev.rummy.game.internal.moves;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.game.Move;
import dev.rummy.game.internal.position.Position;
import dev.rummy.game.internal.position.Steps;
import dev.rummy.meld.internal.CardBits;
import dev.rummy.rules.Verdict;
import dev.rummy.rules.Violation;
import dev.rummy.rules.internal.MeldRefusal;
import dev.rummy.rules.internal.MoveRefusal;
import dev.rummy.solver.internal.CallBudget;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The discard, which ends a turn. */
public final class DiscardMove extends MoveKind {
  private static final ImmutableList<Verdict<Play>> ACCEPTED =
      IntStream.rangeClosed(0, Card.JOKER.id())
          .mapToObj(id -> Verdict.valid(Play.of(Move.discard(Card.fromId(id)))))
          .collect(toImmutableList());

  /** By the bit that {@link CardBits#withJoker} gives their card. */
  private static final Play[] PLAYS = new Play[Long.SIZE];

  static {
    for (Verdict<Play> accepted : ACCEPTED) {
      Play play = accepted.get();
      PLAYS[Long.numberOfTrailingZeros(CardBits.withJoker(play.card()))] = play;
    }
  }

  /** The discard of this card. */
  public static Play of(Card card) {
    return ACCEPTED.get(card.id()).get();
  }

  /** The discard of the lowest of these cards, which are given as {@link CardBits#withJoker}. */
  public static Play ofLowest(long cards) {
    return PLAYS[Long.numberOfTrailingZeros(cards)];
  }

  DiscardMove() {
    super(Move.Kind.DISCARD, Then.NOTHING_TO_FORESEE);
  }

  @Override
  public boolean anyCandidate(Position position, CallBudget budget, Predicate<Play> test) {
    for (long rest = allowed(position); rest != 0; rest &= rest - 1) {
      if (test.test(ofLowest(rest))) {
        return true;
      }
    }
    return false;
  }

  /** The cards that the options let the player discard, as {@link CardBits#withJoker}. */
  public static long allowed(Position position) {
    return position.hasDue() ? 0 : otherThan(position.hand(), banned(position));
  }

  private static long otherThan(Cards hand, @Nullable Card unwanted) {
    return CardBits.withJoker(hand) & ~(unwanted == null ? 0 : CardBits.withJoker(unwanted));
  }

  @Override
  public Verdict<Play> check(Position position, Move move) {
    Card card = move.card().get();
    Violation refusal = refusal(position, card);
    return refusal == null ? ACCEPTED.get(card.id()) : Verdict.refused(refusal);
  }

  /** Why this card cannot be discarded now, be it to declare or not; null if it can. */
  static @Nullable Violation refusal(Position position, Card card) {
    if (!position.hand().contains(card)) {
      return MeldRefusal.NOT_IN_HAND.of(card);
    } else if (!position.turn().owed().isEmpty()) {
      return MoveRefusal.JOKER_OWED.of(position.turn().owed());
    } else if (position.hasDue()) {
      return MoveRefusal.TAKEN_CARD_NOT_MELDED.of(position.due());
    }
    return card.equals(banned(position)) ? MoveRefusal.THROW_BACK.of(card) : null;
  }

  /** The card that may not be thrown back, if there is one. */
  public static @Nullable Card banned(Position position) {
    return position.settings().throwsBack ? null : position.turn().taken();
  }

  /**
   * A discard that leaves a card in hand, once these have been played; null if one is still due.
   */
  public static @Nullable Card after(Position position, Cards played) {
    Cards hand = position.hand();
    if (hand.size() < played.size() + 2
        || (position.hasDue() && !position.due().minus(played).isEmpty())) {
      return null;
    }
    long untouched = otherThan(hand, position.turn().taken()) & ~CardBits.withJoker(played);
    return untouched != 0
        ? CardBits.lowest(untouched)
        : anyOther(hand.minus(played), position.turn().taken());
  }

  /** A card of the hand that is not this one, if it has any. */
  public static @Nullable Card anyOther(Cards hand, @Nullable Card unwanted) {
    long others = otherThan(hand, unwanted);
    return others == 0 ? null : CardBits.lowest(others);
  }

  @Override
  public void play(Steps steps, Play play) {
    steps.discard(play.card());
    steps.endTurn();
  }

  @Override
  public boolean goesOut(Position position, Play play) {
    return position.hand().size() == 1;
  }
}
