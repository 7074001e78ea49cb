package dev.rummy.bot;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import dev.rummy.card.Cards;
import dev.rummy.meld.Meld;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A hand as {@link Coach#arrange} lays it out, and how far it is from its goal. Every card is in
 * just one of the {@link #parts}.
 */
public final class Arrangement {
  /** What a player is working towards. More may be added. */
  public enum Goal {
    /** The opening, or the round's contract. */
    OPEN,
    /** A knock or a declaration, where melds stay in hand. */
    DECLARE,
    /** An empty hand, once the opening is made or if it has no conditions. */
    GO_OUT;

    @JsonValue final String json = Ascii.toLowerCase(name()).replace('_', '-');
  }

  /** What the cards of a part are to each other, in the order of the parts. More may be added. */
  public enum Kind {
    /** One of the {@link #melds}. */
    MELD,
    /** A pair, in a hand that is played for pairs. */
    PAIR,
    /** A meld that must wait, such as one that a contract has no room for. */
    SPARE_MELD,
    /** The cards that the table can take, by lay-offs or by rearranging it. */
    FOR_TABLE,
    /** Cards that wait for more to make a meld. */
    NEAR_MELD,
    /** The other natural cards, by rank. */
    LOOSE,
    /** The wild cards that are in no other part. */
    WILD;

    @JsonValue final String json = Ascii.toLowerCase(name()).replace('_', '-');
  }

  /** Cards that lie together. */
  public static final class Part {
    private final Kind kind;
    private final Cards cards;
    private final ImmutableList<Integer> positions;
    private final Cards waits;

    Part(Kind kind, Cards cards, ImmutableList<Integer> positions, Cards waits) {
      this.kind = kind;
      this.cards = cards;
      this.positions = positions;
      this.waits = waits;
    }

    /** What the cards are to each other. */
    public Kind kind() {
      return kind;
    }

    /** The cards, from left to right. */
    public Cards cards() {
      return cards;
    }

    /** The index of each card in the list that was arranged. */
    public ImmutableList<Integer> positions() {
      return positions;
    }

    /** For a near-meld, the natural cards that it needs and that are not gone. */
    public Cards waits() {
      return waits;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Part that
          && kind == that.kind
          && cards.equals(that.cards)
          && positions.equals(that.positions)
          && waits.equals(that.waits);
    }

    @Override
    public int hashCode() {
      return Objects.hash(cards, positions, waits);
    }

    @Override
    public String toString() {
      return kind + " " + cards + (waits.isEmpty() ? "" : " waiting for " + waits);
    }

    @JsonValue
    private Object refuseJson() {
      throw new UnsupportedOperationException("Arrangement.Part has no JSON form");
    }
  }

  private final Goal goal;
  private final boolean ready;
  private final ImmutableList<Meld> melds;
  private final ImmutableList<Part> parts;
  private final OptionalInt steps;
  private final Cards waits;
  private final boolean cutShort;

  Arrangement(Goal goal, boolean ready, List<Meld> melds, List<Part> parts, CoachDistance far) {
    this.goal = goal;
    this.ready = ready;
    this.melds = ImmutableList.copyOf(melds);
    this.parts = ImmutableList.copyOf(parts);
    this.steps = far.steps();
    this.waits = far.waits();
    this.cutShort = far.isCutShort();
  }

  /** What the hand is laid out for. */
  public Goal goal() {
    return goal;
  }

  /**
   * Whether the referee would accept the {@link #melds} or the {@linkplain Kind#PAIR pairs} as an
   * opening or a declaration. Before the draw, or out of turn, it supposes a draw that is of no
   * use.
   */
  public boolean isReady() {
    return ready;
  }

  /** The melds in the hand. If any open or declare, these do. */
  public ImmutableList<Meld> melds() {
    return melds;
  }

  /** The parts that wait for cards to make a meld. */
  public ImmutableList<Part> nearMelds() {
    return of(Kind.NEAR_MELD).collect(toImmutableList());
  }

  /** The cards that go with nothing, by rank, and the wild ones last. */
  public Cards loose() {
    return cardsOf(Stream.concat(of(Kind.LOOSE), of(Kind.WILD)));
  }

  /** The whole hand in parts, from left to right. None is empty. */
  public ImmutableList<Part> parts() {
    return parts;
  }

  /** The whole hand, from left to right. */
  public Cards cards() {
    return cardsOf(parts.stream());
  }

  /**
   * How many cards must be exchanged to reach the goal, which after a draw is counted from the best
   * discard. Cards that the view knows to be gone cannot come. There is no figure if no exchange
   * will do, as while a side lacks the canastas to go out, or if the search {@link #isCutShort}.
   * For a seat that may lay off, a figure above 1 is an estimate, as is any figure where the table
   * may be rearranged.
   */
  public OptionalInt steps() {
    return steps;
  }

  /**
   * The cards that would save a step, sorted. After a draw they are those of the discard that
   * leaves the fewest steps, and then the most unseen cards to wait for.
   */
  public Cards waits() {
    return waits;
  }

  /**
   * Whether the {@link #steps} or the {@link #waits} are missing because they would take too long
   * to find. The hand is laid out all the same.
   */
  public boolean isCutShort() {
    return cutShort;
  }

  private Stream<Part> of(Kind kind) {
    return parts.stream().filter(part -> part.kind() == kind);
  }

  private static Cards cardsOf(Stream<Part> parts) {
    return parts.map(Part::cards).reduce(Cards.of(), Cards::plus);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Arrangement that
        && goal == that.goal
        && ready == that.ready
        && melds.equals(that.melds)
        && parts.equals(that.parts)
        && steps.equals(that.steps)
        && waits.equals(that.waits)
        && cutShort == that.cutShort;
  }

  @Override
  public int hashCode() {
    return Objects.hash(melds, cards(), steps);
  }

  @Override
  public String toString() {
    return parts.toString();
  }

  @JsonValue
  private Object refuseJson() {
    throw new UnsupportedOperationException("Arrangement has no JSON form");
  }
}
