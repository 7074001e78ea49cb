package dev.rummy.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import dev.rummy.game.Variant;
import dev.rummy.meld.Requirement;
import dev.rummy.rules.Violation;
import dev.rummy.score.ScoreRules;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Holds the referee's search for a way to finish a turn to an {@link ExhaustiveWalk}. */
class WaysOutTest {
  /** For a longer run: {@code -Dturns=100000}. */
  private static final int TURNS = Integer.getInteger("turns", 250);

  private static final Optional<Violation> NO = Optional.of(Violation.of("house", "Not here"));

  /** These bear on what is due and on where it can go. Each is tried on every other draw. */
  private static final ImmutableList<String> OPTIONS =
      ImmutableList.of(
          "discard.take=to-meld",
          "discard.reach=any",
          "discard.throw-back=false",
          "opening.lay-off=same-turn",
          "opening.points=20",
          "deck.jokers=6",
          "opening.more-melds=false",
          "joker.own-value=true",
          "run.max=5",
          "opening.from-turn=2",
          "set.one-per-rank=true",
          "lay-off.own-side=true");

  @Test
  void underThePresets() {
    check(random -> TestGames.all().get(random.nextInt(TestGames.all().size())));
  }

  @Test
  void underRandomOptions() {
    check(WaysOutTest::anyRules);
  }

  @Test
  void whereJokersAreOwedAndNoMeldMayBeMade() {
    check(
        random ->
            Script.rules(
                "straight deck.copies=2 deck.jokers=8 discard.take=to-meld opening.more-melds=false"
                    + anyOf(random, " joker.max-per-meld=", "1", "2", "half", "any")
                    + anyOf(random, " joker.adjacent=", "yes", "no")
                    + anyOf(random, " wild.ranks=", "none", "2", "2,7")
                    + anyOf(random, " wild.natural=", "yes", "no")
                    + anyOf(random, " run.max=", "4", "5", "any")
                    + anyOf(random, " reclaim=", "own-meld", "any-meld")));
  }

  private static String anyOf(Random random, String key, String... values) {
    return key + values[random.nextInt(values.length)];
  }

  @Test
  void underAContract() {
    check(
        random -> {
          int sets = random.nextInt(3);
          int runs = sets == 0 ? 1 : random.nextInt(2);
          return anyRules(random)
              .withOpeningHook("contract", c -> Requirement.none().withContract(sets, runs));
        });
  }

  @Test
  void underAMoveHookThatRefusesByWhim() {
    check(
        random -> {
          int whim = 2 + random.nextInt(4);
          return anyRules(random)
              .withMoveHook(
                  "whim",
                  c ->
                      (c.move().cards().sorted().hashCode() / 7 + c.view().hand().size()) % whim
                              == 0
                          ? NO
                          : Optional.empty());
        });
  }

  @Test
  void underAMeldHook() {
    check(
        random -> {
          int size = 3 + random.nextInt(3);
          return anyRules(random)
              .withMeldHook(
                  "size",
                  c ->
                      c.meld().size() == size && c.meld().jokerCount() > 0 ? NO : Optional.empty());
        });
  }

  private static Variant anyRules(Random random) {
    Variant rules = RandomRules.draw(random);
    while (rules.options().get(ScoreRules.ROUND_END) == ScoreRules.RoundEnd.DECLARE) {
      rules = RandomRules.draw(random);
    }
    for (int index = 0; index < OPTIONS.size(); index++) {
      if (random.nextInt(index < 6 ? 2 : 8) == 0) {
        try {
          rules = Variant.parse("base=" + rules.name() + "\n" + OPTIONS.get(index), List.of(rules));
        } catch (IllegalArgumentException cannotWork) {
          assertThat(cannotWork).hasMessageStartingWith("these rules cannot work");
        }
      }
    }
    return rules;
  }

  /** Rules take longer to build than a turn does to check, so each serves for many. */
  private static void check(Function<Random, Variant> draw) {
    int deadEnds = 0;
    for (int seed = Integer.getInteger("seed", 0), turns = 0; turns < TURNS; seed++) {
      Random random = new Random(seed * 7919L);
      Variant rules = draw.apply(random);
      for (int count = 0; count < 25; count++, turns++) {
        deadEnds +=
            SmallTurns.draw(rules, random)
                .map(state -> ExhaustiveWalk.checkTurn(state, random))
                .orElse(0);
      }
    }
    assertThat(deadEnds).as("the refusals that took a search").isPositive();
  }
}
