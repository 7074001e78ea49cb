package dev.rummy.game;

import com.google.common.collect.ImmutableList;
import com.google.common.hash.HashCode;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.internal.Chain;
import dev.rummy.meld.Meld;
import dev.rummy.meld.Requirement;
import dev.rummy.score.RoundFacts;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything about a round at one moment, and the small steps that moves are made of.
 *
 * <p>A move changes a fresh {@link #copy}. Once a {@link GameState} or a {@link PlayerView} holds a
 * position, nothing changes it again. The top of a pile is its last card.
 */
final class Position {
  RoundRules rules;
  final Cards[] hands;
  final Seat[] seats;
  Chain<Card> stock = Chain.empty();
  Chain<Card> discards = Chain.empty();
  ImmutableList<Meld> table = ImmutableList.of();
  ImmutableList<Integer> owners = ImmutableList.of();
  @Nullable Card upcard;
  @Nullable Card cut;
  HashCode shuffleKey = Shuffle.NO_KEY;
  int dealer;
  int current;
  Turn turn = Turn.at(Turn.Phase.DRAW);
  int moveNumber;

  /** The turns begun since a card last reached the table. */
  int idleTurns;

  @Nullable Outcome outcome;

  /** A position in which the last seat has dealt no cards yet. */
  Position(RoundRules rules, int players) {
    this.rules = rules;
    this.hands = new Cards[players];
    this.seats = new Seat[players];
    this.dealer = players - 1;
    Arrays.fill(hands, Cards.of());
    Arrays.fill(seats, Seat.NEW);
  }

  private Position(Position from) {
    rules = from.rules;
    hands = from.hands.clone();
    seats = from.seats.clone();
    stock = from.stock;
    discards = from.discards;
    table = from.table;
    owners = from.owners;
    upcard = from.upcard;
    cut = from.cut;
    shuffleKey = from.shuffleKey;
    dealer = from.dealer;
    current = from.current;
    turn = from.turn;
    moveNumber = from.moveNumber;
    idleTurns = from.idleTurns;
    outcome = from.outcome;
  }

  Position copy() {
    return new Position(this);
  }

  /** What two positions are compared by. */
  List<@Nullable Object> parts() {
    return Arrays.asList(
        moveNumber,
        current,
        turn,
        Arrays.asList(hands),
        Arrays.asList(seats),
        table,
        owners,
        discards,
        stock,
        upcard,
        cut,
        shuffleKey,
        dealer,
        idleTurns,
        outcome,
        rules.variant);
  }

  Cards hand() {
    return hands[current];
  }

  Seat seat() {
    return seats[current];
  }

  boolean isOver() {
    return outcome != null;
  }

  int playersLeft() {
    return (int) Arrays.stream(seats).filter(Seat::isPlaying).count();
  }

  /** The first seat to the left of this one that is still playing. */
  int leftOf(int seat) {
    int next = seat;
    do {
      next = next + 1 == seats.length ? 0 : next + 1;
    } while (!seats[next].isPlaying());
    return next;
  }

  /** The cards that must reach the table before the current player may discard. */
  Cards due() {
    Card taken = turn.taken;
    if (taken == null || rules.take == GameRules.Take.FREE) {
      return turn.owed;
    }
    boolean openedBefore = seat().hasOpened() && !turn.opened;
    return rules.take == GameRules.Take.TO_OPEN && openedBefore ? turn.owed : turn.owed.plus(taken);
  }

  /** What a seat's next melds must come to. */
  Requirement openingRequirement(int seat) {
    if (seats[seat].hasOpened()) {
      return Requirement.none();
    }
    Requirement needs = rules.validator.openingRequirement();
    for (int other = 0; rules.openingRises && other < seats.length; other++) {
      if (seats[other].hasOpened() && seats[other].openingPoints() >= needs.points()) {
        needs = needs.withPoints(seats[other].openingPoints() + 1);
      }
    }
    return needs;
  }

  void setHand(int seat, Cards hand, Cards known) {
    hands[seat] = hand;
    seats[seat] = seats[seat].withHand(hand.size(), known);
  }

  /** Puts a card in the current hand; {@code seen} if the other players know which. */
  void receive(Card card, boolean seen) {
    Cards known = seat().knownCards();
    setHand(current, hand().plus(card).sorted(), seen ? known.plus(card).sorted() : known);
  }

  /** Moves a card from the current hand to the discard pile. */
  void discard(Card card) {
    setHand(current, hand().minus(card), seat().knownCards().minus(card));
    discards = discards.plus(card);
  }

  /** Takes cards that go to the table out of the current hand. A player's first ones open. */
  void playToTable(Cards cards, int points, boolean joker) {
    setHand(current, hand().minus(cards), seat().knownCards().minus(cards));
    boolean opens = !seat().hasOpened();
    if (opens) {
      seats[current] = seat().withOpening(points);
    }
    turn = turn.afterPlaying(cards, opens, joker);
    idleTurns = 0;
  }

  void addMeld(Meld meld, int owner) {
    table =
        ImmutableList.<Meld>builderWithExpectedSize(table.size() + 1)
            .addAll(table)
            .add(meld)
            .build();
    owners =
        ImmutableList.<Integer>builderWithExpectedSize(table.size())
            .addAll(owners)
            .add(owner)
            .build();
  }

  void replaceMeld(int index, Meld meld) {
    Meld[] melds = table.toArray(new Meld[0]);
    melds[index] = meld;
    table = ImmutableList.copyOf(melds);
  }

  /** Gives the turn to the next player, who may still be offered the first upcard. */
  void passTurn() {
    int next = leftOf(current);
    Turn.Phase phase = turn.phase == Turn.Phase.PLAY ? Turn.Phase.DRAW : turn.phase;
    if (phase == Turn.Phase.OFFER && placeInOrder(next) <= placeInOrder(current)) {
      phase = Turn.Phase.DRAW_FROM_STOCK;
    }
    current = next;
    turn = Turn.at(phase);
  }

  private int placeInOrder(int seat) {
    return Math.floorMod(seat - dealer - 1, seats.length);
  }

  /** Plays on without a player who has just dropped or forfeited. */
  void closeRanks() {
    if (playersLeft() == 1) {
      current = leftOf(current);
      end(Outcome.of(RoundFacts.Ending.LAST_LEFT));
    } else if (!seat().isPlaying()) {
      passTurn();
    }
  }

  void goOutIfEmpty() {
    if (hand().isEmpty()) {
      RoundFacts.Rummy kind =
          turn.playedJoker ? RoundFacts.Rummy.WITH_JOKER : RoundFacts.Rummy.PLAIN;
      end(Outcome.wentOut(turn.opened ? kind : RoundFacts.Rummy.NONE, ImmutableList.of()));
    }
  }

  /** Ends the round. If it has a winner, the current seat is the one that ended it. */
  void end(Outcome how) {
    outcome = how;
    turn = Turn.at(Turn.Phase.OVER);
  }
}
