package dev.rummy.score;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Ints;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.internal.Seats;
import dev.rummy.internal.Text;
import dev.rummy.solver.Partition;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What a round scored, item by item. A seat's score is its {@link Item}s applied in order, so a
 * multiplier affects only those before it. A {@link ScoreHook} adds items of its own.
 */
public final class RoundResult {
  /** One line of a result: points that are added to a seat's score, or a multiplier of it. */
  public static final class Item {
    private final int seat;
    private final int source;
    private final String code;
    private final int amount;
    private final boolean multiplier;
    private final Cards cards;

    private Item(int seat, int source, String code, int amount, boolean multiplier, Cards cards) {
      this.seat = seat;
      this.source = source;
      this.code = checkNotNull(code);
      this.amount = amount;
      this.multiplier = multiplier;
      this.cards = cards;
    }

    /** The seat whose score this changes. */
    public int seat() {
      return seat;
    }

    /** The seat whose hand or deed it comes from. */
    public int source() {
      return source;
    }

    /** What it is for, as a name that never changes, such as {@code hand} or {@code rummy}. */
    public String code() {
      return code;
    }

    /** The points, or the factor. */
    public int amount() {
      return amount;
    }

    /** Whether the score so far is multiplied by the amount. */
    public boolean isMultiplier() {
      return multiplier;
    }

    /** The cards that were counted, where they are known. */
    public Cards cards() {
      return cards;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Item that
          && seat == that.seat
          && source == that.source
          && code.equals(that.code)
          && amount == that.amount
          && multiplier == that.multiplier
          && cards.equals(that.cards);
    }

    @Override
    public int hashCode() {
      return Objects.hash(seat, source, code, amount, multiplier, cards);
    }

    /** Such as {@code +14 hand from seat 1 [4C, TD]} or {@code x2 rummy}. */
    @Override
    public String toString() {
      return (multiplier ? "x" : amount < 0 ? "" : "+")
          + (amount + " " + code)
          + (source == seat ? "" : " from seat " + source)
          + (cards.isEmpty() ? "" : " " + cards);
    }
  }

  private final RoundFacts facts;
  private final ScoreRules.Kind kind;
  private final OptionalInt winner;
  private final ImmutableList<Item> items;
  private final ImmutableMap<Integer, Partition> hands;
  private final ImmutableList<Integer> scores;

  private RoundResult(
      RoundFacts facts,
      ScoreRules.Kind kind,
      OptionalInt winner,
      ImmutableList<Item> items,
      ImmutableMap<Integer, Partition> hands) {
    int[] sums = new int[facts.players()];
    for (Item item : items) {
      long sum = sums[item.seat];
      sums[item.seat] = checkScore(item.multiplier ? sum * item.amount : sum + item.amount);
    }
    this.facts = facts;
    this.kind = kind;
    this.winner = winner;
    this.items = items;
    this.hands = hands;
    this.scores = ImmutableList.copyOf(Ints.asList(sums));
  }

  static RoundResult blank(RoundFacts facts, ScoreRules.Kind kind) {
    return new RoundResult(facts, kind, facts.endedBy(), ImmutableList.of(), ImmutableMap.of());
  }

  static int checkScore(long score) {
    checkArgument(score == (int) score, "a score of %s is too large to keep", score);
    return (int) score;
  }

  /** What each seat scored. */
  public ImmutableList<Integer> scores() {
    return scores;
  }

  /** Who won the round; nothing if nobody scored. After an undercut it is not who ended it. */
  public OptionalInt winner() {
    return winner;
  }

  /** Every hand, multiplier and bonus that was counted, in order. */
  public ImmutableList<Item> items() {
    return items;
  }

  /** How a seat's hand was arranged at a showdown, lay-offs included. */
  public Optional<Partition> arrangement(int seat) {
    return Optional.ofNullable(hands.get(seat(seat)));
  }

  /** The facts that were scored. */
  public RoundFacts facts() {
    return facts;
  }

  /** The same, with points added to a seat's score. */
  public RoundResult plus(int seat, String code, int points) {
    return with(new Item(seat(seat), seat, code, points, false, Cards.of()));
  }

  /** The same, with a seat's score so far multiplied. */
  public RoundResult times(int seat, String code, int factor) {
    return with(new Item(seat(seat), seat, code, factor, true, Cards.of()));
  }

  /** The same, with points counted against a seat: its own, or the winner's if winners collect. */
  public RoundResult charge(int seat, String code, int points, List<Card> cards) {
    int scorer = kind == ScoreRules.Kind.PENALTY ? seat : winner.orElse(seat);
    return with(new Item(scorer, seat(seat), code, points, false, Cards.copyOf(cards)));
  }

  /** The same facts and arrangements, with nothing counted yet. */
  public RoundResult withoutItems() {
    return new RoundResult(facts, kind, winner, ImmutableList.of(), hands);
  }

  /** The same, with another winner, who collects what is charged from now on. */
  public RoundResult withWinner(int seat) {
    return new RoundResult(facts, kind, OptionalInt.of(seat(seat)), items, hands);
  }

  /** The same, with a seat's hand shown in this arrangement. No score changes. */
  public RoundResult withArrangement(int seat, Partition hand) {
    ImmutableMap.Builder<Integer, Partition> more = ImmutableMap.builder();
    return new RoundResult(
        facts, kind, winner, items, more.putAll(hands).put(seat(seat), hand).buildKeepingLast());
  }

  private RoundResult with(Item item) {
    ImmutableList.Builder<Item> more = ImmutableList.builder();
    return new RoundResult(facts, kind, winner, more.addAll(items).add(item).build(), hands);
  }

  private int seat(int seat) {
    return Seats.checkSeat(seat, facts.players());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RoundResult that
        && facts.equals(that.facts)
        && winner.equals(that.winner)
        && items.equals(that.items)
        && hands.equals(that.hands);
  }

  @Override
  public int hashCode() {
    return Objects.hash(facts, winner, items);
  }

  /** A line for the winner, then one for each seat with its items. */
  @Override
  public String toString() {
    StringJoiner text = new StringJoiner("\n");
    text.add(
        winner.isPresent()
            ? "seat " + winner.getAsInt() + " wins"
            : "nobody scores: " + Text.word(facts.ending()));
    for (int seat = 0; seat < scores.size(); seat++) {
      StringJoiner own = new StringJoiner(", ", ": ", "").setEmptyValue("");
      for (Item item : items) {
        if (item.seat == seat) {
          own.add(item.toString());
        }
      }
      text.add("seat " + seat + " scores " + scores.get(seat) + own);
    }
    return text.toString();
  }
}
