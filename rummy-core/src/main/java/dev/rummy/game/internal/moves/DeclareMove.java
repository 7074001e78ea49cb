package dev.rummy.game.internal.moves;

import com.google.common.collect.ImmutableList;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.game.Event;
import dev.rummy.game.Move;
import dev.rummy.game.internal.position.Player;
import dev.rummy.game.internal.position.Position;
import dev.rummy.game.internal.position.RoundRules;
import dev.rummy.game.internal.position.Steps;
import dev.rummy.meld.Group;
import dev.rummy.meld.Requirement;
import dev.rummy.rules.Verdict;
import dev.rummy.rules.Violation;
import dev.rummy.rules.internal.MeldRefusal;
import dev.rummy.rules.internal.MoveRefusal;
import dev.rummy.score.RoundFacts;
import dev.rummy.solver.Partition;
import dev.rummy.solver.internal.CallBudget;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Knocking or declaring, where melds stay in hand: one discard or none, and the hand is shown. */
final class DeclareMove extends MoveKind {
  DeclareMove() {
    super(Move.Kind.DECLARE, Then.NOTHING_TO_FORESEE);
  }

  /** A candidate holds no melds, as no search looks past a declaration. None is a wrong one. */
  @Override
  public boolean anyCandidate(Position position, CallBudget budget, Predicate<Play> test) {
    RoundRules rules = position.rules();
    if (position.exit() != null) {
      return false;
    }
    Cards discards = rules.showdown.discardsToDeclare(position.hand());
    for (int index = 0; index < discards.size(); index++) {
      Card card = discards.get(index);
      if (DiscardMove.refusal(position, card) == null && test.test(Play.of(Move.declare(card)))) {
        return true;
      }
    }
    return !rules.settings.needsLastDiscard
        && (rules.solver.deadwood(position.hand()) == 0
            || rules.showdown.requirement().allowsPairs())
        && showEveryCard(position, ImmutableList.of()).isValid()
        && test.test(Play.of(Move.declare()));
  }

  @Override
  public Verdict<Play> check(Position position, Move move) {
    Card discard = move.card().orElse(null);
    Violation refusal = discard == null ? null : DiscardMove.refusal(position, discard);
    if (position.exit() != null) {
      return MoveRefusal.ALREADY_DECLARED.verdict();
    } else if (refusal != null) {
      return Verdict.refused(refusal);
    } else if (discard == null && position.settings().needsLastDiscard) {
      return MoveRefusal.DISCARD_REQUIRED.verdict();
    }
    Cards hand = discard == null ? position.hand() : position.hand().minus(discard);
    Verdict<Partition> shown =
        discard == null
            ? showEveryCard(position, move.groups())
            : show(position.rules(), hand, move.groups());
    if (!shown.isValid() && isWrongButMade(position, move, hand)) {
      return Verdict.valid(new Play(move, ImmutableList.of(), ImmutableList.of(), true));
    }
    return shown.map(
        split ->
            new Play(
                move.groups().isEmpty() || !split.pairs().isEmpty()
                    ? move
                    : move.showing(Play.spell(split.melds(), position.rules().validator)),
                split.melds(),
                split.pairs(),
                false));
  }

  /** Showing a card that is not held, or a group that is no meld, is still refused. */
  private static boolean isWrongButMade(Position position, Move move, Cards hand) {
    return position.settings().pricesWrongDeclaration
        && move.card().isPresent()
        && position
            .rules()
            .validator
            .checkDeclaration(hand, move.groups(), Requirement.none())
            .isValid();
  }

  private static Verdict<Partition> show(RoundRules rules, Cards hand, List<Group> groups) {
    return groups.isEmpty() ? rules.showdown.check(hand) : rules.showdown.check(hand, groups);
  }

  private static Verdict<Partition> showEveryCard(Position position, List<Group> groups) {
    RoundRules rules = position.rules();
    Optional<Partition> best =
        groups.isEmpty()
            ? rules.solver.partition(position.hand(), rules.showdown.requirement().withEveryCard())
            : Optional.empty();
    Verdict<Partition> shown =
        best.map(Verdict::valid).orElseGet(() -> show(rules, position.hand(), groups));
    return shown.isValid() && !shown.get().deadwood().isEmpty()
        ? Verdict.refused(MeldRefusal.LOOSE_CARDS.of(shown.get().deadwood()))
        : shown;
  }

  @Override
  public void play(Steps steps, Play play) {
    play.move().card().ifPresent(steps::discard);
    if (play.wrong()) {
      steps.leave(
          steps.position().current(), Player.Out.DECLARED_WRONGLY, Event.Kind.DECLARED_WRONGLY);
    } else {
      steps.declare(
          play.move().card().isPresent() ? RoundFacts.Rummy.NONE : RoundFacts.Rummy.PLAIN,
          play.melds(),
          play.pairs());
    }
  }

  @Override
  public boolean goesOut(Position position, Play play) {
    return true;
  }
}
