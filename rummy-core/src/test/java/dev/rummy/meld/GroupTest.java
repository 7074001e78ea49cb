package dev.rummy.meld;

import static dev.rummy.meld.TestMelds.meld;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.base.Joiner;
import com.google.common.testing.EqualsTester;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Notation;
import dev.rummy.card.Rank;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GroupTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '/',
      textBlock =
          """
      5h 6h joker / 5H 6H JK
      jk = 4h, 5♥, 6♥ / JK=4H 5H 6H
      JK=10 10♠ 10♥ / JK=T TS TH
      JK＝４Ｈ 5H 6H / JK=4H 5H 6H
      [JK=3H, JK=4H, 5H] / JK=3H JK=4H 5H
      5H;JK=queen / 5H JK=Q
      """)
  void pinsAreReadAsPeopleTypeThem(String text, String written) {
    assertThat(Group.parse(text)).hasToString(written).isEqualTo(Group.parse(written));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '/',
      textBlock =
          """
      =5H 6H / a pin is written like JK=5H
      5H JK= / a pin is written like JK=5H
      JK=5H=6H / a pin is written like JK=5H
      JK=JK 5H / cannot be pinned to a joker
      JK=5X 6H / 5X
      JK=5H6H / expected one card
      """)
  void aMalformedPinIsRefused(String text, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Group.parse(text))
        .withMessageContaining(message);
  }

  @Test
  void textPastTheLimitIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Group.parse("JK=5H" + " ".repeat(10_000)))
        .withMessageStartingWith("a group of cards may have at most 10000");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Group.parseAll("|".repeat(10_001)))
        .withMessageStartingWith("a list of groups may have at most 10000");
  }

  @Test
  void onlyACardThatCouldBeInAMeldCanBePinned() {
    Group pair = Group.parse("JK 5H");
    Group many = Group.parse("JK ".repeat(33));
    assertThatIllegalArgumentException().isThrownBy(() -> pair.pin(2, Rank.TWO));
    assertThatIllegalArgumentException().isThrownBy(() -> pair.pin(-1, Rank.TWO));
    assertThatIllegalArgumentException().isThrownBy(() -> many.pin(32, Rank.TWO));
  }

  @Test
  void groupsAreSetApartByBars() {
    List<Group> groups = Group.parseAll("TS JS QS|6H 7H JK=5H");
    assertThat(groups).hasToString("[TS JS QS, 6H 7H JK=5H]");
    assertThat(Group.cardsOf(groups)).isEqualTo(Cards.parse("TS JS QS 6H 7H JK"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '/',
      textBlock =
          """
      JK=red 7 red 8 red 9 / JK=7H 8H 9H
      red 5 red 6 JK=red 7 / 5H 6H JK=7H
      JK=7 red 8 red 9 / JK=7 8H 9H
      """)
  void aPinTakesASecondWordOnlyIfTheFirstIsNoPinByItself(String text, String written) {
    assertThat(Group.parseAll(text, Notation.tiles())).containsExactly(Group.parse(written));
  }

  @Test
  void ofTwoEqualWildCardsTheOneThatIsPinnedToAnotherSuitIsTheJoker() {
    Group group = Group.parse("2C=2H 2C 2D");
    Meld set = TestMelds.jokers("wild.ranks=2").check(group).get();
    assertThat(set.jokerCount()).isEqualTo(1);
    assertThat(set.isJokerAt(group.positionsOf(set).indexOf(0))).isTrue();
  }

  @Test
  void positionsTellWhichOfTwoEqualCardsLiesWhere() {
    assertThat(Group.parse("7H 5H JK").positionsOf(meld("5H JK 7H"))).containsExactly(1, 2, 0);
    assertThat(Group.parse("JK 5H JK=4H").positionsOf(meld("JK=4H 5H JK=6H")))
        .containsExactly(2, 1, 0);
    assertThat(Group.parse("JK=6H 5H JK").positionsOf(meld("JK=4H 5H JK=6H")))
        .containsExactly(2, 1, 0);
  }

  @ParameterizedTest
  @CsvSource({
    "8H JK 6H JK, 3 2 1 0",
    "JK 8H JK 6H, 3 2 1 0",
    "8H JK JK 5H, 3 2 1 0",
    "8H JK=7H 6H JK, 3 2 1 0",
    "JK 6H JK 8H, 0 1 2 3",
    "8H 2C 6H 2C, 3 2 1 0",
    "AH KH QH JH TH 9H 8H 7H 6H 5H 4H 3H JK AH, 13 12 11 10 9 8 7 6 5 4 3 2 1 0"
  })
  void aRunThatIsSpelledKeepsItsJokersAndTwinsWhereTheyWerePut(String text, String positions) {
    Group group = Group.parse(text);
    Meld run = TestMelds.jokers("wild.ranks=2").check(group).get();
    assertThat(Joiner.on(' ').join(group.positionsOf(run))).isEqualTo(positions);
  }

  @ParameterizedTest
  @ValueSource(strings = {"5H 6H JK 8H", "5H 6H JK=4H"})
  void thereAreNoPositionsForAnotherGroupsMeld(String group) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Group.parse(group).positionsOf(meld("5H 6H JK")))
        .withMessage("5H 6H JK=7H is not a reading of " + group);
  }

  @Test
  void groupsAreEqualWithTheSameOrderAndPins() {
    Group plain = Group.of(Cards.parse("JK 5H"));
    new EqualsTester()
        .addEqualityGroup(plain, Group.parse("JK 5H"))
        .addEqualityGroup(Group.parse("5H JK"))
        .addEqualityGroup(plain.pin(0, Rank.FOUR), Group.parse("JK=9S 5H").pin(0, Rank.FOUR))
        .addEqualityGroup(plain.pin(0, Card.parse("4H")), Group.parse("JK=4H 5H"))
        .testEquals();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "8s 9s 10s, 4d jk=5d 6d, qd kd ad",
        "8♠ 9♠ 10♠, 4♦ JK=5♦ 6♦ and Q♦ K♦ A♦",
        "8s 9s 10s AND 4d jk=5d 6d, and qd kd ad",
        "8s, 9s, 10s; 4d, jk=5d, 6d; qd, kd, ad;",
        "8s9s10s / 4d jk=5d 6d | qd kd ad",
        "[8S, 9S, TS], [4D, JK=5D, 6D], [QD, KD, AD]"
      })
  void severalMeldsAreReadAsPeoplePartThem(String text) {
    assertThat(Group.parseAll(text)).hasToString("[8S 9S TS, 4D JK=5D 6D, QD KD AD]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"5h, 6h, 7h, 8h", "5h 6h, 7h 8h", "5h 6h 7h and 8h", "[5h 6h 7h 8h],"})
  void aMarkThatLeavesTooFewCardsForAMeldPartsNone(String text) {
    assertThat(Group.parseAll(text)).containsExactly(Group.parse("5H 6H 7H 8H"));
  }
}
