package dev.rummy.solver;

import dev.rummy.card.Card;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldValidator;
import dev.rummy.meld.internal.CardValues;
import java.util.List;
import java.util.function.ToIntFunction;

/** A figure for each {@link Choice}, and the most that any cards of the hand can add to it. */
final class Measure {
  private final ToIntFunction<Choice> ofChoice;
  private final Weights most;

  private Measure(Slots hand, ToIntFunction<Choice> ofChoice, int[] mostById) {
    int[] bySlot = new int[Long.SIZE];
    for (long rest = hand.all(); rest != 0; rest &= rest - 1) {
      bySlot[Long.numberOfTrailingZeros(rest)] = mostById[hand.first(rest).id()];
    }
    this.ofChoice = ofChoice;
    this.most = new Weights(bySlot);
  }

  /** The points that leave the hand. */
  static Measure handPoints(MeldValidator validator, Slots hand, List<Choice> choices) {
    long usable = 0;
    for (Choice choice : choices) {
      usable |= choice.slots();
    }
    int[] most = new int[Card.JOKER.id() + 1];
    for (Card card : hand.cards(usable)) {
      most[card.id()] = validator.handValue(card);
    }
    return new Measure(hand, Choice::handPoints, most);
  }

  /** The value of the new melds. */
  static Measure meldValue(CardValues values, Slots hand, List<Choice> choices) {
    int[] most = new int[Card.JOKER.id() + 1];
    for (Choice choice : choices) {
      Meld meld = choice.meld();
      for (int index = 0; choice.isNewMeld() && index < meld.size(); index++) {
        int id = meld.cards().get(index).id();
        most[id] = Math.max(most[id], valueAt(values, meld, index));
      }
    }
    return new Measure(hand, choice -> choice.isNewMeld() ? choice.meld().value() : 0, most);
  }

  private static int valueAt(CardValues values, Meld meld, int index) {
    if (meld.isRun()) {
      return values.inRun(meld.suit().get(), meld.rankAt(0).number() + index);
    }
    return meld.isJokerAt(index)
        ? values.jokerInSet(meld.rankAt(index))
        : values.inSet(meld.cards().get(index));
  }

  int of(Choice choice) {
    return ofChoice.applyAsInt(choice);
  }

  int atMost(long slots) {
    return most.sum(slots);
  }
}
