package dev.rummy.solver;

import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Suit;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldValidator;
import dev.rummy.meld.internal.MeldLimits;
import dev.rummy.solver.Choice.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Lists what can be done with a hand under meld hooks. A hook may look at any card of a meld, so
 * the validator judges each one, with each wild card in each place.
 */
final class HookedChoices {
  private final MeldValidator validator;
  private final Slots hand;
  private final List<Choice> found = new ArrayList<>();

  private HookedChoices(MeldValidator validator, Slots hand) {
    this.validator = validator;
    this.hand = hand;
  }

  /** Every chain of lay-offs, and every meld but the runs that are as good when cut in two. */
  static List<Choice> list(MeldValidator validator, Slots hand, List<Meld> table) {
    HookedChoices lister = new HookedChoices(validator, hand);
    for (int index = 0; index < table.size(); index++) {
      Choice untouched = Choice.ofLayOffs(Cards.of(), 0, 0, index, 0);
      lister.addLayOffs(untouched, table.get(index), index, new HashSet<>());
    }
    for (Meld meld : validator.melds(hand.cards(hand.all()))) {
      lister.addMeld(meld);
    }
    return lister.found;
  }

  private void addMeld(Meld meld) {
    if (!canBeCut(meld)) {
      Kind kind = Kind.of(meld.isRun(), meld.jokerCount());
      Cards cards = meld.cards();
      found.add(new Choice(cards, hand.of(cards), 0, kind, placeOf(meld, 0), meld.value(), 0, 0));
    }
  }

  private void addLayOffs(Choice chain, Meld meld, int index, Set<Meld> seen) {
    for (long rest = hand.all() & ~chain.slots(); rest != 0; ) {
      Card card = hand.first(rest);
      for (Meld longer : validator.layOffs(meld, card)) {
        if (seen.add(longer)) {
          int low = longer.rankAt(0) == meld.rankAt(0) ? 0 : 1 << chain.cards().size();
          long slots = chain.slots() | Long.lowestOneBit(rest);
          Choice next =
              Choice.ofLayOffs(chain.cards().plus(card), slots, 0, index, chain.lowEnds() | low);
          found.add(next);
          addLayOffs(next, longer, index, seen);
        }
      }
      rest &= ~hand.copies(card);
    }
  }

  private boolean canBeCut(Meld meld) {
    int size = meld.size();
    for (int cut = MeldLimits.MELD_MIN; meld.isRun() && cut <= size - MeldLimits.MELD_MIN; cut++) {
      int low = valueOfPart(meld, 0, cut);
      int high = low < 0 ? -1 : valueOfPart(meld, cut, size);
      if (high >= 0 && low + high >= meld.value()) {
        return true;
      }
    }
    return false;
  }

  /** The value of a stretch of a run as a run of its own, or -1 if it is none. */
  private int valueOfPart(Meld run, int from, int to) {
    return validator
        .asRun(run.cards().subList(from, to), placeOf(run, from))
        .map(Meld::value)
        .orElse(-1);
  }

  private static Card placeOf(Meld meld, int index) {
    return Card.of(meld.rankAt(index), meld.suit().orElse(Suit.CLUBS));
  }
}
