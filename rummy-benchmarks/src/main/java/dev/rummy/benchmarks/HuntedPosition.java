package dev.rummy.benchmarks;

import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.game.GameRules;
import dev.rummy.game.GameState;
import dev.rummy.game.Setup;
import dev.rummy.game.Variant;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * The start of a turn of seat 0, for {@link SlowestTurns} to change a little at a time. Each other
 * seat holds one card, and the melds belong to the seats in rotation.
 */
record HuntedPosition(
    Variant rules,
    int players,
    int round,
    boolean opened,
    Cards hand,
    Cards pile,
    List<Meld> table) {
  /** A hand of a size that was dealt or, where hands can grow, of up to this many cards. */
  static HuntedPosition any(Variant rules, int mostCards, Random random) {
    int players = random.nextBoolean() ? 2 : Math.min(4, rules.get(GameRules.PLAYERS_MAX));
    int round = 1 + random.nextInt(11);
    HuntedPosition layout =
        new HuntedPosition(
            rules, players, round, random.nextBoolean(), Cards.of(), Cards.of(), List.of());
    for (int melds = random.nextInt(2) * random.nextInt(20); melds > 0; melds--) {
      layout = layout.withMeld(random);
    }
    List<Card> free = layout.free(random);
    // Wild cards and neighbouring ranks make the most melds, so some hands start with them.
    int ranks = 3 + random.nextInt(14);
    int shift = random.nextInt(13);
    free.sort(
        Comparator.comparing(
            card -> !card.isJoker() && (card.rank().number() + shift) % 13 >= ranks));
    int size = Math.min(free.size() - players - 1, 3 + random.nextInt(mostCards - 2));
    int pile = 1 + random.nextInt(Math.max(1, free.size() - size - players - 1));
    for (; size > 0; size--) {
      HuntedPosition dealt =
          layout.with(
              Cards.copyOf(free.subList(0, size)),
              Cards.copyOf(free.subList(size, size + pile)),
              layout.table);
      if (dealt.state().isPresent()) {
        return dealt;
      }
    }
    return any(rules, mostCards, random);
  }

  /** This position with one card or one meld changed. */
  HuntedPosition changed(Random random) {
    List<Card> free = free(random);
    Card card = free.isEmpty() ? anyOf(pile, random) : free.get(0);
    Card held = anyOf(hand, random);
    Card buried = anyOf(pile, random);
    return switch (random.nextInt(8)) {
      case 0 -> withMeld(random);
      case 1 -> with(hand, pile, table.subList(Math.min(1, table.size()), table.size()));
      case 2 -> with(hand, pile.minus(buried).plus(card), table);
      case 3 -> with(hand.minus(held).plus(buried), pile.minus(buried).plus(held), table);
      default -> with(hand.minus(held).plus(card), pile, table);
    };
  }

  /** The position, if the rules allow it. */
  Optional<GameState> state() {
    Setup setup = Setup.of(rules, players).round(round, Collections.nCopies(players, 0));
    List<Card> free = free(new Random(0));
    if (free.size() < players) {
      return Optional.empty();
    }
    setup.hand(0, hand).turnsPlayed(0, 9);
    if (rules.get(GameRules.TURN_SHAPE) != GameRules.TurnShape.PLAY_OR_DRAW) {
      setup.discards(pile);
    }
    for (int seat = 1; seat < players; seat++) {
      setup.hand(seat, free.subList(seat, seat + 1)).turnsPlayed(seat, 9);
    }
    for (int index = 0; index < table.size(); index++) {
      setup.meld(opened ? index % players : 1, table.get(index).toGroup());
    }
    if (rules.get(GameRules.WILD_CUT) || rules.get(GameRules.DEAL_INDICATOR)) {
      setup.cutCard(free.get(0));
    }
    try {
      return Optional.of(setup.build());
    } catch (IllegalArgumentException impossible) {
      return Optional.empty();
    }
  }

  private HuntedPosition withMeld(Random random) {
    List<Card> free = free(random);
    List<Meld> melds = new ArrayList<>();
    // The rules refuse a position with a meld that does not suit the deal's wild rank.
    boolean wildByDeal =
        rules.get(GameRules.WILD_CUT) || !rules.get(MeldRules.WILD_BY_ROUND).isEmpty();
    Variant dealt = wildByDeal ? rules.withWild(Rank.SEVEN) : rules;
    dealt
        .solver()
        .meldsUpTo(free.subList(0, Math.min(20, free.size())), 2_000)
        .ifPresent(melds::addAll);
    Collections.shuffle(melds, random);
    int size = 3 + random.nextInt(2) * random.nextInt(6);
    melds.removeIf(meld -> meld.size() > Math.max(size, rules.get(MeldRules.RUN_MIN)));
    List<Meld> more = new ArrayList<>(table);
    more.addAll(melds.subList(0, Math.min(1, melds.size())));
    return with(hand, pile, more);
  }

  private HuntedPosition with(Cards newHand, Cards newPile, List<Meld> newTable) {
    return new HuntedPosition(rules, players, round, opened, newHand, newPile, newTable);
  }

  /** The cards that lie nowhere yet and may be held, shuffled. */
  private List<Card> free(Random random) {
    Cards laid = Cards.copyOf(table.stream().flatMap(meld -> meld.cards().stream()).toList());
    List<Card> cards = new ArrayList<>(rules.pack().minus(hand).minus(pile).minus(laid));
    cards.removeAll(rules.get(MeldRules.CARDS_SET_ASIDE));
    Collections.shuffle(cards, random);
    return cards;
  }

  private static Card anyOf(Cards cards, Random random) {
    return cards.get(random.nextInt(cards.size()));
  }
}
