package dev.rummy.game;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.meld.Meld;
import dev.rummy.score.RoundResult;
import dev.rummy.score.Showdown;
import dev.rummy.solver.Solver;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.IntPredicate;

/**
 * What lies open to everyone at the table. A {@link GameState} and its {@link PlayerView}s answer
 * these alike, so one method can draw the table from either.
 */
public abstract class Board {
  final Position position;

  Board(Position position) {
    this.position = position;
  }

  /** The rules that are played. */
  public Variant rules() {
    return position.rules.variant;
  }

  /** The solver for this deal, which knows a wild rank that was cut. It has the validator too. */
  public Solver solver() {
    return position.rules.solver;
  }

  /** What a declaration must meet in this deal, where melds stay in hand. */
  public Showdown showdown() {
    return position.rules.showdown;
  }

  /** What everyone knows about each player, by seat. */
  public ImmutableList<Seat> seats() {
    return ImmutableList.copyOf(position.seats);
  }

  /** The seat that dealt. */
  public int dealer() {
    return position.dealer;
  }

  /** The seat whose turn it is, or was last. */
  public int currentSeat() {
    return position.current;
  }

  /** How far that turn has got. */
  public Turn turn() {
    return position.turn;
  }

  /** How many moves and forfeits there have been. In a match it counts on from round to round. */
  public int moveNumber() {
    return position.moveNumber;
  }

  /** How many turns in a row have begun since a card last reached the table. */
  public int idleTurns() {
    return position.idleTurns;
  }

  /** The melds on the table, in the order in which they came. */
  public ImmutableList<Meld> table() {
    return position.table;
  }

  /** For each meld on the table, the seat that put it down. */
  public ImmutableList<Integer> meldOwners() {
    return position.owners;
  }

  /** The discard pile, oldest first, so the last card is the one that can be taken. */
  public Cards discards() {
    return Cards.copyOf(position.discards.toList());
  }

  /** How many cards the stock holds. */
  public int stockSize() {
    return position.stock.size();
  }

  /** The card that was turned up at the deal, wherever it is now. */
  public Optional<Card> upcard() {
    return Optional.ofNullable(position.upcard);
  }

  /** The card that was cut and set aside to name the wild rank. */
  public Optional<Card> cutCard() {
    return Optional.ofNullable(position.cut);
  }

  /** Whether the round is over. */
  public boolean isOver() {
    return position.isOver();
  }

  /** The melds that were shown with a knock or a declaration; none before that. */
  public ImmutableList<Meld> declaredMelds() {
    return position.outcome == null ? ImmutableList.of() : position.outcome.declared();
  }

  /**
   * What the round scored, and why. It names no hand but those that were counted.
   *
   * @throws IllegalStateException if the round is not over
   */
  public RoundResult result() {
    Outcome outcome = position.outcome;
    if (outcome == null) {
      throw new IllegalStateException("the round is not over");
    }
    return requireNonNull(outcome.result());
  }

  /**
   * What each seat scored.
   *
   * @throws IllegalStateException if the round is not over
   */
  public ImmutableList<Integer> scores() {
    return result().scores();
  }

  /** A few lines for a person, with the hands of the seats that pass the test. */
  String print(IntPredicate showsHand) {
    StringJoiner lines = new StringJoiner("\n");
    lines.add(
        rules().name()
            + ", move "
            + moveNumber()
            + ": "
            + (isOver() ? "over, scores " + scores() : "seat " + currentSeat() + " to " + turn()));
    for (int seat = 0; seat < position.seats.length; seat++) {
      lines.add(
          "seat "
              + seat
              + ": "
              + position.seats[seat]
              + (showsHand.test(seat) ? " " + position.hands[seat] : ""));
    }
    for (int index = 0; index < table().size(); index++) {
      lines.add(
          "meld "
              + (index + 1)
              + " of seat "
              + meldOwners().get(index)
              + ": "
              + table().get(index));
    }
    declaredMelds().forEach(meld -> lines.add("declared: " + meld));
    cutCard().ifPresent(card -> lines.add("cut: " + card));
    return lines.add("discards " + discards() + ", " + stockSize() + " in the stock").toString();
  }
}
