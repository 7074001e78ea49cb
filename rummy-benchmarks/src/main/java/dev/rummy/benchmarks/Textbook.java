package dev.rummy.benchmarks;

import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.card.Suit;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The baseline: list every meld as a set of the hand's cards, then backtrack on the first card that
 * is left. It knows only the default rules of straight and 51-point rummy.
 */
final class Textbook {
  /** The positions of a meld's natural cards, as bits, and how many jokers go with them. */
  private record Candidate(int cards, int jokers) {}

  private final List<Card> cards;
  private final int jokers;
  private final boolean aceHigh;
  private final Set<Candidate> melds = new LinkedHashSet<>();

  private Textbook(Cards hand, boolean aceHigh) {
    this.cards = hand.sorted().subList(0, hand.size() - hand.jokerCount());
    this.jokers = hand.jokerCount();
    this.aceHigh = aceHigh;
  }

  static int deadwood(Cards hand, boolean aceHigh) {
    return new Textbook(hand, aceHigh).solve();
  }

  private int solve() {
    for (int first = 0; first < cards.size(); first++) {
      listSets(first, 1 << first);
    }
    for (Suit suit : Suit.values()) {
      for (int place = 1; place <= 12; place++) {
        listRuns(suit, place, 0, 0);
      }
    }
    return least(melds.toArray(new Candidate[0]), (1 << cards.size()) - 1, jokers);
  }

  private void listSets(int last, int taken) {
    int size = Integer.bitCount(taken);
    for (int added = Math.max(0, 3 - size); added <= Math.min(jokers, 4 - size); added++) {
      melds.add(new Candidate(taken, added));
    }
    for (int next = last + 1; next < cards.size(); next++) {
      Card card = cards.get(next);
      if (card.rank() == cards.get(last).rank() && card.suit() != cards.get(last).suit()) {
        listSets(next, taken | 1 << next);
      }
    }
  }

  private void listRuns(Suit suit, int place, int taken, int added) {
    if (taken != 0 && Integer.bitCount(taken) + added >= 3) {
      melds.add(new Candidate(taken, added));
    }
    if (place > (aceHigh ? 14 : 13)) {
      return;
    }
    Card wanted = Card.of(Rank.of(place == 14 ? 1 : place), suit);
    for (int next = 0; next < cards.size(); next++) {
      if (cards.get(next).equals(wanted) && (taken & 1 << next) == 0) {
        listRuns(suit, place + 1, taken | 1 << next, added);
      }
    }
    if (added < jokers) {
      listRuns(suit, place + 1, taken, added + 1);
    }
  }

  private int least(Candidate[] all, int left, int jokersLeft) {
    if (left == 0) {
      return 20 * jokersLeft;
    }
    int first = Integer.lowestOneBit(left);
    int number = cards.get(Integer.numberOfTrailingZeros(first)).rank().number();
    int least =
        (number == 1 && aceHigh ? 11 : Math.min(number, 10)) + least(all, left ^ first, jokersLeft);
    for (Candidate meld : all) {
      if (least > 0
          && (meld.cards & first) != 0
          && (meld.cards & ~left) == 0
          && meld.jokers <= jokersLeft) {
        least = Math.min(least, least(all, left ^ meld.cards, jokersLeft - meld.jokers));
      }
    }
    return least;
  }
}
