package dev.rummy.score;

import static com.google.common.base.Preconditions.checkArgument;

import dev.rummy.card.Cards;
import dev.rummy.meld.Requirement;
import dev.rummy.rules.Option;
import dev.rummy.rules.Options;
import dev.rummy.rules.Verdict;
import dev.rummy.score.RoundFacts.Standing;
import dev.rummy.solver.Partition;
import dev.rummy.solver.Solver;
import java.util.stream.IntStream;

/** Scores one round that has a winner, by the options alone. */
final class StandardScoring {
  private final RoundFacts facts;
  private final Solver solver;
  private final Options options;
  private final int winner;
  private RoundResult result;

  private StandardScoring(RoundResult blank, Solver solver) {
    this.facts = blank.facts();
    this.solver = solver;
    this.options = solver.meldValidator().options();
    this.winner = facts.endedBy().getAsInt();
    this.result = blank;
  }

  static RoundResult score(RoundResult blank, Solver solver) {
    return new StandardScoring(blank, solver).score();
  }

  /** The order is the rule: a rummy multiplies only the hands that were still in play. */
  private RoundResult score() {
    boolean wentOut = facts.ending() == RoundFacts.Ending.WENT_OUT;
    if (wentOut && FactsCheck.declares(options)) {
      showDeclarer();
    }
    losers().filter(this::stayedToTheEnd).forEach(this::charge);
    multiplyForRummy();
    losers().filter(seat -> !stayedToTheEnd(seat)).forEach(this::charge);
    int bonus = options.get(ScoreRules.GOING_OUT);
    return wentOut && bonus != 0 ? result.plus(winner, "going-out", bonus) : result;
  }

  private IntStream losers() {
    return IntStream.range(0, facts.players())
        .filter(seat -> seat != winner && facts.standing(seat) != Standing.ABSENT);
  }

  private boolean stayedToTheEnd(int seat) {
    return !facts.hasForfeited(seat) && facts.standing(seat).stayed();
  }

  private void showDeclarer() {
    Showdown anyDeal = Showdown.of(solver);
    Showdown showdown = facts.upcard().map(anyDeal::withUpcard).orElse(anyDeal);
    Requirement terms = showdown.requirement();
    int limit =
        terms.everyCard() || facts.rummy() != RoundFacts.Rummy.NONE ? 0 : terms.maxDeadwood();
    int deadwood = facts.heldPoints(winner).orElse(0);
    if (facts.heldCards(winner).isPresent()) {
      Cards hand = facts.heldCards(winner).get();
      Verdict<Partition> shown =
          facts
              .declaredMelds()
              .map(melds -> showdown.check(hand, melds))
              .orElseGet(() -> showdown.check(hand));
      if (!shown.isValid()) {
        throw new IllegalArgumentException(
            "seat " + winner + " could not declare: " + shown.violation().message());
      }
      result = result.withArrangement(winner, shown.get());
      deadwood = shown.get().deadwoodPoints();
    }
    checkArgument(
        deadwood <= limit,
        "seat %s could not declare with %s; the limit is %s",
        winner,
        deadwood,
        limit);
  }

  private void charge(int seat) {
    Standing standing = facts.standing(seat);
    int flat = options.get(ScoreRules.NEVER_OPENED);
    if (standing == Standing.DROPPED_FIRST || standing == Standing.DROPPED_LATER) {
      Option<Integer> price =
          standing == Standing.DROPPED_FIRST ? ScoreRules.FIRST_DROP : ScoreRules.LATER_DROP;
      result = result.charge(seat, "drop", options.get(price), Cards.of());
    } else if (standing == Standing.NEVER_OPENED && flat != ScoreRules.HAND) {
      result = result.charge(seat, "never-opened", flat, Cards.of());
    } else if (facts.heldPoints(seat).isPresent()) {
      result = result.charge(seat, "hand", facts.heldPoints(seat).getAsInt(), Cards.of());
    } else if (FactsCheck.declares(options)) {
      Partition best = solver.partition(facts.heldCards(seat).get());
      result =
          result
              .withArrangement(seat, best)
              .charge(seat, "hand", best.deadwoodPoints(), best.deadwood());
    } else {
      Cards hand = facts.heldCards(seat).get();
      result = result.charge(seat, "hand", solver.meldValidator().handValue(hand), hand);
    }
  }

  private void multiplyForRummy() {
    boolean joker =
        facts.rummy() == RoundFacts.Rummy.WITH_JOKER
            && options.get(ScoreRules.JOKER_RUMMY) != Option.NONE;
    int factor = options.get(joker ? ScoreRules.JOKER_RUMMY : ScoreRules.RUMMY);
    if (facts.rummy() != RoundFacts.Rummy.NONE && factor != 1) {
      for (int seat :
          result.items().stream().mapToInt(RoundResult.Item::seat).distinct().toArray()) {
        result = result.times(seat, joker ? "joker-rummy" : "rummy", factor);
      }
    }
  }
}
