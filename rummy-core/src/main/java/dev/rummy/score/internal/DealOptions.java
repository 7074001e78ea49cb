package dev.rummy.score.internal;

import com.google.common.collect.Iterables;
import dev.rummy.game.ActionHook;
import dev.rummy.game.EffectHook;
import dev.rummy.game.FixedHandsHook;
import dev.rummy.game.GameRules;
import dev.rummy.game.internal.position.Deal;
import dev.rummy.game.internal.position.OpeningQuestion;
import dev.rummy.meld.MeldRules;
import dev.rummy.meld.Requirement;
import dev.rummy.rules.Hook;
import dev.rummy.rules.Option;
import dev.rummy.rules.Options;
import dev.rummy.score.RoundFacts;
import java.util.List;
import java.util.OptionalInt;

/**
 * What the options of play say about the cards at a round's end. They belong to the referee, a
 * layer above. A scorer that was built without a variant may not have them, and an option that is
 * not declared rules nothing out.
 */
public final class DealOptions {
  private final Options options;

  /** A reader of these options. */
  public DealOptions(Options options) {
    this.options = options;
  }

  /** The most players. */
  public OptionalInt mostPlayers() {
    return isDeclared(GameRules.PLAYERS_MAX)
        ? OptionalInt.of(options.get(GameRules.PLAYERS_MAX))
        : OptionalInt.empty();
  }

  /** How many cards each of this many players is dealt in the round of this number. */
  public OptionalInt handSize(int players, int round) {
    List<Integer> byRound = options.get(GameRules.DEAL_BY_ROUND);
    if (!byRound.isEmpty()) {
      return nthOrLast(byRound, round - 1);
    }
    return isDeclared(GameRules.DEAL_CARDS)
        ? nthOrLast(options.get(GameRules.DEAL_CARDS), Math.max(0, players - 2))
        : OptionalInt.empty();
  }

  /** What a seat had to open with in a round, as far as points and the hooks say. */
  public Requirement opening(RoundFacts facts, int seat) {
    Deal deal = new Deal(0, null, null, facts.roundNumber().getAsInt(), facts.totalsBefore().get());
    Requirement usual = Requirement.none().withPoints(options.get(MeldRules.OPENING_POINTS));
    return OpeningQuestion.ask(options, usual, deal, seat);
  }

  /** Whether nobody may drop out of a round. */
  public boolean barsDrops() {
    return is(GameRules.ROUND_DROP, false);
  }

  /** Whether a card is cut to name the wild rank. */
  public boolean cutsWild() {
    return options.get(GameRules.WILD_CUT);
  }

  /** Whether no card is cut to name a wild rank. */
  public boolean cutsNoWild() {
    return is(GameRules.WILD_CUT, false);
  }

  /** Whether a player's opening opens for their partner too. */
  public boolean sharesOpenings() {
    return options.get(GameRules.OPENING_SHARED);
  }

  /** Whether a player lays off only on the melds of their own side. */
  public boolean laysOffOnOwnSide() {
    return options.get(GameRules.LAY_OFF_OWN_SIDE);
  }

  /** Whether a hook can act on a round, and so set marks or make it go on. */
  public boolean hasEffects() {
    return Iterables.any(options.hooks(Hook.class), DealOptions::hasEffects);
  }

  private static boolean hasEffects(Hook hook) {
    return hook instanceof EffectHook || hook instanceof ActionHook;
  }

  /** Whether a turn plays or draws, so that hands grow and no card passes from one to another. */
  public boolean hasNoDiscards() {
    return options.get(GameRules.TURN_SHAPE) == GameRules.TurnShape.PLAY_OR_DRAW;
  }

  /** Whether a hand can grow past the cards that it was dealt and one drawn. */
  public boolean handsGrow() {
    return hasNoDiscards()
        || options.get(GameRules.DISCARD_REACH) != 1
        || Iterables.any(
            options.hooks(Hook.class),
            hook -> hook instanceof EffectHook && !(hook instanceof FixedHandsHook));
  }

  private <T> boolean is(Option<T> option, T value) {
    return options.get(option).equals(value) && isDeclared(option);
  }

  private boolean isDeclared(Option<?> option) {
    return options.declared().contains(option);
  }

  private static OptionalInt nthOrLast(List<Integer> numbers, int index) {
    return OptionalInt.of(numbers.get(Math.min(index, numbers.size() - 1)));
  }
}
