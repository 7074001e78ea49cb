package dev.rummy.solver;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.rummy.card.Card;
import dev.rummy.meld.Meld;
import dev.rummy.meld.Opening;
import dev.rummy.meld.Requirement;
import dev.rummy.rules.Violation;
import dev.rummy.rules.internal.MeldRefusal;
import dev.rummy.rules.internal.MoveRefusal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says what a hand that cannot open lacks. */
final class Shortfall {
  private Shortfall() {}

  static Violation of(Solver solver, List<Card> hand) {
    Requirement needs = solver.meldValidator().openingRequirement();
    Violation ofContract = needs.isContract() ? ofContract(solver, hand, needs) : null;
    if (ofContract != null) {
      return ofContract;
    }
    Optional<Partition> nearest = solver.bestOpening(hand, needs.withPoints(0));
    if (!nearest.isPresent()) {
      nearest =
          solver.bestOpening(
              hand,
              needs.isContract()
                  ? contract(needs, needs.sets(), needs.runs())
                  : Requirement.none());
    }
    List<Meld> melds = nearest.map(Partition::melds).orElse(ImmutableList.of());
    Opening staged = solver.meldValidator().checkOpening(Lists.transform(melds, Meld::toGroup));
    if (staged.isValid()) {
      return ofRest(nearest.get());
    }
    // A validator that does not know the hand cannot name the cards that the melds leave out.
    Violation fault = staged.verdict().violation();
    boolean leavesCards =
        fault.code().equals(MeldRefusal.LESS_THAN_A_HAND.violation().code())
            && !nearest.get().deadwood().isEmpty();
    return leavesCards ? ofRest(nearest.get()) : fault;
  }

  private static Violation ofRest(Partition split) {
    return split.deadwood().isEmpty()
        ? MoveRefusal.DISCARD_REQUIRED.violation()
        : MeldRefusal.LOOSE_CARDS.of(split.deadwood());
  }

  /** Counts the sets that the hand has, and then the runs that it has beside them. */
  private static @Nullable Violation ofContract(Solver solver, List<Card> hand, Requirement needs) {
    for (int sets = 0; sets < needs.sets(); sets++) {
      if (!solver.bestOpening(hand, contract(needs, sets + 1, 0)).isPresent()) {
        return MeldRefusal.TOO_FEW_SETS
            .violation()
            .withFigure("sets", sets)
            .withFigure("needed", needs.sets());
      }
    }
    for (int runs = 0; runs < needs.runs(); runs++) {
      if (!solver.bestOpening(hand, contract(needs, needs.sets(), runs + 1)).isPresent()) {
        return MeldRefusal.TOO_FEW_RUNS
            .violation()
            .withFigure("runs", runs)
            .withFigure("needed", needs.runs());
      }
    }
    return null;
  }

  private static Requirement contract(Requirement whole, int sets, int runs) {
    return Requirement.none().withContract(sets, runs, whole.runLength());
  }
}
