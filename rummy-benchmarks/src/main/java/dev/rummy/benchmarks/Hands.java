package dev.rummy.benchmarks;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Comparator.comparingInt;

import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.solver.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Seeded hands for the benchmarks. */
final class Hands {
  private static final long SEED = 51;
  private static final int TURNS = 12;
  private static final int TANGLED_RANKS = 5;

  private Hands() {}

  /**
   * Hands of one kind.
   *
   * @param kind {@code dealt}, a fair deal; {@code played}, the same after twelve turns of drawing
   *     and making the best discard; or {@code tangled}, jokers and cards of five neighbouring
   *     ranks, so that sets and runs compete for every card
   */
  static List<Cards> generate(String kind, Solver solver, int size, int count) {
    Random random = new Random(SEED);
    List<Card> pack = new ArrayList<>(solver.meldValidator().pack());
    List<Cards> hands = new ArrayList<>();
    while (hands.size() < count) {
      Collections.shuffle(pack, random);
      hands.add(
          switch (kind) {
            case "dealt" -> Cards.copyOf(pack.subList(0, size));
            case "played" -> played(solver, pack, size);
            case "tangled" -> tangled(pack, size, random.nextInt(13));
            default -> throw new IllegalArgumentException("no such kind of hand: " + kind);
          });
    }
    return hands;
  }

  private static Cards played(Solver solver, List<Card> pack, int size) {
    Cards hand = Cards.copyOf(pack.subList(0, size));
    for (Card drawn : pack.subList(size, size + TURNS)) {
      Map<Card, Integer> after = solver.deadwoodAfterDiscard(hand.plus(drawn));
      hand = hand.plus(drawn).minus(Collections.min(after.keySet(), comparingInt(after::get)));
    }
    return hand;
  }

  private static Cards tangled(List<Card> pack, int size, int shift) {
    return Cards.copyOf(
        pack.stream()
            .filter(card -> card.isJoker() || (card.rank().number() + shift) % 13 < TANGLED_RANKS)
            .limit(size)
            .toList());
  }

  /** The hands in a file, one a line. */
  static List<Cards> read(Path file) throws IOException {
    List<Cards> hands =
        Files.readAllLines(file).stream().map(Cards::parse).filter(h -> !h.isEmpty()).toList();
    checkArgument(!hands.isEmpty(), "%s holds no hand", file);
    return hands;
  }
}
