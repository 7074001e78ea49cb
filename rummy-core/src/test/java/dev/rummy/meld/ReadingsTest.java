package dev.rummy.meld;

import static dev.rummy.meld.TestMelds.JOKERS;
import static dev.rummy.meld.TestMelds.jokers;
import static dev.rummy.meld.TestMelds.meld;
import static dev.rummy.meld.TestMelds.show;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.rules.Violation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadingsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      JK 5H 6H; JK=4H 5H 6H; 15
      5H 6H JK; 5H 6H JK=7H; 18
      5H JK 6H; 5H 6H JK=7H; 18
      6H 5H JK; JK=4H 5H 6H; 15
      JK 6H 5H; 5H 6H JK=7H; 18
      JK AH 2H; AH 2H JK=3H; 6
      JK JK 5H; 5H JK=5 JK=5; 15
      5H JK JK; 5H JK=6H JK=7H; 18
      JK 5H JK; JK=4H 5H JK=6H; 15
      QH JK JK; QH JK=KH JK=AH; 31
      AH JK JK; AH JK=A JK=A; 33
      AH KH QH; QH KH AH; 31
      JK KS KC; KC KS JK=K; 30
      QH JK JH; JH QH JK=KH; 30
      AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH; AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH; 96
      AH AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH; AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH; 96
      """)
  void theOrderGivenThenTheValueThenARunThenTheHigherRunDecide(
      String cards, String reading, int value) {
    assertThat(meld(cards)).hasToString(reading);
    assertThat(meld(cards).value()).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      2H 3H 4H; 2H 3H 4H
      3H 2H 4H; 2H 3H 4H
      3H 4H 2H; 3H 4H 2H=5H
      2S 3H 4H; 2S=2H 3H 4H
      2C 2D 2H; 2C 2D 2H
      2C 2C 2D; 2C 2D 2C=2
      2C 9D 9H; 9D 9H 2C=9
      2H JK JK; 2H JK=3H JK=4H
      2H=5H 3H 4H; 3H 4H 2H=5H
      2C=2C 2D 2H; 2C 2D 2H
      2C=2C 2C=2H 2D; 2C 2D 2C=2
      """)
  void aWildCardServesAsAJokerOrAsItself(String cards, String reading) {
    assertThat(show(JOKERS.withWild(Rank.TWO).check(Group.parse(cards)))).isEqualTo(reading);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      ''; JK=3H JK=4H 5H; JK=3H JK=4H 5H
      ''; 5H JK=3H JK; JK=3H JK=4H 5H
      ''; 5H JK=5 JK=5; 5H JK=5 JK=5
      ''; 5H JK=5S JK=5C; 5H JK=5 JK=5
      ''; 5H=5H 5S JK; 5H 5S JK=5
      ''; 5H 6H JK=4; JK=4H 5H 6H
      ''; JK=AH 2H 3H; JK=AH 2H 3H
      set.repeat-suits=true; 5H 5S JK=5H; 5H 5S JK=5
      """)
  void aPinChoosesAnotherReading(String rules, String cards, String reading) {
    assertThat(show(jokers(rules).check(Group.parse(cards)))).isEqualTo(reading);
  }

  @Test
  void everyReadingIsListedWithThePreferredFirst() {
    assertThat(JOKERS.readings(Cards.parse("JK JK 5H")))
        .hasToString("[5H JK=5 JK=5, JK=3H JK=4H 5H, 5H JK=6H JK=7H, JK=4H 5H JK=6H]");
    assertThat(JOKERS.readings(Group.parse("JK=4H JK 5H")))
        .hasToString("[JK=4H 5H JK=6H, JK=3H JK=4H 5H]");
  }

  @Test
  void theAceOfARunOfFourteenMayLieAtEitherEnd() {
    assertThat(JOKERS.readings(Cards.parse("AH JK 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH")))
        .extracting(meld -> meld.cards().indexOf(Card.JOKER))
        .containsExactly(13, 0);
  }

  @Test
  void aSpelledReadingThatTheLimitsRefuseGivesWayToAnother() {
    assertThat(show(jokers("joker.adjacent=false").check(Cards.parse("JK JK 5H 6H"))))
        .isEqualTo("JK=4H 5H 6H JK=7H");
  }

  @Test
  void aCallerCanAskForOneReading() {
    Cards cards = Cards.parse("JK 5H JK");
    assertThat(JOKERS.asRun(cards, Card.parse("4H"))).contains(meld("JK=4H 5H JK=6H"));
    assertThat(JOKERS.asRun(cards, Card.parse("5H"))).isEmpty();
    assertThat(JOKERS.asRun(Cards.parse("JK JK JK"), Card.parse("5H"))).isEmpty();
    assertThat(JOKERS.asSet(cards, Rank.FIVE)).contains(meld("JK JK 5H"));
    assertThat(JOKERS.asSet(cards, Rank.SIX)).isEmpty();
    assertThat(jokers("joker.max-per-meld=1").asSet(cards, Rank.FIVE)).isEmpty();
    assertThat(jokers("deck.jokers=1").asSet(cards, Rank.FIVE)).isEmpty();
    assertThatIllegalArgumentException().isThrownBy(() -> JOKERS.asRun(cards, Card.JOKER));
  }

  @Test
  void theMeldsOfAHandAreListedSetsFirst() {
    assertThat(JOKERS.melds(Cards.parse("7H 5S 6H 5D 5H KC 5H")))
        .hasToString("[5D 5H 5S, 5H 6H 7H]");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> JOKERS.melds(Cards.parse("5H 5H 5H")))
        .withMessage("There are more of 5♥ than the 2 that the pack holds");
  }

  @Test
  void aJokerInAGameThatHasNoneIsToldSo() {
    Violation why = jokers("deck.jokers=0").check(Cards.parse("5H JK 7H")).violation();
    assertThat(why.code()).isEqualTo("too-many-copies");
    assertThat(why.message()).isEqualTo("This game has no jokers");
  }

  @Test
  void upToFourDifferentJokersInARunAreListedInEveryOrder() {
    MeldValidator twos = JOKERS.withWild(Rank.TWO);
    assertThat(twos.melds(Cards.parse("7H QH 2C 2D 2S JK")))
        .filteredOn(meld -> meld.size() == 6)
        .hasSize(24);
    assertThat(twos.melds(Cards.parse("7H KH 2C 2C 2D 2S JK")))
        .filteredOn(meld -> meld.size() == 7)
        .hasToString("[7H 2C=8H 2C=9H 2D=TH 2S=JH JK=QH KH]");
  }

  @Test
  void aPinHoldsInARunThatIsSpelledDownwards() {
    assertThat(JOKERS.withWild(Rank.TWO).check(Group.parse("JK=8H 2C 6H 5H")).get())
        .hasToString("5H 6H 2C=7H JK=8H");
  }

  @Test
  void theOrderOfWildCardsInAHandDoesNotChangeItsListOfMelds() {
    MeldValidator twosWild = JOKERS.withWild(Rank.TWO);
    assertThat(twosWild.melds(Cards.parse("JK 2C 9H")))
        .isNotEmpty()
        .isEqualTo(twosWild.melds(Cards.parse("2C JK 9H")));
  }
}
