package dev.rummy.meld;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.meld.internal.CommonMelds;
import dev.rummy.meld.internal.DealFacts;
import dev.rummy.meld.internal.MeldLimits;
import dev.rummy.meld.internal.MeldLister;
import dev.rummy.meld.internal.Pairs;
import dev.rummy.meld.internal.PlayJudge;
import dev.rummy.meld.internal.PlayRules;
import dev.rummy.meld.internal.ValidatorAccess;
import dev.rummy.rules.Options;
import dev.rummy.rules.Verdict;
import dev.rummy.rules.Violation;
import dev.rummy.rules.internal.MeldRefusal;
import dev.rummy.rules.internal.MoveRefusal;
import dev.rummy.rules.internal.Possibilities;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Judges cards, with no game in sight: melds, lay-offs, reclaims, openings and declarations.
 *
 * <pre>{@code
 * MeldValidator validator = Variants.joker51().meldValidator();
 * validator.check(Cards.parse("5H JK 7H")).get().value();  // 18
 * validator.check(Cards.parse("8S 8S 8H")).violation().message();
 * // 8♠ appears twice; a set needs different suits
 * }</pre>
 *
 * <p>Cards may come in any order. Where jokers allow several readings, those that the order spells
 * come first: any order spells a set, and a run is spelled ascending or, given two natural cards,
 * descending. Then come the most natural cards, the highest value, a run before a set, and the
 * higher run. A {@link Group} can pin another reading.
 *
 * <p>Where each deal has its own wild rank or opening, ask the validator of a round, or of a
 * variant that has been told those facts. A question whose answer depends on one that is not known
 * is an {@link IllegalStateException} that names the call to make.
 */
public final class MeldValidator {
  static {
    ValidatorAccess.install(new ValidatorInternals());
  }

  private final MeldMaker maker;
  private final Requirement opening;
  private final MeldLister lister;
  private final QuickReader quick;
  private final boolean reclaims;

  /** By the number of one more wild rank. Threads may race to fill it in, which is harmless. */
  private final @Nullable MeldValidator[] wilder;

  /** The validator for these rules before a deal made a rank wild. */
  final MeldValidator beforeDeal;

  final @Nullable Possibilities<Rank> wildRanksOfDeals;
  final DealFacts facts;
  final PlayJudge judge;

  /** Null unless the deal makes a rank wild, and this validator has not been told which. */
  private final @Nullable Possibilities<MeldValidator> untold;

  private MeldValidator(MeldMaker maker, @Nullable MeldValidator beforeDeal, DealFacts facts) {
    this.maker = maker;
    this.opening =
        Requirement.none()
            .withPoints(maker.options.get(MeldRules.OPENING_POINTS))
            .withCleanRuns(maker.options.get(MeldRules.OPENING_CLEAN_RUN) ? 1 : 0);
    CommonMelds common = new CommonMelds(this);
    this.lister = new MeldLister(this, maker.limits, common);
    this.quick = new QuickReader(maker, common);
    this.reclaims = PlayRules.hasReclaims(maker.options);
    this.wilder = new MeldValidator[Rank.KING.number() + 1];
    this.beforeDeal = beforeDeal == null ? this : beforeDeal;
    this.wildRanksOfDeals = PlayRules.wildRanksOfDeals(maker.options);
    this.facts = facts;
    this.judge = PlayRules.judgeWithoutVariant(maker.options);
    this.untold = untold(wildRanksOfDeals, facts);
  }

  private MeldValidator(MeldValidator same, DealFacts facts, PlayJudge judge) {
    this.maker = same.maker;
    this.opening = same.opening;
    this.lister = same.lister;
    this.quick = same.quick;
    this.reclaims = same.reclaims;
    this.wilder = same.wilder;
    this.beforeDeal = same.beforeDeal;
    this.wildRanksOfDeals = same.wildRanksOfDeals;
    this.facts = facts;
    this.judge = judge;
    this.untold = untold(wildRanksOfDeals, facts);
  }

  private @Nullable Possibilities<MeldValidator> untold(
      @Nullable Possibilities<Rank> ranks, DealFacts known) {
    return ranks == null || known.wild() != null ? null : ranks.map(this::withWild);
  }

  /**
   * The validator for the {@link MeldRules}, meld hooks and value hooks among these options. Only
   * that of a variant or a round also knows what the rules of play make of an opening.
   */
  public static MeldValidator of(Options options) {
    return new MeldValidator(new MeldMaker(options), null, DealFacts.NONE);
  }

  /**
   * The validator for a deal in which this rank is wild. Where each deal names a wild rank, a
   * second call names it anew; in other games each call adds one. This is cheap.
   */
  public MeldValidator withWild(Rank rank) {
    PlayJudge told = judge.withWild(checkNotNull(rank));
    return wildRanksOfDeals == null
        ? new MeldValidator(wilder(rank), facts, told)
        : forDeal(facts.withWild(rank), told);
  }

  MeldValidator forDeal(DealFacts known, PlayJudge rulesOfPlay) {
    Rank wild = known.wild();
    return new MeldValidator(
        wild == null ? beforeDeal : beforeDeal.wilder(wild), known, rulesOfPlay);
  }

  private MeldValidator wilder(Rank rank) {
    MeldValidator known = wilder[rank.number()];
    if (known == null) {
      known =
          wildRanksOfDeals == null
              ? new MeldValidator(maker.withWild(rank), null, DealFacts.NONE)
              : new MeldValidator(maker.withWild(rank), this, DealFacts.NONE.withWild(rank));
      wilder[rank.number()] = known;
    }
    return known;
  }

  /** The options in force, wild ranks included. */
  public Options options() {
    return maker.options;
  }

  /** The whole pack, sorted. */
  public Cards pack() {
    List<Card> pack = new ArrayList<>();
    for (int id = 0; id <= Card.JOKER.id(); id++) {
      pack.addAll(Collections.nCopies(maker.limits.copiesOf(Card.fromId(id)), Card.fromId(id)));
    }
    return Cards.copyOf(pack);
  }

  /** Whether the card may stand for another: a printed joker, or one of a wild rank. */
  public boolean isWild(Card card) {
    if (untold != null) {
      return untold.agreed(each -> each.isWild(card));
    }
    return maker.isWild(card);
  }

  /** What the card counts when it is left in hand. */
  public int handValue(Card card) {
    if (untold != null) {
      return untold.agreed(each -> each.handValue(card));
    }
    return maker.handValue(card);
  }

  /** What the cards count when they are left in hand, melds or not. */
  public int handValue(List<Card> cards) {
    if (untold != null) {
      return untold.agreed(each -> each.handValue(cards));
    }
    int sum = 0;
    for (Card card : cards) {
      sum = Math.addExact(sum, maker.handValue(card));
    }
    return sum;
  }

  /** The meld that these cards make, in its preferred reading, or why they make none. */
  public Verdict<Meld> check(List<Card> cards) {
    if (untold != null) {
      return untold.agreed(each -> each.check(cards));
    }
    Cards given = Cards.copyOf(cards);
    if (!quick.canRead(given)) {
      return read(Group.of(given));
    }
    Meld meld = quick.preferred(given);
    return meld != null
        ? Verdict.valid(meld)
        : Verdict.refusedLazily(() -> read(Group.of(given)).violation());
  }

  /**
   * The meld that a group makes, in the preferred reading that fits its pins, or why it makes none.
   */
  public Verdict<Meld> check(Group group) {
    if (untold != null) {
      return untold.agreed(each -> each.check(group));
    }
    return group.hasPins() ? read(group) : check(group.cards());
  }

  private Verdict<Meld> read(Group group) {
    Cards cards = group.cards();
    if (cards.size() < MeldLimits.MELD_MIN) {
      return Verdict.refused(
          MeldRefusal.TOO_FEW_CARDS.of(cards).withFigure("needed", MeldLimits.MELD_MIN));
    }
    List<Meld> shapes = Readings.shapes(maker, group);
    for (Meld shape : shapes) {
      if (maker.allows(shape)) {
        Violation excess = maker.excess(cards);
        return excess == null ? Verdict.valid(shape) : Verdict.refused(excess);
      }
    }
    return shapes.isEmpty()
        ? Verdict.refusedLazily(() -> whyNoShape(group))
        : maker.judge(shapes.get(0));
  }

  private Violation whyNoShape(Group group) {
    Violation excess = maker.excess(group.cards());
    if (excess != null) {
      return excess;
    }
    return group.hasPins() && !Readings.shapes(maker, Group.of(group.cards())).isEmpty()
        ? MeldRefusal.WRONG_PIN.of(group.pinnedCards())
        : Diagnosis.of(maker, group.cards());
  }

  /**
   * Every reading of these cards, the preferred one first; none if they are no meld. Different wild
   * cards keep the order in which they were given.
   */
  public ImmutableList<Meld> readings(List<Card> cards) {
    return readings(Group.of(cards));
  }

  /** Every reading that fits the group's pins. */
  public ImmutableList<Meld> readings(Group group) {
    if (untold != null) {
      return untold.agreed(each -> each.readings(group));
    }
    return maker.excess(group.cards()) != null
        ? ImmutableList.of()
        : ImmutableList.copyOf(Iterables.filter(Readings.shapes(maker, group), maker::allows));
  }

  /** These cards, in this order, as the run whose lowest place is {@code first}, if they are. */
  public Optional<Meld> asRun(List<Card> cards, Card first) {
    if (untold != null) {
      return untold.agreed(each -> each.asRun(cards, first));
    }
    checkArgument(!first.isJoker(), "a run cannot start at the place of a joker");
    return ifAllowed(maker.run(Cards.copyOf(cards), first.suit(), first.rank().number()));
  }

  /** These cards as a set of this rank, if they are. */
  public Optional<Meld> asSet(List<Card> cards, Rank rank) {
    if (untold != null) {
      return untold.agreed(each -> each.asSet(cards, rank));
    }
    return ifAllowed(maker.set(Cards.copyOf(cards), rank));
  }

  private Optional<Meld> ifAllowed(@Nullable Meld meld) {
    return meld != null && maker.allows(meld) && maker.excess(meld.cards()) == null
        ? Optional.of(meld)
        : Optional.empty();
  }

  /**
   * Every reading of every meld in a hand, in a fixed order. Where more than four jokers lie in one
   * run, different wild cards are listed in sorted order only.
   *
   * @throws IllegalArgumentException if one pack could not supply the hand, or it holds over a
   *     million melds, as a large one with many wild cards may
   */
  public ImmutableList<Meld> melds(List<Card> hand) {
    if (untold != null) {
      return untold.agreed(each -> each.melds(hand));
    }
    return lister.all(fromOnePack(hand));
  }

  /** The meld with one more card, at the high end if it fits both. */
  public Verdict<Meld> layOff(Meld meld, Card card) {
    if (untold != null) {
      return untold.agreed(each -> each.layOff(meld, card));
    }
    return MeldChanges.layOff(maker, meld, card);
  }

  /** The run with one more card at its low end. */
  public Verdict<Meld> layOffLow(Meld meld, Card card) {
    if (untold != null) {
      return untold.agreed(each -> each.layOffLow(meld, card));
    }
    return MeldChanges.layOffLow(maker, meld, card);
  }

  /** Each meld that the card can make of this one: none, one, or the high end and then the low. */
  public ImmutableList<Meld> layOffs(Meld meld, Card card) {
    if (untold != null) {
      return untold.agreed(each -> each.layOffs(meld, card));
    }
    return MeldChanges.layOffs(maker, meld, card);
  }

  /**
   * The meld with this card in place of its joker; {@link Meld#jokerFor} is the card set free. It
   * is refused in a game that has no reclaim.
   */
  public Verdict<Meld> reclaim(Meld meld, Card card) {
    if (untold != null) {
      return untold.agreed(each -> each.reclaim(meld, card));
    }
    return reclaims
        ? MeldChanges.reclaim(maker, meld, card)
        : MoveRefusal.NOT_IN_THIS_GAME.verdict(card);
  }

  /** What a player's first melds must come to. */
  public Requirement openingRequirement() {
    return judge.opening(opening);
  }

  /**
   * How these groups stand as a player's first melds. They need not be finished. The validator of a
   * round knows the hand that they come from; any other takes it to be of the size that is dealt at
   * a full table, and one card drawn.
   */
  public Opening checkOpening(List<Group> groups) {
    if (untold != null) {
      return untold.agreed(each -> each.checkOpening(groups));
    }
    Opening staged =
        checkOpening(
            groups,
            judge.waives(Group.cardsOf(groups)) ? Requirement.none() : openingRequirement());
    Violation refusal = staged.isValid() ? judge.refuseOpening(groups, staged.requirement()) : null;
    return refusal == null
        ? staged
        : new Opening(staged.verdicts(), staged.requirement(), Verdict.refused(refusal));
  }

  /**
   * How these groups stand against any requirement. Each has its preferred reading, or under a
   * contract the first that makes the contract legal. The rest of the hand is not known here, so a
   * condition on loose cards counts as met.
   */
  public Opening checkOpening(List<Group> groups, Requirement requirement) {
    if (untold != null) {
      return untold.agreed(each -> each.checkOpening(groups, requirement));
    }
    ShownMelds shown = new ShownMelds(maker.limits, requirement, Cards.of(), 0);
    List<Verdict<Meld>> verdicts = new ArrayList<>(Lists.transform(groups, this::check));
    if (requirement.isContract() && maker.limits.canSupply(Group.cardsOf(groups))) {
      List<ImmutableList<Meld>> readings = new ArrayList<>(Lists.transform(groups, this::readings));
      readings.removeIf(List::isEmpty);
      Iterator<Meld> chosen = shown.choose(readings).iterator();
      verdicts.replaceAll(verdict -> verdict.isValid() ? Verdict.valid(chosen.next()) : verdict);
    }
    return new Opening(
        ImmutableList.copyOf(verdicts), requirement, together(groups, verdicts, shown));
  }

  private Verdict<ImmutableList<Meld>> together(
      List<Group> groups, List<Verdict<Meld>> verdicts, ShownMelds shown) {
    for (Verdict<Meld> verdict : verdicts) {
      if (!verdict.isValid()) {
        return Verdict.refused(verdict.violation());
      }
    }
    ImmutableList<Meld> melds = ImmutableList.copyOf(Lists.transform(verdicts, Verdict::get));
    Violation fault = maker.excess(Group.cardsOf(groups));
    fault = fault != null ? fault : shown.fault(melds);
    if (fault != null) {
      return Verdict.refused(fault);
    }
    return melds.isEmpty() ? MeldRefusal.NO_MELD.verdict() : Verdict.valid(melds);
  }

  /**
   * How a whole table stands while a player rearranges it: a verdict on each group, and the cards
   * that are missing. The groups need not be finished. The referee also asks whether the player
   * holds the new cards, and may play now.
   *
   * @param before the melds that were on the table
   * @param groups all that lies there now
   */
  public NewTable checkTable(List<Meld> before, List<Group> groups) {
    if (untold != null) {
      return untold.agreed(each -> each.checkTable(before, groups));
    }
    return new NewTable(this, maker.limits, before, groups);
  }

  /**
   * Whether showing these groups from this hand meets a requirement. Unpinned groups take whichever
   * readings make that true. Where it {@linkplain Requirement#orPairs allows pairs} and these are
   * shown, there are no melds.
   *
   * @throws IllegalArgumentException if the hand has over 32 cards, or one pack could not supply it
   */
  public Verdict<ImmutableList<Meld>> checkDeclaration(
      List<Card> hand, List<Group> groups, Requirement requirement) {
    if (untold != null) {
      return untold.agreed(each -> each.checkDeclaration(hand, groups, requirement));
    }
    checkArgument(
        hand.size() <= MeldLimits.HAND_MAX,
        "a hand has at most %s cards, not %s",
        MeldLimits.HAND_MAX,
        hand.size());
    Cards held = fromOnePack(hand);
    Cards shown = Group.cardsOf(groups);
    if (!shown.minus(held).isEmpty()) {
      return Verdict.refused(MeldRefusal.NOT_IN_HAND.of(shown.minus(held).distinct()));
    } else if (requirement.allowsPairs() && Pairs.areShown(groups)) {
      return checkPairs(groups, held.minus(shown));
    }
    List<ImmutableList<Meld>> readings = new ArrayList<>();
    for (Group group : groups) {
      ImmutableList<Meld> ofGroup = readings(group);
      if (ofGroup.isEmpty()) {
        return Verdict.refused(check(group).violation());
      }
      readings.add(ofGroup);
    }
    Cards loose = held.minus(shown);
    ShownMelds together = new ShownMelds(maker.limits, requirement, loose, handValue(loose));
    ImmutableList<Meld> melds = ImmutableList.copyOf(together.choose(readings));
    Violation fault = together.fault(melds);
    return fault == null ? Verdict.valid(melds) : Verdict.refused(fault);
  }

  private Verdict<ImmutableList<Meld>> checkPairs(List<Group> pairs, Cards loose) {
    for (Group pair : pairs) {
      if (!Pairs.isPair(this, pair)) {
        return Verdict.refused(MeldRefusal.NOT_A_PAIR.of(pair.cards()));
      }
    }
    return loose.isEmpty()
        ? Verdict.valid(ImmutableList.of())
        : Verdict.refused(MeldRefusal.LOOSE_CARDS.of(loose));
  }

  private Cards fromOnePack(List<Card> hand) {
    Cards cards = Cards.copyOf(hand);
    Violation excess = maker.excess(cards);
    if (excess != null) {
      throw new IllegalArgumentException(excess.message());
    }
    return cards;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MeldValidator that
        && options().equals(that.options())
        && facts.equals(that.facts);
  }

  @Override
  public int hashCode() {
    return options().hashCode();
  }

  @Override
  public String toString() {
    return "MeldValidator" + options();
  }

  @JsonValue
  private Object refuseJson() {
    throw new UnsupportedOperationException("MeldValidator has no JSON form");
  }
}
