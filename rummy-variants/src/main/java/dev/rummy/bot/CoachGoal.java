package dev.rummy.bot;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.rummy.bot.Arrangement.Goal;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.game.GameRules;
import dev.rummy.game.Line;
import dev.rummy.game.Move;
import dev.rummy.game.PlayerView;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldRules;
import dev.rummy.meld.MeldValidator;
import dev.rummy.meld.Requirement;
import dev.rummy.solver.Distance;
import dev.rummy.solver.Partition;
import dev.rummy.solver.SearchLimitException;
import dev.rummy.solver.Solver;
import dev.rummy.variants.Canasta;
import dev.rummy.variants.HouseRules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What one seat is working towards in one view, and what the rules let it do about that. */
final class CoachGoal {
  /** How many openings of a hand that is too large to split are put to the referee. */
  private static final int OPENINGS_TRIED = 20;

  final PlayerView view;
  final Solver solver;
  final MeldValidator validator;
  final Goal kind;
  final Requirement requirement;

  /** The cards that may yet come: those unseen, and the discards that can be taken now. */
  final Cards live;

  /** The melds that the seat may add to. */
  final List<Meld> table;

  private final boolean opened;

  private CoachGoal(PlayerView view, Goal kind, Cards live) {
    int seat = view.seat().getAsInt();
    this.view = view;
    this.solver = view.solver();
    this.validator = solver.meldValidator();
    this.kind = kind;
    this.requirement =
        switch (kind) {
          case OPEN -> view.openingRequirement();
          case DECLARE -> view.declarationRequirement();
          case GO_OUT ->
              (view.rules().get(GameRules.OPENING_WAIVED_FOR_RUMMY)
                      ? Requirement.none()
                      : view.openingRequirement())
                  .withEveryCard();
        };
    this.live = live;
    this.opened = view.seats().get(seat).hasOpened();
    boolean reaches =
        view.openingRequirement().equals(Requirement.none())
            && (opened || !view.rules().get(HouseRules.AFTER_OWN_MELD));
    this.table =
        reaches
            ? ImmutableList.copyOf(
                Lists.transform(GameTraits.meldsOpenTo(view, seat), view.table()::get))
            : ImmutableList.of();
  }

  static CoachGoal of(PlayerView view) {
    boolean mustOpen = !view.openingRequirement().equals(Requirement.none());
    return GameTraits.declares(view) || mustOpen
        ? new CoachGoal(view, GameTraits.declares(view) ? Goal.DECLARE : Goal.OPEN, live(view))
        : goingOut(view);
  }

  /** The goal of emptying the hand, even if the seat has yet to open. */
  static CoachGoal goingOut(PlayerView view) {
    return new CoachGoal(view, Goal.GO_OUT, live(view));
  }

  /** The goal by which moves are compared: going out, for a hand that can open when it likes. */
  static CoachGoal toCompare(PlayerView view) {
    CoachGoal present = of(view);
    boolean beyond =
        present.kind == Goal.OPEN
            && !present.requirement.isContract()
            && present.ready().isPresent();
    return beyond ? goingOut(view) : present;
  }

  private static Cards live(PlayerView view) {
    int depth = view.legalMoves(Move.Kind.TAKE).stream().mapToInt(Move::depth).max().orElse(0);
    return view.unseenCards().plus(Lists.reverse(view.discards()).subList(0, depth));
  }

  /** This goal, once the discards can no longer be taken. */
  CoachGoal withoutDiscards() {
    return new CoachGoal(view, kind, view.unseenCards());
  }

  /** Whether a turn has a discard, and is not plays or a draw. */
  boolean hasDiscards() {
    return !GameTraits.playsOrDraws(view);
  }

  /** Whether the hand holds one card more than the seat will keep. */
  boolean isToDiscard() {
    return hasDiscards() && view.isMyTurn() && Line.from(view).isPlaying();
  }

  boolean needsLastDiscard() {
    return hasDiscards()
        && view.rules().get(GameRules.DISCARD_TO_GO_OUT) == GameRules.LastDiscard.REQUIRED;
  }

  /** Whether an empty hand is out of reach for now, as the side needs more canastas. */
  boolean lacksCanastas() {
    return kind == Goal.GO_OUT
        && Canasta.isPlayed(view)
        && table.stream().filter(meld -> Canasta.isCanasta(view, meld)).count()
            < Canasta.canastasNeeded(view);
  }

  /** False once an opening has left the seat nothing but lay-offs. */
  boolean mayMeld() {
    return !opened || view.rules().get(GameRules.OPENING_MORE_MELDS);
  }

  /** The cards, each once, in the order in which a player parts with them: dear ones first. */
  List<Card> likelyDiscards(Cards hand) {
    return ImmutableList.sortedCopyOf(
        Comparator.comparing(validator::isWild).thenComparing(card -> -validator.handValue(card)),
        hand.distinct());
  }

  /** The split with which the seat can open or declare, if there is one. */
  Optional<Partition> ready() {
    return switch (kind) {
      case OPEN -> opening();
      case DECLARE -> declaration();
      case GO_OUT -> Optional.empty();
    };
  }

  private Optional<Partition> opening() {
    Cards hand = view.hand();
    if (hand.size() <= Leftover.LARGEST_HAND) {
      return solver.bestOpening(hand);
    }
    for (Partition split : Iterables.limit(solver.openings(hand, requirement), OPENINGS_TRIED)) {
      if (view.checkOpening(Lists.transform(split.melds(), Meld::toGroup)).isValid()) {
        return Optional.of(split);
      }
    }
    return Optional.empty();
  }

  private Optional<Partition> declaration() {
    Cards hand = view.hand();
    if (hand.size() > Leftover.LARGEST_HAND) {
      return Optional.empty();
    } else if (!isToDiscard()) {
      return solver.partition(hand, requirement);
    }
    List<Move> legal = view.legalMoves(Move.Kind.DECLARE);
    if (legal.contains(Move.declare())) {
      return solver.partition(hand, requirement.withEveryCard());
    }
    return likelyDiscards(hand).stream()
        .filter(card -> legal.stream().anyMatch(move -> move.card().equals(Optional.of(card))))
        .map(card -> solver.partition(hand.minus(card), requirement).get())
        .min(Comparator.comparing(Partition::deadwoodPoints).thenComparing(p -> -p.pairs().size()));
  }

  /**
   * Cards as they could be played.
   *
   * @param forTable those that go to the melds on the table
   * @param stuck those that would stay in hand
   */
  record Plays(List<Meld> melds, Cards forTable, Cards stuck) {}

  /** The plays that leave the fewest points of these cards, whatever an opening may ask. */
  Plays plays(Cards hand) {
    if (!mayMeld()) {
      return layingOff(hand);
    } else if (hand.size() > Leftover.LARGEST_HAND) {
      Cards first = Cards.copyOf(hand.subList(0, Leftover.LARGEST_HAND));
      Partition split = solver.partition(first);
      Cards aside = split.melds().isEmpty() ? first : Cards.of();
      Plays rest = plays(hand.minus(first).plus(split.deadwood().minus(aside)).sorted());
      return withLayOffs(
          ImmutableList.copyOf(Iterables.concat(split.melds(), rest.melds)),
          rest.forTable.plus(rest.stuck).plus(aside));
    }
    Partition split = table.isEmpty() ? solver.partition(hand) : withTable(hand);
    Cards played = hand.minus(split.deadwood());
    if (table.isEmpty() || !GameTraits.rearranges(view)) {
      return new Plays(split.melds(), played.minus(cardsOf(split.melds())), split.deadwood());
    }
    // The table is sound without them, so whole melds of the hand can be shown as such.
    List<Meld> own = solver.partition(played).melds();
    Cards others = played.minus(cardsOf(own));
    return withTable(others).deadwood().isEmpty()
        ? new Plays(own, others, split.deadwood())
        : new Plays(ImmutableList.of(), played, split.deadwood());
  }

  /**
   * The plays of a hand that holds its draw, which go out if any do. The fewest points can be two
   * low cards, when other melds would leave just the discard.
   */
  Plays playsBeforeDiscard(Cards hand) {
    Plays least = plays(hand);
    if (goesOutWith(least)) {
      return least;
    }
    for (Card card : likelyDiscards(hand)) {
      if (validator.handValue(card) >= validator.handValue(least.stuck)) {
        Plays others = plays(hand.minus(card));
        if (others.stuck.isEmpty()) {
          return new Plays(others.melds, others.forTable, Cards.of(card));
        }
      }
    }
    return least;
  }

  /** Whether these plays leave just the discard, or nothing if none is needed. */
  boolean goesOutWith(Plays plays) {
    return plays.stuck.size() == 1 || (plays.stuck.isEmpty() && !needsLastDiscard());
  }

  /** The solver's distance of these cards from the requirement, when only live ones may come. */
  Optional<Distance> distance(Cards cards) {
    return solver.distance(cards, requirement, view.rules().pack().minus(cards).minus(live));
  }

  private Partition withTable(Cards hand) {
    try {
      return GameTraits.rearranges(view)
          ? solver.rearrange(hand, table)
          : solver.partition(hand, table);
    } catch (SearchLimitException e) {
      return Partition.of(validator, hand, ImmutableList.of());
    }
  }

  /** The plays of these cards by lay-offs alone. */
  Plays layingOff(Cards hand) {
    return withLayOffs(ImmutableList.of(), hand);
  }

  private Plays withLayOffs(List<Meld> melds, Cards rest) {
    Cards stuck = new Leftover(rest, 0, 0).layingOffOn(table, validator).loose();
    return new Plays(melds, rest.minus(stuck), stuck);
  }

  /** The first meld of the table that the seat could lay this card off on. */
  Optional<Meld> homeOf(Card card) {
    return table.stream().filter(meld -> !validator.layOffs(meld, card).isEmpty()).findFirst();
  }

  /** The natural cards that may yet come and would make a meld with these two, sorted. */
  Cards completing(Card one, Card other) {
    List<Card> found = new ArrayList<>();
    // Canasta's threes are set aside, or melded only by one who goes out.
    if (mayMeld()
        && areNeighbours(one, other)
        && !(Canasta.isPlayed(view) && one.rank() == Rank.THREE)) {
      for (Card card : live.sorted().distinct()) {
        if (areNeighbours(card, one)
            && areNeighbours(card, other)
            && !validator.readings(Cards.of(one, other, card)).isEmpty()) {
          found.add(card);
        }
      }
    }
    return Cards.copyOf(found);
  }

  /** Whether both are natural, and of one rank or at most two apart in a run. */
  boolean areNeighbours(Card one, Card other) {
    if (validator.isWild(one) || validator.isWild(other)) {
      return false;
    }
    int apart = Math.abs(one.rank().number() - other.rank().number());
    boolean overKing = view.rules().get(MeldRules.ACE_POSITION) != MeldRules.AcePosition.LOW;
    return apart == 0
        || (one.suit() == other.suit()
            && view.rules().get(MeldRules.RUN_ALLOWED)
            && (apart <= 2 || (overKing && Rank.KING.number() - apart <= 2)));
  }

  static Cards cardsOf(List<Meld> melds) {
    return melds.stream().map(Meld::cards).reduce(Cards.of(), Cards::plus);
  }
}
