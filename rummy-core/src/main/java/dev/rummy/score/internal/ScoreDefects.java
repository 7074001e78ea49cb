package dev.rummy.score.internal;

import com.google.common.collect.ImmutableList;
import dev.rummy.internal.Defects;
import dev.rummy.rules.Option;
import dev.rummy.rules.Options;
import dev.rummy.score.ScoreRules;

/** Finds scoring options that cannot work together. */
public final class ScoreDefects {
  private ScoreDefects() {}

  /** Adds each defect of these options. */
  public static void find(Options options, Defects defects) {
    boolean penalty = options.get(ScoreRules.KIND) == ScoreRules.Kind.PENALTY;
    if (options.get(ScoreRules.MATCH_AT_TARGET) == ScoreRules.AtTarget.ELIMINATE) {
      defects.addIf(!penalty, "match.at-target=eliminate needs score.kind=penalty");
      defects.addIf(
          options.get(ScoreRules.MATCH_TARGET) == Option.NONE,
          "match.at-target=eliminate needs a match.target");
    }
    for (Option<Integer> bonus :
        ImmutableList.of(
            ScoreRules.MATCH_WINNER_BONUS,
            ScoreRules.MATCH_ROUND_BONUS,
            ScoreRules.MATCH_SHUTOUT)) {
      defects.addIf(
          penalty && !options.get(bonus).equals(bonus.defaultValue()),
          "%s would punish winning under score.kind=penalty",
          bonus);
    }
  }
}
