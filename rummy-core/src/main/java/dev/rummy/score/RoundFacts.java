package dev.rummy.score;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.internal.Seats;
import dev.rummy.internal.Text;
import dev.rummy.meld.Group;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What happened in a round, as a person at the table would note it.
 *
 * <pre>{@code
 * RoundFacts.wentOut(3, 0)                  // of three players, seat 0
 *     .withHeld(1, Cards.parse("JK AH"))
 *     .withStanding(2, Standing.NEVER_OPENED)
 *     .withRummy(Rummy.PLAIN);
 * }</pre>
 *
 * <p>Where melds stay in hand, the player who knocked or declared is the one who went out, and may
 * hold cards or points too. Points entered there are what the hand counts after melds and lay-offs.
 */
public final class RoundFacts {
  /** How a round ended. More may be added. */
  public enum Ending {
    /** A player went out, knocked or declared. */
    WENT_OUT,
    /** All but one player dropped or forfeited. */
    LAST_LEFT,
    /** The stock ran out, and nobody scores. */
    STOCK_RAN_OUT,
    /** No card reached the table for too many turns, and nobody scores. */
    STALLED,
    /** The player in turn had no legal move, and nobody scores. */
    BLOCKED;

    /** Whether a round that ends so has a winner and scores. */
    public boolean isScored() {
      return this == WENT_OUT || this == LAST_LEFT;
    }
  }

  /** How far a player got. More may be added. */
  public enum Standing {
    /** They played, and opened if there was anything to open. */
    PLAYED,
    /** They played, and never opened. */
    NEVER_OPENED,
    /** They dropped out on their first turn. */
    DROPPED_FIRST,
    /** They dropped out on a later turn. */
    DROPPED_LATER,
    /** They were out of the match, and not dealt in. */
    ABSENT;

    /** Whether they were dealt in, and did not drop. */
    boolean stayed() {
      return this == PLAYED || this == NEVER_OPENED;
    }
  }

  /** Whether the winner went out in one turn. More may be added. */
  public enum Rummy {
    /** They did not, or it was an ordinary knock or declaration. */
    NONE,
    /** They did; where melds stay in hand, they showed every card and discarded none. */
    PLAIN,
    /** They did, and played a joker in that turn. */
    WITH_JOKER
  }

  private static final int MAX_POINTS = 1_000_000;

  private record Entry(
      Standing standing, boolean forfeited, @Nullable Cards cards, @Nullable Integer points) {}

  private record Circumstances(
      Rummy rummy,
      @Nullable ImmutableList<Group> shown,
      @Nullable Card upcard,
      @Nullable Rank wild) {}

  private final Ending ending;
  private final int ender;
  private final ImmutableList<Entry> entries;
  private final Circumstances how;

  private RoundFacts(Ending ending, int ender, ImmutableList<Entry> entries, Circumstances how) {
    this.ending = ending;
    this.ender = ender;
    this.entries = entries;
    this.how = how;
  }

  /**
   * A round that ended in any way. The seat is the one that ended it, and matters only if it is
   * scored.
   */
  public static RoundFacts of(int players, Ending ending, int seat) {
    int ender = ending.isScored() ? seat : 0;
    Seats.checkSeat(ender, Seats.checkPlayers(players, Seats.MAX));
    List<Entry> blank = Collections.nCopies(players, new Entry(Standing.PLAYED, false, null, null));
    return new RoundFacts(
        ending,
        ender,
        ImmutableList.copyOf(blank),
        new Circumstances(Rummy.NONE, null, null, null));
  }

  /** A round in which this seat went out, knocked or declared. */
  public static RoundFacts wentOut(int players, int seat) {
    return of(players, Ending.WENT_OUT, seat);
  }

  /** A round that ended in one of the ways that nobody scores. */
  public static RoundFacts unscored(int players, Ending ending) {
    checkArgument(!ending.isScored(), "a round that ends %s is scored", ending);
    return of(players, ending, 0);
  }

  /** The same, with the cards that a seat was left with. */
  public RoundFacts withHeld(int seat, List<Card> cards) {
    Entry entry = entry(seat);
    return with(
        seat, new Entry(entry.standing, entry.forfeited, Cards.copyOf(cards).sorted(), null));
  }

  /** The same, with what a seat's cards count, from 0 to 1,000,000, in place of the cards. */
  public RoundFacts withHeld(int seat, int points) {
    checkArgument(
        points >= 0 && points <= MAX_POINTS, "a hand counts 0 to %s, not %s", MAX_POINTS, points);
    Entry entry = entry(seat);
    return with(seat, new Entry(entry.standing, entry.forfeited, null, points));
  }

  /** The same, with how far a seat got. Unless this is said, it {@link Standing#PLAYED}. */
  public RoundFacts withStanding(int seat, Standing standing) {
    Entry entry = entry(seat);
    return with(
        seat, new Entry(checkNotNull(standing), entry.forfeited, entry.cards, entry.points));
  }

  /** The same, with a seat that left the match during the round. Its hand is not multiplied. */
  public RoundFacts withForfeit(int seat) {
    Entry entry = entry(seat);
    return with(seat, new Entry(entry.standing, true, entry.cards, entry.points));
  }

  /** The same, with whether the winner went out in one turn. */
  public RoundFacts withRummy(Rummy rummy) {
    return with(new Circumstances(checkNotNull(rummy), how.shown, how.upcard, how.wild));
  }

  /** The same, with the melds that the declarer chose to show in place of the best. */
  public RoundFacts withDeclaredMelds(List<Group> melds) {
    return with(new Circumstances(how.rummy, ImmutableList.copyOf(melds), how.upcard, how.wild));
  }

  /** The same, with the card that was turned up at the deal. */
  public RoundFacts withUpcard(Card upcard) {
    return with(new Circumstances(how.rummy, how.shown, checkNotNull(upcard), how.wild));
  }

  /** The same, with the rank that was cut as wild for this deal. */
  public RoundFacts withWild(Rank wild) {
    return with(new Circumstances(how.rummy, how.shown, how.upcard, checkNotNull(wild)));
  }

  private RoundFacts with(Circumstances changed) {
    return new RoundFacts(ending, ender, entries, changed);
  }

  private RoundFacts with(int seat, Entry entry) {
    List<Entry> changed = new ArrayList<>(entries);
    changed.set(seat, entry);
    return new RoundFacts(ending, ender, ImmutableList.copyOf(changed), how);
  }

  private Entry entry(int seat) {
    return entries.get(Seats.checkSeat(seat, players()));
  }

  /** How many seats there are, absent ones included. */
  public int players() {
    return entries.size();
  }

  /** How the round ended. */
  public Ending ending() {
    return ending;
  }

  /** The seat that went out or was left last; nothing if nobody scores. */
  public OptionalInt endedBy() {
    return ending.isScored() ? OptionalInt.of(ender) : OptionalInt.empty();
  }

  /** The cards that a seat was left with, sorted, if they were entered. */
  public Optional<Cards> heldCards(int seat) {
    return Optional.ofNullable(entry(seat).cards);
  }

  /** What a seat's cards count, if that was entered in their place. */
  public OptionalInt heldPoints(int seat) {
    Integer points = entry(seat).points;
    return points == null ? OptionalInt.empty() : OptionalInt.of(points);
  }

  /** How far a seat got. */
  public Standing standing(int seat) {
    return entry(seat).standing;
  }

  /** Whether a seat left the match during the round. */
  public boolean hasForfeited(int seat) {
    return entry(seat).forfeited;
  }

  /** Whether the winner went out in one turn. */
  public Rummy rummy() {
    return how.rummy;
  }

  /** The melds that the declarer showed, if they were entered. */
  public Optional<ImmutableList<Group>> declaredMelds() {
    return Optional.ofNullable(how.shown);
  }

  /** The card that was turned up at the deal, if it was entered. */
  public Optional<Card> upcard() {
    return Optional.ofNullable(how.upcard);
  }

  /** The rank that was cut as wild, if there was one. */
  public Optional<Rank> wild() {
    return Optional.ofNullable(how.wild);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RoundFacts that
        && ending == that.ending
        && ender == that.ender
        && entries.equals(that.entries)
        && how.equals(that.how);
  }

  @Override
  public int hashCode() {
    return Objects.hash(ending, ender, entries, how);
  }

  @Override
  public String toString() {
    StringJoiner text = new StringJoiner("; ");
    text.add(Text.word(ending) + (ending.isScored() ? ": seat " + ender : ""));
    for (int seat = 0; seat < players(); seat++) {
      Entry entry = entry(seat);
      Object held = entry.cards != null ? entry.cards : entry.points;
      text.add(
          Joiner.on(' ')
              .skipNulls()
              .join(
                  "seat " + seat,
                  Text.word(entry.standing),
                  held,
                  entry.forfeited ? "forfeited" : null));
    }
    if (how.rummy != Rummy.NONE) {
      text.add("rummy " + Text.word(how.rummy));
    }
    declaredMelds().ifPresent(melds -> text.add("showing " + Joiner.on(" | ").join(melds)));
    upcard().ifPresent(card -> text.add("upcard " + card));
    wild().ifPresent(rank -> text.add("wild " + rank.letter()));
    return text.toString();
  }
}
