package dev.rummy.game.internal.referee;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import dev.rummy.card.Card;
import dev.rummy.game.Move;
import dev.rummy.game.Turn;
import dev.rummy.game.internal.moves.MoveKind;
import dev.rummy.game.internal.moves.MoveKinds;
import dev.rummy.game.internal.moves.Play;
import dev.rummy.game.internal.moves.TableAccess;
import dev.rummy.game.internal.position.Position;
import dev.rummy.game.internal.position.RoundRules;
import dev.rummy.game.internal.position.Steps;
import dev.rummy.game.internal.position.TurnState;
import dev.rummy.rules.Violation;
import dev.rummy.solver.internal.CallBudget;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Searches for a way to finish the turn. It throws {@link CallBudget.Spent} rather than guess.
 *
 * <p>Nearly always a discard settles it. Otherwise some card must reach the table first, and the
 * search tries the {@link DuePlays} that bring it there. Without hooks that is exact.
 *
 * <p>A hook may refuse such a play now, and allow it after some unrelated move. So if a hook has
 * barred a way that would have worked, a second search tries every move. A hook can only take ways
 * away, so that search leaves any position that has no way even without the hooks.
 */
final class TurnCompletion {
  /** The memory starts afresh at this size, so that a long search fits in a small heap. */
  private static final int MOST_REMEMBERED = 10_000;

  /** Which moves a search tries, and whether it heeds the move hooks. */
  private enum Mode {
    DUE_PLAYS,
    DUE_PLAYS_WITHOUT_HOOKS,
    EVERY_MOVE
  }

  /**
   * What a search found.
   *
   * @param found whether the turn can be finished
   * @param barred if it cannot, a hook's reason to refuse a way that the options allow
   */
  record Finding(boolean found, @Nullable Violation barred) {
    static final Finding FOUND = new Finding(true, null);
    static final Finding NONE = new Finding(false, null);
  }

  private record Visit(Mode mode, Object position) {}

  private final Judge judge;

  /** No move leads back to a position, so what was found there is final. */
  private Map<Visit, Finding> findings = ImmutableMap.of();

  TurnCompletion(Judge judge) {
    this.judge = judge;
  }

  /** Whether the mover can finish the turn after a play that the hooks allow. */
  Finding after(Position position, Play play) {
    if (position.phase() == Turn.Phase.ANSWER || needsNoSearch(position, play, Mode.DUE_PLAYS)) {
      return Finding.FOUND;
    }
    Steps steps = imagine(position, play);
    // One who only buys a card has no turn to finish.
    return steps.position().turnSeat() == position.current() ? from(steps) : Finding.FOUND;
  }

  /** Whether the player in turn can finish it from where these steps have led. */
  Finding from(Steps steps) {
    Finding finding = search(steps, Mode.DUE_PLAYS);
    boolean otherMovesMayHelp = finding.barred != null || steps.position().settings().hasMeldHooks;
    return !finding.found && otherMovesMayHelp && search(steps, Mode.EVERY_MOVE).found
        ? Finding.FOUND
        : finding;
  }

  /** Offers the test each play that brings a due card nearer to the table, until it accepts one. */
  boolean anyDuePlay(Position position, Predicate<Play> test) {
    DuePlays plays = DuePlays.of(position, judge.budget);
    if (plays == null) {
      return false;
    }
    return TableAccess.mustOpen(position)
        ? new DueOpenings(position, plays.card, judge.budget).any(test, this::hasWayWithoutHooks)
        : plays.any(test);
  }

  /** Offers the test every play that its own kind accepts, until it accepts one. */
  boolean anyPlay(Position position, Predicate<Play> test) {
    for (MoveKind kind : MoveKinds.allowedIn(position)) {
      if (kind.isPartOf(position.rules()) && kind.anyCandidate(position, judge.budget, test)) {
        return true;
      }
    }
    return false;
  }

  private boolean hasWayWithoutHooks(Steps steps) {
    return search(steps, Mode.DUE_PLAYS_WITHOUT_HOOKS).found;
  }

  private Steps imagine(Position position, Play play) {
    judge.budget.spend(CallBudget.Work.POSITION);
    return Flow.imagine(position, play);
  }

  /**
   * Whether the play ends the turn, or a discard can plainly follow it. No effect takes a card from
   * a hand or makes one due, so effects matter only through what the move hooks then say.
   */
  private boolean needsNoSearch(Position position, Play play, Mode mode) {
    if (!play.kind().needsFollowUp()) {
      return true;
    }
    RoundRules.Hooks hooks = position.rules().hooks;
    Card discard = play.kind().nextDiscard(position, play);
    if (discard == null || mode == Mode.DUE_PLAYS_WITHOUT_HOOKS || hooks.refusing().isEmpty()) {
      return discard != null;
    }
    return MoveQuestion.about(judge, position, play).allLeaveWayOut()
        || (hooks.effects().isEmpty()
            && !position.settings().playsOrDraws
            && MoveQuestion.aboutDiscardAfter(judge, position, play, discard).refusal() == null);
  }

  private Finding search(Steps steps, Mode mode) {
    Position position = steps.position();
    if (position.isOver() || position.turn().has(TurnState.Fact.ENDED)) {
      return steps.leftCardDue() ? Finding.NONE : Finding.FOUND;
    } else if (steps.isBlind()) {
      // The mover gets a card that they cannot foresee, so nothing may hang on it.
      return position.hasDue() ? Finding.NONE : Finding.FOUND;
    }
    return switch (position.phase()) {
      case ANSWER -> afterEachAnswer(position, mode);
      case PLAY -> new Node(position, mode).search();
      default -> Finding.FOUND;
    };
  }

  /** No hook is asked which answers are legal, as that may depend on a hand that is hidden. */
  private Finding afterEachAnswer(Position position, Mode mode) {
    for (Move answer : requireNonNull(position.asking()).answers()) {
      Finding finding = search(imagine(position, Play.of(answer)), mode);
      if (!finding.found) {
        return finding;
      }
    }
    return Finding.FOUND;
  }

  /** The search from one position in which the player has drawn. */
  private final class Node {
    private final Position position;
    private final Mode mode;
    private @Nullable Violation barred;

    Node(Position position, Mode mode) {
      this.position = position;
      this.mode = mode;
    }

    Finding search() {
      if (endsAtOnce()) {
        return Finding.FOUND;
      }
      Finding known = findings.isEmpty() ? null : findings.get(new Visit(mode, position.turnKey()));
      if (known != null) {
        return known;
      }
      Finding finding = endsLater() ? Finding.FOUND : new Finding(false, barred);
      if (findings.isEmpty() || findings.size() == MOST_REMEMBERED) {
        findings = new HashMap<>();
      }
      findings.put(new Visit(mode, position.turnKey()), finding);
      return finding;
    }

    private boolean endsAtOnce() {
      for (MoveKind kind : MoveKinds.allowedIn(position)) {
        if (!kind.needsFollowUp()
            && kind.isPartOf(position.rules())
            && kind.anyCandidate(position, judge.budget, this::leadsOut)) {
          return true;
        }
      }
      return false;
    }

    private boolean endsLater() {
      if (mode != Mode.EVERY_MOVE) {
        return anyDuePlay(position, this::leadsOut);
      }
      // Under a meld hook any move may clear the way, so only the want of any place is sure.
      boolean mayEnd =
          position.settings().hasMeldHooks
              ? DuePlays.mayHavePlace(position, judge.budget)
              : hasWayWithoutHooks(Steps.imagine(position));
      return mayEnd
          && (anyDuePlay(position, this::leadsOut)
              || anyPlay(position, play -> play.kind().needsFollowUp() && leadsOut(play)));
    }

    /** Whether the turn can be finished by way of this play. It notes the first hook in the way. */
    private boolean leadsOut(Play play) {
      Violation refusal =
          mode == Mode.DUE_PLAYS_WITHOUT_HOOKS ? null : judge.hookRefusal(position, play);
      if (refusal == null) {
        Finding finding = follow(play, mode);
        barred = barred == null ? finding.barred : barred;
        return finding.found;
      } else if (barred == null && follow(play, Mode.DUE_PLAYS_WITHOUT_HOOKS).found) {
        barred = refusal;
      }
      return false;
    }

    private Finding follow(Play play, Mode next) {
      return needsNoSearch(position, play, next)
          ? Finding.FOUND
          : TurnCompletion.this.search(imagine(position, play), next);
    }
  }
}
