package dev.rummy.game;

import dev.rummy.rules.Verdict;
import java.util.function.Predicate;

/** Declining the first upcard, which goes on offer to the next player. */
final class PassRule implements MoveRule {
  private static final Play PASS = Play.of(Move.pass());

  @Override
  public boolean isPartOf(RoundRules rules) {
    return rules.offersUpcard;
  }

  @Override
  public boolean anyCandidate(Position position, Predicate<Play> test) {
    return test.test(PASS);
  }

  @Override
  public Verdict<Play> check(Position position, Move move) {
    return Verdict.valid(PASS);
  }

  @Override
  public void play(Position position, Play play) {
    position.passTurn();
  }
}
