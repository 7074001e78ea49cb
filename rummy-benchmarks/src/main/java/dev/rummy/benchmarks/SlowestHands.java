package dev.rummy.benchmarks;

import static com.google.common.base.Preconditions.checkArgument;

import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.meld.Meld;
import dev.rummy.meld.Requirement;
import dev.rummy.solver.Solver;
import dev.rummy.variants.Variants;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;

/**
 * Searches for the hands that take the solver longest: from random hands of the largest size, it
 * changes a card at a time and keeps each change that slows the answer.
 *
 * <p>Its arguments are the seconds to spend on each question, and then any number of rules, each a
 * preset followed by options, such as {@code "joker51 wild.ranks=2"}.
 */
public final class SlowestHands {
  private static final int MOST_CARDS = 32;
  private static final int PATIENCE = 150;
  private static final ThreadMXBean CPU = ManagementFactory.getThreadMXBean();

  private final Random random = new Random(1);
  private final Cards pack;
  private final Consumer<Cards> question;
  private final long deadline;

  private SlowestHands(Cards pack, Consumer<Cards> question, double seconds) {
    this.pack = pack;
    this.question = question;
    this.deadline = CPU.getCurrentThreadCpuTime() + (long) (seconds * 1e9);
  }

  public static void main(String[] args) {
    checkArgument(args.length >= 2, "usage: SlowestHands SECONDS RULES...");
    double seconds = Double.parseDouble(args[0]);
    for (String rules : Arrays.asList(args).subList(1, args.length)) {
      Solver solver = Variants.parse("base=" + rules.replace(' ', '\n')).solver();
      Cards pack = solver.meldValidator().pack();
      Requirement runs = Requirement.none().withRuns(2).withCleanRuns(1);
      List<Meld> table =
          solver.partition(Cards.parse("7C 8C 9C 4D 5D 6D 9H TH JH KD KH KS")).melds();
      Cards offTable = pack.minus(table.stream().flatMap(meld -> meld.cards().stream()).toList());
      System.out.println(rules);
      new SlowestHands(pack, solver::partition, seconds).report("partition");
      new SlowestHands(pack, solver::bestOpening, seconds).report("bestOpening");
      new SlowestHands(pack, hand -> solver.partition(hand, runs), seconds).report("two runs");
      new SlowestHands(offTable, hand -> solver.partition(hand, table), seconds).report("lay-offs");
    }
  }

  private void report(String name) {
    List<Cards> peaks = new ArrayList<>();
    do {
      peaks.add(climb(firstHand()));
    } while (hasTime());
    Cards slowest = Collections.max(peaks, Comparator.comparingLong(this::nanos));
    System.out.printf(
        Locale.ROOT, "  %-12s%7.1f ms  %s%n", name, nanos(slowest) / 1e6, slowest.sorted());
  }

  /** Jokers and neighbouring ranks come first. A single deck may give nearly all of its cards. */
  private Cards firstHand() {
    List<Card> cards = new ArrayList<>(pack);
    Collections.shuffle(cards, random);
    int shift = random.nextInt(13);
    int ranks = 4 + random.nextInt(10);
    cards.sort(
        Comparator.comparing(c -> !c.isJoker() && (c.rank().number() + shift) % 13 >= ranks));
    boolean oneDeck = pack.bits(1) == 0;
    return Cards.copyOf(
        cards.subList(0, oneDeck ? cards.size() - 1 - random.nextInt(16) : MOST_CARDS));
  }

  private Cards climb(Cards start) {
    Cards hand = start;
    long longest = nanos(hand);
    for (int tries = 0; tries < PATIENCE && hasTime(); tries++) {
      Cards changed = hand.plus(anyOf(pack.minus(hand))).minus(anyOf(hand));
      long nanos = nanos(changed);
      if (nanos > longest) {
        hand = changed;
        longest = nanos;
        tries = 0;
      }
    }
    return hand;
  }

  private Card anyOf(Cards cards) {
    return cards.get(random.nextInt(cards.size()));
  }

  /** The faster of two runs, which leaves out most pauses of the JVM. */
  private long nanos(Cards hand) {
    long fastest = Long.MAX_VALUE;
    for (int run = 0; run < 2; run++) {
      long start = CPU.getCurrentThreadCpuTime();
      question.accept(hand);
      fastest = Math.min(fastest, CPU.getCurrentThreadCpuTime() - start);
    }
    return fastest;
  }

  private boolean hasTime() {
    return CPU.getCurrentThreadCpuTime() < deadline;
  }
}
