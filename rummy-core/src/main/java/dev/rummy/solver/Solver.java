package dev.rummy.solver;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldRules;
import dev.rummy.meld.MeldValidator;
import dev.rummy.meld.Requirement;
import dev.rummy.rules.Options;
import dev.rummy.solver.internal.Dispatch;
import dev.rummy.solver.internal.HandCheck;
import dev.rummy.solver.internal.Listings;
import dev.rummy.solver.internal.Openings;
import dev.rummy.solver.internal.Rules;
import dev.rummy.solver.internal.Split;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds the best split of a hand, exactly, under any options and hooks.
 *
 * <pre>{@code
 * Solver solver = Variants.joker51().solver();
 * Cards hand = Cards.parse("TS JS QS 6H 7H JK 2C");
 * solver.deadwood(hand);                      // 2
 * solver.partition(hand).melds();             // [6H 7H JK=8H, TS JS QS]
 * solver.bestOpening(hand).get().meldValue(); // 51
 * }</pre>
 *
 * <p>For its best split a hand has at most 32 cards, or any number if no card but the joker is
 * there twice or if every meld is a set. {@link #meldsUpTo} and the {@link #openings} take any
 * hand, and so does a search for a {@linkplain Requirement#withContract contract}. A larger one, or
 * one that the pack could not supply, is an {@link IllegalArgumentException}. Ties go by a fixed
 * order, whatever the order of the hand. No call affects another, so threads can share a solver.
 */
public final class Solver {
  static {
    Listings.install(solver -> solver.listings);
  }

  private final Rules rules;
  private final HandCheck check;
  private final Dispatch dispatch;
  private final SolverListings listings;

  /**
   * By the number of one more wild rank. Threads may race to fill it in, which is harmless: they
   * make equal, immutable solvers.
   */
  private final @Nullable Solver[] wilder = new Solver[Rank.KING.number() + 1];

  Solver(Dispatch dispatch) {
    this.rules = dispatch.rules();
    this.check = new HandCheck(rules.limits);
    this.dispatch = dispatch;
    this.listings = new SolverListings(dispatch);
  }

  /** The solver for the meld rules and hooks among these options. */
  public static Solver of(Options options) {
    return of(MeldValidator.of(options));
  }

  /** The solver that agrees with this validator. It builds its tables now, so keep it. */
  public static Solver of(MeldValidator validator) {
    return new Solver(Dispatch.of(Rules.of(validator)));
  }

  /** The same solver with one more rank wild, as for one deal. It shares this one's tables. */
  public Solver withWild(Rank rank) {
    if (rules.validator.options().get(MeldRules.WILD_RANKS).contains(checkNotNull(rank))) {
      return this;
    }
    Solver known = wilder[rank.number()];
    if (known == null) {
      known = new Solver(dispatch.withWild(rank));
      wilder[rank.number()] = known;
    }
    return known;
  }

  /** The validator whose melds and values this solver uses. */
  public MeldValidator meldValidator() {
    return rules.validator;
  }

  /** The least hand points that can be left outside melds. */
  public int deadwood(List<Card> hand) {
    int plain = dispatch.plainDeadwood(hand);
    return plain >= 0 ? plain : dispatch.deadwood(check.cards(hand));
  }

  /**
   * A split with the least deadwood. It leaves no joker loose that one of its melds has room for.
   */
  public Partition partition(List<Card> hand) {
    Cards cards = check.cards(hand);
    return new Partition(cards, requireNonNull(dispatch.leastDeadwood(cards, Requirement.none())));
  }

  /**
   * A split with the least deadwood when cards may also be laid off on the table's melds, one after
   * another. No joker is reclaimed.
   *
   * @throws IllegalArgumentException if the table has over 64 melds, or the pack could not supply
   *     both it and the hand
   */
  public Partition partition(List<Card> hand, List<Meld> table) {
    Cards cards = check.cards(hand);
    check.checkTable(cards, table);
    return table.isEmpty()
        ? partition(cards)
        : new Partition(cards, dispatch.withLayOffs(cards, table));
  }

  /** Of the splits that meet the requirement, one with the least deadwood; nothing if none does. */
  public Optional<Partition> partition(List<Card> hand, Requirement requirement) {
    Cards cards = checked(hand, requirement);
    return wrap(cards, dispatch.leastDeadwood(cards, requirement));
  }

  /** The legal opening of the highest value; nothing if the hand cannot open. */
  public Optional<Partition> bestOpening(List<Card> hand) {
    return bestOpening(hand, rules.validator.openingRequirement());
  }

  /** The one or more melds of the highest value that meet the requirement; nothing if none do. */
  public Optional<Partition> bestOpening(List<Card> hand, Requirement requirement) {
    Cards cards = checked(hand, requirement);
    return wrap(cards, dispatch.richest(cards, requirement));
  }

  private Cards checked(List<Card> hand, Requirement requirement) {
    return requirement.isContract() ? check.anySize(hand) : check.cards(hand);
  }

  private static Optional<Partition> wrap(Cards hand, @Nullable Split split) {
    return split == null ? Optional.empty() : Optional.of(new Partition(hand, split));
  }

  /**
   * Every choice of one or more melds that meets the requirement, once each and the richest first.
   * Each reading of a meld is another choice. They are found as they are asked for, since a hand
   * with jokers can hold millions.
   *
   * <p>A hand of over 32 cards with a twin, or with so many wild cards that it holds tens of
   * thousands of melds, still gets every opening in a fixed order, but not always the richest
   * first.
   */
  public Iterable<Partition> openings(List<Card> hand, Requirement requirement) {
    return listings.openings(
        new Openings.Question(
            check.anySize(hand), requirement, null, null, Openings.Order.RICHEST));
  }

  /**
   * Every reading of every meld in the hand, as {@link MeldValidator#melds} lists them, and within
   * its limit.
   */
  public ImmutableList<Meld> melds(List<Card> hand) {
    return dispatch.melds(check.cards(hand));
  }

  /** The {@link #melds} of a hand of any size, or nothing if there are more than so many. */
  public Optional<ImmutableList<Meld>> meldsUpTo(List<Card> hand, int most) {
    checkArgument(most >= 0, "the most melds to list cannot be %s", most);
    return Optional.ofNullable(dispatch.meldsUpTo(check.anySize(hand), most));
  }

  /** Those of the hand's {@link #melds} that are runs with no joker. */
  public ImmutableList<Meld> cleanRuns(List<Card> hand) {
    return dispatch.cleanRuns(check.cards(hand));
  }

  /** For each different card, in sorted order, the least deadwood of the hand without it. */
  public ImmutableMap<Card, Integer> deadwoodAfterDiscard(List<Card> hand) {
    Cards cards = check.cards(hand).sorted();
    ImmutableMap.Builder<Card, Integer> after = ImmutableMap.builderWithExpectedSize(cards.size());
    for (Card card : cards.distinct()) {
      after.put(card, dispatch.deadwood(cards.minus(card)));
    }
    return after.buildOrThrow();
  }

  /**
   * The cards that would lower the deadwood, sorted: each card of which the pack has more copies
   * than the hand, and with which the hand, one card larger, has less deadwood than it has now. A
   * card that only lengthens a meld, or is only cheaper than the discard, is not among them.
   */
  public Cards improvements(List<Card> hand) {
    Cards cards = check.cards(hand).sorted();
    int now = dispatch.deadwood(cards);
    if (now == 0) {
      return Cards.of();
    }
    List<Card> better = new ArrayList<>();
    for (int id = 0; id <= Card.JOKER.id(); id++) {
      Card card = Card.fromId(id);
      if (check.canSupply(cards, card) && dispatch.deadwood(cards.plusSorted(card)) < now) {
        better.add(card);
      }
    }
    return Cards.copyOf(better);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Solver that && meldValidator().equals(that.meldValidator());
  }

  @Override
  public int hashCode() {
    return meldValidator().hashCode();
  }

  @Override
  public String toString() {
    return "Solver" + meldValidator().options();
  }
}
