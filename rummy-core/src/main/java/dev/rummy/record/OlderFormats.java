package dev.rummy.record;

import dev.rummy.game.ActionHook;
import dev.rummy.game.EffectHook;
import dev.rummy.game.GameRules;
import dev.rummy.game.MoveHook;
import dev.rummy.game.OpeningHook;
import dev.rummy.game.Variant;
import dev.rummy.meld.MeldRules;
import dev.rummy.rules.Hook;
import dev.rummy.rules.Option;
import dev.rummy.rules.Options;
import dev.rummy.rules.internal.EarlierRuling;
import dev.rummy.score.ScoreHook;
import dev.rummy.score.ScoreRules;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Function;

/**
 * Opens a record of format 1 or 2 as the game that it was. It is read under the rulings of its
 * time, and again under today's. If both give the same game, as they nearly always do, it goes on
 * under today's; if not, it keeps the {@link EarlierRuling}s among its rules.
 */
final class OlderFormats {
  private final Variant rules;
  private final boolean asksForDetails;

  /** For a record with these rules, whose text may have had the line {@code round.details=true}. */
  OlderFormats(Variant written, boolean asksForDetails) {
    this.rules = withoutIdleLines(written);
    this.asksForDetails = asksForDetails;
  }

  /**
   * The value that the record holds.
   *
   * @param reader reads the record under some rules
   * @param outcome all of a value that a ruling could change
   */
  <T> T read(Function<Variant, T> reader, Function<T, Object> outcome) {
    T then = reader.apply(rules.with(EarlierRuling.OPTION, rulingsThatMayMatter()));
    try {
      T now = reader.apply(rules);
      return outcome.apply(now).equals(outcome.apply(then)) ? now : then;
    } catch (IllegalArgumentException refusedToday) {
      return then;
    }
  }

  /** A record lists every option, so it has some that had no effect then and would have one now. */
  private static Variant withoutIdleLines(Variant written) {
    Options options = written.options();
    if (options.get(ScoreRules.KIND) == ScoreRules.Kind.MELDED_LESS_HELD) {
      options =
          options
              .with(ScoreRules.RUMMY, 1)
              .with(ScoreRules.JOKER_RUMMY, Option.NONE)
              .with(ScoreRules.NEVER_OPENED, ScoreRules.HAND);
    }
    if (options.get(GameRules.STOCK_EMPTY) != GameRules.EmptyStock.END_ROUND) {
      options = options.with(GameRules.STOCK_RESERVE, 0);
    }
    return options.equals(written.options()) ? written : written.withOptions(options);
  }

  private Set<EarlierRuling> rulingsThatMayMatter() {
    Set<EarlierRuling> rulings = EnumSet.allOf(EarlierRuling.class);
    rulings.removeIf(ruling -> !mayMatter(ruling));
    return rulings;
  }

  private boolean mayMatter(EarlierRuling ruling) {
    return switch (ruling) {
      case DEEP_WILD_TAKE -> isSet(GameRules.DISCARD_TAKE_WILD) && isSet(GameRules.DISCARD_REACH);
      case SET_ASIDE_UPCARD -> isSet(MeldRules.CARDS_SET_ASIDE);
      case UNJUDGED_ANSWERS -> has(MoveHook.class) && has(EffectHook.class);
      case ENDLESS_TAKE_BACKS -> rules.get(ScoreRules.ROUND_END) == ScoreRules.RoundEnd.GO_OUT;
      case LONG_SEARCHES -> true;
      case NO_RECLAIM_BY_TWIN -> isSet(MeldRules.SET_REPEAT_SUITS);
      case ADJUSTMENT_ENDS_PLAY_OFF -> isSet(ScoreRules.MATCH_TIE);
      case UNNUMBERED_SHEET -> has(ScoreHook.class) && !optionsNeededDetails();
      case NO_ROUND_DETAILS ->
          has(ScoreHook.class)
              && !optionsNeededDetails()
              && !(has(EffectHook.class) || has(ActionHook.class) || has(OpeningHook.class));
    };
  }

  private boolean optionsNeededDetails() {
    return asksForDetails
        || rules.get(ScoreRules.KIND) == ScoreRules.Kind.MELDED_LESS_HELD
        || isSet(ScoreRules.MATCH_FIRST_ROUND)
        || isSet(ScoreRules.MATCH_STARTING_TOTALS)
        || isSet(GameRules.DEAL_BY_ROUND)
        || isSet(MeldRules.WILD_BY_ROUND);
  }

  private boolean isSet(Option<?> option) {
    return !rules.get(option).equals(option.defaultValue());
  }

  private boolean has(Class<? extends Hook> kind) {
    return !rules.options().hooks(kind).isEmpty();
  }
}
