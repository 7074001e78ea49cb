package dev.rummy.solver.internal;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.rummy.card.Cards;
import dev.rummy.meld.Meld;
import dev.rummy.meld.internal.MeldLister;

/**
 * The work that one call to the referee, or one search for a distance or a rearrangement, may still
 * do. Every search of the call draws on it, the solver's too. It counts work and not time, so a
 * ruling is the same on every machine.
 */
public final class CallBudget {
  /** For the splits of a hand, which always run to their end. */
  public static final CallBudget UNLIMITED = new CallBudget(false, 0);

  /** Less than a second of work on one core. */
  private static final long FOR_ONE_CALL = 20_000_000;

  /** A meld that is listed for a cover is also weighed, indexed and held in memory. */
  private static final int LISTED_MELD_FACTOR = 4;

  /** A kind of work. Its cost follows the time that it takes. */
  public enum Work {
    /** Trying one meld in the search for a cover. */
    CHOICE(1),
    /** Entering one state of that search. */
    COVER_STATE(5),
    /** Trying one card in a slot, in the search for a distance. */
    SLOT(6),
    /** Trying every shape for one card in that search, or putting a meld to the validator. */
    SHAPE(60),
    /** Making one meld, or taking one step towards it. */
    MELD(20),
    /** Taking one step towards an opening. */
    DRAFT(20),
    /** Entering one state of the search for a table by ranks. */
    RANK_STATE(20),
    /** Entering one state of the search for a table by melds. */
    TABLE_STATE(70),
    /** Asking a search on masks about a hand. */
    MASK_SEARCH(100),
    /** Spelling a move, or having a hook refuse one. */
    MOVE(100),
    /** Imagining the position after a move. */
    POSITION(100);

    private final int cost;

    Work(int cost) {
      this.cost = cost;
    }
  }

  /**
   * Ends every search that is under way. The referee then says {@code search-limit}, and the solver
   * throws.
   */
  public static final class Spent extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Spent() {
      super("the searches of this call have spent their budget", null, false, false);
    }
  }

  private final boolean limited;
  private long left;

  private CallBudget(boolean limited, long left) {
    this.limited = limited;
    this.left = left;
  }

  /** A full budget. */
  public static CallBudget forOneCall() {
    return forCalls(1);
  }

  /** As much as so many calls may spend. */
  public static CallBudget forCalls(int calls) {
    return new CallBudget(true, calls * FOR_ONE_CALL);
  }

  public boolean isLimited() {
    return limited;
  }

  public boolean isSpent() {
    return left < 0;
  }

  /** Pays for one piece of work, or throws {@link Spent}. */
  public void spend(Work work) {
    spend(work, 1);
  }

  /** Pays for so many pieces of work, or throws {@link Spent}. */
  public void spend(Work work, int count) {
    if (limited) {
      left -= (long) work.cost * count;
      if (isSpent()) {
        throw new Spent();
      }
    }
  }

  /** Pays for every meld of the hand, or throws {@link Spent} without listing more than it can. */
  public ImmutableList<Meld> listMelds(MeldLister lister, Cards hand) {
    if (!limited) {
      return lister.all(hand);
    }
    int affordable = (int) (Math.max(0, left) / Work.MELD.cost / LISTED_MELD_FACTOR);
    ImmutableList<Meld> melds = lister.upTo(hand, affordable);
    spend(Work.MELD, LISTED_MELD_FACTOR * (melds == null ? affordable + 1 : melds.size()));
    return requireNonNull(melds);
  }
}
