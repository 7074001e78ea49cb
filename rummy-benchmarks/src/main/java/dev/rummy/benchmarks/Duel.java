package dev.rummy.benchmarks;

import static com.google.common.base.Preconditions.checkArgument;

import dev.rummy.bot.Bot;
import dev.rummy.bot.Bots;
import dev.rummy.game.GameState;
import dev.rummy.game.Match;
import dev.rummy.game.Variant;
import dev.rummy.variants.Variants;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Plays two-player matches of the skilled bot against the greedy one, and prints its share of wins.
 * Match {@code i} is dealt from {@code new Random(firstSeed + i)}, and the skilled bot has seat
 * {@code i % 2}. A shared win counts as a loss.
 *
 * <pre>
 * java -cp benchmarks.jar dev.rummy.benchmarks.Duel MATCHES FIRST_SEED PRESET...
 * </pre>
 */
public final class Duel {
  /** The normal quantile of a 95% interval. */
  private static final double Z = 1.96;

  private Duel() {}

  public static void main(String[] args) {
    checkArgument(
        args.length > 2,
        "give the number of matches, the first seed and the presets: 2000 0 straight gin");
    int matches = Integer.parseInt(args[0]);
    long firstSeed = Long.parseLong(args[1]);
    checkArgument(matches > 0, "cannot play %s matches", matches);
    List<Variant> presets =
        Arrays.stream(args)
            .skip(2)
            .map(
                name ->
                    Variants.named(name)
                        .orElseThrow(
                            () -> new IllegalArgumentException("no preset is named " + name)))
            .toList();
    for (Variant rules : presets) {
      long wins =
          IntStream.range(0, matches)
              .parallel()
              .filter(i -> skilledWins(rules, i % 2, firstSeed + i))
              .count();
      double share = wins / (double) matches;
      System.out.printf(
          Locale.ROOT,
          "%-9s %d of %d: %.1f%% (%.1f to %.1f)%n",
          rules.name(),
          wins,
          matches,
          100 * share,
          100 * wilson(share, matches, -Z),
          100 * wilson(share, matches, Z));
    }
  }

  private static boolean skilledWins(Variant rules, int seat, long seed) {
    Match match = Match.start(rules, 2, new Random(seed));
    while (!match.isOver()) {
      GameState round = match.round();
      Bot bot = round.currentSeat() == seat ? Bots.skilled() : Bots.greedy();
      match =
          round.isOver()
              ? match.nextRound()
              : match.apply(bot.choose(round.view(round.currentSeat())));
    }
    return match.sheet().winners().equals(List.of(seat));
  }

  /** One end of Wilson's score interval. */
  private static double wilson(double share, int trials, double z) {
    double pull = z * z / trials;
    return (share + pull / 2 + z * Math.sqrt((share * (1 - share) + pull / 4) / trials))
        / (1 + pull);
  }
}
