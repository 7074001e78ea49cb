package dev.rummy.game;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.hash.HashCode;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.internal.Chain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Takes out of a position all that one seat may not know, and deals such cards back in. */
final class HiddenCards {
  /** The viewer who holds no hand. */
  static final int SPECTATOR = -1;

  private static final int MAX_SAMPLES = 20_000;

  /** For each size, a face-down stock. Its cards are all the same, and mean nothing. */
  private static final ImmutableList<Chain<Card>> FACE_DOWN =
      Stream.iterate(Chain.<Card>empty(), pile -> pile.plus(Card.JOKER))
          .limit(256)
          .collect(toImmutableList());

  private HiddenCards() {}

  static Position hide(Position position, int viewer) {
    Position seen = position.copy();
    for (int seat = 0; seat < seen.hands.length; seat++) {
      seen.hands[seat] = seat == viewer ? position.hands[seat] : position.seats[seat].knownCards();
    }
    seen.stock = FACE_DOWN.get(position.stock.size());
    seen.shuffleKey = Shuffle.NO_KEY;
    seen.turn = viewer == position.current ? position.turn : position.turn.asOthersSeeIt();
    return seen;
  }

  /** The cards of the pack that are in no hand, meld or discard pile of this position, nor cut. */
  static Cards unseen(Position seen) {
    return seen.rules.variant.pack().minus(faceUp(seen));
  }

  static List<Card> faceUp(Position position) {
    List<Card> cards = new ArrayList<>(position.discards.toList());
    Arrays.stream(position.hands).forEach(cards::addAll);
    position.table.forEach(meld -> cards.addAll(meld.cards()));
    if (position.cut != null) {
      cards.add(position.cut);
    }
    return cards;
  }

  /** A deal is drawn again if the player in turn could not have got there with that hand. */
  static Position sample(Position seen, Random random) {
    Cards unseen = unseen(seen);
    for (int tries = 0; tries < MAX_SAMPLES; tries++) {
      Position position = fill(seen, unseen, Shuffle.keyFrom(random));
      if (position.isOver() || Referee.hasMove(position)) {
        return position;
      }
    }
    throw new IllegalStateException(
        "none of " + MAX_SAMPLES + " deals lets seat " + seen.current + " finish its turn");
  }

  private static Position fill(Position seen, Cards unseen, HashCode key) {
    Position position = seen.copy();
    Cards cards = Shuffle.of(unseen, key);
    int next = 0;
    for (int seat = 0; seat < seen.hands.length; seat++) {
      int missing = seen.seats[seat].handSize() - seen.hands[seat].size();
      position.hands[seat] = seen.hands[seat].plus(cards.subList(next, next + missing)).sorted();
      next += missing;
    }
    position.stock = Chain.copyOf(cards.subList(next, cards.size()));
    position.shuffleKey = Shuffle.child(key, 0);
    return position;
  }
}
