package dev.rummy.game;

import com.google.common.collect.ImmutableList;
import dev.rummy.card.Cards;
import java.util.OptionalInt;

/** Works out a move's {@link Event}s from the positions before and after it. */
final class Events {
  private final ImmutableList.Builder<Event> events = ImmutableList.builder();
  private final Position before;
  private final Position after;
  private final int mover;

  private Events(Position before, Position after) {
    this.before = before;
    this.after = after;
    this.mover = before.current;
  }

  static ImmutableList<Event> of(Position before, Play play, Position after, int viewer) {
    Events story = new Events(before, after);
    story.addMove(play, viewer);
    story.addConsequences();
    return story.events.build();
  }

  static ImmutableList<Event> ofForfeit(Position before, int seat, Position after) {
    Events story = new Events(before, after);
    story.events.add(new Event(Event.Kind.FORFEITED, seat, Cards.of(), OptionalInt.empty()));
    story.addConsequences();
    return story.events.build();
  }

  private void addMove(Play play, int viewer) {
    Move move = play.move();
    switch (move.kind()) {
      case DRAW -> addDraw(viewer);
      case TAKE -> add(Event.Kind.TOOK, Cards.of(before.discards.last()));
      case PASS -> add(Event.Kind.PASSED, Cards.of());
      case DROP -> add(Event.Kind.DROPPED, Cards.of());
      case MELD -> {
        for (int index = before.table.size(); index < after.table.size(); index++) {
          add(Event.Kind.MELDED, after.table.get(index).cards(), index);
        }
      }
      case LAY_OFF -> add(Event.Kind.LAID_OFF, move.cards(), play.meldIndex());
      case RECLAIM ->
          add(
              Event.Kind.RECLAIMED,
              move.cards().plus(ReclaimRule.joker(before, play)),
              play.meldIndex());
      case DISCARD -> add(Event.Kind.DISCARDED, move.cards());
      case DECLARE -> {
        move.card().ifPresent(card -> add(Event.Kind.DISCARDED, Cards.of(card)));
        add(Event.Kind.DECLARED, after.hands[mover]);
      }
    }
  }

  private void addDraw(int viewer) {
    if (before.stock.isEmpty()) {
      boolean shuffled = before.rules.emptyStock == GameRules.EmptyStock.SHUFFLE;
      add(shuffled ? Event.Kind.STOCK_SHUFFLED : Event.Kind.STOCK_TURNED_OVER, Cards.of());
    }
    add(Event.Kind.DREW, viewer == mover ? after.hands[mover].minus(before.hand()) : Cards.of());
  }

  private void addConsequences() {
    if (after.seats[mover].hasOpened() && !before.seat().hasOpened()) {
      add(Event.Kind.OPENED, Cards.of());
    }
    if (after.isOver()) {
      add(Event.Kind.ROUND_OVER, Cards.of());
    } else if (after.current != mover) {
      events.add(new Event(Event.Kind.TURN_BEGAN, after.current, Cards.of(), OptionalInt.empty()));
    }
  }

  private void add(Event.Kind kind, Cards cards) {
    events.add(new Event(kind, mover, cards, OptionalInt.empty()));
  }

  private void add(Event.Kind kind, Cards cards, int meldIndex) {
    events.add(new Event(kind, mover, cards, OptionalInt.of(meldIndex)));
  }
}
