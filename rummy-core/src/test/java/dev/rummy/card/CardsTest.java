package dev.rummy.card;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.testing.EqualsTester;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class CardsTest {
  private static final Cards HAND = Cards.parse("8S JK 2C 8S JK AD");

  @Provide
  Arbitrary<List<Card>> hands() {
    return Arbitraries.of(Cards.parse("AC KC AD 7H KS JK")).list().ofMaxSize(20);
  }

  @Property(tries = 300)
  void cardsBehaveAsAPlainListDoes(
      @ForAll("hands") List<Card> list, @ForAll("hands") List<Card> others) {
    assertAlike(Cards.copyOf(list), list, others);
    assertAlike(Cards.copyOf(list).sorted(), list.stream().sorted().toList(), others);
  }

  private static void assertAlike(Cards cards, List<Card> list, List<Card> others) {
    assertThat(cards).isEqualTo(list).hasSameHashCodeAs(list);
    assertThat(cards.sorted()).isEqualTo(list.stream().sorted().toList());
    assertThat(cards.distinct()).isEqualTo(list.stream().distinct().toList());
    assertThat(cards.jokerCount()).isEqualTo(Collections.frequency(list, Card.JOKER));
    assertThat(cards.plus(others))
        .isEqualTo(Stream.concat(list.stream(), others.stream()).toList());
    List<Card> rest = new ArrayList<>(list);
    Cards oneByOne = cards;
    for (Card card : others) {
      assertThat(cards.contains(card)).isEqualTo(list.contains(card));
      assertThat(cards.count(card)).isEqualTo(Collections.frequency(list, card));
      assertThat(cards.plus(card)).isEqualTo(cards.plus(List.of(card)));
      rest.remove(card);
      oneByOne = oneByOne.minus(card);
    }
    assertThat(cards.minus(others)).isEqualTo(rest).isEqualTo(oneByOne);
    for (Cards some :
        List.of(Cards.copyOf(others), Cards.copyOf(others).distinct().plus(Card.JOKER))) {
      assertThat(cards.minus(some)).isEqualTo(cards.minus(new ArrayList<>(some)));
    }
  }

  @Property(tries = 200)
  void aCardHasItsBitWhileThereAreMoreCopiesThanAskedFor(@ForAll("hands") List<Card> list) {
    for (int copies = 0; copies < 6; copies++) {
      long expected = 0;
      for (Card card : list) {
        if (!card.isJoker() && Collections.frequency(list, card) > copies) {
          expected |= 1L << (card.rank().number() + 16 * "CDHS".indexOf(card.suit().letter()));
        }
      }
      assertThat(Cards.copyOf(list).bits(copies)).isEqualTo(expected);
    }
  }

  @Test
  void addingInOrderAndRemovingAgreeWithAPlainList() {
    Random random = new Random(1);
    for (int trial = 0; trial < 300; trial++) {
      List<Card> plain = new ArrayList<>();
      Cards cards = Cards.of();
      for (int step = 0; step < 20; step++) {
        Card card = Card.fromId(52 - random.nextInt(trial % 2 == 0 ? 5 : 53));
        int change = random.nextInt(6);
        if (change < 2) {
          plain.remove(card);
          cards = cards.minus(card);
        } else if (change == 2) {
          plain.add(card);
          cards = cards.plus(card);
        } else {
          plain.add(card);
          plain.sort(Comparator.comparing(Card::id));
          cards = cards.plusSorted(card);
        }
        assertThat(cards).containsExactlyElementsOf(plain);
        assertThat(cards.bits(1)).isEqualTo(Cards.copyOf(plain).bits(1));
        assertThat(cards.distinct().sorted()).isSortedAccordingTo(Comparator.comparing(Card::id));
      }
    }
  }

  @Test
  void aNumberOfCopiesIsNeverNegative() {
    assertThatIllegalArgumentException().isThrownBy(() -> HAND.bits(-1));
  }

  @Test
  void cardsNeverChange() {
    List<Card> source = new ArrayList<>(HAND);
    Cards copy = Cards.copyOf(source);
    source.clear();
    for (Runnable change :
        List.<Runnable>of(
            copy::clear, () -> copy.sort(null), () -> copy.add(Card.JOKER), () -> copy.remove(0))) {
      assertThatThrownBy(change::run).isInstanceOf(UnsupportedOperationException.class);
    }
    assertThat(copy).isEqualTo(HAND);
  }

  @Test
  void thereIsNoCardPastTheEndAndNoNullCard() {
    assertThatThrownBy(() -> HAND.get(6)).isInstanceOf(IndexOutOfBoundsException.class);
    assertThatThrownBy(() -> Cards.of(Card.JOKER, null)).isInstanceOf(NullPointerException.class);
    assertThat(HAND.contains(null)).isFalse();
  }

  @Test
  void cardsEqualAnyListOfTheSameCardsInTheSameOrder() {
    new EqualsTester()
        .addEqualityGroup(HAND, new ArrayList<>(HAND), Cards.parse(HAND.toString()))
        .addEqualityGroup(HAND.sorted())
        .addEqualityGroup(Cards.of(), List.of())
        .testEquals();
  }

  @Test
  void aListHasAtMostAHundredThousandCards() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Cards.copyOf(Collections.nCopies(100_001, Card.JOKER)))
        .withMessage("a list may have at most 100000 cards, not 100001");
  }

  @Test
  void oneMoreCardKeepsTheTwinsThatAreThere() {
    Cards more = Cards.parse("AC AC AC").plus(Card.parse("5H"));
    assertThat(List.of(more.bits(1), more.bits(2))).containsOnly(Cards.parse("AC").bits(0));
  }
}
