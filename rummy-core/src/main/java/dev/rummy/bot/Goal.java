package dev.rummy.bot;

import dev.rummy.card.Cards;
import dev.rummy.game.PlayerView;
import dev.rummy.meld.Requirement;
import dev.rummy.score.ScoreRules;
import dev.rummy.solver.Partition;
import dev.rummy.solver.Solver;
import java.util.Optional;

/** The runs that a hand needs before its melds are of any use, to open or to declare. */
final class Goal {
  /** More than the points of any hand, so that a missing run outweighs them. */
  private static final double MISSING_RUN = 1e9;

  /** A hand's best split, among those that lack the fewest runs. */
  record Split(Partition partition, int missingRuns) {
    /** Lower is better: first the missing runs, then the loose points. */
    double cost() {
      return missingRuns * MISSING_RUN + partition.deadwoodPoints();
    }
  }

  private final Solver solver;
  private final int runs;
  private final int cleanRuns;

  Goal(PlayerView view) {
    Requirement needs = declares(view) ? view.showdown().requirement() : view.openingRequirement();
    solver = view.solver();
    cleanRuns = needs.cleanRuns();
    runs = Math.max(needs.runs(), cleanRuns);
  }

  /** Whether melds stay in hand until someone declares. */
  static boolean declares(PlayerView view) {
    return view.rules().get(ScoreRules.ROUND_END) == ScoreRules.RoundEnd.DECLARE;
  }

  /** Clean runs are the harder to make, so they are the last that it does without. */
  Split split(Cards hand) {
    for (int held = runs; held > 0; held--) {
      Requirement part = Requirement.none().withRuns(held).withCleanRuns(Math.min(held, cleanRuns));
      Optional<Partition> partition = solver.partition(hand, part);
      if (partition.isPresent()) {
        return new Split(partition.get(), runs - held);
      }
    }
    return new Split(solver.partition(hand), runs);
  }
}
