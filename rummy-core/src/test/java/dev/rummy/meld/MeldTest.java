package dev.rummy.meld;

import static dev.rummy.meld.TestMelds.JOKERS;
import static dev.rummy.meld.TestMelds.jokers;
import static dev.rummy.meld.TestMelds.meld;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.testing.EqualsTester;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.card.Suit;
import dev.rummy.rules.Options;
import org.junit.jupiter.api.Test;

class MeldTest {
  @Test
  void aJokerInARunStandsForOneCard() {
    Meld run = meld("5H JK 7H");
    assertThat(run.isRun()).isTrue();
    assertThat(run.isSet()).isFalse();
    assertThat(run.suit()).contains(Suit.HEARTS);
    assertThat(run.standsFor(0)).isEqualTo(Cards.parse("5H"));
    assertThat(run.standsFor(1)).isEqualTo(Cards.parse("6H"));
    assertThat(run.jokerFor(Card.parse("6H"))).contains(Card.JOKER);
    assertThat(Cards.parse("6S 5H 8H JK")).allMatch(card -> run.jokerFor(card).isEmpty());
  }

  @Test
  void aJokerInASetStandsForEachMissingSuit() {
    Meld set = meld("KS JK KD");
    assertThat(set.isSet()).isTrue();
    assertThat(set.suit()).isEmpty();
    assertThat(set.standsFor(2)).isEqualTo(Cards.parse("KC KH"));
    assertThat(JOKERS.pack().distinct())
        .filteredOn(card -> set.jokerFor(card).isPresent())
        .isEqualTo(set.standsFor(2));
  }

  @Test
  void aCleanRunHasNoJokerAnywhere() {
    assertThat(meld("5H 6H 7H").isCleanRun()).isTrue();
    assertThat(meld("5H 6H 7H JK").isCleanRun()).isFalse();
    assertThat(meld("5H 5S 5C").isCleanRun()).isFalse();
    assertThat(JOKERS.withWild(Rank.SIX).check(Cards.parse("5H 6H 7H")).get().isCleanRun())
        .isTrue();
  }

  @Test
  void thereIsNoCardBeyondAMeldsEnds() {
    Meld run = meld("5H JK 7H");
    assertThatThrownBy(() -> run.rankAt(3)).isInstanceOf(IndexOutOfBoundsException.class);
    assertThatThrownBy(() -> run.isJokerAt(-1)).isInstanceOf(IndexOutOfBoundsException.class);
  }

  @Test
  void meldsAreEqualInTheSameReading() {
    new EqualsTester()
        .addEqualityGroup(meld("5H 6H 7H"), meld("7H 5H 6H"))
        .addEqualityGroup(meld("5H 6H JK"))
        .addEqualityGroup(meld("TH JK=JH JK=QH"))
        .addEqualityGroup(meld("TH JK=T JK=T"))
        .addEqualityGroup(meld("AH AS AC"))
        .addEqualityGroup(jokers("ace.in-set=1").check(Cards.parse("AH AS AC")).get())
        .testEquals();
  }

  @Test
  void validatorsAreEqualUnderTheSameRules() {
    new EqualsTester()
        .addEqualityGroup(JOKERS, jokers(""))
        .addEqualityGroup(JOKERS.withWild(Rank.TWO), jokers("wild.ranks=2"))
        .addEqualityGroup(JOKERS.withWild(Rank.TWO).withWild(Rank.JACK), jokers("wild.ranks=J,2"))
        .testEquals();
    assertThat(MeldValidator.of(Options.defaults().with(MeldRules.RUN_MIN, 4)))
        .hasToString("MeldValidator{run.min=4}");
  }
}
