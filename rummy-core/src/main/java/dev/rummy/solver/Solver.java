package dev.rummy.solver;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldValidator;
import dev.rummy.meld.Requirement;
import dev.rummy.meld.internal.Pairs;
import dev.rummy.meld.internal.PlayJudge;
import dev.rummy.meld.internal.PlayRules;
import dev.rummy.meld.internal.ValidatorAccess;
import dev.rummy.rules.Options;
import dev.rummy.rules.Verdict;
import dev.rummy.rules.internal.Possibilities;
import dev.rummy.solver.internal.CallBudget;
import dev.rummy.solver.internal.Dispatch;
import dev.rummy.solver.internal.HandCheck;
import dev.rummy.solver.internal.Listings;
import dev.rummy.solver.internal.Solution;
import dev.rummy.solver.internal.SolverAccess;
import dev.rummy.solver.internal.SolverRules;
import dev.rummy.solver.internal.distance.Shapes;
import dev.rummy.solver.internal.rearrange.Rearrangement;
import dev.rummy.solver.internal.rearrange.Rearranger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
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
 *
 * <p>Where each deal has its own wild rank or opening, ask the solver of a round, or of a variant
 * that has been told those facts. A question whose answer depends on one that is not known is an
 * {@link IllegalStateException} that names the call to make.
 */
public final class Solver {
  static {
    SolverAccess.install(
        new SolverAccess() {
          @Override
          protected Solver withValidator(Solver solver, MeldValidator validator) {
            return new Solver(validator, solver.beforeDeal);
          }

          @Override
          protected Dispatch dispatch(Solver solver) {
            return solver.dispatch;
          }

          @Override
          protected Rearranger rearranger(Solver solver) {
            return solver.tables.rearranger;
          }
        });
  }

  /**
   * What is built once for one choice of wild ranks, and shared by the solvers of all its deals.
   */
  private static final class Tables {
    final Dispatch dispatch;
    final HandCheck check;
    final Rearranger rearranger;

    /** By the number of one more wild rank. Threads may race to fill it in, which is harmless. */
    private final @Nullable Tables[] wilder = new Tables[Rank.KING.number() + 1];

    /** Built when a distance is first asked for. Threads may race to do so, which is harmless. */
    private @Nullable Shapes shapes;

    Tables(Dispatch dispatch) {
      this.dispatch = dispatch;
      this.check = new HandCheck(dispatch.rules().limits);
      this.rearranger = new Rearranger(dispatch.rules().validator);
    }

    Shapes shapes() {
      Shapes known = shapes;
      if (known == null) {
        known = new Shapes(dispatch.rules().validator);
        shapes = known;
      }
      return known;
    }

    Tables withWild(Rank rank) {
      Tables known = wilder[rank.number()];
      if (known == null) {
        known = new Tables(dispatch.withWild(rank));
        wilder[rank.number()] = known;
      }
      return known;
    }
  }

  private final MeldValidator validator;
  private final Tables beforeDeal;
  private final Tables tables;
  private final HandCheck check;
  private final Dispatch dispatch;

  /** Null unless the deal makes a rank wild, and this solver has not been told which. */
  private final @Nullable Possibilities<Solver> untold;

  Solver(Dispatch dispatch) {
    this(dispatch.rules().validator, new Tables(dispatch));
  }

  private Solver(MeldValidator validator, Tables beforeDeal) {
    Rank wild = ValidatorAccess.get().facts(validator).wild();
    Possibilities<Rank> ranks = ValidatorAccess.get().untoldWild(validator);
    this.validator = validator;
    this.beforeDeal = beforeDeal;
    this.tables = wild == null ? beforeDeal : beforeDeal.withWild(wild);
    this.check = tables.check;
    this.dispatch = tables.dispatch;
    this.untold = ranks == null ? null : ranks.map(this::withWild);
  }

  /** The solver for the meld rules and hooks among these options. */
  public static Solver of(Options options) {
    return of(MeldValidator.of(options));
  }

  /** The solver that agrees with this validator. It builds its tables now, so keep it. */
  public static Solver of(MeldValidator validator) {
    Options rules = ValidatorAccess.get().rules(validator);
    Options plain = PlayRules.withoutDealsWild(rules);
    MeldValidator beforeDeal = plain.equals(rules) ? validator : MeldValidator.of(plain);
    return new Solver(validator, new Tables(Dispatch.of(SolverRules.of(beforeDeal))));
  }

  /**
   * The solver for a deal in which this rank is wild. Where each deal names a wild rank, a second
   * call names it anew; in other games each call adds one. It shares this one's tables.
   */
  public Solver withWild(Rank rank) {
    MeldValidator wilder = validator.withWild(rank);
    boolean ofDeal = ValidatorAccess.get().facts(wilder).wild() != null;
    return new Solver(wilder, ofDeal ? beforeDeal : tables.withWild(rank));
  }

  /** The validator whose melds and values this solver uses. */
  public MeldValidator meldValidator() {
    return validator;
  }

  /** The least hand points that can be left outside melds. */
  public int deadwood(List<Card> hand) {
    if (untold != null) {
      return untold.agreed(each -> each.deadwood(hand));
    }
    int plain = dispatch.plainDeadwood(hand);
    return plain >= 0 ? plain : dispatch.deadwood(check.cards(hand), CallBudget.UNLIMITED);
  }

  /**
   * A split with the least deadwood. It leaves no joker loose that one of its melds has room for.
   */
  public Partition partition(List<Card> hand) {
    if (untold != null) {
      return untold.agreed(each -> each.partition(hand));
    }
    Cards cards = check.cards(hand);
    return new Partition(
        cards,
        requireNonNull(dispatch.leastDeadwood(cards, Requirement.none(), CallBudget.UNLIMITED)));
  }

  /**
   * A split with the least deadwood when cards may also be laid off on the table's melds, one after
   * another. No joker is reclaimed.
   *
   * @throws IllegalArgumentException if the table has over 64 melds, or the pack could not supply
   *     both it and the hand
   */
  public Partition partition(List<Card> hand, List<Meld> table) {
    if (untold != null) {
      return untold.agreed(each -> each.partition(hand, table));
    }
    Cards cards = check.cards(hand);
    check.checkTable(cards, table);
    return table.isEmpty()
        ? partition(cards)
        : new Partition(cards, dispatch.withLayOffs(cards, table));
  }

  /**
   * Of the splits that meet the requirement, one with the least deadwood; nothing if none does.
   * Pairs come before melds, where the requirement allows them.
   */
  public Optional<Partition> partition(List<Card> hand, Requirement requirement) {
    if (untold != null) {
      return untold.agreed(each -> each.partition(hand, requirement));
    }
    Cards cards = checked(hand, requirement);
    List<Cards> pairs = requirement.allowsPairs() ? Pairs.of(validator, cards) : null;
    return pairs != null
        ? Optional.of(Partition.ofPairs(validator, cards, pairs))
        : wrap(cards, dispatch.leastDeadwood(cards, requirement, CallBudget.UNLIMITED));
  }

  /**
   * The legal opening of the highest value; nothing if the hand cannot open. Give the whole hand,
   * since some rules waive the conditions for one, or ask for a card to discard. Outside a round, a
   * hand of the size that a full table is dealt has yet to draw, and any other has drawn.
   */
  public Optional<Partition> bestOpening(List<Card> hand) {
    if (untold != null) {
      return untold.agreed(each -> each.bestOpening(hand));
    }
    Optional<Partition> richest = bestOpening(hand, validator.openingRequirement());
    PlayJudge judge = ValidatorAccess.get().judge(validator);
    if (judge == PlayJudge.NONE) {
      return richest;
    }
    List<Meld> legal =
        judge.bestOpening(
            Cards.copyOf(hand), richest.map(Partition::melds).orElse(ImmutableList.of()));
    return legal.isEmpty()
        ? Optional.empty()
        : Optional.of(
            richest
                .filter(split -> split.melds().equals(legal))
                .orElseGet(() -> Partition.of(validator, hand, legal)));
  }

  /** The hand's {@linkplain #bestOpening(List) best opening}, or what it lacks for one. */
  public Verdict<Partition> checkOpening(List<Card> hand) {
    return bestOpening(hand)
        .map(Verdict::valid)
        .orElseGet(() -> Verdict.refused(Shortfall.of(this, hand)));
  }

  /** The one or more melds of the highest value that meet the requirement; nothing if none do. */
  public Optional<Partition> bestOpening(List<Card> hand, Requirement requirement) {
    if (untold != null) {
      return untold.agreed(each -> each.bestOpening(hand, requirement));
    }
    Cards cards = checked(hand, requirement);
    return wrap(cards, dispatch.richest(cards, requirement));
  }

  private Cards checked(List<Card> hand, Requirement requirement) {
    return requirement.isContract() ? check.anySize(hand) : check.cards(hand);
  }

  private static Optional<Partition> wrap(Cards hand, @Nullable Solution split) {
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
    if (untold != null) {
      throw untold.missing().get();
    }
    Cards cards = check.anySize(hand);
    return Iterables.transform(
        new Listings(dispatch, CallBudget.UNLIMITED).openings(cards, requirement, null),
        solution -> new Partition(cards, solution));
  }

  /**
   * Every reading of every meld in the hand, as {@link MeldValidator#melds} lists them, and within
   * its limit.
   */
  public ImmutableList<Meld> melds(List<Card> hand) {
    if (untold != null) {
      return untold.agreed(each -> each.melds(hand));
    }
    return dispatch.melds(check.cards(hand));
  }

  /** The {@link #melds} of a hand of any size, or nothing if there are more than so many. */
  public Optional<ImmutableList<Meld>> meldsUpTo(List<Card> hand, int most) {
    if (untold != null) {
      return untold.agreed(each -> each.meldsUpTo(hand, most));
    }
    checkArgument(most >= 0, "the most melds to list cannot be %s", most);
    return Optional.ofNullable(dispatch.meldsUpTo(check.anySize(hand), most));
  }

  /** Those of the hand's {@link #melds} that are runs with no joker. */
  public ImmutableList<Meld> cleanRuns(List<Card> hand) {
    if (untold != null) {
      return untold.agreed(each -> each.cleanRuns(hand));
    }
    return dispatch.cleanRuns(check.cards(hand));
  }

  /** For each different card, in sorted order, the least deadwood of the hand without it. */
  public ImmutableMap<Card, Integer> deadwoodAfterDiscard(List<Card> hand) {
    if (untold != null) {
      return untold.agreed(each -> each.deadwoodAfterDiscard(hand));
    }
    Cards cards = check.cards(hand).sorted();
    ImmutableMap.Builder<Card, Integer> after = ImmutableMap.builderWithExpectedSize(cards.size());
    for (Card card : cards.distinct()) {
      after.put(card, dispatch.deadwood(cards.minus(card), CallBudget.UNLIMITED));
    }
    return after.buildOrThrow();
  }

  /**
   * The cards that would lower the deadwood, sorted: each card of which the pack has more copies
   * than the hand, and with which the hand, one card larger, has less deadwood than it has now. A
   * card that only lengthens a meld, or is only cheaper than the discard, is not among them.
   */
  public Cards improvements(List<Card> hand) {
    if (untold != null) {
      return untold.agreed(each -> each.improvements(hand));
    }
    Cards cards = check.cards(hand).sorted();
    int now = dispatch.deadwood(cards, CallBudget.UNLIMITED);
    if (now == 0) {
      return Cards.of();
    }
    List<Card> better = new ArrayList<>();
    for (int id = 0; id <= Card.JOKER.id(); id++) {
      Card card = Card.fromId(id);
      if (check.canSupply(cards, card)
          && dispatch.deadwood(cards.plusSorted(card), CallBudget.UNLIMITED) < now) {
        better.add(card);
      }
    }
    return Cards.copyOf(better);
  }

  /**
   * How far the hand is from meeting the requirement, when any other card of the pack may come.
   *
   * @see #distance(List, Requirement, List)
   */
  public Optional<Distance> distance(List<Card> hand, Requirement requirement) {
    return distance(hand, requirement, Cards.of());
  }

  /**
   * How many cards of the hand must be exchanged for it to meet the requirement, and which cards it
   * waits for; nothing if no exchange will do. Every hand meets {@link Requirement#none}.
   *
   * @param gone the cards that cannot come, one entry for each copy, and not those of the hand
   * @throws IllegalArgumentException if one pack could not supply both the hand and those cards
   * @throws SearchLimitException if a meld hook or a huge hand puts an exact answer out of reach
   */
  public Optional<Distance> distance(List<Card> hand, Requirement requirement, List<Card> gone) {
    if (untold != null) {
      throw untold.missing().get();
    }
    return Distance.of(tables.shapes(), hand, requirement, gone);
  }

  /**
   * The table that leaves the fewest points in hand, and then the fewest cards, when its melds may
   * be taken up and their cards put down in others. A joker on the table may take any new reading,
   * but no card goes back to the hand. The two may hold the whole pack.
   *
   * <p>The answer's {@link Partition#melds} are the whole new table: first the melds that stand, in
   * their old order, and then the new ones. No meld is taken up that could stand beside those. Its
   * {@link Partition#deadwood} stays in hand. Its positions count through the hand, and then on
   * through the cards of the table.
   *
   * @throws IllegalArgumentException if one pack could not supply both the hand and the table, or a
   *     meld is not one of these rules
   * @throws SearchLimitException if unusual rules for melds put an exact answer out of reach
   */
  public Partition rearrange(List<Card> hand, List<Meld> table) {
    return rearranged(hand, table, work -> tables.rearranger.fewestPoints(hand, table, work));
  }

  /**
   * The table that leaves the fewest cards in hand, and then the fewest points. In all else it is
   * like {@link #rearrange}.
   */
  public Partition rearrangeMostCards(List<Card> hand, List<Meld> table) {
    return rearranged(hand, table, work -> tables.rearranger.mostCards(hand, table, work));
  }

  private Partition rearranged(
      List<Card> hand, List<Meld> table, Function<CallBudget, Rearrangement> search) {
    if (untold != null) {
      throw untold.missing().get();
    }
    Rearrangement found =
        SearchLimitException.ifSpent(
            () -> search.apply(CallBudget.forOneCall()),
            "under these rules the table can be rearranged in too many ways to find the best");
    List<Card> all = new ArrayList<>(hand);
    table.forEach(meld -> all.addAll(meld.cards()));
    return new Partition(
        Cards.copyOf(all), new Solution(found.melds(), validator.handValue(found.left())));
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

  @JsonValue
  private Object refuseJson() {
    throw new UnsupportedOperationException("Solver has no JSON form");
  }
}
