package dev.rummy.score;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.testing.EqualsTester;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.card.Suit;
import dev.rummy.internal.Chain;
import dev.rummy.meld.Group;
import dev.rummy.meld.MeldRules;
import dev.rummy.meld.MeldValidator;
import dev.rummy.meld.Requirement;
import dev.rummy.rules.Option;
import dev.rummy.rules.Options;
import dev.rummy.rules.Violation;
import dev.rummy.solver.Solver;
import dev.rummy.testing.TestGames;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The values of the layers beneath the game serve as keys of a map. */
class ValuesTest {
  private static Options options(int n) {
    return Options.defaults().with(MeldRules.ACE_IN_HAND, n);
  }

  private static Cards set(int n) {
    return Cards.copyOf(
        Stream.of(Suit.CLUBS, Suit.HEARTS, Suit.SPADES).map(s -> Card.of(Rank.of(n), s)).toList());
  }

  private static RoundFacts facts(int n) {
    return RoundFacts.wentOut(2, 0).withHeld(1, n);
  }

  private static ScoreSheet sheet(int n) {
    return ScoreSheet.of(TestGames.straight().scorer(), List.of("Ann", "Bo")).add(facts(n));
  }

  @Test
  void equalValuesHashAlikeAndOthersApart() {
    MeldValidator validator = TestGames.straight().meldValidator();
    List<IntFunction<Object>> kinds =
        List.of(
            n -> Group.of(set(n)),
            n -> validator.check(set(n)),
            n -> validator.check(set(n)).get(),
            n -> validator.checkOpening(List.of(Group.of(set(n)))),
            n -> Requirement.none().withPoints(n),
            n -> Option.flag("key" + n, true, "A flag"),
            ValuesTest::options,
            n -> MeldValidator.of(options(n)),
            n -> Scorer.of(Solver.of(options(n))),
            n -> Showdown.of(Solver.of(options(n))),
            n -> Violation.of("code", "Text").withFigure("n", n),
            n -> ItemWords.of("code" + n, "words"),
            n -> Chain.copyOf(set(n)),
            ValuesTest::facts,
            ValuesTest::sheet,
            n -> sheet(n).entries().get(0),
            n -> sheet(n).rounds().get(0),
            n -> sheet(n).rounds().get(0).items().get(0));
    for (IntFunction<Object> kind : kinds) {
      new EqualsTester()
          .addEqualityGroup(kind.apply(2), kind.apply(2))
          .addEqualityGroup(kind.apply(3))
          .testEquals();
      assertThat(kind.apply(2)).doesNotHaveSameHashCodeAs(kind.apply(3));
    }
  }

  @Test
  void theWordsOfAnItemKnowItsCode() {
    assertThat(ItemWords.of("club", "a club").code()).isEqualTo("club");
    assertThat(ItemWords.of("club", "a club")).hasToString("a club");
  }
}
