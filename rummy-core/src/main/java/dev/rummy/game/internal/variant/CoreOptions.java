package dev.rummy.game.internal.variant;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.rummy.game.GameRules;
import dev.rummy.meld.MeldRules;
import dev.rummy.rules.Hook;
import dev.rummy.rules.Option;
import dev.rummy.rules.Options;
import dev.rummy.score.ScoreRules;
import dev.rummy.score.internal.ScoreOptions;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** The options that every variant has, and what several of them say together. */
public final class CoreOptions {
  /** Declares every option of the core, so that a rules text in full lists them all. */
  static final Options DEFAULTS =
      Options.defaults().declare(MeldRules.ALL).declare(GameRules.ALL).declare(ScoreRules.ALL);

  private CoreOptions() {}

  /** The same values and hooks, with the core's options declared, in their own order. */
  public static Options first(Options options) {
    if (options.declared().size() >= DEFAULTS.declared().size()
        && options.declared().subList(0, DEFAULTS.declared().size()).equals(DEFAULTS.declared())) {
      return options;
    }
    Options all = DEFAULTS;
    for (Option<?> option : options.declared()) {
      all = all.withText(option, options.text(option));
    }
    for (Map.Entry<String, Hook> hook : options.hooks().entrySet()) {
      all = all.withHook(hook.getKey(), hook.getValue());
    }
    return all;
  }

  /** The additions that are not at their defaults, as they were declared. */
  public static ImmutableList<Option<?>> additionsInUse(Options options) {
    return options.declared().stream()
        .filter(option -> option.isAddition() && !options.get(option).equals(option.defaultValue()))
        .collect(toImmutableList());
  }

  /** Whether melds stay in hand until someone declares. */
  public static boolean declares(Options options) {
    return ScoreOptions.declares(options);
  }

  /** Whether a player's first melds go down in one move, before any lay-off. */
  public static boolean needsOpening(Options options) {
    return hasOpeningConditions(options) || !options.get(GameRules.OPENING_MORE_MELDS);
  }

  static boolean hasOpeningConditions(Options options) {
    return options.get(MeldRules.OPENING_POINTS) > 0
        || options.get(MeldRules.OPENING_CLEAN_RUN)
        || options.get(GameRules.OPENING_RISING);
  }

  /** The most cards that each of this many players is dealt in any round. */
  static int largestHand(Options options, int players) {
    List<Integer> byRound = options.get(GameRules.DEAL_BY_ROUND);
    return byRound.isEmpty() ? handSize(options, players) : Collections.max(byRound);
  }

  /** How many cards each of this many players is dealt, unless that goes by the round. */
  public static int handSize(Options options, int players) {
    List<Integer> sizes = options.get(GameRules.DEAL_CARDS);
    return sizes.get(Math.min(players - 2, sizes.size() - 1));
  }
}
