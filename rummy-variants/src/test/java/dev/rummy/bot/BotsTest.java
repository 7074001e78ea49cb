package dev.rummy.bot;

import static dev.rummy.bot.Tables.mover;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.rummy.game.GameRules;
import dev.rummy.game.GameState;
import dev.rummy.game.Match;
import dev.rummy.game.Move;
import dev.rummy.game.PlayerView;
import dev.rummy.game.Variant;
import dev.rummy.variants.Variants;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BotsTest {
  private static List<Bot> bots(Random random) {
    return List.of(Bots.greedy(), Bots.skilled(), Bots.passive(), Bots.random(random));
  }

  private static void playRound(GameState start, IntFunction<Bot> bots) {
    for (GameState state = start; !state.isOver(); ) {
      Move move = bots.apply(state.currentSeat()).choose(mover(state));
      assertThat(state.legalMoves()).contains(move);
      state = state.apply(move);
    }
  }

  private static Match play(Match start, Bot... bots) {
    Match match = start;
    while (!match.isOver()) {
      GameState round = match.round();
      assertThat(round.moveNumber())
          .as("the match of %s goes on", match.rules().name())
          .isLessThan(20_000);
      match =
          round.isOver()
              ? match.nextRound()
              : match.apply(bots[round.currentSeat()].choose(mover(round)));
    }
    return match;
  }

  @Test
  void everyBotPlaysEveryPresetLegally() {
    Random random = new Random(1);
    List<Bot> bots = bots(random);
    for (Variant rules : Variants.all()) {
      int players = Math.min(4, rules.get(GameRules.PLAYERS_MAX));
      for (int first = 0; first < bots.size(); first += players) {
        playRound(
            GameState.deal(rules, players, random), bots.subList(first, first + players)::get);
      }
    }
  }

  @Test
  void anyBotCanTakeOverAtAnyMoveUnderAnyOptionsAndHooks() {
    for (int seed = 0; seed < 60; seed++) {
      Random random = new Random(seed);
      List<Bot> bots = bots(random);
      playRound(
          Tables.richDeal(Tables.houseRules(random, seed % 4 == 0), random),
          seat -> bots.get(random.nextInt(bots.size())));
    }
  }

  @Test
  void aMatchBetweenGreedyBotsEndsInEveryPreset() {
    for (Variant rules : Variants.all()) {
      assertThat(
              play(Match.start(rules, 2, new Random(2)), Bots.greedy(), Bots.greedy())
                  .sheet()
                  .winners())
          .isNotEmpty();
    }
  }

  @Test
  void aMatchBetweenSkilledBotsEnds() {
    for (Variant rules :
        List.of(Variants.straight(), Variants.scala40(), Variants.gin(), Variants.indian())) {
      assertThat(
              play(Match.start(rules, 2, new Random(3)), Bots.skilled(), Bots.skilled())
                  .sheet()
                  .winners())
          .isNotEmpty();
    }
  }

  @Test
  void theRandomBotChoosesEvenly() {
    PlayerView view = mover(Tables.drawn(Variants.straight(), "5H 6H 7H", "2S").build());
    Bot bot = Bots.random(new Random(4));
    Multiset<Move> chosen =
        HashMultiset.create(Stream.generate(() -> bot.choose(view)).limit(400).toList());
    assertThat(view.legalMoves())
        .hasSize(4)
        .allSatisfy(move -> assertThat(chosen.count(move)).isBetween(70, 130));
  }

  @Test
  void aBotRefusesAViewThatIsNotToMove() {
    GameState state = GameState.deal(Variants.straight(), 2, new Random(5));
    for (Bot bot : bots(new Random(5))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> bot.choose(state.view(1)))
          .withMessageContaining("turn of seat 0");
      assertThatIllegalArgumentException()
          .isThrownBy(() -> bot.choose(state.spectatorView()))
          .withMessageContaining("turn of seat 0");
      assertThatIllegalArgumentException()
          .isThrownBy(() -> bot.choose(state.forfeit(1).view(0)))
          .withMessage("the round is over");
    }
  }
}
