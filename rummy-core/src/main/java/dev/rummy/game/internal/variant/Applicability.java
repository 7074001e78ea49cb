package dev.rummy.game.internal.variant;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import dev.rummy.rules.Option;
import dev.rummy.rules.Options;
import dev.rummy.rules.Violation;
import dev.rummy.rules.internal.language.CorePhrases;
import dev.rummy.rules.internal.language.OptionLabels;
import dev.rummy.rules.internal.language.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds why a player has no use for an option, or cannot choose one of its values. */
public final class Applicability {
  private static final Splitter WORDS = Splitter.on(CharMatcher.anyOf(" \n=,;:()"));

  private Applicability() {}

  /** An option applies if it has an effect, and some other value of it can work. */
  public static Optional<Violation> whyNot(Option<?> option, Options options) {
    Optional<Violation> reason = Feature.missedBy(option, options);
    if (reason.isPresent()) {
      return reason;
    }
    for (String value : otherValues(option, options)) {
      Optional<Violation> refusal = whyNot(option, value, options);
      if (!refusal.isPresent()) {
        return refusal;
      }
      reason = reason.isPresent() ? reason : refusal;
    }
    return reason;
  }

  /** Why the rules would be refused with this value. */
  public static Optional<Violation> whyNot(Option<?> option, String value, Options options) {
    Options changed = options.withText(option, value);
    try {
      RulesDefects.check(changed);
      return Optional.empty();
    } catch (IllegalArgumentException defects) {
      return Optional.of(reason(option, changed, String.valueOf(defects.getMessage())));
    }
  }

  /** A number is tried at its ends and beside its value, since what works is a range. */
  private static <T> List<String> otherValues(Option<T> option, Options options) {
    List<String> values = new ArrayList<>(option.words());
    values.addAll(option.examples());
    if (option.kind() == Option.Kind.NUMBER) {
      long now = (Integer) options.get(option);
      int min = option.min().getAsInt();
      int max = option.max().getAsInt();
      for (long number : new long[] {now - 1, now + 1, min, max}) {
        if (number >= min && number <= max) {
          values.add(String.valueOf(number));
        }
      }
    }
    if (!values.isEmpty()) {
      values.add(option.format(option.defaultValue()));
    }
    values.removeIf(options.text(option)::equals);
    return values;
  }

  /**
   * A defect is English for whoever wrote the rules, and names the keys at fault, so a player is
   * given the labels of those. An option with no phrasebook is left its own words.
   */
  private static Violation reason(Option<?> option, Options changed, String defects) {
    ImmutableList<String> own = option.defects(changed);
    if (!own.isEmpty() && !OptionLabels.line(option).isPresent()) {
      return Phrases.verbatim("setting-" + option.key(), own.get(0));
    }
    List<String> words = WORDS.splitToList(defects);
    ImmutableList<Violation> labels =
        changed.declared().stream()
            .filter(other -> !other.equals(option) && words.contains(other.key()))
            .map(other -> CorePhrases.of("setting-label").withPart("label", OptionLabels.of(other)))
            .collect(toImmutableList());
    return labels.isEmpty()
        ? CorePhrases.of("setting-cannot-work")
        : CorePhrases.of("setting-clashes").withList("settings", labels);
  }
}
