package dev.rummy.game;

import dev.rummy.card.Cards;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What everyone at the table knows about one player in a round. */
public final class Seat {
  /** Whether a player is in the round. One who dropped may forfeit as well. */
  record Presence(boolean dealt, boolean dropped, boolean forfeited) {
    static final Presence PLAYING = new Presence(true, false, false);
    static final Presence ABSENT = new Presence(false, false, false);
  }

  static final Seat NEW = new Seat(0, Cards.of(), 0, false, 0, Presence.PLAYING);

  private final int handSize;
  private final Cards known;
  private final int turns;
  private final boolean opened;
  private final int openingPoints;
  private final Presence presence;

  private Seat(
      int handSize, Cards known, int turns, boolean opened, int openingPoints, Presence presence) {
    this.handSize = handSize;
    this.known = known;
    this.turns = turns;
    this.opened = opened;
    this.openingPoints = openingPoints;
    this.presence = presence;
  }

  Seat withHand(int size, Cards knownCards) {
    return new Seat(size, knownCards, turns, opened, openingPoints, presence);
  }

  Seat withTurns(int count) {
    return new Seat(handSize, known, count, opened, openingPoints, presence);
  }

  Seat withOpening(int points) {
    return new Seat(handSize, known, turns, true, points, presence);
  }

  Seat dropped() {
    return with(new Presence(presence.dealt, true, presence.forfeited));
  }

  Seat forfeited() {
    return with(new Presence(presence.dealt, presence.dropped, true));
  }

  Seat absent() {
    return with(new Presence(false, presence.dropped, presence.forfeited));
  }

  private Seat with(Presence changed) {
    return new Seat(handSize, known, turns, opened, openingPoints, changed);
  }

  /** How many cards they hold. */
  public int handSize() {
    return handSize;
  }

  /**
   * The cards that they must still hold, sorted: those they were seen to take or reclaim, and once
   * a round is scored, the hand that was counted.
   */
  public Cards knownCards() {
    return known;
  }

  /** How many turns they have ended with a discard. */
  public int turnsPlayed() {
    return turns;
  }

  /** Whether they have opened; where an opening has no conditions, put any card on the table. */
  public boolean hasOpened() {
    return opened;
  }

  /** What their opening was worth; 0 if they have none, or began with a lay-off. */
  public int openingPoints() {
    return openingPoints;
  }

  /** Whether they were dealt in, and have neither dropped nor forfeited. */
  public boolean isPlaying() {
    return presence.dealt && !presence.dropped && !presence.forfeited;
  }

  /** Whether they dropped out of this round. */
  public boolean hasDropped() {
    return presence.dropped;
  }

  /** Whether they left the match during this round. */
  public boolean hasForfeited() {
    return presence.forfeited;
  }

  /** Whether they were out of the match before this round, and so not dealt in. */
  public boolean isAbsent() {
    return !presence.dealt;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Seat that
        && handSize == that.handSize
        && known.equals(that.known)
        && turns == that.turns
        && opened == that.opened
        && openingPoints == that.openingPoints
        && presence.equals(that.presence);
  }

  @Override
  public int hashCode() {
    return Objects.hash(handSize, known, turns, opened, openingPoints, presence);
  }

  @Override
  public String toString() {
    return isAbsent()
        ? "absent"
        : (handSize + (handSize == 1 ? " card" : " cards"))
            + (opened ? ", opened for " + openingPoints : "")
            + (hasDropped() ? ", dropped" : "")
            + (hasForfeited() ? ", forfeited" : "");
  }
}
