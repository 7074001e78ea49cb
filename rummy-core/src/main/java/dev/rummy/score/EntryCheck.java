package dev.rummy.score;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.rummy.rules.Violation;
import dev.rummy.rules.internal.EntryDoubt;
import dev.rummy.score.Doubt.Level;
import java.util.ArrayList;
import java.util.List;

/**
 * Gathers the doubts about a sheet's next round: whether it fits the sheet, what {@link FactsCheck}
 * and {@link Plausibility} find, and what comes out as it is scored.
 */
final class EntryCheck {
  private EntryCheck() {}

  static ImmutableList<Doubt> doubts(ScoreSheet sheet, RoundFacts entered) {
    if (sheet.isOver()) {
      return ImmutableList.of(
          Level.UNSCORABLE.about(Doubt.NOBODY, EntryDoubt.MATCH_OVER.violation()));
    }
    List<Doubt> doubts = misfits(sheet, entered);
    if (entered.players() == sheet.names().size()) {
      RoundFacts facts = sheet.completed(entered);
      doubts.addAll(FactsCheck.doubts(facts, sheet.scorer()));
      boolean canBeScored = doubts.isEmpty();
      RoundFacts numbered = facts.withRound(sheet.nextRoundNumber(), sheet.totals());
      doubts.addAll(Plausibility.doubts(numbered, sheet.scorer()));
      if (canBeScored) {
        doubts.addAll(foundByScoring(sheet, facts, !doubts.isEmpty()));
      }
      if (doubts.stream().noneMatch(doubt -> doubt.isAtLeast(Level.IMPOSSIBLE))) {
        doubts.addAll(idleCounts(sheet, facts));
      }
    }
    return doubts.stream().map(doubt -> named(doubt, sheet)).collect(toImmutableList());
  }

  /** How the entry differs from the sheet in who was dealt in. */
  static List<Doubt> misfits(ScoreSheet sheet, RoundFacts entered) {
    int seats = sheet.names().size();
    if (entered.players() != seats) {
      Violation wrong = EntryDoubt.WRONG_SEATS.violation().withFigure("entered", entered.players());
      return Lists.newArrayList(
          Level.UNSCORABLE.about(Doubt.NOBODY, wrong.withFigure("needed", seats)));
    }
    List<Doubt> doubts = new ArrayList<>();
    for (int seat = 0; seat < seats; seat++) {
      if (sheet.isDealtIn(seat) && entered.standing(seat) == RoundFacts.Standing.ABSENT) {
        doubts.add(Level.UNSCORABLE.about(seat, EntryDoubt.NOT_ABSENT.violation()));
      }
    }
    return doubts;
  }

  private static List<Doubt> foundByScoring(ScoreSheet sheet, RoundFacts facts, boolean doubted) {
    try {
      return sheet.addStored(facts).lastEntry().get().result().get().notes.doubts().toList();
    } catch (RefusedEntryException e) {
      return Lists.transform(e.violations(), violation -> new Doubt(Level.UNSCORABLE, violation));
    } catch (IllegalArgumentException | IllegalStateException e) {
      // A hook's exception is the cause of the one that names the hook.
      if (e instanceof IllegalStateException
          && !(e.getCause() instanceof IllegalArgumentException)) {
        throw e;
      }
      // An exception's words are not translated, so they are the last resort.
      Violation reason =
          EntryDoubt.CANNOT_BE_SCORED.violation().withText("reason", "" + e.getMessage());
      return doubted ? ImmutableList.of() : ImmutableList.of(new Doubt(Level.UNSCORABLE, reason));
    }
  }

  /**
   * The counts that no hook names, and without which the round would be scored the same. They are
   * only doubted, since a hook may read a count in some rounds and not in others.
   */
  private static List<Doubt> idleCounts(ScoreSheet sheet, RoundFacts facts) {
    List<Doubt> doubts = new ArrayList<>();
    for (int seat = 0; seat < facts.players(); seat++) {
      for (String count : facts.counts(seat).keySet()) {
        // No count has an empty name, so a hook that would read one has not named its own.
        boolean named =
            sheet.scorer().rules.hooks.values().stream()
                .anyMatch(hook -> hook.reads(count) && !hook.reads(""));
        if (!named
            && !facts.turns(seat).isPresent()
            && scoreAlike(sheet.scorer(), facts, facts.withCount(seat, count, 0))) {
          doubts.add(
              Level.UNLIKELY.about(
                  seat, EntryDoubt.UNUSED_COUNT.violation().withText("count", count)));
        }
      }
    }
    return doubts;
  }

  private static boolean scoreAlike(Scorer scorer, RoundFacts entered, RoundFacts without) {
    try {
      RoundResult result = scorer.score(entered, Level.UNSCORABLE);
      RoundResult other = scorer.score(without, Level.IMPOSSIBLE);
      return other.items().equals(result.items()) && other.winner().equals(result.winner());
    } catch (IllegalArgumentException | IllegalStateException needsTheCount) {
      return false;
    }
  }

  private static Doubt named(Doubt doubt, ScoreSheet sheet) {
    Integer seat = doubt.violation().figures().get("seat");
    return seat == null
        ? doubt
        : new Doubt(doubt.level(), doubt.violation().withText("name", sheet.names().get(seat)));
  }
}
