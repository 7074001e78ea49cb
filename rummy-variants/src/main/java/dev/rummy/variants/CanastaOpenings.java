package dev.rummy.variants;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Collections2;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.card.Suit;
import dev.rummy.game.GameRules;
import dev.rummy.game.Move;
import dev.rummy.game.PlayerView;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldHook;
import dev.rummy.meld.MeldRules;
import dev.rummy.meld.MeldValidator;
import dev.rummy.meld.Requirement;
import dev.rummy.rules.Options;
import dev.rummy.rules.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The openings of a canasta hand, the richest first.
 *
 * <p>The solver's richest openings of a large hand meld black threes, or leave no card to hold
 * without a canasta, in thousands of ways. This search never meets those. It chooses the wild cards
 * to meld, and then a set for one rank after another. A draft waits in a queue under the fewest
 * points that it must leave in hand, which is known exactly, so each leads to an opening.
 */
final class CanastaOpenings extends AbstractIterator<List<Meld>> {
  private static final int NO_WAY = 1_000_000_000;

  /** With two cards in hand or more, nobody is going out. */
  private static final int SEVERAL = 2;

  /** No card counts more. A wild card with no value of its own counts this until it is placed. */
  private static final int DEAREST = 1000;

  /**
   * The cards of one rank that go into its set, and what that leaves of them.
   *
   * @param room how many wild cards may join them
   * @param loss the points that a wild card loses by doing so
   */
  private record Part(
      Rank rank, Cards naturals, int cardsKept, int pointsKept, int room, int loss) {
    int pointsLost(int wild) {
      return pointsKept + wild * loss;
    }
  }

  /**
   * All that matters of a draft to the ranks that are still to come.
   *
   * @param next the index of the next rank
   * @param wild how many wild cards must yet be placed
   * @param kept how many cards the player will hold, up to {@link #SEVERAL}
   * @param lacking how many canastas the side still needs to go out
   * @param spare whether the one card that is kept might be laid off on any set
   * @param threes whether black threes are melded
   */
  private record Stage(int next, int wild, int kept, int lacking, boolean spare, boolean threes) {}

  /** Some sets. The last still lacks its wild cards if more are unplaced than its stage says. */
  private record Draft(
      @Nullable Draft before,
      Cards set,
      Cards unplaced,
      Stage stage,
      int points,
      int atLeast,
      int age) {}

  private final MeldValidator validator;
  private final PlayerView view;
  private final int canastaSize;
  private final boolean mustDiscard;
  private final int minimum;
  private final int handPoints;
  private final List<List<Part>> partsByRank = new ArrayList<>();
  private final Map<Stage, Integer> fewestPoints = new HashMap<>();
  private final Map<Cards, Meld> melds = new HashMap<>();
  private final PriorityQueue<Draft> queue =
      new PriorityQueue<>(
          Comparator.comparingInt(Draft::atLeast).thenComparingInt(draft -> -draft.age));
  private int drafts;

  private CanastaOpenings(PlayerView view, Cards wanted) {
    this.view = view;
    this.validator = view.solver().meldValidator();
    this.canastaSize = view.rules().get(Canasta.SIZE);
    this.mustDiscard =
        view.rules().get(GameRules.DISCARD_TO_GO_OUT) == GameRules.LastDiscard.REQUIRED;
    this.minimum = view.openingRequirement().points();
    this.handPoints = points(view.hand());
    CanastaSide side = CanastaSide.of(view);
    for (Rank rank : Rank.values()) {
      Cards held = held(card -> !validator.isWild(card) && card.rank() == rank);
      if (!held.isEmpty()) {
        partsByRank.add(rank == Rank.THREE ? 0 : partsByRank.size(), parts(held, wanted, side));
      }
    }
    Cards wild = held(validator::isWild);
    int pile = CanastaPile.earnedBy(view, Move.meld(view.hand())).size();
    int needed = AskPartner.saidNo(view) ? NO_WAY : side.canastasNeeded();
    for (Cards melded : choices(wild, wanted)) {
      int kept = pile + wild.size() - melded.size();
      offer(
          null,
          Cards.of(),
          melded,
          stage(0, melded.size(), kept, needed, kept == 1, false),
          points(wild) - points(melded));
    }
  }

  /**
   * The openings that hold the wanted cards, unless the rules are too unusual to go by counting.
   */
  static Optional<Iterable<List<Meld>>> of(PlayerView view, Cards wanted) {
    Options options = view.rules().options();
    boolean usual =
        options.hooks(MeldHook.class).isEmpty()
            && !options.get(MeldRules.WILD_NATURAL)
            && setsCountTheirCards(view.solver().meldValidator())
            && view.openingRequirement().withPoints(0).equals(Requirement.none());
    return usual ? Optional.of(() -> new CanastaOpenings(view, wanted)) : Optional.empty();
  }

  private static boolean setsCountTheirCards(MeldValidator validator) {
    for (Rank rank : Rank.values()) {
      List<Card> cards = allSuits(rank);
      // Two sets of three cover the suits, even where a set may be no longer.
      for (List<Card> set : ImmutableList.of(cards.subList(0, 3), cards.subList(1, 4))) {
        Verdict<Meld> meld = validator.check(set);
        if (meld.isValid() && meld.get().value() != points(validator, set)) {
          return false;
        }
      }
    }
    return true;
  }

  private static List<Card> allSuits(Rank rank) {
    return Lists.transform(Arrays.asList(Suit.values()), suit -> Card.of(rank, suit));
  }

  private Cards held(Predicate<Card> test) {
    return Cards.copyOf(Collections2.filter(view.hand(), test::test));
  }

  private int points(Cards cards) {
    return points(validator, cards);
  }

  /** What the cards would count in sets. */
  private static int points(MeldValidator validator, List<Card> cards) {
    int points = 0;
    for (Card card : cards) {
      points += points(validator, card);
    }
    return points;
  }

  private static int points(MeldValidator validator, Card card) {
    Options options = validator.options();
    if (validator.isWild(card)) {
      return options.get(MeldRules.JOKER_OWN_VALUE) ? validator.handValue(card) : DEAREST;
    }
    return card.rank() == Rank.ACE ? options.get(MeldRules.ACE_IN_SET) : validator.handValue(card);
  }

  /** Having no suit, such a wild card counts the least that a card of the rank does. */
  private int lossIn(Rank rank) {
    return view.rules().get(MeldRules.JOKER_OWN_VALUE)
        ? 0
        : DEAREST
            - Collections.min(Lists.transform(allSuits(rank), card -> points(validator, card)));
  }

  /** Each choice among some sorted cards that holds those of them which are wanted. */
  private static List<Cards> choices(Cards cards, Cards wanted) {
    List<Cards> choices = new ArrayList<>(ImmutableList.of(Cards.of()));
    for (Card card : cards.distinct()) {
      List<Cards> longer = new ArrayList<>();
      for (Cards choice : choices) {
        for (int copies = wanted.contains(card) ? 1 : 0; copies <= cards.count(card); copies++) {
          longer.add(choice.plus(Collections.nCopies(copies, card)));
        }
      }
      choices = longer;
    }
    return choices;
  }

  /** The pile is frozen for a side that has not opened, so its top card needs two of its rank. */
  private List<Part> parts(Cards held, Cards wanted, CanastaSide side) {
    Rank rank = held.get(0).rank();
    Optional<Card> taken = view.turn().takenCard().filter(held::contains);
    boolean repeatsSuits = view.rules().get(MeldRules.SET_REPEAT_SUITS);
    int loss = lossIn(rank);
    List<Part> parts = new ArrayList<>();
    for (Cards naturals : choices(held, taken.map(wanted::plus).orElse(wanted))) {
      int room = naturals.isEmpty() ? 0 : side.roomForWild(rank.number(), naturals.size());
      boolean suitsFit = repeatsSuits || naturals.distinct().size() == naturals.size();
      if (room >= 0 && suitsFit && (!taken.isPresent() || naturals.size() >= 3)) {
        parts.add(
            new Part(
                rank,
                naturals,
                held.size() - naturals.size(),
                points(held) - points(naturals),
                room,
                loss));
      }
    }
    return parts;
  }

  private static Stage stage(
      int next, int wild, int kept, int lacking, boolean spare, boolean threes) {
    return kept >= SEVERAL
        ? new Stage(next, wild, SEVERAL, 0, false, threes)
        : new Stage(next, wild, kept, Math.max(0, lacking), spare, threes);
  }

  /** A last card that is laid off may complete a canasta, though not in time for black threes. */
  private Stage after(Stage stage, Part part, int wild) {
    int size = part.naturals.size() + wild;
    boolean threes = stage.threes || (part.rank == Rank.THREE && size > 0);
    boolean oneShort = size == canastaSize - 1 && !threes;
    boolean usesSpare =
        oneShort && stage.spare && (wild < part.room || view.turn().takenCard().isPresent());
    boolean canasta = size >= canastaSize || usesSpare || (oneShort && part.cardsKept == 1);
    return stage(
        stage.next + 1,
        stage.wild - wild,
        stage.kept + part.cardsKept,
        stage.lacking - (canasta ? 1 : 0),
        stage.spare && !usesSpare,
        threes);
  }

  private static int fewestWild(Part part) {
    return part.naturals.isEmpty()
        ? 0
        : Math.max(0, CanastaSide.SMALLEST_MELD - part.naturals.size());
  }

  /** The fewest points that the ranks from this stage on can leave in hand. */
  private int fewestPoints(Stage stage) {
    if (stage.threes && stage.kept == SEVERAL) {
      return NO_WAY;
    } else if (stage.next == partsByRank.size()) {
      return stage.wild == 0 && stage.lacking == 0 && !(mustDiscard && stage.kept == 0)
          ? 0
          : NO_WAY;
    }
    Integer known = fewestPoints.get(stage);
    if (known != null) {
      return known;
    }
    int fewest = NO_WAY;
    for (Part part : Lists.reverse(partsByRank.get(stage.next))) {
      int most = part.pointsKept < fewest ? Math.min(part.room, stage.wild) : -1;
      for (int wild = fewestWild(part); wild <= most; wild++) {
        fewest = Math.min(fewest, part.pointsLost(wild) + fewestPoints(after(stage, part, wild)));
      }
    }
    fewestPoints.put(stage, fewest);
    return fewest;
  }

  /**
   * Queues a draft, unless it leads nowhere. Only a whole hand may be worth less than the minimum.
   */
  private void offer(@Nullable Draft before, Cards set, Cards unplaced, Stage stage, int points) {
    int atLeast = points + fewestPoints(stage);
    if (atLeast < NO_WAY && (handPoints - atLeast >= minimum || mayBeWaived(stage))) {
      queue.add(new Draft(before, set, unplaced, stage, points, atLeast, drafts++));
    }
  }

  private boolean mayBeWaived(Stage stage) {
    return stage.kept < SEVERAL && view.rules().get(GameRules.OPENING_WAIVED_FOR_RUMMY);
  }

  @Override
  protected @Nullable List<Meld> computeNext() {
    for (Draft draft = queue.poll(); draft != null; draft = queue.poll()) {
      if (draft.unplaced.size() > draft.stage.wild) {
        addWildCard(draft);
      } else if (draft.stage.next < partsByRank.size()) {
        addSet(draft);
      } else {
        List<Meld> opening = meldsOf(draft);
        if (!opening.isEmpty()) {
          return opening;
        }
      }
    }
    return endOfData();
  }

  private void addSet(Draft draft) {
    for (Part part : partsByRank.get(draft.stage.next)) {
      for (int wild = fewestWild(part); wild <= Math.min(part.room, draft.stage.wild); wild++) {
        offer(
            draft,
            part.naturals,
            draft.unplaced,
            after(draft.stage, part, wild),
            draft.points + part.pointsLost(wild));
      }
    }
  }

  /** A set's wild cards are added in sorted order, so that each choice of them is made once. */
  private void addWildCard(Draft draft) {
    Card last = draft.set.get(draft.set.size() - 1);
    for (Card card : draft.unplaced.distinct()) {
      if (!validator.isWild(last) || card.compareTo(last) >= 0) {
        offer(
            draft.before,
            draft.set.plus(card),
            draft.unplaced.minus(card),
            draft.stage,
            draft.points);
      }
    }
  }

  private List<Meld> meldsOf(Draft last) {
    ImmutableList.Builder<Meld> opening = ImmutableList.builderWithExpectedSize(partsByRank.size());
    for (Draft draft = last; draft != null; draft = draft.before) {
      if (!draft.set.isEmpty()) {
        opening.add(melds.computeIfAbsent(draft.set, set -> validator.check(set).get()));
      }
    }
    return opening.build().reverse();
  }
}
