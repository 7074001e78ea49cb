package dev.rummy.meld;

import static dev.rummy.meld.TestMelds.show;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rummy.card.Cards;
import dev.rummy.meld.internal.Pairs;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PairsTest {
  private static final MeldValidator TWOS_WILD = TestMelds.jokers("wild.ranks=2");
  private static final Requirement MELDS = Requirement.none().withEveryCard();

  private static String declared(String hand, String shown, Requirement requirement) {
    List<Group> groups = shown.isEmpty() ? List.of() : Group.parseAll(shown);
    return show(TWOS_WILD.checkDeclaration(Cards.parse(hand), groups, requirement));
  }

  @ParameterizedTest
  @CsvSource({
    "9C 9C QH JK, 9C 9C | QH JK, []",
    "JK JK QH 2D, JK JK | 2D QH, []",
    "9C 9D QH JK, 9C 9D | QH JK, not-a-pair 9C 9D",
    "9C 9C QH JK, 9C 9C | QH JK=QH, not-a-pair QH JK",
    "9C 9C QH JK, 9C 9C, loose-cards QH JK",
    "9C 9C QH QH, '', loose-cards 9C 9C QH QH",
    "9C 9D 9H, 9C 9D 9H, [9C 9D 9H]"
  })
  void aPairIsTwinsOrAWildCardWithAnyOther(String hand, String shown, String verdict) {
    assertThat(declared(hand, shown, MELDS.orPairs())).isEqualTo(verdict);
  }

  @Test
  void pairsServeOnlyWhereTheyAreAllowedAndNeverBesideMelds() {
    assertThat(declared("9C 9C", "9C 9C", MELDS)).startsWith("too-few-cards");
    assertThat(declared("9C 9C 5H 6H 7H", "9C 9C | 5H 6H 7H", MELDS.orPairs()))
        .startsWith("too-few-cards");
  }

  @Test
  void twinsGoTogetherSoThatTheWildCardsAreLeftForTheOthers() {
    assertThat(Pairs.of(TWOS_WILD, Cards.parse("9C QH JK 9C JK JK")))
        .containsExactlyInAnyOrder(
            Cards.parse("9C 9C"), Cards.parse("QH JK"), Cards.parse("JK JK"));
  }

  @ParameterizedTest
  @CsvSource({"''", "9C 9C JK", "9C 9D QH JK"})
  void aHandIsNoPairsIfItIsEmptyOrACardIsLeftOver(String hand) {
    assertThat(Pairs.of(TWOS_WILD, Cards.parse(hand))).isNull();
  }
}
