package dev.rummy.bot;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.rummy.card.Cards;
import dev.rummy.game.Move;
import dev.rummy.game.PlayerView;
import dev.rummy.game.Turn;
import dev.rummy.score.RoundFacts;
import dev.rummy.score.RoundResult;
import dev.rummy.score.Scorer;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The best way to finish a turn after the draw: one that goes out or declares if that can be done,
 * and leaves the fewest points.
 *
 * <pre>{@code
 * TurnHint hint = TurnHint.of(view);
 * hint.moves();     // [reclaim 8H from 2, meld 3C 4C JK, discard 9D]
 * hint.goesOut();   // true
 * }</pre>
 *
 * <p>It weighs every opening, the order of lay-offs, reclaims and the discard, under any options
 * and hooks. It does not look beyond this turn, as {@link Bots#skilled} does.
 */
public final class TurnHint {
  private static final int DEFAULT_LIMIT = 20_000;

  private final ImmutableList<Move> moves;
  private final int points;
  private final boolean goesOut;
  private final boolean exact;

  TurnHint(List<Move> moves, int points, boolean goesOut, boolean exact) {
    this.moves = ImmutableList.copyOf(moves);
    this.points = points;
    this.goesOut = goesOut;
    this.exact = exact;
  }

  /**
   * The hint for the view's seat, within 20,000 positions.
   *
   * @throws IllegalArgumentException if it is not that seat's turn, or it has yet to draw
   */
  public static TurnHint of(PlayerView view) {
    return of(view, DEFAULT_LIMIT);
  }

  /**
   * The same within this many positions. At any limit the moves finish the turn, and do no worse
   * than {@link Bots#greedy}.
   *
   * @throws IllegalArgumentException also if the limit is negative
   */
  public static TurnHint of(PlayerView view, int limit) {
    Moves.checkTurn(view);
    checkArgument(
        view.turn().phase() == Turn.Phase.PLAY, "seat %s has yet to draw", view.currentSeat());
    checkArgument(limit >= 0, "a hint cannot try %s positions", limit);
    return Goal.declares(view) ? forShowdown(view) : TurnSearch.run(view, limit);
  }

  /** Where melds stay in hand the turn is one move, so there is nothing to search. */
  private static TurnHint forShowdown(PlayerView view) {
    List<Move> legal = view.legalMoves();
    List<Move> declarations = Moves.ofKind(legal, Move.Kind.DECLARE);
    if (!declarations.isEmpty()) {
      Move best = GreedyBot.bestDeclaration(view, declarations);
      return new TurnHint(ImmutableList.of(best), GreedyBot.shownDeadwood(view, best), true, true);
    }
    Scorer scorer = Scorer.of(view.solver());
    ToIntFunction<Move> points =
        move -> losersPoints(scorer, view, view.hand().minus(move.cards()));
    int least = legal.stream().mapToInt(points).min().getAsInt();
    List<Move> best =
        ImmutableList.copyOf(Iterables.filter(legal, move -> points.applyAsInt(move) == least));
    return new TurnHint(ImmutableList.of(GreedyBot.highestLoose(view, best)), least, false, true);
  }

  /** Which of a loser's melds count is for the variant's scorer to say. */
  private static int losersPoints(Scorer scorer, PlayerView view, Cards hand) {
    RoundFacts lost =
        RoundFacts.of(2, RoundFacts.Ending.LAST_LEFT, 0).withHeld(1, hand).withForfeit(1);
    RoundResult result = scorer.score(view.upcard().map(lost::withUpcard).orElse(lost));
    return result.arrangement(1).orElseGet(() -> view.solver().partition(hand)).deadwoodPoints();
  }

  /** The moves, in order. The last one ends the turn or the round. */
  public ImmutableList<Move> moves() {
    return moves;
  }

  /**
   * What the cards that stay in hand count. Where melds stay in hand too, it is the deadwood: that
   * of the declaration, or else that of the hand as the scorer would arrange it for a loser, with
   * no lay-offs and before any cap.
   */
  public int points() {
    return points;
  }

  /** Whether the moves go out, knock or declare. */
  public boolean goesOut() {
    return goesOut;
  }

  /** Whether no turn is better. If not, the search stopped at its limit, and one might be. */
  public boolean isExact() {
    return exact;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TurnHint that
        && moves.equals(that.moves)
        && points == that.points
        && goesOut == that.goesOut
        && exact == that.exact;
  }

  @Override
  public int hashCode() {
    return Objects.hash(moves, points, goesOut, exact);
  }

  /** Such as {@code layoff 7D on 1, discard KC: leaves 12}. */
  @Override
  public String toString() {
    return Joiner.on(", ").join(moves)
        + (goesOut ? ": goes out with " : ": leaves ")
        + points
        + (exact ? "" : ", at the search's limit");
  }
}
