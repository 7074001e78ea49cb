package dev.rummy.variants;

import static java.util.Comparator.comparingInt;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.game.GameRules;
import dev.rummy.game.Variant;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldRules;
import dev.rummy.meld.MeldValidator;
import dev.rummy.meld.Requirement;
import dev.rummy.rules.Option;
import dev.rummy.rules.Options;
import dev.rummy.score.RoundResult;
import dev.rummy.score.ScoreHook;
import dev.rummy.score.ScoreRules;
import dev.rummy.solver.Partition;
import dev.rummy.solver.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The options of {@link Variants#indian}. A cut card names the wild rank, a declaration is all 13
 * cards in melds with two runs, one of them clean, and each loser pays for their loose cards.
 *
 * <p>A match is one round. Pool rummy is {@link ScoreRules#MATCH_TARGET} at 101 or 201, with {@link
 * ScoreRules#AT_TARGET} set to eliminate; {@link #pool} sets both.
 */
public final class Indian {
  /** The runs that a declaration needs, clean ones included. */
  public static final Option<Integer> RUNS =
      Option.integer(
          "indian.runs",
          2,
          0,
          4,
          "Runs that a declaration needs; a loser without them pays for all but their clean runs");

  /** How many of those must be clean. */
  public static final Option<Integer> CLEAN_RUNS =
      Option.integer(
          "indian.clean-runs",
          1,
          0,
          4,
          "How many of those must be clean; a loser without them pays for every card");

  /** The most that a hand pays, or {@link Option#NONE}. */
  public static final Option<Integer> CAP =
      Option.integer(
          "indian.cap",
          80,
          1,
          1000,
          ImmutableMap.of("none", Option.NONE),
          "The most that a hand pays");

  static final Variant RULES =
      Variant.of(
              "indian",
              Options.defaults()
                  .with(MeldRules.DECK_COPIES, 2)
                  .with(MeldRules.DECK_JOKERS, 2)
                  .with(MeldRules.ACE_POSITION, MeldRules.AcePosition.HIGH_OR_LOW)
                  .with(MeldRules.ACE_IN_HAND, 10)
                  .with(MeldRules.ACE_IN_SET, 10)
                  .with(MeldRules.ACE_IN_HIGH_RUN, 10)
                  .with(MeldRules.JOKER_IN_HAND, 0)
                  .with(MeldRules.WILD_IN_HAND, 0)
                  .with(MeldRules.SET_MAX, Option.NONE)
                  .with(GameRules.DEAL_CARDS, ImmutableList.of(13))
                  .with(GameRules.WILD_CUT, true)
                  .with(GameRules.DISCARD_TAKE_WILD, false)
                  .with(GameRules.DISCARD_THROW_BACK, true)
                  .with(GameRules.DISCARD_TO_GO_OUT, GameRules.LastDiscard.REQUIRED)
                  .with(GameRules.STOCK_EMPTY, GameRules.EmptyStock.SHUFFLE)
                  .with(GameRules.DROP, true)
                  .with(ScoreRules.ROUND_END, ScoreRules.RoundEnd.DECLARE)
                  .with(ScoreRules.KIND, ScoreRules.Kind.PENALTY)
                  .with(ScoreRules.RUMMY, 1)
                  .with(ScoreRules.MATCH_TARGET, Option.NONE)
                  .declare(ImmutableList.of(RUNS, CLEAN_RUNS, CAP)))
          .withDeclarationHook("indian-declaration", c -> runs(c.options()).withEveryCard())
          .withScoreHook("indian-score", Indian::score);

  private Indian() {}

  /** Pool rummy: the same game, in which a player is out on reaching this total, 101 or 201. */
  public static Variant pool(int limit) {
    return RULES
        .with(ScoreRules.MATCH_TARGET, limit)
        .with(ScoreRules.AT_TARGET, ScoreRules.AtTarget.ELIMINATE);
  }

  /**
   * What a losing hand pays, with no game running.
   *
   * @param solver one that knows the wild rank, such as {@code indian().solver().withWild(QUEEN)}
   */
  public static int points(Solver solver, List<Card> hand) {
    return capped(arrange(solver, hand).deadwoodPoints(), solver.validator().options());
  }

  /**
   * A losing hand arranged for the least points: its deadwood is what it pays for, up to the cap.
   */
  public static Partition arrange(Solver solver, List<Card> hand) {
    Requirement runs = runs(solver.validator().options());
    Partition least = solver.partition(hand, runs).orElse(null);
    Partition clean = withCleanRunsOnly(solver, Cards.copyOf(hand), runs.cleanRuns());
    return least != null && least.deadwoodPoints() <= clean.deadwoodPoints() ? least : clean;
  }

  /** The cheapest split with just this many clean runs, or with no melds if there are fewer. */
  private static Partition withCleanRunsOnly(Solver solver, Cards hand, int count) {
    MeldValidator validator = solver.validator();
    return Partition.of(
        validator, hand, richestCleanRuns(solver, hand, count).orElse(ImmutableList.of()));
  }

  private static Optional<List<Meld>> richestCleanRuns(Solver solver, Cards hand, int count) {
    if (count == 0) {
      return Optional.of(ImmutableList.of());
    }
    List<List<Meld>> choices = new ArrayList<>();
    for (Meld run : solver.cleanRuns(hand)) {
      richestCleanRuns(solver, hand.minus(run.cards()), count - 1)
          .ifPresent(
              others -> choices.add(ImmutableList.<Meld>builder().add(run).addAll(others).build()));
    }
    return choices.stream()
        .max(
            comparingInt(
                runs ->
                    runs.stream()
                        .mapToInt(run -> solver.validator().handValue(run.cards()))
                        .sum()));
  }

  private static Requirement runs(Options options) {
    return Requirement.none().withRuns(options.get(RUNS)).withCleanRuns(options.get(CLEAN_RUNS));
  }

  private static int capped(int points, Options options) {
    return options.get(CAP) == Option.NONE ? points : Math.min(points, options.get(CAP));
  }

  /** Counts each hand anew, and keeps every other item. */
  private static RoundResult score(ScoreHook.Context context) {
    RoundResult result = context.result().withoutItems();
    for (RoundResult.Item item : context.result().items()) {
      if (item.isMultiplier()) {
        result = result.times(item.seat(), item.code(), item.amount());
      } else if (item.code().equals("hand")) {
        result = chargeHand(result, item.source(), context);
      } else if (item.source() == context.winner()) {
        result = result.plus(item.seat(), item.code(), item.amount());
      } else {
        result = result.charge(item.source(), item.code(), item.amount(), item.cards());
      }
    }
    return result;
  }

  private static RoundResult chargeHand(RoundResult before, int seat, ScoreHook.Context context) {
    Optional<Partition> hand =
        before.facts().cards(seat).map(cards -> arrange(context.solver(), cards));
    int points =
        hand.map(Partition::deadwoodPoints).orElseGet(() -> before.facts().points(seat).getAsInt());
    RoundResult result =
        hand.map(split -> before.withArrangement(seat, split))
            .orElse(before)
            .charge(seat, "hand", points, hand.map(Partition::deadwood).orElse(Cards.of()));
    int relief = capped(points, context.options()) - points;
    return relief == 0 ? result : result.charge(seat, "cap", relief, Cards.of());
  }
}
