package dev.rummy.solver;

import dev.rummy.card.Card;
import dev.rummy.meld.MeldHook;
import dev.rummy.meld.MeldValidator;
import dev.rummy.meld.internal.CardValues;
import dev.rummy.meld.internal.MeldLimits;
import org.jspecify.annotations.Nullable;

/** All that the searches on masks work out once for a set of rules, whichever ranks are wild. */
final class MaskTables {

  final Shapes shapes;
  final CleanMelds clean;
  final Gains handPoints;
  final Gains cardCount;

  /** Null where a hook makes a meld's value depend on its suit, or a card worth nothing in it. */
  final @Nullable Gains meldValue;

  /** The cards that, when wild, count as much in hand as a joker, and so can be counted as one. */
  final long likeJokers;

  private MaskTables(MeldValidator validator, MeldLimits limits, CardValues values) {
    shapes = new Shapes(limits);
    clean = new CleanMelds(shapes, validator);
    Patterns patterns = new Patterns(shapes);
    handPoints = Gains.ofHandPoints(shapes, patterns, values);
    cardCount = Gains.ofCardCount(shapes, patterns);
    Gains worth = Gains.ofMeldValue(shapes, patterns, values);
    meldValue = worth.positiveAndAlikeInEverySuit() ? worth : null;
    int joker = values.inHand(Card.JOKER, true);
    long alike = 0;
    for (long rest = Bits.CARDS; rest != 0; rest &= rest - 1) {
      alike |= values.inHand(Bits.cardAt(rest), true) == joker ? Long.lowestOneBit(rest) : 0;
    }
    likeJokers = alike;
  }

  /** The tables, or null if masks cannot express these rules. */
  static @Nullable MaskTables of(MeldValidator validator, CardValues values) {
    MeldLimits limits = MeldLimits.of(validator.options());
    return Shapes.canExpress(limits) && validator.options().hooks(MeldHook.class).isEmpty()
        ? new MaskTables(validator, limits, values)
        : null;
  }
}
