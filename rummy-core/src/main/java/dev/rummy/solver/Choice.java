package dev.rummy.solver;

import com.google.common.collect.ImmutableList;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldValidator;
import dev.rummy.solver.Partition.LayOff;

/**
 * One thing that the general path can do with some cards: make a meld, or lay them off on one.
 *
 * @param slots the cards that it takes
 * @param meld the new meld, or the table's meld as the lay-offs leave it
 * @param layOffs the lay-offs in order; none for a new meld
 * @param handPoints what the cards would count in hand
 */
record Choice(long slots, Meld meld, ImmutableList<LayOff> layOffs, int handPoints) {
  static Choice ofMeld(MeldValidator validator, Slots hand, Meld meld) {
    return new Choice(
        hand.of(meld.cards()), meld, ImmutableList.of(), validator.handValue(meld.cards()));
  }

  boolean isNewMeld() {
    return layOffs.isEmpty();
  }

  /** The table's meld that this uses up, as a bit; 0 for a new meld. */
  long tableMeld() {
    return isNewMeld() ? 0 : 1L << layOffs.get(0).meld();
  }

  int cleanRunsAfter(int cleanRuns) {
    return cleanRuns > 0 && meld.isCleanRun() ? cleanRuns - 1 : cleanRuns;
  }

  /** The runs still needed, clean ones included. */
  int runsAfter(int runs, int cleanRuns) {
    return Math.max(cleanRunsAfter(cleanRuns), meld.isRun() ? runs - 1 : runs);
  }
}
