package dev.rummy.meld.internal;

import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.meld.Group;
import dev.rummy.meld.Meld;
import dev.rummy.meld.Requirement;
import dev.rummy.rules.Violation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the rules of play have to say about an opening or a declaration whose cards are in order. A
 * variant or a round gives its validator one that asks the referee, so that the two cannot
 * disagree. Each default is the answer where the rules of play say nothing.
 */
public interface PlayJudge {
  PlayJudge NONE = new PlayJudge() {};

  /** What an opening must come to, given what the options alone ask. */
  default Requirement opening(Requirement usual) {
    return usual;
  }

  /** Whether melding these cards at once leaves so little in hand that no conditions apply. */
  default boolean waives(Cards melded) {
    return false;
  }

  /** Why these melds, which meet this requirement, cannot be put down; null if they can. */
  default @Nullable Violation refuseOpening(List<Group> melds, Requirement met) {
    return null;
  }

  /**
   * The richest opening that can be put down from a hand; no melds if there is none.
   *
   * @param richest the richest melds that meet the requirement, or none
   */
  default List<Meld> bestOpening(Cards hand, List<Meld> richest) {
    return richest;
  }

  /**
   * Why a hand that meets the requirement cannot be declared; null if it can.
   *
   * @param kept the hand after its discard
   * @param discard null if there is none, or it is not known
   * @param shown none for the best melds
   */
  default @Nullable Violation refuseDeclaration(
      Cards kept, @Nullable Card discard, List<Group> shown) {
    return null;
  }

  /** The judge for a validator that has been given this wild rank. */
  default PlayJudge withWild(Rank rank) {
    return this;
  }
}
