package dev.rummy.meld;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Notation;
import dev.rummy.card.Rank;
import dev.rummy.card.Suit;
import dev.rummy.internal.Text;
import dev.rummy.meld.internal.MeldLimits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Cards that are put forward as a meld, in order, and not yet judged. A wild card may be
 * <em>pinned</em> to what it is to stand for.
 *
 * <pre>{@code
 * Group.parse("JK=3H JK=4H 5H"); // a run, where JK JK 5H would be three fives
 * Group.parse("5H JK=5 JK=5");   // a set, where 5H JK JK would be a run
 * }</pre>
 */
public final class Group {
  record Pin(Rank rank, @Nullable Suit suit) {
    String toText(Notation notation) {
      return "=" + (suit == null ? notation.letters(rank) : notation.letters(Card.of(rank, suit)));
    }
  }

  private final Cards cards;
  private final ImmutableMap<Integer, Pin> pins;

  private Group(Cards cards, ImmutableMap<Integer, Pin> pins) {
    this.cards = cards;
    this.pins = pins;
  }

  /** These cards, with no pins. */
  public static Group of(List<Card> cards) {
    return new Group(Cards.copyOf(cards), ImmutableMap.of());
  }

  /**
   * Reads cards as {@link Cards#parse} does. After a card may come {@code =} and the card or rank
   * that it stands for, as one word, or as two if the suit comes first.
   */
  public static Group parse(String text) {
    return parse(text, Notation.english());
  }

  /** Reads a group as {@link #parse(String)} does, with the cards and the pins in this notation. */
  public static Group parse(String text, Notation notation) {
    Text.checkLength(text, "a group of cards");
    return GroupText.parse(text, notation);
  }

  /**
   * Reads groups that are set apart by {@code |}. Commas, semicolons, slashes or "and" do so too,
   * if each part has at least three cards: {@code 7H, 8H, 9H} is one group, and {@code 7H 8H 9H, KC
   * KD KS} is two.
   */
  public static ImmutableList<Group> parseAll(String text) {
    return parseAll(text, Notation.english());
  }

  /**
   * Reads groups as {@link #parseAll(String)} does, with the cards and the pins in this notation.
   */
  public static ImmutableList<Group> parseAll(String text, Notation notation) {
    Text.checkLength(text, "a list of groups");
    return GroupText.parseAll(text, notation);
  }

  /** The cards of all these groups, in order. */
  public static Cards cardsOf(List<Group> groups) {
    if (groups.size() == 1) {
      return groups.get(0).cards;
    }
    List<Card> cards = new ArrayList<>(16);
    for (Group group : groups) {
      for (int index = 0; index < group.cards.size(); index++) {
        cards.add(group.cards.get(index));
      }
    }
    return Cards.copyOf(cards);
  }

  static Pin pinTo(Card card) {
    checkArgument(!card.isJoker(), "a card cannot be pinned to a joker");
    return new Pin(card.rank(), card.suit());
  }

  /** This group, with the card at this index standing for the given card. */
  public Group pin(int index, Card standsFor) {
    return pin(index, pinTo(standsFor));
  }

  /** This group, with the card at this index standing for a card of the given rank. */
  public Group pin(int index, Rank standsFor) {
    return pin(index, new Pin(checkNotNull(standsFor), null));
  }

  Group pin(int index, Pin pin) {
    checkArgument(index >= 0 && index < cards.size(), "there is no card %s to pin", index);
    checkArgument(
        index < MeldLimits.MELD_MAX, "no meld has more than %s cards", MeldLimits.MELD_MAX);
    ImmutableMap.Builder<Integer, Pin> more = ImmutableMap.builder();
    return new Group(cards, more.putAll(pins).put(index, pin).buildKeepingLast());
  }

  /** The cards, in the order given. */
  public Cards cards() {
    return cards;
  }

  /**
   * For each card of a meld that was read from this group, its index in the group. This tells an
   * app which of its own two 8♠, or two jokers, lies where. A run that the group spells, ascending
   * or descending, keeps that order.
   */
  public ImmutableList<Integer> positionsOf(Meld meld) {
    checkArgument(
        meld.cards().sorted().equals(cards.sorted()), "%s is not a reading of %s", meld, this);
    ImmutableList<Integer> given =
        IntStream.range(0, cards.size()).boxed().collect(toImmutableList());
    if (meld.isRun() && spells(meld, given)) {
      return given;
    } else if (meld.isRun()
        && meld.size() - meld.jokerCount() >= 2
        && spells(meld, given.reverse())) {
      return given.reverse();
    }
    List<Integer> free = new ArrayList<>(given);
    free.sort(Comparator.comparing(i -> !pins.containsKey(i)));
    ImmutableList.Builder<Integer> positions = ImmutableList.builder();
    for (int index = 0; index < meld.size(); index++) {
      int at = index;
      int found = Iterables.indexOf(free, i -> canLieAt(i, meld, at) && !isPinnedAway(i, meld, at));
      if (found < 0) {
        found = Iterables.indexOf(free, i -> canLieAt(i, meld, at));
      }
      checkArgument(found >= 0, "%s is not a reading of %s", meld, this);
      positions.add(free.remove(found));
    }
    return positions.build();
  }

  private boolean spells(Meld meld, List<Integer> order) {
    return IntStream.range(0, meld.size()).allMatch(at -> canLieAt(order.get(at), meld, at));
  }

  private boolean canLieAt(int index, Meld meld, int at) {
    return cards.get(index).equals(meld.cards().get(at)) && allows(index, meld.rankAt(at));
  }

  /** Whether the card's pin names another suit than its own, where the meld has it as itself. */
  private boolean isPinnedAway(int index, Meld meld, int at) {
    Pin pin = pinAt(index);
    return pin != null
        && pin.suit != null
        && !meld.isJokerAt(at)
        && pin.suit != cards.get(index).suit();
  }

  /** This group, with more cards after its last. */
  Group plus(Cards more) {
    return new Group(cards.plus(more), pins);
  }

  boolean hasPins() {
    return !pins.isEmpty();
  }

  @Nullable Pin pinAt(int index) {
    return pins.isEmpty() ? null : pins.get(index);
  }

  /** Whether the card at this index is free to be, or stand for, this rank. */
  boolean allows(int index, Rank rank) {
    Pin pin = pinAt(index);
    return pin == null || pin.rank == rank;
  }

  Cards pinnedCards() {
    return Cards.copyOf(Lists.transform(pins.keySet().asList(), cards::get));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Group that && cards.equals(that.cards) && pins.equals(that.pins);
  }

  @Override
  public int hashCode() {
    return cards.hashCode() * 31 + pins.keySet().hashCode();
  }

  /** The text that {@link #parseAll(String, Notation)} reads as this group. */
  public String toText(Notation notation) {
    return IntStream.range(0, cards.size())
        .mapToObj(i -> notation.letters(cards.get(i)) + pinText(i, notation))
        .collect(Collectors.joining(" "));
  }

  private String pinText(int index, Notation notation) {
    Pin pin = pinAt(index);
    return pin == null ? "" : pin.toText(notation);
  }

  /** The text that {@link #parse(String)} reads as this group. */
  @Override
  @JsonValue
  public String toString() {
    return toText(Notation.english());
  }
}
