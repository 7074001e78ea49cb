package dev.rummy.variants;

import static dev.rummy.score.RoundFacts.wentOut;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rummy.card.Rank;
import dev.rummy.game.Effects;
import dev.rummy.game.Match;
import dev.rummy.game.Move;
import dev.rummy.game.Variant;
import dev.rummy.rules.Violation;
import dev.rummy.score.RoundFacts;
import dev.rummy.score.RoundResult;
import dev.rummy.score.ScoreSheet;
import dev.rummy.score.SheetEntry;
import dev.rummy.testing.RandomMatch;
import dev.rummy.testing.RandomRules;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A sheet has no doubt about any round that the referee has played. */
class RefereedRoundsTest {
  /** Returns how many rounds there were. */
  private static int check(Variant rules, long seed, int steps) {
    Match match =
        RandomMatch.play(rules, RandomRules.players(rules, new Random(seed * 7919)), seed, steps);
    ScoreSheet sheet = match.sheet().blank();
    for (SheetEntry entry : match.sheet().entries()) {
      if (entry.result().isPresent()) {
        RoundFacts facts = entry.result().get().facts();
        assertThat(sheet.check(facts)).as("seed %s, %s: %s", seed, rules, facts).isEmpty();
        assertThat(sheet.check(asTyped(entry.result().get())))
            .as("seed %s, %s: %s", seed, rules, facts)
            .map(Violation::code)
            .doesNotContain("entry-not-a-meld", "entry-too-many-points");
      }
      sheet = sheet.apply(entry);
    }
    return sheet.rounds().size();
  }

  /** The laid cards and the deadwood of a round, without the turns that mark it as refereed. */
  private static RoundFacts asTyped(RoundResult result) {
    RoundFacts facts = result.facts();
    RoundFacts typed = RoundFacts.of(facts.players(), facts.ending(), facts.endedBy().orElse(0));
    typed = facts.wild().map(typed::withWild).orElse(typed);
    for (int seat = 0; seat < facts.players(); seat++) {
      typed = typed.withStanding(seat, facts.standing(seat));
      typed = facts.hasForfeited(seat) ? typed.withForfeit(seat) : typed;
      if (facts.laidCards(seat).isPresent()) {
        typed = typed.withLaid(seat, facts.laidCards(seat).get(), facts.laidPoints(seat).orElse(0));
      }
      if (result.arrangement(seat).isPresent()) {
        typed = typed.withHeld(seat, result.arrangement(seat).get().deadwoodPoints());
      }
    }
    return typed;
  }

  /** Whoever discards a king draws a card. */
  private static Variant withPenaltyCards(Variant rules) {
    return rules.withEffectHook(
        "king-penalty",
        c ->
            c.follows(Move.Kind.DISCARD)
                    && c.move().orElseThrow().cards().stream()
                        .anyMatch(card -> !card.isJoker() && card.rank() == Rank.KING)
                ? Effects.none().draw(c.seat(), 1)
                : Effects.none());
  }

  private static int checkAll(int firstSeed, int seeds, int steps) {
    int rounds = 0;
    for (int seed = firstSeed; seed < firstSeed + seeds; seed++) {
      for (Variant rules : Variants.all()) {
        rounds += check(rules, seed, steps);
        rounds +=
            check(RandomRules.draw(new Random(seed * 31L + rules.name().hashCode())), seed, steps);
      }
      rounds += check(withPenaltyCards(Variants.gin()), seed, steps);
      rounds += check(withPenaltyCards(Variants.joker51()), seed, steps);
    }
    return rounds;
  }

  @Test
  void noRoundOfAPresetOrOfRandomRulesIsDoubted() {
    assertThat(checkAll(0, 1, 200)).isGreaterThan(20);
  }

  @Tag("long")
  @Test
  void noRoundOfManyMatchesIsDoubted() {
    assertThat(checkAll(1, 30, 500)).isGreaterThan(2000);
  }

  @Test
  void aHookIsToldTheSameRoundOnASheetAsInAMatch() {
    Variant rules =
        Variants.straight()
            .withEffectHook("nothing", c -> Effects.none())
            .withScoreHook(
                "by-round",
                c -> c.result().plus(0, "round", c.result().facts().roundNumber().orElse(-1)));
    RoundFacts facts = wentOut(2, 1).withHeld(0, 5);
    assertThat(ScoreSheet.of(rules.scorer(), List.of("Ann", "Bo")).add(facts).add(facts).totals())
        .containsExactly(3, 10);
  }
}
