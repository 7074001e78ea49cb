package dev.rummy.game.internal.moves;

import com.google.common.collect.ImmutableList;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.game.Move;
import dev.rummy.game.internal.position.Position;
import dev.rummy.game.internal.position.Steps;
import dev.rummy.game.internal.position.TableMeld;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldValidator;
import dev.rummy.meld.internal.CardBits;
import dev.rummy.rules.Verdict;
import dev.rummy.rules.Violation;
import dev.rummy.rules.internal.MoveRefusal;
import dev.rummy.solver.internal.CallBudget;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Adding one card to a meld on the table. */
public final class LayOffMove extends MoveKind {

  LayOffMove() {
    super(Move.Kind.LAY_OFF, Then.GOES_ON);
  }

  @Override
  public boolean anyCandidate(Position position, CallBudget budget, Predicate<Play> test) {
    if (!position.mayTouchTable() || !TableAccess.isOpen(position)) {
      return false;
    }
    Cards hand = position.hand();
    long hopeful = hand.bits(0) & position.rules().wild;
    for (int index = 0; index < position.table().size(); index++) {
      hopeful |= position.table().get(index).mayTake(hand);
    }
    for (; hopeful != 0; hopeful &= hopeful - 1) {
      if (anyOf(position, CardBits.lowest(hopeful), test)) {
        return true;
      }
    }
    return hand.jokerCount() > 0 && anyOf(position, Card.JOKER, test);
  }

  private boolean anyOf(Position position, Card card, Predicate<Play> test) {
    boolean wild = position.rules().validator.isWild(card);
    for (int index = 0; index < position.table().size(); index++) {
      if ((wild || position.table().get(index).mayTake(card))
          && anyOn(position, card, index, test)) {
        return true;
      }
    }
    return false;
  }

  /** Offers the test each lay-off on one meld, for a player to whom the table is open. */
  public boolean anyOn(Position position, int index, Predicate<Play> test) {
    Cards hand = position.hand();
    long hopeful =
        position.table().get(index).mayTake(hand) | (hand.bits(0) & position.rules().wild);
    for (; hopeful != 0; hopeful &= hopeful - 1) {
      if (anyOn(position, CardBits.lowest(hopeful), index, test)) {
        return true;
      }
    }
    return hand.jokerCount() > 0 && anyOn(position, Card.JOKER, index, test);
  }

  /**
   * Offers the test each lay-off of one card on one meld, for a player to whom the table is open.
   */
  public boolean anyOn(Position position, Card card, int index, Predicate<Play> test) {
    TableMeld entry = position.table().get(index);
    if (!TableAccess.keepsDiscard(position, 1)
        || !TableAccess.mayUse(position, entry)
        || !TableAccess.mayGoOn(position, card, index)) {
      return false;
    }
    List<Meld> results = entry.layOffs(card, position.rules().validator);
    for (int end = 0; end < results.size(); end++) {
      if (test.test(spell(card, index, results, end))) {
        return true;
      }
    }
    return false;
  }

  /** A lay-off says "low" only if the card fits both ends. */
  private static Play spell(Card card, int index, List<Meld> results, int end) {
    return Play.of(
        end == 0 ? Move.layOff(card, index) : Move.layOffLow(card, index),
        ImmutableList.of(results.get(end)));
  }

  @Override
  public Verdict<Play> check(Position position, Move move) {
    Violation refusal = TableAccess.refusal(position, move);
    if (refusal != null) {
      return Verdict.refused(refusal);
    }
    MeldValidator validator = position.rules().validator;
    Card card = move.card().get();
    int index = move.meldIndex().getAsInt();
    Meld meld = position.table().get(index).meld();
    Verdict<Meld> longer =
        move.isLow() ? validator.layOffLow(meld, card) : validator.layOff(meld, card);
    if (longer.isValid() && !TableAccess.keepsDiscard(position, 1)) {
      return MoveRefusal.DISCARD_REQUIRED.verdict();
    }
    // A card that went where it was asked to is spelled as it came, unless it says "low".
    return longer.map(
        result -> {
          List<Meld> results =
              move.isLow() ? validator.layOffs(meld, card) : ImmutableList.of(result);
          return spell(card, index, results, results.indexOf(result));
        });
  }

  @Override
  public void play(Steps steps, Play play) {
    int index = play.meldIndex();
    Meld before = steps.position().table().get(index).meld();
    Meld after = play.melds().get(0);
    steps.changeMeld(
        index,
        after,
        placeOf(play.card(), before, after),
        TableAccess.repays(steps.position(), index));
  }

  /** In a set, the card lies after its twins, and among the jokers if it is one. */
  private static int placeOf(Card card, Meld before, Meld after) {
    if (after.isRun()) {
      return after.rankAt(0) == before.rankAt(0) ? before.size() : 0;
    }
    boolean joker = after.jokerCount() > before.jokerCount();
    return after
        .cards()
        .subList(0, joker ? after.size() : after.size() - after.jokerCount())
        .lastIndexOf(card);
  }

  @Override
  public boolean goesOut(Position position, Play play) {
    return position.hand().size() == 1;
  }

  @Override
  public @Nullable Card nextDiscard(Position position, Play play) {
    return position.turn().owed().isEmpty() || TableAccess.repays(position, play.meldIndex())
        ? DiscardMove.after(position, Cards.of().plus(play.card()))
        : null;
  }
}
