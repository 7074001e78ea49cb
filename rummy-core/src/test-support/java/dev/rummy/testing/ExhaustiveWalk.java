package dev.rummy.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.game.GameState;
import dev.rummy.game.Move;
import dev.rummy.game.MoveHook;
import dev.rummy.game.PlayerView;
import dev.rummy.game.Turn;
import dev.rummy.game.internal.GameAccess;
import dev.rummy.game.internal.moves.MoveKinds;
import dev.rummy.game.internal.moves.Play;
import dev.rummy.game.internal.position.Position;
import dev.rummy.game.internal.position.Steps;
import dev.rummy.game.internal.position.TurnState;
import dev.rummy.game.internal.referee.Flow;
import dev.rummy.meld.Group;
import dev.rummy.meld.Meld;
import dev.rummy.rules.Options;
import dev.rummy.rules.Verdict;
import dev.rummy.solver.internal.CallBudget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Says which moves are legal by trying everything that can be written, in every order, to the end
 * of the turn. It borrows each move's own check and its steps, and none of the referee's searches,
 * short cuts or lists.
 */
public final class ExhaustiveWalk {
  private final Map<Position, Boolean> known = new HashMap<>();

  /**
   * Plays seat 0's turn at random, and holds the referee to the walk at each move.
   *
   * @return how many moves were refused though their own kind accepts them
   */
  @CanIgnoreReturnValue
  public static int checkTurn(GameState start, Random random) {
    ExhaustiveWalk walk = new ExhaustiveWalk();
    int deadEnds = 0;
    for (GameState state = start; !state.isOver() && state.turnSeat() == 0; ) {
      Map<Move, Boolean> rulings = walk.rulings(state);
      List<Move> moves = compare(state, rulings);
      deadEnds += Collections.frequency(rulings.values(), false);
      // Takes and reclaims come late in the list, and make cards due.
      state =
          state.apply(
              moves.get(moves.size() - 1 - random.nextInt(2) * random.nextInt(moves.size())));
    }
    return deadEnds;
  }

  private static List<Move> compare(GameState state, Map<Move, Boolean> rulings) {
    Supplier<String> context = () -> state + "\n" + state.rules().toText(TestGames.all().get(0));
    List<Move> listed = state.legalMoves();
    Set<Object> legal = new HashSet<>();
    rulings.forEach(
        (move, isLegal) -> {
          assertThat(state.check(move).isValid())
              .as(() -> move + " in " + context.get())
              .isEqualTo(isLegal);
          if (isLegal) {
            legal.add(ExhaustiveWalk.unordered(move));
          }
        });
    List<Object> unordered = Lists.transform(listed, ExhaustiveWalk::unordered);
    assertThat(unordered).as(context).doesNotHaveDuplicates().isSubsetOf(legal);
    if (listed.size() < 256) {
      assertThat(unordered).as(context).containsAll(legal);
    }
    return listed;
  }

  /** Each move that its own kind accepts, and whether it is legal. */
  private Map<Move, Boolean> rulings(GameState state) {
    Position position = GameAccess.get().position(state);
    Map<Move, Boolean> rulings = new LinkedHashMap<>();
    plays(position).forEach(play -> rulings.put(play.move(), isLegal(position, play)));
    return rulings;
  }

  /** The move, with its melds in no order. */
  private static Object unordered(Move move) {
    return move.kind() == Move.Kind.MELD ? ImmutableMultiset.copyOf(move.groups()) : move;
  }

  private boolean isLegal(Position position, Play play) {
    MoveHook.Context question = new Question(this, position, play);
    if (position.rules().variant.options().hooks(MoveHook.class).stream()
        .anyMatch(hook -> hook.refuse(question).isPresent())) {
      return false;
    }
    if (position.phase() == Turn.Phase.ANSWER
        || List.of(
                Move.Kind.DRAW,
                Move.Kind.PASS,
                Move.Kind.DROP,
                Move.Kind.DISCARD,
                Move.Kind.DECLARE)
            .contains(play.move().kind())) {
      return true;
    }
    Steps steps = Flow.imagine(position, play);
    return steps.position().turnSeat() != position.current() || canFinish(steps);
  }

  private boolean canFinish(Steps steps) {
    Position position = steps.position();
    if (position.isOver() || position.turn().has(TurnState.Fact.ENDED)) {
      return !steps.leftCardDue();
    } else if (steps.isBlind()) {
      return position.due().isEmpty();
    } else if (position.phase() == Turn.Phase.ANSWER) {
      return plays(position).stream().allMatch(answer -> canFinish(Flow.imagine(position, answer)));
    } else if (position.phase() != Turn.Phase.PLAY) {
      return true;
    }
    Boolean answer = known.get(position);
    if (answer == null) {
      answer = plays(position).stream().anyMatch(play -> isLegal(position, play));
      known.put(position, answer);
    }
    return answer;
  }

  private static List<Play> plays(Position position) {
    List<Play> plays = new ArrayList<>();
    for (Move move : written(position)) {
      Verdict<Play> verdict = MoveKinds.check(position, move);
      if (verdict.isValid() && !verdict.get().wrong()) {
        plays.add(verdict.get());
      }
    }
    return plays;
  }

  private static List<Move> written(Position position) {
    List<Move> moves =
        new ArrayList<>(List.of(Move.draw(), Move.pass(), Move.drop(), Move.declare()));
    IntStream.rangeClosed(1, position.discards().size()).mapToObj(Move::take).forEach(moves::add);
    for (Card card : position.hand().distinct()) {
      moves.addAll(List.of(Move.discard(card), Move.declare(card)));
      for (int index = 0; index < position.table().size(); index++) {
        moves.addAll(
            List.of(
                Move.layOff(card, index), Move.layOffLow(card, index), Move.reclaim(card, index)));
      }
    }
    if (position.phase() == Turn.Phase.PLAY) {
      boolean opens = position.rules().needsOpening && !position.player().opened();
      List<Meld> melds = position.rules().validator.melds(position.hand());
      addMelds(moves, melds, position.hand(), List.of(), opens);
    }
    MoveKinds.of(Move.action("any"))
        .anyCandidate(position, CallBudget.UNLIMITED, play -> !moves.add(play.move()));
    return moves;
  }

  private static void addMelds(
      List<Move> moves, List<Meld> melds, Cards left, List<Group> chosen, boolean several) {
    for (int index = 0; index < melds.size(); index++) {
      Meld meld = melds.get(index);
      if (meld.cards().minus(left).isEmpty()) {
        List<Group> more = new ArrayList<>(chosen);
        more.add(meld.toGroup());
        moves.add(Move.meldAll(more));
        if (several) {
          addMelds(moves, melds.subList(index, melds.size()), left.minus(meld.cards()), more, true);
        }
      }
    }
  }

  private record Question(ExhaustiveWalk walk, Position position, Play play)
      implements MoveHook.Context {
    @Override
    public Move move() {
      return play.move();
    }

    @Override
    public PlayerView view() {
      return GameAccess.get().viewForHook(position, position.current());
    }

    @Override
    public boolean goesOut() {
      return play.kind().goesOut(position, play);
    }

    @Override
    public boolean isLegal(Move other) {
      Verdict<Play> verdict = MoveKinds.check(position, other);
      return verdict.isValid() && walk.isLegal(position, verdict.get());
    }

    @Override
    public Options options() {
      return position.rules().validator.options();
    }
  }
}
