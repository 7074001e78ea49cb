package dev.rummy.meld;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import dev.rummy.card.Notation;
import dev.rummy.card.Rank;
import dev.rummy.meld.internal.CardValues;
import dev.rummy.rules.Option;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Collectors;

/** The options that decide the pack, what is a meld or an opening, and what cards are worth. */
public final class MeldRules {
  /** Where an ace can lie in a run. More may be added. */
  public enum AcePosition {
    /** Only before the two. */
    LOW,
    /** Only after the king. */
    HIGH,
    /** At either end, or both. */
    HIGH_OR_LOW,
    /** Anywhere, in a run of at most 13 cards. It counts low only when it comes first. */
    AROUND
  }

  /** When a set gives up a joker. More may be added. */
  public enum ReclaimFromSet {
    /** For any missing suit. */
    EITHER_SUIT,
    /** Only when that leaves four natural cards. */
    ALL_SUITS
  }

  /** The value of {@link #JOKER_MAX_PER_MELD} that allows half of a meld, rounded down. */
  public static final int HALF = Option.NONE + 1;

  /** How many 52-card decks are in the pack. */
  public static final Option<Integer> DECK_COPIES =
      Option.integer("deck.copies", 1, 1, 4, "Decks of 52 cards in the pack");

  /** How many printed jokers are in the pack. */
  public static final Option<Integer> DECK_JOKERS =
      Option.integer("deck.jokers", 0, 0, 8, "Jokers in the pack");

  /** Where an ace can lie in a run. */
  public static final Option<AcePosition> ACE_POSITION =
      Option.choice(
          "ace.position", AcePosition.LOW, AcePosition.values(), "Where an ace can lie in a run");

  /** What an ace left in hand counts. */
  public static final Option<Integer> ACE_IN_HAND = points("ace.in-hand", 1, "An ace left in hand");

  /** What an ace in a set counts. */
  public static final Option<Integer> ACE_IN_SET = points("ace.in-set", 1, "An ace in a set");

  /** What an ace after the king counts. Before the two it counts 1. */
  public static final Option<Integer> ACE_IN_HIGH_RUN =
      points("ace.in-high-run", 11, "An ace after the king");

  /** What a printed joker left in hand counts. */
  public static final Option<Integer> JOKER_IN_HAND =
      points("joker.in-hand", 20, "A joker left in hand");

  /** The ranks whose cards serve as jokers, or as themselves. */
  public static final Option<Set<Rank>> WILD_RANKS =
      Option.of(
          "wild.ranks",
          ImmutableSet.of(),
          "ranks such as 2 or 2,J; none",
          MeldRules::parseRanks,
          MeldRules::printRanks,
          "Ranks whose cards may serve as jokers");

  /** What a card of a wild rank left in hand counts. */
  public static final Option<Integer> WILD_IN_HAND =
      points("wild.in-hand", 20, "A card of a wild rank left in hand");

  /** The most jokers in a meld: a number, {@link #HALF}, or {@link Option#NONE} for any. */
  public static final Option<Integer> JOKER_MAX_PER_MELD =
      Option.integer(
          "joker.max-per-meld",
          Option.NONE,
          0,
          32,
          ImmutableMap.of("half", HALF, "any", Option.NONE),
          "The most jokers in a meld, lay-offs included");

  /** Whether two jokers may touch in a run. */
  public static final Option<Boolean> JOKER_ADJACENT =
      Option.flag("joker.adjacent", true, "Two jokers may touch in a run");

  /** The fewest cards in a run. */
  public static final Option<Integer> RUN_MIN =
      Option.integer("run.min", 3, 3, 13, "The fewest cards in a run");

  /** The most cards in a set, jokers included, or {@link Option#NONE} for any number. */
  public static final Option<Integer> SET_MAX =
      Option.integer(
          "set.max",
          4,
          3,
          32,
          ImmutableMap.of("any", Option.NONE),
          "The most cards in a set, jokers included");

  /** Whether a set may hold a suit twice. */
  public static final Option<Boolean> SET_REPEAT_SUITS =
      Option.flag("set.repeat-suits", false, "A set may hold a suit twice");

  /** What a player's first melds must be worth. */
  public static final Option<Integer> OPENING_POINTS =
      Option.integer("opening.points", 0, 0, 10_000, "What a player's first melds must be worth");

  /** Whether a player's first melds must include a run with no joker. */
  public static final Option<Boolean> OPENING_CLEAN_RUN =
      Option.flag("opening.clean-run", false, "The first melds must include a run with no joker");

  /** When a set gives up a joker. */
  public static final Option<ReclaimFromSet> RECLAIM_FROM_SET =
      Option.choice(
          "reclaim.from-set",
          ReclaimFromSet.EITHER_SUIT,
          ReclaimFromSet.values(),
          "A set gives up a joker for any missing suit, or only when that leaves four natural cards");

  /** All of these options. */
  public static final ImmutableList<Option<?>> ALL =
      ImmutableList.of(
          DECK_COPIES,
          DECK_JOKERS,
          ACE_POSITION,
          ACE_IN_HAND,
          ACE_IN_SET,
          ACE_IN_HIGH_RUN,
          JOKER_IN_HAND,
          WILD_RANKS,
          WILD_IN_HAND,
          JOKER_MAX_PER_MELD,
          JOKER_ADJACENT,
          RUN_MIN,
          SET_MAX,
          SET_REPEAT_SUITS,
          OPENING_POINTS,
          OPENING_CLEAN_RUN,
          RECLAIM_FROM_SET);

  private MeldRules() {}

  private static Option<Integer> points(String key, int defaultValue, String what) {
    return Option.integer(key, defaultValue, 0, CardValues.MAX, what + " counts this");
  }

  private static Set<Rank> parseRanks(String text) {
    Set<Rank> ranks = EnumSet.noneOf(Rank.class);
    if (!text.equals("none")) {
      for (String rank : Splitter.on(CharMatcher.anyOf(", ;")).omitEmptyStrings().split(text)) {
        ranks.add(Notation.english().parseRank(rank));
      }
      checkArgument(!ranks.isEmpty(), "did you mean none?");
    }
    return Sets.immutableEnumSet(ranks);
  }

  private static String printRanks(Set<Rank> ranks) {
    return ranks.isEmpty()
        ? "none"
        : ranks.stream().sorted().map(r -> "" + r.letter()).collect(Collectors.joining(","));
  }
}
