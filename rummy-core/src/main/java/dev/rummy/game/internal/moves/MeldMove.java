package dev.rummy.game.internal.moves;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.game.Move;
import dev.rummy.game.internal.position.Position;
import dev.rummy.game.internal.position.Steps;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldValidator;
import dev.rummy.meld.Requirement;
import dev.rummy.rules.Verdict;
import dev.rummy.rules.internal.MeldRefusal;
import dev.rummy.rules.internal.MoveRefusal;
import dev.rummy.solver.internal.CallBudget;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Putting new melds on the table, the opening included. */
public final class MeldMove extends MoveKind {

  MeldMove() {
    super(Move.Kind.MELD, Then.GOES_ON);
  }

  @Override
  public boolean anyCandidate(Position position, CallBudget budget, Predicate<Play> test) {
    return MeldCandidates.of(position, null, budget).any(test);
  }

  @Override
  public Verdict<Play> check(Position position, Move move) {
    Cards cards = move.cards();
    Cards missing = cards.minus(position.hand());
    if (!missing.isEmpty()) {
      return Verdict.refused(MeldRefusal.NOT_IN_HAND.of(missing.distinct()));
    } else if (TableAccess.isTooEarly(position)) {
      return Verdict.refused(TableAccess.tooEarly(position));
    } else if (!TableAccess.mayMeld(position)) {
      return MoveRefusal.NO_MORE_MELDS.verdict();
    }
    MeldValidator validator = position.rules().validator;
    Requirement needs =
        isWaived(position, cards.size())
            ? Requirement.none()
            : position.openingRequirement(position.current());
    Verdict<ImmutableList<Meld>> melds = validator.checkOpening(move.groups(), needs).verdict();
    Meld second = melds.isValid() ? secondSet(position, melds.get()) : null;
    if (second != null) {
      return Verdict.refused(MoveRefusal.RANK_ON_TABLE.of(second.cards()));
    } else if (melds.isValid() && needs.everyCard() && cards.size() < position.hand().size()) {
      return Verdict.refused(MeldRefusal.LOOSE_CARDS.of(position.hand().minus(cards)));
    } else if (melds.isValid() && !TableAccess.keepsDiscard(position, cards.size())) {
      return MoveRefusal.DISCARD_REQUIRED.verdict();
    }
    return melds.map(valid -> Play.of(Move.meldAll(Play.spell(valid, validator)), valid));
  }

  static @Nullable Meld secondSet(Position position, List<Meld> melds) {
    return position.settings().oneSetPerRank
        ? Iterables.tryFind(melds, meld -> TableAccess.isSecondSet(position, meld)).orNull()
        : null;
  }

  /** Whether the current seat needs no conditions to meld this many cards at once. */
  public static boolean isWaived(Position position, int cards) {
    return position.settings().openingWaived && cards >= position.hand().size() - 1;
  }

  @Override
  public void play(Steps steps, Play play) {
    steps.meld(play.melds(), play.move().cards());
  }

  @Override
  public boolean goesOut(Position position, Play play) {
    return size(play.melds()) == position.hand().size();
  }

  static int size(List<Meld> melds) {
    int size = 0;
    for (int index = 0; index < melds.size(); index++) {
      size += melds.get(index).size();
    }
    return size;
  }

  @Override
  public @Nullable Card nextDiscard(Position position, Play play) {
    return DiscardMove.after(position, play.move().cards());
  }
}
