package dev.rummy.game.internal.moves;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.rummy.game.ActionHook;
import dev.rummy.game.Move;
import dev.rummy.game.PlayerView;
import dev.rummy.game.Turn;
import dev.rummy.game.internal.GameAccess;
import dev.rummy.game.internal.position.Position;
import dev.rummy.game.internal.position.RoundRules;
import dev.rummy.game.internal.position.Steps;
import dev.rummy.rules.Options;
import dev.rummy.rules.Verdict;
import dev.rummy.rules.internal.HookFailure;
import dev.rummy.rules.internal.MoveRefusal;
import dev.rummy.solver.internal.CallBudget;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** A move of a rule's own, or the answer to a rule's question. Effects give it its meaning. */
final class ActionMove extends MoveKind {
  /** The most such moves in one turn, so that one which changes nothing cannot go on for ever. */
  static final int MOST_IN_A_TURN = 50;

  ActionMove() {
    super(Move.Kind.ACTION, Then.GOES_ON);
  }

  @Override
  public boolean anyCandidate(Position position, CallBudget budget, Predicate<Play> test) {
    return Iterables.any(offered(position), move -> test.test(Play.of(move)));
  }

  @Override
  public Verdict<Play> check(Position position, Move move) {
    List<Move> offered = offered(position);
    if (offered.contains(move)) {
      return Verdict.valid(Play.of(move));
    } else if (position.phase() == Turn.Phase.ANSWER) {
      return MoveRefusal.ANSWER_FIRST.verdict();
    }
    return (offered.isEmpty() ? MoveRefusal.NO_ACTION_NOW : MoveRefusal.NO_SUCH_ACTION).verdict();
  }

  private static ImmutableList<Move> offered(Position position) {
    if (position.phase() == Turn.Phase.ANSWER) {
      return requireNonNull(position.asking()).answers();
    } else if (position.turn().actions() >= MOST_IN_A_TURN) {
      return ImmutableList.of();
    }
    Set<Move> moves = new LinkedHashSet<>();
    for (RoundRules.Named<ActionHook> named : position.rules().hooks.actions()) {
      try {
        for (Move move : named.hook().moves(new Question(position))) {
          checkArgument(move.kind() == Move.Kind.ACTION, "it offers %s, which is no action", move);
          moves.add(move);
        }
      } catch (RuntimeException e) {
        throw HookFailure.of(named.name(), e);
      }
    }
    return ImmutableList.copyOf(moves);
  }

  @Override
  public void play(Steps steps, Play play) {
    steps.act(play.move().action().get());
    if (steps.position().phase() == Turn.Phase.ANSWER) {
      steps.stopAsking();
    }
  }

  @Override
  public boolean goesOut(Position position, Play play) {
    return false;
  }

  private record Question(Position position) implements ActionHook.Context {
    @Override
    public PlayerView view() {
      return GameAccess.get().viewForHook(position, position.current());
    }

    @Override
    public Options options() {
      return position.rules().validator.options();
    }

    /** A record would print the position, with every hidden card. */
    @Override
    public String toString() {
      return view().toString();
    }
  }
}
