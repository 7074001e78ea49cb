package dev.rummy.game.internal.referee;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Supplier;
import com.google.common.base.Suppliers;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.game.GameRules;
import dev.rummy.game.Move;
import dev.rummy.game.MoveHook;
import dev.rummy.game.OpeningHook;
import dev.rummy.game.internal.position.OpeningQuestion;
import dev.rummy.game.internal.position.Position;
import dev.rummy.game.internal.position.RoundRules;
import dev.rummy.game.internal.position.Settings;
import dev.rummy.game.internal.position.Suppositions;
import dev.rummy.meld.Group;
import dev.rummy.meld.Meld;
import dev.rummy.meld.Requirement;
import dev.rummy.meld.internal.DealFacts;
import dev.rummy.meld.internal.PlayJudge;
import dev.rummy.meld.internal.PlayRules;
import dev.rummy.rules.Options;
import dev.rummy.rules.Violation;
import dev.rummy.rules.internal.MeldRefusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers for a variant as the referee would at a full table where nobody has opened. */
public final class OutsideRound implements PlayJudge {
  private final Supplier<RoundRules> rules;
  private final DealFacts facts;

  OutsideRound(Supplier<RoundRules> rules, DealFacts facts) {
    this.rules = rules;
    this.facts = facts;
  }

  /** The judge for these options, which asks for their rules only when it must. */
  public static PlayJudge judge(Options options, Supplier<RoundRules> rules, DealFacts facts) {
    boolean hasSay =
        options.get(GameRules.OPENING_WAIVED_FOR_RUMMY)
            || PlayRules.needsLastDiscard(options)
            || !options.hooks(MoveHook.class).isEmpty()
            || !options.hooks(OpeningHook.class).isEmpty();
    return hasSay ? new OutsideRound(rules, facts) : PlayJudge.NONE;
  }

  private RoundRules rules() {
    return requireNonNull(rules.get());
  }

  private int seats() {
    return rules().variant.get(GameRules.PLAYERS_MAX);
  }

  @Override
  public Requirement opening(Requirement usual) {
    return OpeningQuestion.ask(
        rules().variant.options(), usual, Suppositions.deal(facts, seats()), 0);
  }

  private int dealt() {
    return Suppositions.deal(facts, seats()).handSize(rules().variant.options(), seats());
  }

  /**
   * The fewest cards that a player has to open with: those dealt, and the draw if one comes first.
   */
  private int smallestHand() {
    return dealt() + (rules().settings.playsOrDraws ? 0 : 1);
  }

  @Override
  public boolean waives(Cards melded) {
    return rules().settings.openingWaived && melded.size() >= dealt();
  }

  /** Where hands can grow, the melds may also come from one that they leave two cards of. */
  @Override
  public @Nullable Violation refuseOpening(List<Group> melds, Requirement met) {
    Settings settings = rules().settings;
    if (settings.declares) {
      return null;
    }
    int melded = Group.cardsOf(melds).size();
    if (met.everyCard() && melded < smallestHand()) {
      return MeldRefusal.LESS_THAN_A_HAND
          .violation()
          .withFigure("held", melded)
          .withFigure("needed", smallestHand());
    } else if (!rules().hooks.mayRefuse() && !settings.needsLastDiscard) {
      return null;
    }
    Position table = Suppositions.table(rules(), facts);
    int spare = smallestHand() - melded;
    Violation refusal = refusal(table, melds, spare);
    boolean handsGrow = rules().hooks.mayAct() || settings.reach > 1;
    return refusal != null && handsGrow && spare < 2 && refusal(table, melds, 2) == null
        ? null
        : refusal;
  }

  private static @Nullable Violation refusal(Position table, List<Group> melds, int spare) {
    Cards hand = Suppositions.withSpareCards(table, Group.cardsOf(melds), spare);
    return Staging.refusal(Suppositions.afterDraw(table, 0, hand), Move.meldAll(melds));
  }

  @Override
  public List<Meld> bestOpening(Cards hand, List<Meld> richest) {
    Settings settings = rules().settings;
    boolean leavesDiscard = richest.stream().mapToInt(Meld::size).sum() < hand.size();
    if (settings.declares
        || (leavesDiscard && !settings.openingWaived && !rules().hooks.mayRefuse())) {
      return richest;
    }
    Position table = Suppositions.table(rules(), facts);
    int toDraw = hand.size() == dealt() ? smallestHand() - dealt() : 0;
    Cards drawn = Suppositions.withSpareCards(table, hand, toDraw);
    return Staging.bestOpening(Suppositions.afterDraw(table, 0, drawn), hand, richest);
  }

  @Override
  public @Nullable Violation refuseDeclaration(
      Cards kept, @Nullable Card discard, List<Group> shown) {
    return discard != null && rules().settings.declares && rules().hooks.mayRefuse()
        ? Staging.refusal(
            Suppositions.afterDraw(Suppositions.table(rules(), facts), 0, kept.plus(discard)),
            Move.declare(discard))
        : null;
  }

  @Override
  public PlayJudge withWild(Rank rank) {
    return new OutsideRound(Suppliers.memoize(() -> rules().withWild(rank)), facts.withWild(null));
  }
}
