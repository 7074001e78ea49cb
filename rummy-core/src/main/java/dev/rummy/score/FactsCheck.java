package dev.rummy.score;

import dev.rummy.card.Cards;
import dev.rummy.internal.Defects;
import dev.rummy.internal.Text;
import dev.rummy.rules.Options;
import dev.rummy.score.RoundFacts.Standing;
import java.util.OptionalInt;

/** Refuses facts that no round could have ended with, naming every defect. */
final class FactsCheck {
  private FactsCheck() {}

  static void check(RoundFacts facts, Options options, Cards pack) {
    Defects defects = new Defects();
    Cards held = Cards.of();
    for (int seat = 0; seat < facts.players(); seat++) {
      held = held.plus(facts.heldCards(seat).orElse(Cards.of()));
      if (facts.endedBy().equals(OptionalInt.of(seat))) {
        checkEnder(facts, seat, options, defects);
      } else {
        checkOther(facts, seat, options, defects);
      }
    }
    Cards excess = held.minus(pack).distinct();
    defects.addIf(!excess.isEmpty(), "the hands hold more of %s than the pack does", excess);
    boolean wentOut = facts.ending() == RoundFacts.Ending.WENT_OUT;
    defects.addIf(
        !wentOut && facts.rummy() != RoundFacts.Rummy.NONE,
        "nobody went out, so there is no rummy");
    defects.addIf(
        facts.declaredMelds().isPresent()
            && !(wentOut
                && declares(options)
                && facts.heldCards(facts.endedBy().getAsInt()).isPresent()),
        "melds can be shown only with the cards of a player who declared");
    defects.throwIfAny("this round cannot be scored");
  }

  private static void checkEnder(RoundFacts facts, int seat, Options options, Defects defects) {
    defects.addIf(facts.hasForfeited(seat), "seat %s both won and forfeited", seat);
    Standing standing = facts.standing(seat);
    boolean wentOut = facts.ending() == RoundFacts.Ending.WENT_OUT;
    defects.addIf(
        wentOut ? standing != Standing.PLAYED : !standing.stayed(),
        "seat %s won, so it cannot be %s",
        seat,
        Text.word(standing));
    boolean holds =
        !facts.heldCards(seat).orElse(Cards.of()).isEmpty() || facts.heldPoints(seat).orElse(0) > 0;
    defects.addIf(
        holds && wentOut && !declares(options), "seat %s went out, so it holds nothing", seat);
  }

  private static void checkOther(RoundFacts facts, int seat, Options options, Defects defects) {
    Standing standing = facts.standing(seat);
    boolean entered = facts.heldCards(seat).isPresent() || facts.heldPoints(seat).isPresent();
    boolean stayed = standing.stayed();
    boolean flat =
        standing == Standing.NEVER_OPENED
            && options.get(ScoreRules.NEVER_OPENED) != ScoreRules.HAND;
    defects.addIf(
        facts.ending().isScored() && stayed && !flat && !entered,
        "what seat %s held is missing",
        seat);
    defects.addIf(
        standing == Standing.ABSENT && (entered || facts.hasForfeited(seat)),
        "seat %s is out of the match, so it has no hand",
        seat);
    defects.addIf(
        facts.ending() == RoundFacts.Ending.LAST_LEFT && stayed && !facts.hasForfeited(seat),
        "seat %s neither dropped nor forfeited, so the winner was not the last one left",
        seat);
  }

  static boolean declares(Options options) {
    return options.get(ScoreRules.ROUND_END) == ScoreRules.RoundEnd.DECLARE;
  }
}
