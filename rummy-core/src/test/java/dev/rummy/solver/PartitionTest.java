package dev.rummy.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.ImmutableList;
import com.google.common.testing.EqualsTester;
import dev.rummy.card.Cards;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldValidator;
import dev.rummy.rules.TestOptions;
import java.util.List;
import org.junit.jupiter.api.Test;

class PartitionTest {
  private final Solver solver = Solver.of(Puzzle.TWO_DECKS);
  private final MeldValidator validator = solver.meldValidator();

  @Test
  void eachCopyOfACardHasAPositionOfItsOwn() {
    Partition split = solver.partition(Cards.parse("7H KS 5H 9C 6H 7H"), List.of(meld("6C 7C 8C")));
    assertThat(split.meldPositions()).containsExactly(ImmutableList.of(2, 4, 0));
    assertThat(split.layOffPositions()).containsExactly(3);
    assertThat(split.deadwoodPositions()).containsExactly(5, 1);
    assertThat(split).hasToString("5H 6H 7H | 9C on 1 | loose [7H, KS] (17)");
  }

  @Test
  void aHandIsArrangedWithItsMeldsFirst() {
    Cards hand = Cards.parse("JK KC 7H 2S 5H AD 6H 2C");
    Partition split = Partition.of(validator, hand, List.of(meld("5H 6H 7H")));
    assertThat(split.arrangedBySuit()).isEqualTo(Cards.parse("5H 6H 7H 2C KC AD 2S JK"));
    assertThat(split.arrangedByRank()).isEqualTo(Cards.parse("5H 6H 7H AD 2C 2S KC JK"));
    assertThat(split.meldValue()).isEqualTo(18);
    assertThat(split.deadwoodPoints()).isEqualTo(45);
  }

  @Test
  void chosenMeldsMustBeInTheHand() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Partition.of(validator, Cards.parse("5H 6H"), List.of(meld("5H 6H 7H"))))
        .withMessageContaining("lacks [7H]");
  }

  @Test
  void chosenPairsMustBePairsAndTheWholeHand() {
    MeldValidator validator = MeldValidator.of(TestOptions.parse(TestOptions.JOKERS));
    Cards twins = Cards.parse("9C 9C");
    Cards hand = Cards.parse("9C QH 9C JK");
    assertThat(Partition.ofPairs(validator, hand, List.of(twins, Cards.parse("QH JK"))).toString())
        .startsWith("9C 9C | QH JK");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Partition.ofPairs(validator, hand, List.of(twins)))
        .withMessageContaining("not the cards of the hand");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                Partition.ofPairs(
                    validator, hand, List.of(Cards.parse("9C QH"), Cards.parse("9C JK"))))
        .withMessageContaining("not all pairs");
  }

  @Test
  void chosenMeldsMustFollowTheRules() {
    MeldValidator aceLow = MeldValidator.of(Puzzle.ONE_DECK);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Partition.of(aceLow, Cards.parse("QH KH AH"), List.of(meld("QH KH AH"))))
        .withMessageContaining("not a meld of these rules");
  }

  @Test
  void splitsOfTheSameCardsInAnyOrderAreEqual() {
    List<Meld> table = List.of(meld("6C 7C 8C"));
    new EqualsTester()
        .addEqualityGroup(
            solver.partition(Cards.parse("5H 6H 7H 9C")),
            solver.partition(Cards.parse("9C 7H 6H 5H")))
        .addEqualityGroup(solver.partition(Cards.parse("5H 6H 7H 9D")))
        .addEqualityGroup(
            solver.partition(Cards.parse("5H 6H 7H 9C"), table),
            solver.partition(Cards.parse("9C 5H 6H 7H"), table))
        .addEqualityGroup(solver.partition(Cards.parse("5H 6H 7H 5C"), table))
        .testEquals();
  }

  private Meld meld(String cards) {
    return validator.check(Cards.parse(cards)).get();
  }

  @Test
  void eachMeldHasItsOwnPositions() {
    assertThat(
            Solver.of(Puzzle.ONE_DECK).partition(Cards.parse("KS 5H KD 6H KC 7H")).meldPositions())
        .containsExactly(ImmutableList.of(1, 3, 5), ImmutableList.of(4, 2, 0));
  }
}
