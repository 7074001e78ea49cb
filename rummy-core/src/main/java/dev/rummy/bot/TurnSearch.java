package dev.rummy.bot;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import dev.rummy.game.GameRules;
import dev.rummy.game.GameState;
import dev.rummy.game.Move;
import dev.rummy.game.MoveHook;
import dev.rummy.game.PlayerView;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldHook;
import dev.rummy.meld.Requirement;
import dev.rummy.rules.Options;
import dev.rummy.rules.Verdict;
import dev.rummy.solver.Partition;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds the best rest of a turn where melds go on the table, by branch and bound.
 *
 * <p>The greedy bot's turn is the one to beat. The search plays the referee's own moves, depth
 * first, and leaves a position as soon as the solver shows that it holds nothing better. For most
 * turns that is the first position.
 */
final class TurnSearch {
  /** What going out counts, so that it beats keeping cards that count nothing. */
  private static final int OUT = -1;

  /** {@code legalMoves()} lists no more openings than this. */
  private static final int OPENINGS_LISTED = 256;

  private final Set<Object> seen = new HashSet<>();
  private final List<Move> line = new ArrayList<>();
  private final boolean hasMoveHooks;
  private int budget;
  private boolean exact = true;
  private List<Move> best = ImmutableList.of();
  private int bestPoints = Integer.MAX_VALUE;

  private TurnSearch(Options options, int limit) {
    hasMoveHooks = !options.hooks(MoveHook.class).isEmpty();
    budget = limit;
  }

  static TurnHint run(PlayerView view, int limit) {
    TurnSearch search = new TurnSearch(view.rules().options(), limit);
    GameState start = Moves.sandbox(view);
    search.startWithGreedy(start);
    search.visit(start);
    return new TurnHint(
        search.best, Math.max(0, search.bestPoints), search.bestPoints == OUT, search.exact);
  }

  private void startWithGreedy(GameState start) {
    best = GreedyBot.restOfTurn(start);
    GameState state = start;
    for (Move move : best.subList(0, best.size() - 1)) {
      state = state.apply(move);
    }
    bestPoints = pointsAfter(state.view(state.currentSeat()), best.get(best.size() - 1));
  }

  private void visit(GameState state) {
    PlayerView view = state.view(state.currentSeat());
    int bound = bound(view);
    if (bound >= bestPoints) {
      return;
    }
    for (Move move : moves(view)) {
      if (bound >= bestPoints || !spend()) {
        return;
      }
      Verdict<Move> verdict = state.check(move);
      if (verdict.isValid()) {
        play(state, view, verdict.get());
      }
    }
  }

  private boolean spend() {
    exact &= budget-- > 0;
    return exact;
  }

  private void play(GameState state, PlayerView view, Move move) {
    line.add(move);
    if (!Moves.endsTurn(move) && !emptiesHand(view, move)) {
      GameState next = state.apply(move);
      if (seen.add(key(next))) {
        visit(next);
      }
    } else if (pointsAfter(view, move) < bestPoints) {
      bestPoints = pointsAfter(view, move);
      best = ImmutableList.copyOf(line);
    }
    line.remove(line.size() - 1);
  }

  private static boolean emptiesHand(PlayerView view, Move move) {
    return move.kind() != Move.Kind.RECLAIM && move.cards().size() == view.hand().size();
  }

  private static int pointsAfter(PlayerView view, Move last) {
    return emptiesHand(view, last)
        ? OUT
        : view.solver().meldValidator().handValue(view.hand().minus(last.cards()));
  }

  /** The legal moves and, if that list may be cut short, every opening that could be legal. */
  private static Iterable<Move> moves(PlayerView view) {
    List<Move> legal = view.legalMoves();
    if (view.seats().get(view.currentSeat()).hasOpened()
        || Moves.ofKind(legal, Move.Kind.MELD).size() != OPENINGS_LISTED) {
      return legal;
    }
    boolean waived = view.rules().get(GameRules.OPENING_WAIVED_FOR_RUMMY);
    Iterable<Partition> openings =
        view.solver()
            .openings(view.hand(), waived ? Requirement.none() : view.openingRequirement());
    return Iterables.concat(
        legal,
        Iterables.transform(
            openings, opening -> Move.meldAll(Lists.transform(opening.melds(), Meld::toGroup))));
  }

  /** A quick test, which is false only if every turn from here leaves some points. */
  static boolean mayLeaveNothing(PlayerView view) {
    return bound(view) == OUT;
  }

  /** No turn from here leaves fewer points. */
  private static int bound(PlayerView view) {
    int points = mayGainByReclaim(view) ? 0 : TablePlay.leastPoints(view);
    return points == 0 ? OUT : points;
  }

  /** A joker from the hand can matter too, as a step towards a meld that a hook bars otherwise. */
  private static boolean mayGainByReclaim(PlayerView view) {
    boolean hooked = !view.rules().options().hooks(MeldHook.class).isEmpty();
    return view.hand().stream()
        .anyMatch(
            card ->
                TablePlay.freesJoker(view, card)
                    || (hooked && view.solver().meldValidator().isWild(card)));
  }

  /** The order in which melds reached the table matters only to a hook, which sees everything. */
  private Object key(GameState state) {
    if (hasMoveHooks) {
      return state;
    }
    Multiset<Object> table = HashMultiset.create();
    for (int index = 0; index < state.table().size(); index++) {
      table.add(Maps.immutableEntry(state.table().get(index), state.meldOwners().get(index)));
    }
    return ImmutableList.of(state.hand(state.currentSeat()), state.turn(), table);
  }
}
