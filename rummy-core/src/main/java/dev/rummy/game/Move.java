package dev.rummy.game;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;
import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ImmutableList;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.meld.Group;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Something that a player asks to do. It is only syntax; a {@link GameState} judges it.
 *
 * <pre>{@code
 * Move.draw();
 * Move.meld(Cards.parse("9C 9S 9H"));
 * Move.parse("meld TS JS QS | 6H 7H JK");
 * Move.parse("layoff 7D on 1").equals(Move.layOff(Card.parse("7D"), 0)); // true
 * }</pre>
 *
 * <p>In code the table's melds are indexed from 0; in text they are numbered from 1.
 */
public final class Move {
  /** What a move does, and how it is written. More may be added. */
  public enum Kind {
    /** {@code draw} from the stock. */
    DRAW,
    /** {@code take} the top discard. */
    TAKE,
    /** {@code pass} the first upcard. */
    PASS,
    /** {@code drop} out of the round. */
    DROP,
    /** {@code meld 9C 9S 9H}, or several at once: {@code meld TS JS QS | 6H 7H JK}. */
    MELD,
    /** {@code layoff 7D on 1}, or {@code layoff JK on 1 low}. */
    LAY_OFF,
    /** {@code reclaim 8H from 2}: swap that card for the joker that stands for it. */
    RECLAIM,
    /** {@code discard KC}. */
    DISCARD,
    /** {@code declare KC} or {@code knock KC}, perhaps {@code showing AS 2S 3S | 4H 4D 4C}. */
    DECLARE
  }

  static final int MAX_MELDS = 1_000;
  private static final int NO_MELD = -1;
  private static final Move DRAW = of(Kind.DRAW, null);
  private static final Move TAKE = of(Kind.TAKE, null);
  private static final Move PASS = of(Kind.PASS, null);
  private static final Move DROP = of(Kind.DROP, null);

  private final Kind kind;
  private final @Nullable Card card;
  private final int meldIndex;
  private final boolean low;
  private final ImmutableList<Group> groups;

  private Move(Kind kind, @Nullable Card card, int meldIndex, boolean low, List<Group> groups) {
    this.kind = kind;
    this.card = card;
    this.meldIndex = meldIndex;
    this.low = low;
    this.groups = ImmutableList.copyOf(groups);
  }

  private static Move of(Kind kind, @Nullable Card card) {
    return new Move(kind, card, NO_MELD, false, ImmutableList.of());
  }

  private static Move onMeld(Kind kind, Card card, int meldIndex, boolean low) {
    checkArgument(
        meldIndex >= 0 && meldIndex < MAX_MELDS, "a meld's index cannot be %s", meldIndex);
    return new Move(kind, checkNotNull(card), meldIndex, low, ImmutableList.of());
  }

  private static Move withGroups(Kind kind, @Nullable Card card, List<Group> groups) {
    checkArgument(!groups.isEmpty(), "name at least one meld");
    for (Group group : groups) {
      checkArgument(!group.cards().isEmpty(), "a meld has no cards");
    }
    return new Move(kind, card, NO_MELD, false, groups);
  }

  /** Draws the top card of the stock. */
  public static Move draw() {
    return DRAW;
  }

  /** Takes the top discard. */
  public static Move take() {
    return TAKE;
  }

  /** Declines the first upcard. */
  public static Move pass() {
    return PASS;
  }

  /** Leaves the round instead of drawing. */
  public static Move drop() {
    return DROP;
  }

  /** Puts one meld on the table. */
  public static Move meld(List<Card> cards) {
    return meldAll(ImmutableList.of(Group.of(cards)));
  }

  /** Puts one or more melds on the table at once, as an opening must. */
  public static Move meldAll(List<Group> groups) {
    return withGroups(Kind.MELD, null, groups);
  }

  /** Adds a card to a meld on the table, at the high end if it fits both. */
  public static Move layOff(Card card, int meldIndex) {
    return onMeld(Kind.LAY_OFF, card, meldIndex, false);
  }

  /** Adds a card to the low end of a run on the table. */
  public static Move layOffLow(Card card, int meldIndex) {
    return onMeld(Kind.LAY_OFF, card, meldIndex, true);
  }

  /** Swaps a card for the joker that stands for it in a meld on the table. */
  public static Move reclaim(Card card, int meldIndex) {
    return onMeld(Kind.RECLAIM, card, meldIndex, false);
  }

  /** Ends the turn with this discard. */
  public static Move discard(Card card) {
    return of(Kind.DISCARD, checkNotNull(card));
  }

  /** Knocks or declares: discards this card and shows the best melds of the rest. */
  public static Move declare(Card discard) {
    return of(Kind.DECLARE, checkNotNull(discard));
  }

  /** Declares with every card melded and no discard, as for big gin. */
  public static Move declare() {
    return of(Kind.DECLARE, null);
  }

  /**
   * Reads a move in any letter case, with its cards as {@link Cards#parse} reads them.
   *
   * @throws IllegalArgumentException if the text is no move, saying how that move is written
   */
  public static Move parse(String text) {
    return MoveText.parse(text);
  }

  /** This declaration, showing these melds in place of the best. */
  public Move showing(List<Group> melds) {
    checkState(kind == Kind.DECLARE, "only a declaration shows melds, not %s", this);
    return withGroups(kind, card, melds);
  }

  /** What the move does. */
  public Kind kind() {
    return kind;
  }

  /** The card that is laid off, swapped for a joker or discarded, if there is one. */
  public Optional<Card> card() {
    return Optional.ofNullable(card);
  }

  /** The index of the table's meld that a lay-off or a reclaim is for. */
  public OptionalInt meldIndex() {
    return meldIndex == NO_MELD ? OptionalInt.empty() : OptionalInt.of(meldIndex);
  }

  /** Whether this is a lay-off that asks for the low end. */
  public boolean isLow() {
    return low;
  }

  /** The melds that are put down or shown. There are none for other moves. */
  public ImmutableList<Group> groups() {
    return groups;
  }

  /** Every card that the move names. */
  public Cards cards() {
    Cards melded = Group.cardsOf(groups);
    return card == null ? melded : melded.plus(card);
  }

  int cardCount() {
    int count = card == null ? 0 : 1;
    for (int i = 0; i < groups.size(); i++) {
      count += groups.get(i).cards().size();
    }
    return count;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Move that
        && kind == that.kind
        && Objects.equals(card, that.card)
        && meldIndex == that.meldIndex
        && low == that.low
        && groups.equals(that.groups);
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind.name(), card, meldIndex, low, groups);
  }

  /** The text that {@link #parse} reads as this move. */
  @Override
  public String toString() {
    return MoveText.print(this);
  }
}
