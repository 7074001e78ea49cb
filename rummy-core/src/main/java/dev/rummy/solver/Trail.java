package dev.rummy.solver;

import org.jspecify.annotations.Nullable;

/**
 * The melds of the best split that a search on bit masks has found so far.
 *
 * <p>A search that reaches a better end calls {@link #restart}. As it unwinds, each level that led
 * there adds its meld, so nothing is written on the many paths that lead nowhere.
 */
final class Trail {
  /**
   * One meld, and those after it.
   *
   * @param naturals the places of a run's natural cards, or the natural cards of a set
   * @param places every place that a run covers, or 0 for a set
   * @param jokers how many cards stand in
   */
  record Step(long naturals, long places, int jokers, @Nullable Step next) {}

  final Memo memo = new Memo();

  long plainSets;
  long plainRuns;
  @Nullable Step first;

  /** Starts again from the cards that need no joker: whole columns, and whole stretches of rows. */
  void restart(long sets, long runs) {
    plainSets = sets;
    plainRuns = runs;
    first = null;
  }

  void add(long naturals, long places, int jokers) {
    first = new Step(naturals, places, jokers, first);
  }
}
