package dev.rummy.solver;

import com.google.common.collect.Iterables;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.meld.Meld;
import dev.rummy.meld.Requirement;
import dev.rummy.solver.internal.Listings;
import dev.rummy.testing.Pins;
import dev.rummy.testing.Script;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Ties go by a fixed order, on which the list of legal moves depends. */
class PinnedSplitsTest {
  private static final Pins PINS = new Pins("splits");
  private static final List<Requirement> REQUIREMENTS =
      List.of(
          Requirement.none(),
          Requirement.none().withPoints(40).withCleanRuns(1),
          Requirement.none().withRuns(2).withCleanRuns(1).withMaxDeadwood(20),
          Requirement.none().withSets(1).withRuns(1),
          Requirement.none().withEveryCard(),
          Requirement.none().withContract(1, 1),
          Requirement.none().withContract(0, 2),
          Requirement.none().withContract(2, 0).withPoints(30));

  static Set<String> rules() {
    return PINS.inputs();
  }

  @ParameterizedTest
  @MethodSource("rules")
  void seededHandsAreSplitAsTheyWere(String line) throws IOException {
    Solver solver = Script.rules(line).solver();
    Random random = new Random(line.hashCode());
    PINS.check(
        line,
        digest -> {
          for (Requirement needs : Iterables.concat(REQUIREMENTS, REQUIREMENTS)) {
            Cards cards = tangledCards(solver, random);
            Cards hand = Cards.copyOf(cards.subList(0, 6 + random.nextInt(9)));
            List<Meld> table = solver.partition(cards.minus(hand)).melds();
            Card card = hand.get(0);
            Listings lists = Listings.of(solver);
            digest.note(
                solver.partition(hand, needs),
                solver.partition(hand, table),
                solver.bestOpening(hand, needs),
                Iterables.limit(solver.openings(hand, needs), 12),
                Iterables.limit(lists.openingsWith(hand, needs, card), 6),
                Iterables.limit(lists.richestMelds(hand), 20),
                Iterables.limit(lists.meldsWith(hand, card), 20));
          }
        });
  }

  /** Some wild cards, and others of a few neighbouring ranks. */
  private static Cards tangledCards(Solver solver, Random random) {
    List<Card> pack = new ArrayList<>(solver.meldValidator().pack());
    int shift = random.nextInt(13);
    pack.removeIf(
        card ->
            solver.meldValidator().isWild(card)
                ? random.nextInt(3) == 0
                : (card.rank().number() + shift) % 13 > 6);
    Collections.shuffle(pack, random);
    return Cards.copyOf(pack.subList(0, 21));
  }
}
