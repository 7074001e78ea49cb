package dev.rummy.meld;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rummy.card.Notation;
import dev.rummy.rules.TestOptions;
import dev.rummy.rules.Verdict;
import dev.rummy.rules.Violation;

/** Validators for tests, and verdicts in a form that a table of cases can hold. */
final class TestMelds {
  static final MeldValidator JOKERS = jokers("");

  private TestMelds() {}

  /** The validator of 51-point joker rummy with these settings. */
  static MeldValidator jokers(String settings) {
    return MeldValidator.of(TestOptions.parse(TestOptions.JOKERS + settings));
  }

  static Meld meld(String text) {
    return JOKERS.check(Group.parse(text)).get();
  }

  /** What was accepted; or the refusal's code, cards and figures. */
  static String show(Verdict<?> verdict) {
    if (verdict.isValid()) {
      return verdict.get().toString();
    }
    Violation violation = verdict.violation();
    assertThat(violation.message()).as("every figure is filled in").doesNotContain("{");
    return violation.code()
        + (violation.cards().isEmpty() ? "" : " " + Notation.english().letters(violation.cards()))
        + (violation.figures().isEmpty() ? "" : " " + violation.figures());
  }
}
