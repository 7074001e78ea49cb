package dev.rummy.game;

import dev.rummy.card.Cards;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What everyone at the table knows about one player in a round. */
public final class Seat {
  // The ways to be out of a round, as flags: one who dropped may forfeit as well.
  private static final int ABSENT = 1;
  private static final int DROPPED = 2;
  private static final int FORFEITED = 4;

  static final Seat NEW = new Seat(0, Cards.of(), 0, false, 0, 0);

  private final int handSize;
  private final Cards known;
  private final int turns;
  private final boolean opened;
  private final int openingPoints;
  private final int out;

  private Seat(int handSize, Cards known, int turns, boolean opened, int openingPoints, int out) {
    this.handSize = handSize;
    this.known = known;
    this.turns = turns;
    this.opened = opened;
    this.openingPoints = openingPoints;
    this.out = out;
  }

  Seat withHand(int size, Cards knownCards) {
    return new Seat(size, knownCards, turns, opened, openingPoints, out);
  }

  Seat withTurns(int count) {
    return new Seat(handSize, known, count, opened, openingPoints, out);
  }

  Seat withOpening(int points) {
    return new Seat(handSize, known, turns, true, points, out);
  }

  Seat dropped() {
    return out(DROPPED);
  }

  Seat forfeited() {
    return out(FORFEITED);
  }

  Seat absent() {
    return out(ABSENT);
  }

  private Seat out(int flag) {
    return new Seat(handSize, known, turns, opened, openingPoints, out | flag);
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
    return out == 0;
  }

  /** Whether they dropped out of this round. */
  public boolean hasDropped() {
    return (out & DROPPED) != 0;
  }

  /** Whether they left the match during this round. */
  public boolean hasForfeited() {
    return (out & FORFEITED) != 0;
  }

  /** Whether they were out of the match before this round, and so not dealt in. */
  public boolean isAbsent() {
    return (out & ABSENT) != 0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Seat that
        && handSize == that.handSize
        && known.equals(that.known)
        && turns == that.turns
        && opened == that.opened
        && openingPoints == that.openingPoints
        && out == that.out;
  }

  @Override
  public int hashCode() {
    return Objects.hash(handSize, known, turns, opened, openingPoints, out);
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
