package dev.rummy.game;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.rummy.meld.Meld;
import dev.rummy.rules.Options;
import dev.rummy.score.RoundFacts;
import dev.rummy.score.RoundResult;
import dev.rummy.score.ScoreHook;
import dev.rummy.score.ScoreRules;
import org.jspecify.annotations.Nullable;

/**
 * How a round ended. A search can reach one without knowing the other hands, so it is scored in a
 * step of its own.
 *
 * @param declared the melds that were shown, where melds stay in hand
 * @param result null until the round has been {@link #score}d
 */
record Outcome(
    RoundFacts.Ending ending,
    RoundFacts.Rummy rummy,
    ImmutableList<Meld> declared,
    @Nullable RoundResult result) {

  static Outcome of(RoundFacts.Ending ending) {
    return new Outcome(ending, RoundFacts.Rummy.NONE, ImmutableList.of(), null);
  }

  static Outcome wentOut(RoundFacts.Rummy rummy, ImmutableList<Meld> declared) {
    return new Outcome(RoundFacts.Ending.WENT_OUT, rummy, declared, null);
  }

  /** Scores a position that has ended so, and turns face up the hands that were counted. */
  void score(Position position) {
    RoundFacts facts = commonFacts(position);
    for (int seat = 0; seat < position.seats.length; seat++) {
      facts = facts.withStanding(seat, standing(position, seat));
      facts = position.seats[seat].hasForfeited() ? facts.withForfeit(seat) : facts;
      if (isCounted(position, seat)) {
        facts = facts.withHeld(seat, position.hands[seat]);
        position.setHand(seat, position.hands[seat], position.hands[seat]);
      }
    }
    position.outcome = new Outcome(ending, rummy, declared, position.rules.scorer.score(facts));
  }

  private RoundFacts commonFacts(Position position) {
    RoundFacts facts =
        RoundFacts.of(position.seats.length, ending, position.current).withRummy(rummy);
    if (position.rules.declares && ending == RoundFacts.Ending.WENT_OUT) {
      facts = facts.withDeclaredMelds(Lists.transform(declared, Meld::toGroup));
    }
    facts = position.upcard == null ? facts : facts.withUpcard(position.upcard);
    return position.cut == null ? facts : facts.withWild(RoundRules.wildRankOf(position.cut));
  }

  private RoundFacts.Standing standing(Position position, int index) {
    Seat seat = position.seats[index];
    if (seat.isAbsent()) {
      return RoundFacts.Standing.ABSENT;
    } else if (seat.hasDropped()) {
      return seat.turnsPlayed() == 0
          ? RoundFacts.Standing.DROPPED_FIRST
          : RoundFacts.Standing.DROPPED_LATER;
    }
    boolean won = ending.isScored() && index == position.current;
    return won || seat.hasOpened() || position.rules.declares
        ? RoundFacts.Standing.PLAYED
        : RoundFacts.Standing.NEVER_OPENED;
  }

  /** Hands that are paid for by a flat sum stay face down, unless a score hook may want them. */
  private boolean isCounted(Position position, int seat) {
    if (!ending.isScored() || seat == position.current) {
      return ending == RoundFacts.Ending.WENT_OUT;
    }
    Options options = position.rules.variant.options();
    RoundFacts.Standing standing = standing(position, seat);
    if (standing != RoundFacts.Standing.NEVER_OPENED) {
      return standing == RoundFacts.Standing.PLAYED;
    }
    return options.get(ScoreRules.NEVER_OPENED) == ScoreRules.HAND
        || !options.hooks(ScoreHook.class).isEmpty();
  }
}
