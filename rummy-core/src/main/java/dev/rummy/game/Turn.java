package dev.rummy.game;

import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.internal.Text;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How far the current player's turn has got, and what they have yet to do. */
public final class Turn {
  /** The stages of a turn. More may be added. */
  public enum Phase {
    /** The first upcard is on offer: take it or pass. */
    OFFER,
    /** Draw or take a card. */
    DRAW,
    /** Everyone passed the first upcard, so draw from the stock. */
    DRAW_FROM_STOCK,
    /** Meld, lay off and reclaim, and then discard or declare. */
    PLAY,
    /** The round is over. */
    OVER
  }

  private static final Cards NONE = Cards.of();

  final Phase phase;
  final @Nullable Card drawn;
  final @Nullable Card taken;
  final Cards owed;
  final boolean opened;
  final boolean playedJoker;

  Turn(
      Phase phase,
      @Nullable Card drawn,
      @Nullable Card taken,
      Cards owed,
      boolean opened,
      boolean playedJoker) {
    this.phase = phase;
    this.drawn = drawn;
    this.taken = taken;
    this.owed = owed;
    this.opened = opened;
    this.playedJoker = playedJoker;
  }

  static Turn at(Phase phase) {
    return new Turn(phase, null, null, NONE, false, false);
  }

  static Turn afterDrawing(Card card) {
    return new Turn(Phase.PLAY, card, null, NONE, false, false);
  }

  static Turn afterTaking(Card card) {
    return new Turn(Phase.PLAY, null, card, NONE, false, false);
  }

  /** The turn once these cards are on the table. A card's twin serves as well as the card. */
  Turn afterPlaying(Cards cards, boolean opens, boolean joker) {
    return new Turn(
        phase,
        cards.contains(drawn) ? null : drawn,
        cards.contains(taken) ? null : taken,
        owed,
        opened || opens,
        playedJoker || joker);
  }

  Turn owing(Cards jokers) {
    return new Turn(phase, drawn, taken, jokers, opened, playedJoker);
  }

  Turn asOthersSeeIt() {
    return new Turn(phase, null, taken, owed, opened, playedJoker);
  }

  /** The stage that the turn is at. */
  public Phase phase() {
    return phase;
  }

  /**
   * The card that was just drawn from the stock, until it or its twin is played. Only its holder
   * sees it.
   */
  public Optional<Card> drawnCard() {
    return Optional.ofNullable(drawn);
  }

  /** The discard that was just taken, until it or its twin is played. */
  public Optional<Card> takenCard() {
    return Optional.ofNullable(taken);
  }

  /** The reclaimed jokers that must be played before the discard. */
  public Cards owedJokers() {
    return owed;
  }

  /** Whether the player opened in this turn, so that going out now is a rummy. */
  public boolean openedThisTurn() {
    return opened;
  }

  /** Whether the player has melded or laid off a joker in this turn. */
  public boolean playedJokerThisTurn() {
    return playedJoker;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Turn that
        && phase == that.phase
        && Objects.equals(drawn, that.drawn)
        && Objects.equals(taken, that.taken)
        && owed.equals(that.owed)
        && opened == that.opened
        && playedJoker == that.playedJoker;
  }

  @Override
  public int hashCode() {
    return Objects.hash(phase.name(), drawn, taken, owed, opened, playedJoker);
  }

  @Override
  public String toString() {
    return Text.word(phase)
        + (drawn == null ? "" : ", drew " + drawn)
        + (taken == null ? "" : ", took " + taken)
        + (opened ? ", has just opened" : "")
        + (owed.isEmpty() ? "" : ", owes " + owed);
  }
}
