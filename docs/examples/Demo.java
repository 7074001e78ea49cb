import static java.util.stream.Collectors.joining;

import dev.rummy.bot.Bots;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Notation;
import dev.rummy.card.Suit;
import dev.rummy.game.GameState;
import dev.rummy.game.Match;
import dev.rummy.game.Variant;
import dev.rummy.meld.Group;
import dev.rummy.meld.Meld;
import dev.rummy.rules.Verdict;
import dev.rummy.solver.Partition;
import dev.rummy.variants.Variants;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;

/** A short tour of the library: {@code mvn -q -Pdemo}. */
public final class Demo {
  private Demo() {}

  public static void main(String[] args) {
    Variant rules = Variants.joker51();

    heading("Is it a meld? (51-point joker rummy)");
    for (String cards :
        List.of("5H JK 7H", "QS KS AS", "9C 9D 9H JK", "8S 8S 8H", "KD AD 2D", "4C 5C 7C")) {
      judge(rules, Cards.parse(cards));
    }

    heading("The best split of a hand");
    split(rules, Cards.parse("6H QS 2C 9D JS 7H 3C JK 10S 4D KH 4C 9C AD"));

    heading("Bots play straight rummy to 100");
    play(Variants.straight(), List.of("Ann", "Bo", "Cy", "Di"), 7);

    heading("Bots play 51-point joker rummy to 500, a house rule; the lowest total wins");
    play(Variants.parse("base=joker51\nmatch.target=500"), List.of("Ann", "Bo", "Cy"), 7);

    say("\nPlay against them: mvn -q -Pdemo -Dexample=Play -Dargs=joker51");
  }

  private static void judge(Variant rules, Cards cards) {
    Verdict<Meld> verdict = rules.meldValidator().check(cards);
    String answer =
        verdict.isValid()
            ? "yes  " + describe(verdict.get())
            : "no   " + verdict.violation().message();
    say(String.format("  %-12s %s", show(cards), answer));
  }

  private static String describe(Meld meld) {
    String text = (meld.isRun() ? "A run" : "A set") + " worth " + meld.value();
    int joker = meld.cards().indexOf(Card.JOKER);
    return joker < 0 ? text : text + "; the joker stands for " + show(meld.standsFor(joker));
  }

  private static void split(Variant rules, Cards hand) {
    Partition best = rules.solver().partition(hand);
    say("  Hand      " + show(hand));
    say("  Melds     " + showMelds(best.melds()));
    say("  Deadwood  " + show(best.deadwood()) + ", which counts " + best.deadwoodPoints());
    Partition opening = rules.solver().bestOpening(hand).orElseThrow();
    say("  Opening   " + showMelds(opening.melds()) + ", worth " + opening.meldValue());
    List<Group> tooFew = Group.parseAll("10S JS QS | 2C 3C 4C");
    say(
        "  But not   "
            + tooFew.stream().map(group -> show(group.cards())).collect(joining(" | "))
            + ": "
            + rules.meldValidator().checkOpening(tooFew).verdict().violation().message());
  }

  private static void play(Variant rules, List<String> names, long seed) {
    Match match = Match.start(rules, names, new Random(seed));
    while (!match.isOver()) {
      GameState round = match.round();
      match =
          round.isOver()
              ? match.nextRound()
              : match.apply(Bots.greedy().choose(round.view(round.currentSeat())));
    }
    match.sheet().toString().lines().forEach(line -> say("  " + line));
  }

  private static String showMelds(List<Meld> melds) {
    return melds.stream().map(meld -> show(meld.cards())).collect(joining(" | "));
  }

  private static String show(List<Card> cards) {
    return Notation.english().symbols(cards);
  }

  private static void heading(String title) {
    say("\n" + title + "\n" + "-".repeat(title.length()));
  }

  /** Prints a line, with letters for the suits if the console has no symbols. */
  private static void say(String line) {
    String encoding = System.getProperty("stdout.encoding", System.getProperty("native.encoding"));
    for (Suit suit : Suit.values()) {
      if (!Charset.forName(encoding).newEncoder().canEncode(suit.symbol())) {
        line = line.replace(suit.symbol(), suit.letter());
      }
    }
    System.out.println(line);
  }
}
