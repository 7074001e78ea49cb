package dev.rummy.rules.internal.language;

import dev.rummy.rules.Option;
import dev.rummy.rules.Violation;
import java.util.Optional;

/** The names of options and of their values, as parts of a sentence in any language. */
public final class OptionLabels {
  private OptionLabels() {}

  /** The option's short name. One with no line for it has its meaning, under the same code. */
  public static Violation of(Option<?> option) {
    return line(option)
        .orElseGet(() -> Phrases.verbatim("option-" + option.key(), option.meaning()));
  }

  /** The name of a value: the option's own line, the core's for a common word, or the word. */
  public static Violation of(Option<?> option, String word) {
    if (!option.words().contains(word)) {
      return Phrases.plain(word);
    }
    String code = "option-" + option.key() + "-" + word;
    return option
        .phrase(code)
        .orElseGet(
            () ->
                CorePhrases.has("word-" + word)
                    ? CorePhrases.of("word-" + word)
                    : Phrases.verbatim(code, word.replace('-', ' ')));
  }

  /** The short name that the option's phrasebook gives it, if any. */
  public static Optional<Violation> line(Option<?> option) {
    return option.phrase("option-" + option.key());
  }
}
