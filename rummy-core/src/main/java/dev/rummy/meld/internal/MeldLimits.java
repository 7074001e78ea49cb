package dev.rummy.meld.internal;

import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.card.Suit;
import dev.rummy.meld.MeldRules;
import dev.rummy.meld.Requirement;
import dev.rummy.rules.Option;
import dev.rummy.rules.Options;
import dev.rummy.rules.Violation;
import dev.rummy.rules.internal.MeldRefusal;
import dev.rummy.rules.internal.language.CorePhrases;
import org.jspecify.annotations.Nullable;

/**
 * The options that shape a meld, read once.
 *
 * <p>A <em>place</em> is where a card lies in a run: 1 is the low ace, 2 to 13 are the two to the
 * king, and 14 is the ace after the king. Where runs go round, 15 is the two again, and so on. A
 * run starts at a place from 1 to 13.
 *
 * @param copies decks in the pack
 * @param jokers printed jokers in the pack
 * @param lowestPlace the lowest place of any run
 * @param highestPlace the highest place of any run
 * @param runMin the fewest cards in a run
 * @param runMax the most cards in a run, or 0 if there are no runs
 * @param setMax the most cards in a set
 * @param repeatSuits whether a set may hold a suit twice
 * @param jokerLimit the value of {@code joker.max-per-meld}
 * @param adjacentJokers whether two jokers may touch in a run
 * @param minNaturals the fewest natural cards in a meld
 * @param onePerRank whether two sets of one rank are barred
 * @param jokersKeepValue whether a joker counts in a meld what it does in hand
 * @param wild the cards of wild ranks, as {@link Cards#bits} lays them out
 * @param natural the cards that a meld can hold as themselves, likewise
 * @param setAside the cards that join no meld, likewise
 * @param jokerlessSets the cards of the ranks whose sets take no joker, likewise
 */
public record MeldLimits(
    int copies,
    int jokers,
    int lowestPlace,
    int highestPlace,
    int runMin,
    int runMax,
    int setMax,
    boolean repeatSuits,
    int jokerLimit,
    boolean adjacentJokers,
    int minNaturals,
    boolean onePerRank,
    boolean jokersKeepValue,
    long wild,
    long natural,
    long setAside,
    long jokerlessSets) {
  /** The fewest cards in any meld. */
  public static final int MELD_MIN = 3;

  /** The most cards in a hand that is declared, or that is split under any rules. */
  public static final int HAND_MAX = 32;

  /** The most cards in any meld. */
  public static final int MELD_MAX = HAND_MAX;

  /** The place of the ace after the king. */
  public static final int HIGH_ACE = 14;

  /** The highest place where runs go round: the end of thirteen cards from the king. */
  public static final int LAST_PLACE = 25;

  /** The limits that these options set. */
  public static MeldLimits of(Options options) {
    MeldRules.AcePosition ace = options.get(MeldRules.ACE_POSITION);
    int setMax = options.get(MeldRules.SET_MAX);
    long setAside = Cards.copyOf(options.get(MeldRules.CARDS_SET_ASIDE)).bits(0);
    long wild = CardBits.ofRanks(options.get(MeldRules.WILD_RANKS)) & ~setAside;
    return new MeldLimits(
        options.get(MeldRules.DECK_COPIES),
        options.get(MeldRules.DECK_JOKERS),
        ace == MeldRules.AcePosition.HIGH ? 2 : 1,
        highestPlace(ace),
        options.get(MeldRules.RUN_MIN),
        runMax(options),
        setMax == Option.NONE ? MELD_MAX : setMax,
        options.get(MeldRules.SET_REPEAT_SUITS),
        options.get(MeldRules.JOKER_MAX_PER_MELD),
        options.get(MeldRules.JOKER_ADJACENT),
        options.get(MeldRules.MIN_NATURALS),
        options.get(MeldRules.SET_ONE_PER_RANK),
        options.get(MeldRules.JOKER_OWN_VALUE),
        wild,
        ~setAside & (options.get(MeldRules.WILD_NATURAL) ? ~0L : ~wild),
        setAside,
        CardBits.ofRanks(options.get(MeldRules.SET_NATURAL_RANKS)));
  }

  private static int highestPlace(MeldRules.AcePosition ace) {
    return switch (ace) {
      case LOW -> 13;
      case HIGH, HIGH_OR_LOW -> HIGH_ACE;
      case AROUND -> LAST_PLACE;
    };
  }

  private static int runMax(Options options) {
    if (!options.get(MeldRules.RUN_ALLOWED)) {
      return 0;
    }
    int byAce = options.get(MeldRules.ACE_POSITION) == MeldRules.AcePosition.HIGH_OR_LOW ? 14 : 13;
    int most = options.get(MeldRules.RUN_MAX);
    return most == Option.NONE ? byAce : Math.min(most, byAce);
  }

  /** The card that belongs at a place. */
  public static Card cardAt(Suit suit, int place) {
    return Card.of(rankAt(place), suit);
  }

  /** The rank that lies at a place. */
  public static Rank rankAt(int place) {
    return Rank.of((place - 1) % 13 + 1);
  }

  /** Whether the card may stand for another. */
  public boolean isWild(Card card) {
    return card.isJoker() || (wild & CardBits.of(card)) != 0;
  }

  /** Whether a meld can hold the card as itself. */
  public boolean canBeNatural(Card card) {
    return (natural & CardBits.of(card)) != 0;
  }

  /** How many of these cards are wild. */
  public int wildCount(Cards cards) {
    return cards.jokerCount() + CardBits.count(cards, wild);
  }

  /** The most jokers that a meld of this size can hold. */
  public int maxJokers(int size) {
    int limit = jokerLimit == MeldRules.HALF ? size / 2 : jokerLimit;
    return jokerLimit == Option.NONE ? size - minNaturals : Math.min(limit, size - minNaturals);
  }

  /** The most jokers that a set of this rank and size can hold. */
  public int maxJokers(Rank rank, int size) {
    return (jokerlessSets & CardBits.ofRank(rank)) == 0 ? maxJokers(size) : 0;
  }

  /** Whether jokers may lie at these indexes of a run, given as bits. */
  public boolean jokersMayLieAt(int indexes) {
    return adjacentJokers || (indexes & indexes >>> 1) == 0;
  }

  /** The cards in each run of a contract, which are the fewest if it is to use every card. */
  public int runLength(Requirement contract) {
    return Math.max(runMin, contract.runLength());
  }

  /** Whether the ace allows a run of this size from this place. */
  public boolean spans(int start, int size) {
    return start >= lowestPlace && start <= 13 && start + size - 1 <= highestPlace;
  }

  /** How many of this card the pack holds. */
  public int copiesOf(Card card) {
    return card.isJoker() ? jokers : copies;
  }

  /** These limits for the melds of a contract. */
  public MeldLimits within(Requirement contract) {
    int length = runLength(contract);
    return new MeldLimits(
        copies,
        jokers,
        lowestPlace,
        highestPlace,
        length,
        contract.everyCard() ? runMax : Math.min(runMax, length),
        contract.everyCard() ? setMax : MELD_MIN,
        repeatSuits,
        jokerLimit,
        adjacentJokers,
        minNaturals,
        onePerRank,
        jokersKeepValue,
        wild,
        natural,
        setAside,
        jokerlessSets);
  }

  /** Whether a meld that has a natural card may hold any number of jokers, anywhere. */
  public boolean freeJokers() {
    return adjacentJokers && maxJokers(MELD_MAX) == MELD_MAX - 1;
  }

  /** Whether every meld is a set. */
  public boolean setsOnly() {
    return runMax == 0;
  }

  /** Whether one pack could supply these cards. */
  public boolean canSupply(Cards cards) {
    return cards.jokerCount() <= jokers && cards.bits(copies) == 0;
  }

  /** The refusal of cards that one pack could not supply, or null. */
  public @Nullable Violation excess(Cards cards) {
    if (canSupply(cards)) {
      return null;
    }
    Card card =
        cards.distinct().stream().filter(c -> cards.count(c) > copiesOf(c)).findFirst().get();
    Violation wording =
        copiesOf(card) == 0
            ? CorePhrases.of("too-many-copies/no-jokers")
            : MeldRefusal.TOO_MANY_COPIES.violation();
    return wording.withCards(Cards.of(card)).withFigure("most", copiesOf(card));
  }
}
