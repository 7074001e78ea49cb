package dev.rummy.rules.internal.language;

import dev.rummy.internal.Text;
import dev.rummy.rules.Phrasebook;
import dev.rummy.rules.Violation;

/** The core's phrasebook. */
public final class CorePhrases {
  /** Lambdas, unlike method references, leave a table's class unloaded until it is needed. */
  public static final Phrasebook BOOK =
      Phrasebook.of(CoreEnglish.table())
          .with("fr", () -> CoreFrench.table())
          .with("de", () -> CoreGerman.table())
          .with("es", () -> CoreSpanish.table())
          .with("it", () -> CoreItalian.table());

  private CorePhrases() {}

  /** Whether the core has a sentence with this code. */
  static boolean has(String code) {
    return BOOK.entries().stream().anyMatch(entry -> entry.code().equals(code));
  }

  /** The sentence with this code. */
  public static Violation of(String code) {
    return BOOK.violation(code);
  }

  /** The sentence whose code is this prefix and the constant's name. */
  public static Violation of(String prefix, Enum<?> constant) {
    return of(prefix + Text.word(constant));
  }
}
