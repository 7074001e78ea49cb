package dev.rummy.solver.internal;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.math.IntMath;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.meld.Meld;
import dev.rummy.meld.Requirement;
import dev.rummy.meld.internal.MeldLimits;
import dev.rummy.meld.internal.MeldLister;
import dev.rummy.solver.internal.cover.GeneralPath;
import dev.rummy.solver.internal.mask.ContractSearch;
import dev.rummy.solver.internal.mask.LargeSetSearch;
import dev.rummy.solver.internal.mask.MaskPath;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sends each question down the simplest path that is exact for it. This package's overview has the
 * table.
 */
public final class Dispatch {
  /**
   * Openings of equal value come in the order of the list of melds, so up to this many are listed.
   */
  private static final int MOST_FOR_TIES = 50_000;

  private static final int MOST_IF_THRIFTY = 20_000;

  /**
   * For a contract, sets alone or a large hand, past this many melds only those that are tried are
   * made.
   */
  private static final int MOST_WORTH_LISTING = 2_000;

  /** With more ways than this to choose one meld's wild cards, there are too many melds to list. */
  private static final int MOST_FILLINGS = 4_000;

  private final Rules rules;
  private final @Nullable MaskPath masks;
  private final @Nullable LargeSetSearch largeSets;
  private final @Nullable ContractSearch contracts;

  /**
   * The same rules less their meld hooks, if they have any. A hook can only take splits away, so
   * the best one there is the best here too, if the hooks allow it.
   */
  private final @Nullable Dispatch unhooked;

  private Dispatch(Rules rules, @Nullable MaskPath masks, @Nullable Dispatch unhooked) {
    this(rules, masks, LargeSetSearch.of(rules), ContractSearch.of(rules), unhooked);
  }

  private Dispatch(
      Rules rules,
      @Nullable MaskPath masks,
      @Nullable LargeSetSearch largeSets,
      @Nullable ContractSearch contracts,
      @Nullable Dispatch unhooked) {
    this.rules = rules;
    this.masks = masks;
    this.largeSets = largeSets;
    this.contracts = contracts;
    this.unhooked = unhooked;
  }

  public static Dispatch of(Rules rules) {
    return new Dispatch(
        rules, MaskPath.of(rules), rules.hooked ? of(rules.withoutMeldHooks()) : null);
  }

  /** Sends everything down the general path, to which tests hold the fast one. */
  public static Dispatch generalOnly(Rules rules) {
    return new Dispatch(rules, null, null, null, null);
  }

  public Rules rules() {
    return rules;
  }

  /** The same with one more rank wild. It shares the tables. */
  public Dispatch withWild(Rank rank) {
    Rules wilder = rules.withWild(rank);
    return new Dispatch(
        wilder,
        masks == null ? null : masks.with(wilder),
        unhooked == null ? null : unhooked.withWild(rank));
  }

  /** The least deadwood of a hand that is so plain that it needs no check; else -1. */
  public int plainDeadwood(List<Card> hand) {
    return masks == null ? -1 : masks.plainDeadwood(hand);
  }

  public int deadwood(Cards hand) {
    if (masks != null && masks.covers(hand)) {
      return masks.deadwood(hand);
    } else if (largeSets != null && largeSets.covers(hand)) {
      return largeSets.deadwood(hand);
    }
    return requireNonNull(leastDeadwood(hand, Requirement.none())).deadwood();
  }

  /** The split with the least deadwood, or null if none meets the requirement. */
  public @Nullable Split leastDeadwood(Cards hand, Requirement requirement) {
    if (Needs.outnumber(requirement, hand.size())) {
      return null;
    } else if (masks != null && masks.covers(hand, requirement)) {
      Split least = masks.leastDeadwood(hand, requirement);
      if (least == null || requirement.points() == 0 || least.value() >= requirement.points()) {
        return least;
      } else if (masks.coversValue(hand) && !masks.canOpen(hand, requirement)) {
        return null;
      }
    } else if (largeSets != null && largeSets.covers(hand) && Needs.askNoMeld(requirement)) {
      if (leavesTooMuch(hand, requirement)) {
        return null;
      }
      Split least = largeSets.leastDeadwood(hand);
      if (!requirement.everyCard() || least.size() == hand.size()) {
        return least;
      }
    } else if (unhooked != null) {
      Split least = unhooked.leastDeadwood(hand, requirement);
      if (least == null || rules.allow(least)) {
        return least;
      }
    } else if (requirement.isContract() && surelyCannotOpen(hand, requirement)) {
      return null;
    }
    GeneralPath general = generous(hand, requirement);
    return (requirement.points() == 0 ? general : general.exact()).leastDeadwood();
  }

  public Split withLayOffs(Cards hand, List<Meld> table) {
    Split least = unhooked == null ? null : unhooked.withLayOffs(hand, table);
    return least != null && rules.allow(least)
        ? least
        : GeneralPath.generous(rules, hand, table, Requirement.none()).withLayOffs();
  }

  /** The one or more richest melds that meet the requirement, or null if there are none. */
  public @Nullable Split richest(Cards hand, Requirement requirement) {
    if (Needs.outnumber(requirement, hand.size())) {
      return null;
    } else if (masks != null && masks.coversValue(hand, requirement)) {
      return masks.richest(hand, requirement);
    }
    ContractSearch contract = contractSearch(hand, requirement);
    if (contract != null) {
      return contract.richest(hand, requirement);
    } else if (unhooked != null) {
      Split richest = unhooked.richest(hand, requirement);
      if (richest == null || rules.allow(richest)) {
        return richest;
      }
    }
    return surelyCannotOpen(hand, requirement)
        ? null
        : GeneralPath.of(rules, hand, ImmutableList.of(), requirement).richest();
  }

  /** Whether counting or the fast path shows that the hand has no opening. */
  public boolean surelyCannotOpen(Cards hand, Requirement requirement) {
    if (Needs.outnumber(requirement, hand.size())
        || (requirement.everyCard()
            && rules.limits.setsOnly()
            && !rules.setsMayTakeAll(Tally.of(hand)))) {
      return true;
    } else if (unhooked != null) {
      return unhooked.surelyCannotOpen(hand, requirement);
    }
    ContractSearch contract = contractSearch(hand, requirement);
    if (contract != null) {
      return !contract.canOpen(hand, requirement);
    } else if (masks == null
        || !masks.covers(hand, requirement)
        || !HandCheck.isSmall(hand)
        || hasManyFillings(hand)) {
      return leavesTooMuch(hand, requirement);
    }
    return (Needs.limitLooseCards(requirement) && masks.leastDeadwood(hand, requirement) == null)
        || (masks.coversValue(hand) && !masks.canOpen(hand, requirement));
  }

  /**
   * Whether the search for large sets shows that any split leaves more than the requirement allows.
   */
  private boolean leavesTooMuch(Cards hand, Requirement requirement) {
    return Needs.limitLooseCards(requirement)
        && largeSets != null
        && largeSets.covers(hand)
        && largeSets.deadwood(hand) > (requirement.everyCard() ? 0 : requirement.maxDeadwood());
  }

  /** The openings of a hand that is not {@linkplain #surelyCannotOpen sure to have none}. */
  public Iterator<Split> openings(Openings.Question question) {
    Cards hand = question.hand();
    Requirement requirement = question.requirement();
    Rules sized = rules.within(requirement);
    ContractSearch contract = contractSearch(hand, requirement);
    if (contract != null) {
      return Openings.richestFirst(sized, question, meldsToTry(sized, question), contract);
    }
    if (masks == null || !HandCheck.isSmall(hand) || !masks.coversValue(hand, requirement)) {
      return generalOpenings(sized, question);
    }
    List<Meld> melds = meldsToTry(sized, question);
    return canBeRanked(question, melds)
        ? Openings.richestFirst(sized, question, melds, masks.oracle())
        : Openings.inAnyOrder(sized, question, melds, generous(hand, requirement).roughOracle());
  }

  private Iterator<Split> generalOpenings(Rules sized, Openings.Question question) {
    Requirement requirement = question.requirement();
    GeneralPath general = generous(question.hand(), requirement);
    Oracle.Rough rough = general.roughOracle();
    Needs needs = Needs.of(requirement, sized.limits, ImmutableList.of());
    if (!rough.canFinish(Tally.of(question.hand()), 0, needs, 0, requirement.points())) {
      return Collections.emptyIterator();
    }
    List<Meld> melds = meldsToTry(sized, question);
    return question.order() != Openings.Order.ANY && canBeRanked(question, melds)
        ? Openings.richestFirst(
            sized, question, melds, general.exact().oracle(takesFewMelds(requirement)))
        : Openings.inAnyOrder(sized, question, melds, rough);
  }

  /** Whether the richest openings can be found first, given the melds or null for too many. */
  private boolean canBeRanked(Openings.Question question, @Nullable List<Meld> melds) {
    return HandCheck.isSmall(question.hand())
        && (melds != null
            || (takesFewMelds(question.requirement()) && !hasManyFillings(question.hand())));
  }

  /** The hand's melds in the order in which openings try them; null if there are too many. */
  private @Nullable List<Meld> meldsToTry(Rules sized, Openings.Question question) {
    Cards hand = question.hand();
    if (hasManyFillings(hand)) {
      return null;
    } else if (HandCheck.isSmall(hand) && !takesFewMelds(question.requirement())) {
      return meldsUpTo(sized, hand, mostForTies(question));
    }
    List<Meld> melds = meldsUpTo(sized, hand, MOST_WORTH_LISTING);
    return melds == null
        ? null
        : ImmutableList.sortedCopyOf(Comparator.comparingInt(meld -> -meld.value()), melds);
  }

  /** The referee keeps a list for each card that is due, and for each way to meld a whole hand. */
  private static int mostForTies(Openings.Question question) {
    boolean oneOfMany = question.wanted() != null || question.requirement().everyCard();
    return switch (question.order()) {
      case RICHEST -> MOST_FOR_TIES;
      case THRIFTY -> oneOfMany ? MOST_WORTH_LISTING : MOST_IF_THRIFTY;
      case ANY -> MOST_WORTH_LISTING;
    };
  }

  private boolean takesFewMelds(Requirement requirement) {
    return requirement.isContract() || rules.limits.setsOnly();
  }

  private boolean hasManyFillings(Cards hand) {
    MeldLimits limits = rules.limits;
    int different = Long.bitCount(hand.bits(0) & limits.wild()) + Math.min(1, hand.jokerCount());
    int places =
        Math.min(
            MeldLister.MOST_PERMUTED, limits.maxJokers(Math.max(limits.runMax(), limits.setMax())));
    return different > 1 && IntMath.pow(different, places) > MOST_FILLINGS;
  }

  /** Every meld of the hand, or null if there are more than so many. */
  public @Nullable ImmutableList<Meld> meldsUpTo(Cards hand, int most) {
    return meldsUpTo(rules, hand, most);
  }

  private @Nullable ImmutableList<Meld> meldsUpTo(Rules sized, Cards hand, int most) {
    if (masks == null || !sized.equals(rules) || rules.limits.wildCount(hand) > 0) {
      return sized.lister.upTo(hand, most);
    }
    ImmutableList<Meld> melds = masks.cleanMelds(hand);
    return melds.size() <= most ? melds : null;
  }

  public ImmutableList<Meld> melds(Cards hand) {
    return masks != null && rules.limits.wildCount(hand) == 0
        ? masks.cleanMelds(hand)
        : rules.lister.all(hand);
  }

  public ImmutableList<Meld> cleanRuns(Cards hand) {
    return masks != null
        ? masks.cleanRuns(hand)
        : ImmutableList.copyOf(Iterables.filter(rules.lister.all(hand), Meld::isCleanRun));
  }

  private @Nullable ContractSearch contractSearch(Cards hand, Requirement requirement) {
    return contracts == null ? null : contracts.covering(hand, requirement);
  }

  private GeneralPath generous(Cards hand, Requirement requirement) {
    return GeneralPath.generous(rules, hand, ImmutableList.of(), requirement);
  }
}
