package dev.rummy.game;

import dev.rummy.rules.Verdict;
import java.util.function.Predicate;

/** Leaving the round instead of drawing. The hand stays face down and out of play. */
final class DropRule implements MoveRule {
  private static final Play DROP = Play.of(Move.drop());

  @Override
  public boolean isPartOf(RoundRules rules) {
    return rules.drops;
  }

  @Override
  public boolean anyCandidate(Position position, Predicate<Play> test) {
    return test.test(DROP);
  }

  @Override
  public Verdict<Play> check(Position position, Move move) {
    return Verdict.valid(DROP);
  }

  @Override
  public void play(Position position, Play play) {
    position.seats[position.current] = position.seat().dropped();
    position.closeRanks();
  }
}
