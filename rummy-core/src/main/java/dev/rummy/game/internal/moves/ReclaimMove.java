package dev.rummy.game.internal.moves;

import com.google.common.collect.ImmutableList;
import dev.rummy.card.Card;
import dev.rummy.game.Move;
import dev.rummy.game.internal.position.Position;
import dev.rummy.game.internal.position.Steps;
import dev.rummy.game.internal.position.TableMeld;
import dev.rummy.meld.Meld;
import dev.rummy.rules.Verdict;
import dev.rummy.rules.Violation;
import dev.rummy.solver.internal.CallBudget;
import java.util.function.Predicate;

/** Swapping a card for the joker that stands for it on the table. */
public final class ReclaimMove extends MoveKind {

  ReclaimMove() {
    super(Move.Kind.RECLAIM, Then.GOES_ON);
  }

  @Override
  public boolean anyCandidate(Position position, CallBudget budget, Predicate<Play> test) {
    if (!position.mayTouchTable() || !TableAccess.isOpen(position)) {
      return false;
    }
    for (int index = 0; index < position.table().size(); index++) {
      if (anyFrom(position, index, test)) {
        return true;
      }
    }
    return false;
  }

  /** Offers the test each reclaim from one meld, for a player to whom the table is open. */
  public boolean anyFrom(Position position, int index, Predicate<Play> test) {
    TableMeld entry = position.table().get(index);
    if (!entry.mayHaveJokerFor(position.hand())) {
      return false;
    }
    for (Card card : position.hand().distinct()) {
      if (entry.hasJokerFor(card) && isPartOf(position.rules())) {
        Verdict<Play> verdict = check(position, Move.reclaim(card, index));
        if (verdict.isValid() && test.test(verdict.get())) {
          return true;
        }
      }
    }
    return false;
  }

  @Override
  public Verdict<Play> check(Position position, Move move) {
    Violation refusal = TableAccess.refusal(position, move);
    if (refusal != null) {
      return Verdict.refused(refusal);
    }
    Meld meld = position.table().get(move.meldIndex().getAsInt()).meld();
    return position
        .rules()
        .validator
        .reclaim(meld, move.card().get())
        .map(after -> Play.of(move, ImmutableList.of(after)));
  }

  @Override
  public void play(Steps steps, Play play) {
    int index = play.meldIndex();
    Meld before = steps.position().table().get(index).meld();
    Meld after = play.melds().get(0);
    int place = after.isSet() ? after.cards().indexOf(play.card()) : 0;
    while (after.isRun() && after.isJokerAt(place) == before.isJokerAt(place)) {
      place++;
    }
    steps.changeMeld(index, after, place, TableAccess.repays(steps.position(), index));
  }

  @Override
  public boolean goesOut(Position position, Play play) {
    return false;
  }
}
