package dev.rummy.variants;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Collections2;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.game.GameRules;
import dev.rummy.game.Variant;
import dev.rummy.meld.MeldRules;
import dev.rummy.meld.MeldValidator;
import dev.rummy.rules.Verdict;
import dev.rummy.testing.NaiveMelds;
import dev.rummy.testing.NaiveMelds.Reading;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds the validator to a naive one on every choice of up to five cards from two decks and four
 * jokers. A choice that is a meld is tried in every order, as the order picks its reading.
 */
@Tag("long")
class EverySmallGroupTest {
  private static final Cards PACK = Variants.joker51().pack();

  /** The coefficients of (1 + x + x²)^52 (1 + x + x² + x³ + x⁴), up to that of x⁵, added up. */
  private static final long CHOICES = 4_504_895;

  private MeldValidator validator;
  private NaiveMelds naive;

  static Stream<Variant> presets() {
    return Variants.all().stream()
        .flatMap(
            rules ->
                rules.get(GameRules.WILD_CUT) || !rules.get(MeldRules.WILD_BY_ROUND).isEmpty()
                    ? Stream.of(Rank.ACE, Rank.TWO, Rank.THREE, Rank.SEVEN, Rank.KING)
                        .map(rules::withWild)
                    : Stream.of(rules));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("presets")
  void theValidatorAgreesWithANaiveOne(Variant rules) {
    validator = rules.meldValidator();
    naive = new NaiveMelds(validator.options(), rules.get(HouseRules.RANK_VALUES));
    assertThat(checkFrom(Cards.of(), 0)).isEqualTo(CHOICES);
  }

  /** Checks this choice and each that adds cards from this place in the pack on; counts them. */
  private long checkFrom(Cards chosen, int from) {
    if (check(chosen)) {
      Collections2.orderedPermutations(chosen).forEach(this::check);
    }
    long count = 1;
    for (int next = from; chosen.size() < 5 && next < PACK.size(); next++) {
      if (next == from || !PACK.get(next).equals(PACK.get(next - 1))) {
        count += checkFrom(chosen.plus(PACK.get(next)), next + 1);
      }
    }
    return count;
  }

  @CanIgnoreReturnValue
  private boolean check(List<Card> cards) {
    Verdict<Reading> verdict = validator.check(cards).map(Reading::of);
    Optional<Reading> found = verdict.isValid() ? Optional.of(verdict.get()) : Optional.empty();
    Optional<Reading> expected = naive.preferred(cards);
    if (!found.equals(expected)) {
      throw new AssertionError(
          validator + " reads " + cards + " as " + found + ", not " + expected);
    }
    return verdict.isValid();
  }
}
