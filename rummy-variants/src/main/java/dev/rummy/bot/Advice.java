package dev.rummy.bot;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import dev.rummy.game.IllegalMoveException;
import dev.rummy.game.Move;
import dev.rummy.game.PlayerView;
import dev.rummy.rules.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What {@link Coach#advise} says of one decision: a move, its reason, and how the others compare.
 */
public final class Advice {
  /** A legal move, and what it loses. */
  public static final class Choice {
    private final Move move;
    private final double loss;

    Choice(Move move, double loss) {
      this.move = move;
      this.loss = loss;
    }

    /** The move. */
    public Move move() {
      return move;
    }

    /** Its loss in steps, as {@link Advice#lossOf} has it. */
    public double loss() {
      return loss;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Choice that
          && move.equals(that.move)
          && Double.compare(loss, that.loss) == 0;
    }

    @Override
    public int hashCode() {
      return Objects.hash(move, loss);
    }

    @Override
    public String toString() {
      return move + " loses " + loss;
    }

    @JsonValue
    private Object refuseJson() {
      throw new UnsupportedOperationException("Advice.Choice has no JSON form");
    }
  }

  /** The most melds, lay-offs and other plays to the table that are ranked. */
  private static final int PLAYS_RANKED = 8;

  private final PlayerView view;
  private final Move move;
  private final Reason reason;

  Advice(PlayerView view, Move move, Reason reason) {
    this.view = view;
    this.move = move;
    this.reason = reason;
  }

  /** The move to make. */
  public Move move() {
    return move;
  }

  /** Why, as a code with cards and figures. */
  public Reason reason() {
    return reason;
  }

  /** The move and its reason, as one sentence for a player. */
  public String explain(Messages messages) {
    return reason.explain(messages);
  }

  /**
   * The advised move, and then the other legal ones by their {@linkplain #lossOf loss}, the least
   * first. Of the plays to the table, which can run to thousands, it has the first eight that are
   * listed. It is worked out at each call.
   */
  public ImmutableList<Choice> ranking() {
    CoachLosses losses = new CoachLosses(view, move);
    List<Choice> choices = new ArrayList<>();
    choices.add(new Choice(move, 0));
    int plays = 0;
    for (Move other : view.legalMoves()) {
      boolean toTable = Moves.role(other) == Moves.Role.TO_TABLE;
      if (!other.equals(move) && (!toTable || plays++ < PLAYS_RANKED)) {
        choices.add(new Choice(other, losses.of(other)));
      }
    }
    return ImmutableList.sortedCopyOf(Comparator.comparingDouble(Choice::loss), choices);
  }

  /**
   * How many more steps from its goal this move leaves the hand than the advised one does. A step
   * is a card that must be exchanged, and opening, declaring or going out is one more. Between
   * moves that leave as many steps, and at most three, it is the fall in the chance that the next
   * draw saves one. It is never below 0, and does not weigh points or what a move gives away.
   *
   * @throws IllegalMoveException if the referee would refuse the move
   */
  public double lossOf(Move other) {
    return new CoachLosses(view, move).of(other);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Advice that && view.equals(that.view) && move.equals(that.move);
  }

  @Override
  public int hashCode() {
    return Objects.hash(view, move);
  }

  @Override
  public String toString() {
    return explain(Messages.english());
  }

  @JsonValue
  private Object refuseJson() {
    throw new UnsupportedOperationException("Advice has no JSON form");
  }
}
