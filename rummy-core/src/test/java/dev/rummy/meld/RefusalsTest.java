package dev.rummy.meld;

import static dev.rummy.meld.TestMelds.jokers;
import static dev.rummy.meld.TestMelds.show;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      ''; ''; too-few-cards {needed=3}
      ''; 5H 6H; too-few-cards 5H 6H {needed=3}
      ''; 5H KS; too-few-cards 5H KS {needed=3}
      run.min=4; 5H 6H 7H; too-few-cards 5H 6H 7H {needed=4}
      ''; 5C 5D 5H 5S JK; too-many-cards 5C 5D 5H 5S JK {most=4}
      ''; AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH KS; too-many-cards AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH KS {most=14}
      ace.position=low; AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH JK; too-many-cards AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH JK {most=13}
      ace.position=around set.max=any; AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH JK; too-many-cards AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH JK {most=13}
      ''; 8S 8S 8S; too-many-copies 8S {most=2}
      ''; 7S 7S 8S 8S 8S; too-many-copies 8S {most=2}
      ''; 5H JK JK JK JK JK; too-many-copies JK {most=4}
      deck.jokers=0; 5H 6H JK; too-many-copies JK {most=0}
      deck.copies=1; AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH; too-many-copies AH {most=1}
      deck.jokers=1 joker.max-per-meld=1; 5H JK JK; too-many-copies JK {most=1}
      ''; JK JK JK; no-natural-card JK JK JK
      ''; 8S 8S 8H; suit-twice 8S
      ''; 8S JK 8S; suit-twice 8S
      ''; 8S 8H 8S 8H; suit-twice 8S 8H
      ''; 5H 6H 6H 7H; rank-twice 6H
      ''; AH 2H 3H AH; rank-twice AH
      ''; AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH QH AH; rank-twice QH
      ace.position=low; AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH AH; rank-twice AH
      ''; 5H 6S 7H; mixed-suits 6S
      ''; 5D 6S 7H 8H JK; mixed-suits 5D 6S
      ''; 5H 5D 6H; mixed-suits 5D
      ''; 5H 9S 5D; mixed-ranks 9S
      ''; 5H 6H 8H; gap 6H 8H
      ''; 9H 5H 8H; gap 5H 8H
      ''; 2H 4H 9H JK; gap 4H 9H
      ''; 2H 4H 6H; gap 2H 4H
      ''; AH 2H 4H; gap 2H 4H
      ''; JH QH AH; gap QH AH
      ace.position=low; JH QH AH; gap AH JH
      ace.position=high; AH 2H 4H; gap 4H AH
      ace.position=around; KH AH 3H; gap AH 3H
      wild.ranks=2; 2S 5H 9H; gap 5H 9H
      ''; KH AH 2H; wraps-round-ace KH AH 2H
      ''; KH JK 2H; wraps-round-ace KH 2H
      ace.position=low; QH KH AH 2H; wraps-round-ace QH KH AH 2H
      ace.position=low; QH KH AH; ace-is-low AH
      ace.position=low; QS JK AS; ace-is-low AS
      ace.position=high; AH 2H 3H; ace-is-high AH
      joker.max-per-meld=1; 5H JK JK 8H; too-many-jokers JK JK {most=1}
      joker.max-per-meld=0; 5H 5S JK; too-many-jokers JK {most=0}
      joker.max-per-meld=half; 5H 6H JK JK JK; too-many-jokers JK JK JK {most=2}
      joker.max-per-meld=1 wild.ranks=2; 2H 3H 2S JK; too-many-jokers 2S JK {most=1}
      joker.adjacent=false; 5H JK JK 8H; adjacent-jokers JK JK
      ''; JK=9H 5H 6H; wrong-pin JK
      ''; JK=4S 5H 6H; wrong-pin JK
      ''; 5H=4H 6H 7H; wrong-pin 5H
      ''; 5H 5S JK=6; wrong-pin JK
      ''; 5H 5S JK=5H; wrong-pin JK
      ''; 5H JK=5S JK=5S; wrong-pin JK JK
      ''; 5H=5C 5S 5D; wrong-pin 5H
      ''; 5H JK=6H 9H; gap 5H 9H
      """)
  void eachRefusalNamesItsCauseAndTheCardsAtFault(String rules, String cards, String refusal) {
    MeldValidator validator = jokers(rules);
    assertThat(show(validator.check(Group.parse(cards)))).isEqualTo(refusal);
    assertThat(validator.readings(Group.parse(cards))).isEmpty();
  }

  @Test
  void aRefusalIsASentenceForAPlayer() {
    assertThat(TestMelds.JOKERS.check(Cards.parse("8S 8S 8H")).violation().message())
        .isEqualTo("8♠ appears twice; a set needs different suits");
  }

  @Test
  void noMeldHoldsMoreThanThirtyTwoCards() {
    MeldValidator validator = jokers("deck.copies=4 set.max=any wild.ranks=2,3");
    Cards wild = Cards.parse("2C 2D 2H 2S 3C 3D 3H 3S ".repeat(4));
    Cards most = wild.minus(Card.parse("2C")).plus(Card.parse("9H"));
    Meld meld = validator.check(most).get();
    assertThat(meld.jokerCount()).isEqualTo(31);
    assertThat(validator.check(most.plus(Card.JOKER)).violation().figures())
        .containsEntry("most", 32);
    assertThat(validator.asSet(most.plus(Card.JOKER), Rank.NINE)).isEmpty();
    assertThat(show(validator.layOff(meld, Card.JOKER))).isEqualTo("too-many-cards JK {most=32}");
  }

  @Test
  void theLongestListIsRefusedLikeAnyOtherExcess() {
    assertThat(show(TestMelds.JOKERS.check(Collections.nCopies(100_000, Card.parse("5H")))))
        .isEqualTo("too-many-copies 5H {most=2}");
  }

  @Test
  void aHandWithOverAMillionMeldsIsNotListed() {
    MeldValidator wild =
        TestMelds.JOKERS.withWild(Rank.TWO).withWild(Rank.THREE).withWild(Rank.FOUR);
    Cards hand =
        Cards.parse("2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 7C 9C JC 6D 8D TD 7H 9H JH 6S 8S");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> wild.melds(hand))
        .withMessage("a hand with 12 wild cards holds too many melds to list: the most is 1000000");
  }
}
