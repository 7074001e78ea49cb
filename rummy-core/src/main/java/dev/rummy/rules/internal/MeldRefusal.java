package dev.rummy.rules.internal;

import dev.rummy.card.Card;
import dev.rummy.rules.Violation;
import dev.rummy.rules.internal.language.CorePhrases;
import java.util.List;

/**
 * The reasons for refusing cards as melds. A constant's name is its public code, so it never
 * changes.
 */
@SuppressWarnings("ImmutableEnumChecker") // A Violation is immutable.
public enum MeldRefusal implements Refusal {
  TOO_FEW_CARDS,
  TOO_MANY_CARDS,
  TOO_MANY_COPIES,
  NO_NATURAL_CARD,
  SUIT_TWICE,
  RANK_TWICE,
  MIXED_SUITS,
  MIXED_RANKS,
  GAP,
  WRAPS_ROUND_ACE,
  ACE_IS_LOW,
  ACE_IS_HIGH,
  TOO_MANY_JOKERS {
    @Override
    public Violation of(List<Card> cards) {
      boolean jokers = cards.stream().allMatch(Card::isJoker);
      return (jokers ? violation() : CorePhrases.of("too-many-jokers/wild")).withCards(cards);
    }
  },
  ADJACENT_JOKERS,
  WRONG_PIN,
  NO_ROOM_AT_END,
  JOKER_IN_ITS_PLACE,
  NO_JOKER_FOR_CARD,
  SET_NEEDS_ALL_SUITS,
  NO_MELD,
  TOO_FEW_POINTS,
  TOO_FEW_RUNS,
  TOO_FEW_CLEAN_RUNS,
  TOO_MUCH_DEADWOOD,
  NOT_A_PAIR,
  LOOSE_CARDS,
  WRONG_HAND_SIZE,
  NOT_IN_HAND,
  SET_NOT_FULL,
  SET_KEEPS_JOKER,
  NO_RUNS,
  TOO_FEW_NATURALS,
  SET_TAKES_NO_JOKER,
  CARD_SET_ASIDE,
  SECOND_SET_OF_RANK,
  TOO_FEW_SETS,
  TOO_MANY_SETS,
  TOO_MANY_RUNS,
  TOO_LONG_FOR_CONTRACT,
  RUNS_FOLLOW_ON,
  LESS_THAN_A_HAND;

  private final Violation violation = CorePhrases.of("", this);

  @Override
  public Violation violation() {
    return violation;
  }
}
