package dev.rummy.bot;

import static dev.rummy.bot.CoachPlay.holding;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Lists;
import dev.rummy.bot.Arrangement.Goal;
import dev.rummy.bot.Arrangement.Kind;
import dev.rummy.bot.Arrangement.Part;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.game.GameRules;
import dev.rummy.game.GameState;
import dev.rummy.game.IllegalMoveException;
import dev.rummy.game.Line;
import dev.rummy.game.Move;
import dev.rummy.game.PlayerView;
import dev.rummy.game.Setup;
import dev.rummy.game.Turn;
import dev.rummy.game.Variant;
import dev.rummy.meld.Group;
import dev.rummy.meld.Meld;
import dev.rummy.testing.RandomRules;
import dev.rummy.variants.Variants;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CoachTest {
  static List<Variant> games() {
    return Variants.all();
  }

  private static Arrangement arranged(Setup position) {
    return Coach.arrange(position.build().view(0));
  }

  private static List<Group> groups(Arrangement hand) {
    return Lists.transform(hand.melds(), Meld::toGroup);
  }

  @Test
  void anOpeningIsNeverHiddenAndTheRefereeAcceptsIt() {
    int hiddenByBestSplit = 0;
    for (int seed = 0; seed < 1500; seed++) {
      GameState state = GameState.deal(Variants.joker51(), 2, new Random(seed));
      PlayerView view =
          Tables.mover(state.check(Move.draw()).isValid() ? state.apply(Move.draw()) : state);
      Arrangement hand = Coach.arrange(view);
      assertThat(hand.isReady()).isEqualTo(!view.legalMoves(Move.Kind.MELD).isEmpty());
      if (hand.isReady()) {
        assertThat(view.check(Move.meldAll(groups(hand))).isValid()).isTrue();
        List<Meld> split = view.solver().partition(view.hand()).melds();
        hiddenByBestSplit += view.check(Moves.melding(split)).isValid() ? 0 : 1;
      }
    }
    assertThat(hiddenByBestSplit).as("hands that tell the two ways apart").isGreaterThan(10);
  }

  @Test
  void aWinningIndianHandIsLaidOutAsAValidDeclaration() {
    int wrongByBestSplit = 0;
    for (int seed = 0; seed < 60; seed++) {
      GameState state = GameState.deal(Variants.indian(), 2, new Random(seed));
      while (!state.isOver()) {
        PlayerView view = Tables.mover(state);
        Move move = Bots.greedy().choose(view);
        if (move.kind() == Move.Kind.DECLARE) {
          Arrangement hand = Coach.arrange(view);
          GameState shown = state.apply(Move.declare(hand.loose().get(0)).showing(groups(hand)));
          assertThat(shown.result().winner()).hasValue(state.currentSeat());
          Cards kept = view.hand().minus(hand.loose());
          List<Group> split = Lists.transform(view.solver().partition(kept).melds(), Meld::toGroup);
          wrongByBestSplit += view.showdown().check(kept, split).isValid() ? 0 : 1;
        }
        state = state.apply(move);
      }
    }
    assertThat(wrongByBestSplit).as("hands that tell the two ways apart").isPositive();
  }

  @ParameterizedTest
  @MethodSource("games")
  void everySeatsHandIsLaidOutWholeAndEveryMoveRanked(Variant rules) {
    for (int seed = 0; seed < Integer.getInteger("rounds", 1); seed++) {
      CoachPlay.round(rules, seed, Bots.greedy(), 40, CoachTest::checkPosition);
    }
  }

  @Test
  void houseRulesChangeNothingOfThat() {
    for (int seed = 0; seed < 15 * Integer.getInteger("rounds", 1); seed++) {
      Variant rules = RandomRules.draw(new Random(seed));
      CoachPlay.round(rules, seed, Bots.random(new Random(seed)), 12, CoachTest::checkPosition);
    }
  }

  private static void checkPosition(GameState state) {
    PlayerView view = Tables.mover(state);
    checkLayout(view);
    checkLayout(state.view((state.currentSeat() + 1) % state.seats().size()));
    Arrangement hand = Coach.arrange(view);
    if (hand.goal() == Goal.OPEN && Line.from(view).isPlaying()) {
      assertThat(hand.isReady())
          .as("%s", view)
          .isEqualTo(!view.legalMoves(Move.Kind.MELD).isEmpty());
      assertThat(!hand.isReady() || view.check(Move.meldAll(groups(hand))).isValid()).isTrue();
    }
    if (state.moveNumber() % 3 == 0) {
      Advice advice = Coach.advise(view);
      List<Advice.Choice> ranking = advice.ranking();
      assertThat(ranking.get(0)).isEqualTo(new Advice.Choice(Bots.skilled().choose(view), 0));
      assertThat(Lists.transform(ranking, Advice.Choice::loss)).isSorted();
      assertThat(Lists.transform(ranking, Advice.Choice::move))
          .doesNotHaveDuplicates()
          .containsAll(view.legalMoves(Move.Kind.DISCARD))
          .allMatch(move -> view.check(move).isValid());
    }
  }

  private static void checkLayout(PlayerView view) {
    List<Card> screen = new ArrayList<>(view.hand());
    Collections.shuffle(screen, new Random(view.moveNumber()));
    Arrangement hand = Coach.arrange(view, screen);
    List<Integer> positions =
        hand.parts().stream().flatMap(part -> part.positions().stream()).toList();
    assertThat(positions).doesNotHaveDuplicates().hasSameSizeAs(screen);
    assertThat(Lists.transform(positions, screen::get)).isEqualTo(hand.cards());
    assertThat(Lists.transform(hand.parts(), Part::kind)).isSorted();
    assertThat(hand.melds())
        .allMatch(meld -> view.solver().meldValidator().check(meld.toGroup()).isValid());
    assertThat(hand.nearMelds())
        .allMatch(near -> view.unseenCards().plus(view.discards()).containsAll(near.waits()));
  }

  @Test
  void aCardThatIsGoneIsNotWaitedFor() {
    Arrangement hand =
        arranged(holding(Variants.straight(), "5H 6H 9S 9D 9H KD").discards(Cards.parse("4H QS")));
    assertThat(hand.parts())
        .hasToString("[MELD [9D, 9H, 9S], NEAR_MELD [5H, 6H] waiting for [7H], LOOSE [KD]]");
    assertThat(hand.steps()).hasValue(1);
    assertThat(hand.waits()).isEqualTo(Cards.parse("7H"));
  }

  @Test
  void theDiscardOnOfferIsWaitedForOnlyByTheSeatThatMayTakeIt() {
    Setup position = holding(Variants.straight(), "5H 6H 9S 9D 9H KD").discards(Cards.parse("4H"));
    assertThat(arranged(position).waits()).isEqualTo(Cards.parse("4H 7H"));
    assertThat(arranged(position.currentSeat(1)).waits()).isEqualTo(Cards.parse("7H"));
  }

  @Test
  void afterADrawTheWaitsAreThoseOfTheDiscardThatLeavesMost() {
    // Without a two the hand waits for 4H and 7H, and without its dearest loose card for one two.
    Setup run =
        holding(Variants.straight(), "5H 6H 9S 9D 9H 2D 2S")
            .phase(Turn.Phase.PLAY)
            .drawnCard(Card.parse("2S"));
    assertThat(arranged(run.discards(Cards.parse("2H"))).waits()).isEqualTo(Cards.parse("4H 7H"));
  }

  @Test
  void aHighAceComesAfterTheKingAndWildCardsLieApart() {
    assertThat(arranged(holding(Variants.joker51(), "AS JK KD 4H")).loose())
        .isEqualTo(Cards.parse("4H KD AS JK"));
    assertThat(arranged(holding(Variants.straight(), "KD AS 4H")).loose())
        .isEqualTo(Cards.parse("AS 4H KD"));
    assertThat(arranged(holding(Variants.canasta(), "2S AS KD 4H")).loose())
        .isEqualTo(Cards.parse("4H KD AS 2S"));
  }

  @Test
  void cardsThatTheTableCanTakeAreNoStepsAway() {
    Arrangement hand =
        arranged(holding(Variants.straight(), "8H KD").meld(0, Group.parse("5H 6H 7H")));
    assertThat(hand.parts()).hasToString("[FOR_TABLE [8H], LOOSE [KD]]");
    assertThat(hand.steps()).hasValue(1);
    assertThat(hand.waits()).isEqualTo(Cards.parse("4H 9H"));
  }

  @Test
  void aHandOfMeldsAndOneMoreCardWaitsForLayOffsToo() {
    Arrangement hand = arranged(besideARun("9S 9D 9H KD"));
    assertThat(hand.steps()).hasValue(1);
    assertThat(hand.waits()).isEqualTo(Cards.parse("4H 8H 9C").sorted());
  }

  @Test
  void eachLooseCardCanBeExchangedForALayOff() {
    Arrangement hand = arranged(besideARun("QS QD QH QC 7D 2S"));
    assertThat(hand.steps()).hasValue(2);
    assertThat(hand.waits()).containsAll(Cards.parse("4H 8H"));
  }

  @Test
  void aCardThatJoinsTheHandToTheTableIsWaitedFor() {
    Arrangement hand = arranged(besideARun("9H TH KD 2S"));
    assertThat(hand.steps()).hasValue(2);
    assertThat(hand.waits()).isEqualTo(Cards.parse("4H 8H JH QH"));
  }

  @Test
  void oneStepFromGoingOutTheWaitsAreJustTheDrawsThatDoIt() {
    List<Cards> checked = new ArrayList<>();
    for (int seed = 0; seed < 3 * Integer.getInteger("rounds", 1); seed++) {
      Variant rules =
          List.of(Variants.straight(), Variants.joker51(), Variants.rum500()).get(seed % 3);
      CoachPlay.round(
          rules,
          seed,
          Bots.greedy(),
          120,
          state -> {
            PlayerView view = Tables.mover(state);
            if (view.turn().phase() == Turn.Phase.DRAW
                && view.hand().size() <= 6
                && view.seats().get(state.currentSeat()).hasOpened()) {
              checked.add(checkedWaits(view));
            }
          });
    }
    assertThat(checked).filteredOn(waits -> !waits.isEmpty()).isNotEmpty();
  }

  /** Puts each unseen card in the hand, and asks the hint whether melds and lay-offs go out. */
  private static Cards checkedWaits(PlayerView view) {
    Arrangement hand = Coach.arrange(view);
    if (hand.steps().orElse(-1) == 0) {
      return Cards.of();
    }
    Cards waits = hand.steps().orElse(-1) == 1 ? hand.waits() : Cards.of();
    Variant rules = view.rules().with(GameRules.RECLAIM, GameRules.Reclaim.OFF);
    for (Card card : view.unseenCards().distinct()) {
      Setup drawn =
          Setup.of(rules, 2)
              .hand(0, view.hand().plus(card))
              .hand(1, view.unseenCards().minus(card).subList(0, 1))
              .phase(Turn.Phase.PLAY)
              .drawnCard(card);
      for (Meld meld : view.table()) {
        drawn = drawn.meld(0, meld.toGroup());
      }
      assertThat(waits.contains(card))
          .as("%s for %s", card, view)
          .isEqualTo(TurnHint.of(drawn.build().view(0)).goesOut());
    }
    return waits;
  }

  private static Setup besideARun(String hand) {
    return holding(Variants.straight(), hand).meld(0, Group.parse("5H 6H 7H"));
  }

  @Test
  void aContractShowsItsOwnMeldsAndSetsOthersApart() {
    Arrangement hand = arranged(holding(Variants.contract(), "9S 9D 9H KS KD KH 3D 4D 5D 6D"));
    assertThat(hand.isReady()).isTrue();
    assertThat(Lists.transform(hand.parts(), Part::kind))
        .containsExactly(Kind.MELD, Kind.MELD, Kind.SPARE_MELD);
  }

  @Test
  void okeyIsLaidOutInPairsWhenThoseAreNearer() {
    String six = "2S 2S 5H 5H 9D 9D KS KS 7S 7S QH QH ";
    Setup near = holding(Variants.okey(), six + "4D TS").cutCard(Card.parse("AD"));
    assertThat(arranged(near).parts()).filteredOn(part -> part.kind() == Kind.PAIR).hasSize(6);
    assertThat(arranged(near).steps()).hasValue(1);
    Arrangement won = arranged(holding(Variants.okey(), six + "4D JK").cutCard(Card.parse("AD")));
    assertThat(won.isReady()).isTrue();
    assertThat(won.parts()).hasSize(7).allMatch(part -> part.kind() == Kind.PAIR);
  }

  @Test
  void aHandTooLargeForTheSolverIsLaidOutAndSaysSo() {
    Variant rules = Variants.machiavelli();
    Cards many = Cards.copyOf(rules.pack().sorted().subList(30, 100));
    PlayerView view =
        Setup.of(rules, 2).hand(0, many).hand(1, Cards.parse("AC 2C")).build().view(0);
    checkLayout(view);
    assertThat(Coach.arrange(view).melds()).isNotEmpty();
    assertThat(Coach.arrange(view).isCutShort()).isTrue();
    assertThat(Coach.arrange(view).steps()).isEmpty();
  }

  @Test
  void aLossIsTheStepsThatAMoveCostsOrElseTheChanceThatItGivesUp() {
    PlayerView view =
        holding(Variants.straight(), "5H 6H 9S 9D 9H KD KS")
            .phase(Turn.Phase.PLAY)
            .drawnCard(Card.parse("KS"))
            .discards(Cards.parse("KH"))
            .build()
            .view(0);
    Move king = Move.parse("discard KD");
    Advice advice = new Advice(view, king, CoachReasons.of(view, king));
    // Without a king the hand waits for 4H and 7H, and without the five for KC alone.
    assertThat(advice.lossOf(Move.parse("discard 5H")))
        .isCloseTo(1.0 / view.unseenCards().size(), within(1e-9));
    assertThat(advice.lossOf(Move.parse("discard 9S"))).isEqualTo(1);
    assertThatThrownBy(() -> advice.lossOf(Move.draw())).isInstanceOf(IllegalMoveException.class);
  }

  @Test
  void aListThatIsNotTheHandIsRefusedAndSoIsASeatWithNothingToDecide() {
    GameState state = holding(Variants.straight(), "5H 6H").build();
    assertThatThrownBy(() -> Coach.arrange(state.view(0), Cards.parse("5H 7H")))
        .hasMessageContaining("is not this seat's hand");
    assertThatThrownBy(() -> Coach.arrange(state.spectatorView()))
        .hasMessageContaining("spectator");
    assertThatThrownBy(() -> Coach.advise(state.view(1))).hasMessageContaining("turn of seat 0");
  }
}
