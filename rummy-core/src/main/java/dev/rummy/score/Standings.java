package dev.rummy.score;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.rummy.rules.Option;
import dev.rummy.rules.Options;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * Where a match stands: the totals, who is still in, and from those who has won.
 *
 * @param rounds the rounds played
 * @param totals each seat's total, bonuses aside
 * @param won the rounds that each seat has won
 * @param playing the seats that are still in
 * @param contenders those who can win: the seats still in or, if the last round put them all out,
 *     those who were in it
 */
record Standings(
    int rounds,
    ImmutableList<Integer> totals,
    ImmutableList<Integer> won,
    ImmutableSet<Integer> playing,
    ImmutableSet<Integer> contenders) {

  static Standings start(int players) {
    ImmutableList<Integer> zeros = ImmutableList.copyOf(Collections.nCopies(players, 0));
    ImmutableSet<Integer> all = IntStream.range(0, players).boxed().collect(toImmutableSet());
    return new Standings(0, zeros, zeros, all, all);
  }

  Standings after(RoundResult result, Options options) {
    ImmutableList<Integer> sums = bySeat(s -> (long) totals.get(s) + result.scores().get(s));
    ImmutableList<Integer> wins =
        bySeat(s -> won.get(s) + (result.winner().orElse(-1) == s ? 1L : 0L));
    boolean eliminates = options.get(ScoreRules.MATCH_AT_TARGET) == ScoreRules.AtTarget.ELIMINATE;
    ImmutableSet<Integer> stayed = only(playing, s -> !result.facts().hasForfeited(s));
    checkArgument(!stayed.isEmpty(), "the last player left cannot forfeit");
    ImmutableSet<Integer> left = only(stayed, s -> !(eliminates && reaches(sums.get(s), options)));
    return new Standings(rounds + 1, sums, wins, left, left.isEmpty() ? stayed : left);
  }

  Standings without(int seat) {
    ImmutableSet<Integer> left = only(playing, s -> s != seat);
    return new Standings(rounds, totals, won, left, left);
  }

  boolean isOver(Options options) {
    int most = options.get(ScoreRules.MATCH_ROUNDS);
    boolean noTarget = options.get(ScoreRules.MATCH_TARGET) == Option.NONE;
    boolean lastRound = most == Option.NONE ? noTarget && rounds >= 1 : rounds >= most;
    return lastRound
        || playing.size() < 2
        || playing.stream().anyMatch(s -> reaches(totals.get(s), options));
  }

  ImmutableList<Integer> winners(Options options) {
    if (!isOver(options)) {
      return ImmutableList.of();
    }
    List<Integer> candidates = Lists.transform(contenders.asList(), totals::get);
    boolean lowest = options.get(ScoreRules.KIND) == ScoreRules.Kind.PENALTY;
    int best = lowest ? Collections.min(candidates) : Collections.max(candidates);
    return only(contenders, s -> totals.get(s) == best).asList();
  }

  /** The totals, with the bonuses once the match is over. */
  ImmutableList<Integer> finalTotals(Options options) {
    List<Integer> winners = winners(options);
    return winners.isEmpty() ? totals : bySeat(s -> withBonuses(s, winners.contains(s), options));
  }

  private long withBonuses(int seat, boolean winner, Options options) {
    long total =
        totals.get(seat) + (long) won.get(seat) * options.get(ScoreRules.MATCH_ROUND_BONUS);
    if (!winner) {
      return total;
    }
    boolean shutout = won.get(seat) > 0 && won.get(seat) == won.stream().mapToInt(n -> n).sum();
    return (total + options.get(ScoreRules.MATCH_WINNER_BONUS))
        * (shutout ? options.get(ScoreRules.MATCH_SHUTOUT) : 1);
  }

  private static boolean reaches(int total, Options options) {
    int target = options.get(ScoreRules.MATCH_TARGET);
    return target != Option.NONE && total >= target;
  }

  private ImmutableList<Integer> bySeat(IntToLongFunction figure) {
    return IntStream.range(0, totals.size())
        .mapToObj(seat -> RoundResult.checkScore(figure.applyAsLong(seat)))
        .collect(toImmutableList());
  }

  private static ImmutableSet<Integer> only(Set<Integer> seats, IntPredicate test) {
    return seats.stream().filter(test::test).collect(toImmutableSet());
  }
}
