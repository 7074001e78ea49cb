package dev.rummy.testing;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.card.Suit;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldRules;
import dev.rummy.rules.Option;
import dev.rummy.rules.Options;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads melds by trying every card in every place. It shares no logic with the validator. */
public final class NaiveMelds {
  /** What two readings must agree on. A set's {@code first} is its rank's number. */
  public record Reading(boolean run, int first, int jokers, int value) {
    /** The reading of one of the library's melds. */
    public static Reading of(Meld meld) {
      return new Reading(meld.isRun(), meld.rankAt(0).number(), meld.jokerCount(), meld.value());
    }
  }

  /** Readings are chosen by {@code worth}, in which each joker counts as the card it stands for. */
  private record Found(Reading reading, boolean spelled, int worth) {}

  private static final Comparator<Found> PREFERENCE =
      Comparator.comparing(Found::spelled)
          .thenComparingInt(found -> -found.reading.jokers)
          .thenComparingInt(Found::worth)
          .thenComparing(found -> found.reading.run)
          .thenComparingInt(found -> found.reading.first);

  private final Options options;
  private final Set<Rank> wildRanks;
  private final MeldRules.AcePosition ace;
  private final Map<Rank, Integer> values;

  /** The naive validator for these options. It knows no hooks. */
  public NaiveMelds(Options options) {
    this(options, Map.of());
  }

  /** The same, where some ranks have other values than their numbers. */
  public NaiveMelds(Options options, Map<Rank, Integer> values) {
    this.options = options;
    this.values = values;
    this.wildRanks = options.get(MeldRules.WILD_RANKS);
    this.ace = options.get(MeldRules.ACE_POSITION);
  }

  /** The reading that the rules prefer; nothing if the cards are no meld. */
  public Optional<Reading> preferred(List<Card> cards) {
    return find(cards).stream().max(PREFERENCE).map(Found::reading);
  }

  /** Every reading of the cards. */
  public Set<Reading> readings(List<Card> cards) {
    return find(cards).stream().map(Found::reading).collect(toImmutableSet());
  }

  private List<Found> find(List<Card> cards) {
    List<Found> found = new ArrayList<>();
    if (cards.size() < 3
        || !Collections.disjoint(cards, options.get(MeldRules.CARDS_SET_ASIDE))
        || !cards.stream().allMatch(card -> inPack(cards, card))) {
      return found;
    }
    for (Rank rank : Rank.values()) {
      addSet(cards, rank, found);
    }
    for (Suit suit : Suit.values()) {
      boolean oneSuit = Iterables.all(cards, card -> isWild(card) || card.suit() == suit);
      for (Rank rank : Rank.values()) {
        if (oneSuit && aceAllows(rank.number(), cards.size())) {
          lay(cards, new ArrayList<>(cards), new ArrayList<>(), Card.of(rank, suit), found);
        }
      }
    }
    return found;
  }

  private boolean inPack(List<Card> cards, Card card) {
    return Collections.frequency(cards, card)
        <= options.get(card.isJoker() ? MeldRules.DECK_JOKERS : MeldRules.DECK_COPIES);
  }

  private boolean aceAllows(int first, int size) {
    int last = first + size - 1;
    return switch (ace) {
      case LOW -> last <= 13;
      case HIGH -> first >= 2 && last <= 14;
      case HIGH_OR_LOW -> last <= 14;
      case AROUND -> size <= 13;
    };
  }

  private void addSet(List<Card> cards, Rank rank, List<Found> found) {
    List<Card> naturals = new ArrayList<>();
    for (Card card : cards) {
      boolean ofRank = canBeNatural(card) && card.rank() == rank;
      if (ofRank && (!naturals.contains(card) || options.get(MeldRules.SET_REPEAT_SUITS))) {
        naturals.add(card);
      } else if (!isWild(card)) {
        return;
      }
    }
    int most = options.get(MeldRules.SET_MAX);
    int jokers = cards.size() - naturals.size();
    if ((most == Option.NONE || cards.size() <= most)
        && jokersAllowed(jokers, cards.size())
        && (jokers == 0 || !options.get(MeldRules.SET_NATURAL_RANKS).contains(rank))) {
      int each = rank == Rank.ACE ? options.get(MeldRules.ACE_IN_SET) : valueOf(rank);
      int value = each * naturals.size();
      for (Card joker : Cards.copyOf(cards).minus(naturals)) {
        value += jokerValue(joker, each);
      }
      found.add(
          new Found(new Reading(false, rank.number(), jokers, value), true, each * cards.size()));
    }
  }

  private void lay(
      List<Card> given, List<Card> left, List<Card> laid, Card first, List<Found> found) {
    if (left.isEmpty()) {
      addRun(given, laid, first, found);
    }
    for (int i = 0; i < left.size(); i++) {
      Card card = left.get(i);
      if ((isWild(card) || card.equals(above(first, laid.size()))) && left.indexOf(card) == i) {
        laid.add(left.remove(i));
        lay(given, left, laid, first, found);
        left.add(i, laid.remove(laid.size() - 1));
      }
    }
  }

  private void addRun(List<Card> given, List<Card> laid, Card first, List<Found> found) {
    String pattern = "";
    int value = 0;
    int worth = 0;
    for (int i = 0; i < laid.size(); i++) {
      Rank rank = above(first, i).rank();
      boolean natural = laid.get(i).equals(above(first, i)) && canBeNatural(laid.get(i));
      int here =
          rank == Rank.ACE
              ? options.get(i > 0 ? MeldRules.ACE_IN_HIGH_RUN : MeldRules.ACE_IN_LOW_RUN)
              : valueOf(rank);
      pattern += natural ? "n" : "j";
      worth += here;
      value += natural ? here : jokerValue(laid.get(i), here);
    }
    int jokers = CharMatcher.is('j').countIn(pattern);
    int longest = options.get(MeldRules.RUN_MAX);
    if (options.get(MeldRules.RUN_ALLOWED)
        && (longest == Option.NONE || laid.size() <= longest)
        && laid.size() >= options.get(MeldRules.RUN_MIN)
        && jokersAllowed(jokers, laid.size())
        && (options.get(MeldRules.JOKER_ADJACENT) || !pattern.contains("jj"))) {
      boolean spelled =
          laid.equals(given) || (Lists.reverse(laid).equals(given) && laid.size() - jokers >= 2);
      found.add(new Found(new Reading(true, first.rank().number(), jokers, value), spelled, worth));
    }
  }

  private boolean jokersAllowed(int jokers, int size) {
    int most = options.get(MeldRules.JOKER_MAX_PER_MELD);
    return size - jokers >= options.get(MeldRules.MIN_NATURALS)
        && (most == Option.NONE || jokers <= (most == MeldRules.HALF ? size / 2 : most));
  }

  private int valueOf(Rank rank) {
    return values.getOrDefault(rank, Math.min(rank.number(), 10));
  }

  private int jokerValue(Card joker, int standsFor) {
    return options.get(MeldRules.JOKER_OWN_VALUE)
        ? options.get(joker.isJoker() ? MeldRules.JOKER_IN_HAND : MeldRules.WILD_IN_HAND)
        : standsFor;
  }

  private boolean canBeNatural(Card card) {
    return !card.isJoker() && (options.get(MeldRules.WILD_NATURAL) || !isWild(card));
  }

  private boolean isWild(Card card) {
    return card.isJoker() || wildRanks.contains(card.rank());
  }

  private static Card above(Card first, int steps) {
    return Card.of(Rank.of((first.rank().number() - 1 + steps) % 13 + 1), first.suit());
  }
}
