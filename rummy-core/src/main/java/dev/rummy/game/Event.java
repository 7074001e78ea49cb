package dev.rummy.game;

import dev.rummy.card.Cards;
import dev.rummy.internal.Text;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One thing that a move did, as one seat may see it: for animation and logs. */
public final class Event {
  /** What happened. More may be added. */
  public enum Kind {
    /** The discard pile was turned over to be the stock. */
    STOCK_TURNED_OVER,
    /** The discard pile was shuffled to be the stock. */
    STOCK_SHUFFLED,
    /** The seat drew from the stock. Only that seat is told the card. */
    DREW,
    /** The seat took this discard. */
    TOOK,
    /** The seat declined the first upcard. */
    PASSED,
    /** The seat left the round. */
    DROPPED,
    /** The seat left the match. */
    FORFEITED,
    /** The seat put these cards down as a new meld. */
    MELDED,
    /** The seat put its first cards on the table. */
    OPENED,
    /** The seat added this card to a meld. */
    LAID_OFF,
    /** The seat put the first of these cards in a meld, and took out the second. */
    RECLAIMED,
    /** The seat discarded this card. */
    DISCARDED,
    /** The seat knocked or declared, showing these cards. */
    DECLARED,
    /** It is now the seat's turn. */
    TURN_BEGAN,
    /** The round is over. */
    ROUND_OVER
  }

  private final Kind kind;
  private final int seat;
  private final Cards cards;
  private final OptionalInt meldIndex;

  Event(Kind kind, int seat, Cards cards, OptionalInt meldIndex) {
    this.kind = kind;
    this.seat = seat;
    this.cards = cards;
    this.meldIndex = meldIndex;
  }

  /** What happened. */
  public Kind kind() {
    return kind;
  }

  /** The seat that moved, or whose turn began. */
  public int seat() {
    return seat;
  }

  /** The cards that moved, as far as the viewer may see them. */
  public Cards cards() {
    return cards;
  }

  /** The index on the table of the meld that was made or changed. */
  public OptionalInt meldIndex() {
    return meldIndex;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Event that
        && kind == that.kind
        && seat == that.seat
        && cards.equals(that.cards)
        && meldIndex.equals(that.meldIndex);
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind.name(), seat, cards, meldIndex);
  }

  /** Such as {@code seat 1 laid-off [7D] (meld 1)}. */
  @Override
  public String toString() {
    return ("seat " + seat + " " + Text.word(kind))
        + (cards.isEmpty() ? "" : " " + cards)
        + (meldIndex.isPresent() ? " (meld " + (meldIndex.getAsInt() + 1) + ")" : "");
  }
}
