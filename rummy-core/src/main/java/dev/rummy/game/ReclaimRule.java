package dev.rummy.game;

import dev.rummy.card.Card;
import dev.rummy.meld.Meld;
import dev.rummy.rules.Verdict;
import dev.rummy.rules.Violation;
import java.util.function.Predicate;

/** Swapping a card for the joker that stands for it on the table. */
final class ReclaimRule implements MoveRule {
  @Override
  public boolean isPartOf(RoundRules rules) {
    return !rules.declares && rules.reclaim != GameRules.Reclaim.OFF;
  }

  @Override
  public boolean needsFollowUp() {
    return true;
  }

  @Override
  public boolean anyCandidate(Position position, Predicate<Play> test) {
    for (int index = 0; index < position.table.size() && TableAccess.isOpen(position); index++) {
      if (position.table.get(index).jokerCount() > 0 && anyFrom(position, index, test)) {
        return true;
      }
    }
    return false;
  }

  private boolean anyFrom(Position position, int index, Predicate<Play> test) {
    for (Card card : position.hand().distinct()) {
      if (position.table.get(index).jokerFor(card).isPresent()) {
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
    Meld meld = position.table.get(move.meldIndex().getAsInt());
    return position
        .rules
        .validator
        .reclaim(meld, move.card().get())
        .map(after -> Play.of(move, after));
  }

  /** The joker that this reclaim frees. */
  static Card joker(Position before, Play play) {
    return before.table.get(play.meldIndex()).jokerFor(play.card()).get();
  }

  @Override
  public void play(Position position, Play play) {
    Card joker = joker(position, play);
    TableAccess.put(position, play);
    position.receive(joker, true);
    if (position.rules.reclaim != GameRules.Reclaim.KEEP) {
      position.turn = position.turn.owing(position.turn.owed.plus(joker).sorted());
    }
  }
}
