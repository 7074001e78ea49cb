package dev.rummy.game.internal.moves;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.game.GuidingHook;
import dev.rummy.game.Move;
import dev.rummy.game.MoveHook;
import dev.rummy.game.internal.GameAccess;
import dev.rummy.game.internal.position.Position;
import dev.rummy.game.internal.position.RoundRules;
import dev.rummy.meld.Group;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldValidator;
import dev.rummy.rules.internal.HookFailure;
import dev.rummy.solver.Solver;
import dev.rummy.solver.internal.CallBudget;
import dev.rummy.solver.internal.Solution;
import dev.rummy.solver.internal.SolverAccess;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The meld moves that the options allow: single melds, or openings for a player who must open. */
public final class MeldCandidates {
  /** A hand with more melds than this has only its richest listed. */
  private static final int MOST_MELDS_LISTED = 2_000;

  private final Position position;
  private final Iterable<? extends List<Meld>> moves;
  private final boolean few;
  private final CallBudget budget;

  /** It takes the validator to spell a meld of many jokers, and openings share their melds. */
  private @Nullable Map<Meld, Group> spellings;

  private MeldCandidates(
      Position position, Iterable<? extends List<Meld>> moves, boolean few, CallBudget budget) {
    this.position = position;
    this.moves = moves;
    this.few = few;
    this.budget = budget;
  }

  /**
   * Every candidate, or those that meld the wanted card. Openings come richest first, and so do all
   * of a hand's melds unless they {@link #areFew}. Finding and offering them draws on the budget.
   */
  public static MeldCandidates of(Position position, @Nullable Card wanted, CallBudget budget) {
    if (!TableAccess.mayMeld(position)) {
      return new MeldCandidates(position, ImmutableList.of(), true, budget);
    }
    Iterable<List<Meld>> guided = fromGuidingHook(position, wanted);
    if (guided != null) {
      return new MeldCandidates(position, guided, false, budget);
    }
    Solver solver = position.rules().solver;
    if (TableAccess.mustOpen(position)) {
      MeldOrder order = new MeldOrder(position.rules().wild);
      Iterable<Solution> openings =
          OpeningCandidates.of(position, SolverAccess.listings(solver, budget), wanted);
      return new MeldCandidates(
          position, transform(openings, opening -> order.sorted(opening.melds())), false, budget);
    }
    Cards hand = TableAccess.forNewMelds(position);
    Iterable<Meld> melds =
        wanted == null
            ? solver.meldsUpTo(hand, MOST_MELDS_LISTED).orElse(null)
            : SolverAccess.listings(solver, budget).meldsWith(hand, wanted);
    boolean few = wanted == null && melds != null;
    if (melds == null) {
      melds = SolverAccess.listings(solver, budget).richestMelds(hand);
    }
    return new MeldCandidates(position, transform(melds, ImmutableList::of), few, budget);
  }

  /** Most hands have no meld, and an empty list stays one so that nothing is made to read it. */
  private static <T> Iterable<List<Meld>> transform(
      Iterable<T> all, Function<T, List<Meld>> melds) {
    return all instanceof List<?> list && list.isEmpty()
        ? ImmutableList.of()
        : Iterables.transform(all, melds::apply);
  }

  /** The move that puts these melds down, be it legal or not. */
  public static Play play(Position position, List<Meld> melds) {
    return Play.of(Move.meldAll(Play.spell(melds, position.rules().validator)), melds);
  }

  private static @Nullable Iterable<List<Meld>> fromGuidingHook(
      Position position, @Nullable Card wanted) {
    List<RoundRules.Named<MoveHook>> hooks = position.rules().hooks.refusing();
    for (int index = 0; index < hooks.size(); index++) {
      try {
        Optional<Iterable<List<Meld>>> guided =
            hooks.get(index).hook() instanceof GuidingHook guide
                ? guide.melds(
                    GameAccess.get().viewForHook(position, position.current()),
                    wanted == null ? Cards.of() : Cards.of(wanted))
                : Optional.empty();
        if (guided.isPresent()) {
          return guided.get();
        }
      } catch (RuntimeException e) {
        throw HookFailure.of(hooks.get(index).name(), e);
      }
    }
    return null;
  }

  /** Whether all of them can be listed. */
  public boolean areFew() {
    return few;
  }

  /** Offers the test each, until it accepts one. Returns whether it did. */
  public boolean any(Predicate<Play> test) {
    if (moves instanceof List<?> list && list.isEmpty()) {
      return false;
    }
    for (List<Meld> melds : moves) {
      budget.spend(CallBudget.Work.MOVE);
      if (TableAccess.keepsDiscard(position, MeldMove.size(melds))
          && MeldMove.secondSet(position, melds) == null
          && test.test(Play.of(Move.meldAll(spell(melds)), melds))) {
        return true;
      }
    }
    return false;
  }

  private ImmutableList<Group> spell(List<Meld> melds) {
    if (melds.size() == 1) {
      return ImmutableList.of(Play.spell(melds.get(0), position.rules().validator));
    }
    ImmutableList.Builder<Group> groups = ImmutableList.builderWithExpectedSize(melds.size());
    for (int index = 0; index < melds.size(); index++) {
      groups.add(spellOnce(melds.get(index)));
    }
    return groups.build();
  }

  private Group spellOnce(Meld meld) {
    MeldValidator validator = position.rules().validator;
    if (Play.isUnmistakable(meld, validator)) {
      return Group.of(meld.cards());
    }
    spellings = spellings == null ? new HashMap<>() : spellings;
    return spellings.computeIfAbsent(meld, same -> Play.spell(same, validator));
  }
}
