package dev.rummy.solver;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Iterators;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.meld.Meld;
import dev.rummy.meld.Requirement;
import dev.rummy.solver.internal.Dispatch;
import dev.rummy.solver.internal.Guess;
import dev.rummy.solver.internal.Listings;
import dev.rummy.solver.internal.MeldStream;
import dev.rummy.solver.internal.Openings;
import dev.rummy.solver.internal.Split;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** A solver's lazy lists. */
final class SolverListings extends Listings {
  private final Dispatch dispatch;

  SolverListings(Dispatch dispatch) {
    this.dispatch = dispatch;
  }

  @Override
  public Iterable<Meld> richestMelds(Cards hand) {
    return () ->
        new MeldStream(dispatch.rules(), hand, null, MeldStream.Order.RICHEST, outline -> true);
  }

  @Override
  public Iterable<Meld> meldsWith(Cards hand, Card card) {
    return () ->
        new MeldStream(dispatch.rules(), hand, card, MeldStream.Order.SMALLEST, outline -> true);
  }

  @Override
  public Iterable<Partition> openings(
      Cards hand, Requirement requirement, @Nullable BiPredicate<List<Meld>, Cards> leaves) {
    return openings(new Openings.Question(hand, requirement, null, leaves, Openings.Order.THRIFTY));
  }

  Iterable<Partition> openings(Openings.Question question) {
    Cards hand = question.hand();
    if (dispatch.surelyCannotOpen(hand, question.requirement())) {
      return ImmutableList.of();
    }
    return () ->
        Iterators.transform(dispatch.openings(question), split -> new Partition(hand, split));
  }

  @Override
  public Iterable<Partition> openingsWith(Cards hand, Requirement requirement, Card card) {
    return hand.contains(card)
        ? openings(new Openings.Question(hand, requirement, card, null, Openings.Order.THRIFTY))
        : ImmutableList.of();
  }

  @Override
  public Iterable<Partition> anyOpenings(
      Cards hand,
      Requirement requirement,
      @Nullable Card card,
      @Nullable BiPredicate<List<Meld>, Cards> leaves) {
    Openings.Question question =
        new Openings.Question(hand, requirement, card, leaves, Openings.Order.ANY);
    Split guess = Guess.opening(dispatch.rules(), question);
    return guess == null
        ? openings(question)
        : Iterables.concat(
            ImmutableList.of(new Partition(hand, guess)), () -> openings(question).iterator());
  }
}
