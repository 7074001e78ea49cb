package dev.rummy.stress;

import static com.google.common.base.Preconditions.checkState;

import dev.rummy.bot.Bot;
import dev.rummy.bot.Bots;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.game.GameState;
import dev.rummy.game.Variant;
import dev.rummy.score.RoundFacts;
import dev.rummy.testing.RandomRules;
import dev.rummy.variants.Variants;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plays rounds of every preset on two threads that share each variant, and watches the heap. */
final class Soak {
  private static final int STAGES = 10;
  private static final AtomicInteger FAILURES = new AtomicInteger();

  private Soak() {}

  public static void main(String[] arguments) {
    int perStage = Integer.parseInt(arguments[0]) / STAGES;
    for (int stage = 1; stage <= STAGES; stage++) {
      int first = (stage - 1) * perStage;
      List<CompletableFuture<Long>> halves =
          Stream.of(first, first + perStage / 2)
              .map(
                  from ->
                      CompletableFuture.supplyAsync(
                          () ->
                              IntStream.range(from, from + perStage / 2)
                                  .mapToLong(Soak::play)
                                  .sum(),
                          task -> new Thread(task).start()))
              .toList();
      long moves = halves.stream().mapToLong(CompletableFuture::join).sum();
      System.gc();
      long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
      System.out.printf(
          Locale.ROOT, "rounds %d moves %d heap-kb %d%n", stage * perStage, moves, heap / 1024);
    }
    checkState(FAILURES.get() == 0, "%s rounds failed", FAILURES);
  }

  /**
   * One round in ten has random house rules. One in five is played mostly by the greedy bot, and
   * the others at random. Returns how many moves there were.
   */
  private static long play(int seed) {
    Random random = new Random(seed);
    Variant rules =
        seed % 10 == 0
            ? RandomRules.draw(random)
            : Variants.all().get(random.nextInt(Variants.all().size()));
    GameState state = GameState.deal(rules, RandomRules.players(rules, random), random);
    boolean greedy = random.nextInt(5) == 0;
    try {
      while (!state.isOver()) {
        Bot bot = greedy && random.nextInt(5) > 0 ? Bots.greedy() : Bots.random(random);
        state = state.apply(bot.choose(state.view(state.currentSeat())));
      }
      checkState(state.result().facts().ending() != RoundFacts.Ending.BLOCKED, "a dead end");
      checkState(cardsOf(state).equals(rules.pack()), "cards were lost or made");
      return state.moveNumber();
    } catch (RuntimeException | OutOfMemoryError e) {
      // A run is long, so it goes on and names every seed that fails.
      FAILURES.incrementAndGet();
      System.out.println("seed " + seed + ": " + e);
      return 0;
    }
  }

  private static Cards cardsOf(GameState state) {
    List<Card> cards = new ArrayList<>(state.stock().plus(state.discards()));
    state.cutCard().ifPresent(cards::add);
    state.table().forEach(meld -> cards.addAll(meld.cards()));
    IntStream.range(0, state.seats().size()).forEach(seat -> cards.addAll(state.hand(seat)));
    state.seats().forEach(seat -> cards.addAll(seat.setAside()));
    return Cards.copyOf(cards).sorted();
  }
}
