package dev.rummy.game.internal.moves;

import static java.util.Objects.requireNonNull;

import dev.rummy.card.Card;
import dev.rummy.game.GameRules;
import dev.rummy.game.Move;
import dev.rummy.game.Turn;
import dev.rummy.game.internal.position.Asking;
import dev.rummy.game.internal.position.Player;
import dev.rummy.game.internal.position.Position;
import dev.rummy.game.internal.position.Settings;
import dev.rummy.game.internal.position.Steps;
import dev.rummy.game.internal.position.TurnState;
import dev.rummy.rules.Verdict;
import dev.rummy.rules.Violation;
import dev.rummy.rules.internal.EarlierRuling;
import dev.rummy.rules.internal.MoveRefusal;
import dev.rummy.solver.internal.CallBudget;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Taking the top discard or, where the rules reach deeper, several. */
public final class TakeMove extends MoveKind {
  private static final Play TAKE = Play.of(Move.take());
  private static final Verdict<Play> ACCEPTED = Verdict.valid(TAKE);

  TakeMove() {
    super(Move.Kind.TAKE, Then.GOES_ON);
  }

  @Override
  public boolean anyCandidate(Position position, CallBudget budget, Predicate<Play> test) {
    if (refusal(position, position.current()) != null) {
      return false;
    }

    for (int depth = 1;
        depth <= deepest(position) && barredBelowTop(position, depth) == null;
        depth++) {
      if (!isNeverHeld(position, depth) && test.test(playOf(depth))) {
        return true;
      }
    }
    return false;
  }

  private static Play playOf(int depth) {
    return depth == 1 ? TAKE : Play.of(Move.take(depth));
  }

  /** A seat that is asked out of turn is offered the top card alone. */
  private static int deepest(Position position) {
    return Math.min(
        position.discards().size(), isForTurn(position) ? position.settings().reach : 1);
  }

  private static boolean isForTurn(Position position) {
    return position.isOwnTurn() && position.turn().phase() != Turn.Phase.PLAY;
  }

  private static boolean isNeverHeld(Position position, int depth) {
    Set<Card> setAside = position.settings().setAside;
    return position.settings().setsAside
        && setAside.contains(position.discards().toList().reverse().get(depth - 1));
  }

  @Override
  public Verdict<Play> check(Position position, Move move) {
    Violation refusal = refusal(position, position.current());
    if (refusal != null) {
      return Verdict.refused(refusal);
    } else if (move.depth() > deepest(position)) {
      return Verdict.refused(
          MoveRefusal.TOO_DEEP.violation().withFigure("most", deepest(position)));
    }
    Card barred = barredBelowTop(position, move.depth());
    if (barred != null) {
      return MoveRefusal.WILD_DISCARD.verdict(barred);
    }
    return isNeverHeld(position, move.depth())
        ? MoveRefusal.NEVER_HELD.verdict()
        : move.depth() == 1 ? ACCEPTED : Verdict.valid(playOf(move.depth()));
  }

  /** Why the options let this seat take nothing now; null if it may. All of this is public. */
  public static @Nullable Violation refusal(Position position, int seat) {
    Settings settings = position.settings();
    Player player = position.player(seat);
    // Out of turn, a player's next turn has not yet come.
    int turnNumber = player.turns() + (seat == position.turnSeat() ? 1 : 0);
    if (position.discards().isEmpty()) {
      return MoveRefusal.NO_CARD_THERE.violation();
    } else if (position.isFull(seat)) {
      return MoveRefusal.HAND_FULL.violation();
    } else if (settings.take == GameRules.Take.AFTER_OPENING && !player.opened()) {
      return MoveRefusal.TAKE_AFTER_OPENING.violation();
    } else if (settings.takeFromTurn > 1 && turnNumber < settings.takeFromTurn) {
      return MoveRefusal.TOO_EARLY_TO_TAKE.violation().withFigure("turn", settings.takeFromTurn);
    }
    return isBarredWild(position) ? MoveRefusal.WILD_DISCARD.of(position.discards().last()) : null;
  }

  /** A wild discard that a take of this many would reach, where none may be taken; null if none. */
  private static @Nullable Card barredBelowTop(Position position, int depth) {
    if (position.settings().takesWild
        || EarlierRuling.DEEP_WILD_TAKE.holdsIn(position.rules().variant.options())) {
      return null;
    }
    List<Card> pile = position.discards().toList();
    int first = Math.max(pile.size() - depth, pile.get(0).equals(position.deal().upcard()) ? 1 : 0);
    for (int index = pile.size() - 2; index >= first; index--) {
      if (position.rules().validator.isWild(pile.get(index))) {
        return pile.get(index);
      }
    }
    return null;
  }

  /** Until somebody has discarded, the card is the first upcard, which anyone may take. */
  private static boolean isBarredWild(Position position) {
    return !position.settings().takesWild
        && position.rules().validator.isWild(position.discards().last())
        && IntStream.range(0, position.seatCount())
            .mapToObj(position::player)
            .anyMatch(player -> player.turns() > 0 || player.is(Player.Out.DECLARED_WRONGLY));
  }

  @Override
  public void play(Steps steps, Play play) {
    Position position = steps.position();
    Asking asking = position.asking();
    boolean forTurn = isForTurn(position);
    Card card = steps.takeDiscards(position.current(), play.move().depth());
    if (!forTurn && requireNonNull(asking).kind() == Asking.Kind.DISCARD) {
      steps.stopAsking();
      return;
    } else if (!forTurn) {
      steps.cutIn();
    }
    steps.startPlay(null, card);
    if (play.move().depth() > 1) {
      steps.note(TurnState.Fact.TOOK_DEEP);
    }
  }

  @Override
  public boolean goesOut(Position position, Play play) {
    return false;
  }

  @Override
  public @Nullable Card nextDiscard(Position position, Play play) {
    boolean free = position.settings().take == GameRules.Take.FREE && play.move().depth() == 1;
    return free ? DiscardMove.anyOther(position.hand(), position.discards().last()) : null;
  }
}
