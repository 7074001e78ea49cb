package dev.rummy.game;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.rummy.card.Card;
import dev.rummy.meld.Group;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldValidator;
import java.util.List;

/**
 * A move that its own rule accepts, as {@code legalMoves()} spells it.
 *
 * @param melds the melds that it puts down or shows, or the one that it makes of a table meld
 */
record Play(Move move, ImmutableList<Meld> melds) {
  static Play of(Move move) {
    return new Play(move, ImmutableList.of());
  }

  static Play of(Move move, Meld meld) {
    return new Play(move, ImmutableList.of(meld));
  }

  Card card() {
    return move.card().get();
  }

  int meldIndex() {
    return move.meldIndex().getAsInt();
  }

  /**
   * The meld as a move spells it: its cards as they lie, pinned only if that alone is not enough.
   */
  static Group spell(Meld meld, MeldValidator validator) {
    Group plain = Group.of(meld.cards());
    return meld.jokerCount() == 0 || validator.check(plain).get().equals(meld)
        ? plain
        : meld.toGroup();
  }

  static List<Group> spell(List<Meld> melds, MeldValidator validator) {
    return ImmutableList.copyOf(Lists.transform(melds, meld -> spell(meld, validator)));
  }
}
