package dev.rummy.card;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.google.common.testing.EqualsTester;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CardTest {
  @ParameterizedTest
  @CsvSource({"AC, 0", "KC, 12", "AD, 13", "TH, 35", "KS, 51", "JK, 52"})
  void aCardsIdNeverChanges(String text, int id) {
    assertThat(Card.parse(text).id()).isEqualTo(id);
    assertThat(Card.fromId(id)).hasToString(text);
  }

  @Test
  void aCardIsItsRankAndSuit() {
    for (Rank rank : Rank.values()) {
      for (Suit suit : Suit.values()) {
        Card card = Card.of(rank, suit);
        assertThat(card.rank()).isEqualTo(rank);
        assertThat(card.suit()).isEqualTo(suit);
        assertThat(card.isJoker()).isFalse();
        assertThat(Card.parse(card.toString())).isSameAs(card);
      }
    }
  }

  @Test
  void aJokerHasNoRankOrSuit() {
    assertThatIllegalStateException()
        .isThrownBy(Card.JOKER::rank)
        .withMessage("a joker has no rank");
    assertThatIllegalStateException()
        .isThrownBy(Card.JOKER::suit)
        .withMessage("a joker has no suit");
  }

  @Test
  void aNumberThatIsNoCardOrRankIsNamed() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Card.fromId(53))
        .withMessageEndingWith("not 53");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Card.fromId(-1))
        .withMessageEndingWith("not -1");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Rank.of(0))
        .withMessageEndingWith("not 0");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Rank.of(14))
        .withMessageEndingWith("not 14");
  }

  @ParameterizedTest
  @CsvSource({"'', 0", "AS KS, 2"})
  void oneCardIsNeitherNoneNorSeveral(String text, int count) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Card.parse(text))
        .withMessage("expected one card, but \"%s\" holds %s", text, count);
  }

  @Test
  void cardsSortBySuitThenRankWithTheJokerLast() {
    assertThat(Cards.parse("JK AS KC 2D AD").stream().sorted())
        .isEqualTo(Cards.parse("KC AD 2D AS JK"));
  }

  @Test
  void theCopiesOfACardAreEqual() {
    new EqualsTester()
        .addEqualityGroup(Card.parse("10♠"), Card.of(Rank.TEN, Suit.SPADES))
        .addEqualityGroup(Card.parse("TH"))
        .addEqualityGroup(Card.JOKER, Card.parse("joker"))
        .testEquals();
  }
}
