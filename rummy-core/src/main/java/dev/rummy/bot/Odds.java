package dev.rummy.bot;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.card.Suit;
import dev.rummy.game.PlayerView;
import dev.rummy.game.Seat;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldValidator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Where the cards that a seat cannot see may be, and whom a discard would help. */
final class Odds {
  private static final int RANKS = Rank.values().length;

  /** For each card, the threes of a kind and the threes in a row that it is part of. */
  private static final ImmutableListMultimap<Card, Cards> TRIOS = trios();

  private final MeldValidator validator;
  private final List<Meld> table;
  private final Cards unseen;
  private final Seat next;

  Odds(PlayerView view) {
    validator = view.solver().meldValidator();
    table = view.table();
    unseen = view.unseenCards();
    next = opponents(view).get(0);
  }

  /** The others who are still playing, in the order of their turns. */
  static List<Seat> opponents(PlayerView view) {
    List<Seat> seats = new ArrayList<>(view.seats());
    Collections.rotate(seats, -view.currentSeat());
    seats.remove(0);
    seats.removeIf(seat -> !seat.isPlaying());
    return seats;
  }

  /** The chance that the next card from the stock is this one. */
  double ofDrawing(Card card) {
    return unseen.count(card) / (double) Math.max(1, unseen.size());
  }

  /** About how many ways the next player has to meld this card or lay it off. */
  double ofFeeding(Card card) {
    double ways = TablePlay.fits(validator, table, card) ? 1 : 0;
    for (Cards pair : partners(card)) {
      ways += ofHolding(pair.get(0)) * ofHolding(pair.get(1));
    }
    return ways;
  }

  private double ofHolding(Card card) {
    Cards known = next.knownCards();
    return known.contains(card) ? 1 : ofDrawing(card) * (next.handSize() - known.size());
  }

  /** The pairs of natural cards that make a meld with this one under the rules in force. */
  Iterable<Cards> partners(Card card) {
    return Iterables.transform(
        Iterables.filter(TRIOS.get(card), this::isMeld), trio -> trio.minus(card));
  }

  private boolean isMeld(Cards trio) {
    Card first = trio.get(0);
    boolean set = first.rank() == trio.get(1).rank();
    return (set ? validator.asSet(trio, first.rank()) : validator.asRun(trio, first)).isPresent();
  }

  private static ImmutableListMultimap<Card, Cards> trios() {
    ImmutableListMultimap.Builder<Card, Cards> trios = ImmutableListMultimap.builder();
    for (Rank rank : Rank.values()) {
      Cards kind =
          Cards.copyOf(Lists.transform(Arrays.asList(Suit.values()), suit -> Card.of(rank, suit)));
      for (Card card : kind) {
        Cards set = kind.minus(card);
        Cards run = Cards.of(card, above(card), above(above(card)));
        set.forEach(member -> trios.put(member, set));
        run.forEach(member -> trios.put(member, run));
      }
    }
    return trios.build();
  }

  private static Card above(Card card) {
    return Card.of(Rank.of(card.rank().number() % RANKS + 1), card.suit());
  }
}
