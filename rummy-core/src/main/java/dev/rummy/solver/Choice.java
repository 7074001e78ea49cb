package dev.rummy.solver;

import dev.rummy.card.Card;
import dev.rummy.card.Cards;

/**
 * One thing that the general path can do with some cards: make a meld, or lay them off on one.
 *
 * @param cards a meld's cards as they lie, or lay-offs in order of play
 * @param slots the cards that it takes from the hand
 * @param owed how many more it takes as jokers, which may be any wild cards
 * @param kind what it counts as
 * @param first a new run's lowest place, or a card of a new set's rank
 * @param value what a new meld is worth
 * @param tableMeld the meld that lay-offs go on, as a bit; 0 for a new meld
 * @param lowEnds the lay-offs that go on a run's low end, as bits
 */
record Choice(
    Cards cards,
    long slots,
    int owed,
    Kind kind,
    Card first,
    int value,
    long tableMeld,
    int lowEnds) {
  /** What a choice counts as towards a requirement. */
  enum Kind {
    CLEAN_RUN,
    RUN,
    OTHER;

    static Kind of(boolean isRun, int jokers) {
      return !isRun ? OTHER : jokers == 0 ? CLEAN_RUN : RUN;
    }

    int cleanRunsAfter(int cleanRuns) {
      return cleanRuns > 0 && this == CLEAN_RUN ? cleanRuns - 1 : cleanRuns;
    }

    /** The runs still needed, clean ones included. */
    int runsAfter(int runs, int cleanRuns) {
      return Math.max(cleanRunsAfter(cleanRuns), this == OTHER ? runs : runs - 1);
    }
  }

  static Choice ofLayOffs(Cards cards, long slots, int owed, int tableMeld, int lowEnds) {
    return new Choice(cards, slots, owed, Kind.OTHER, Card.JOKER, 0, 1L << tableMeld, lowEnds);
  }
}
