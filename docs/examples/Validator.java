import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.meld.Group;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldRules;
import dev.rummy.meld.MeldValidator;
import dev.rummy.meld.Opening;
import dev.rummy.rules.Messages;
import dev.rummy.rules.Options;
import dev.rummy.rules.Verdict;
import dev.rummy.solver.Partition;
import dev.rummy.solver.Solver;
import java.util.ArrayList;
import java.util.List;

/**
 * The validator inside an app that has its own game loop and card class, with only rummy-core:
 * {@code mvn -q -Pdemo -Dexample=Validator}.
 */
public final class Validator {
  /** The app's own card: a sprite that a finger can drag. Two sprites may show the same card. */
  record Sprite(String tag, int cardId) {}

  private static final MeldValidator RULES =
      MeldValidator.of(
          Options.defaults()
              .with(MeldRules.DECK_COPIES, 2)
              .with(MeldRules.DECK_JOKERS, 4)
              .with(MeldRules.OPENING_POINTS, 40)
              .with(MeldRules.OPENING_CLEAN_RUN, true));

  private Validator() {}

  public static void main(String[] args) {
    List<Sprite> hand = new ArrayList<>();
    for (Card card : Cards.parse("8S 9S 10S 8S 8H JK 2D")) {
      hand.add(new Sprite("sprite-" + hand.size(), card.id()));
    }

    System.out.println("The player drags cards into two rows, one at a time:");
    stage(List.of(hand.subList(0, 2)));
    stage(List.of(hand.subList(0, 3)));
    stage(List.of(hand.subList(0, 3), hand.subList(3, 5)));
    stage(List.of(hand.subList(0, 3), hand.subList(3, 6)));

    System.out.println("A refusal has a code, the cards to mark, and a sentence:");
    Verdict<Meld> verdict = RULES.check(cards(List.of(hand.get(0), hand.get(3), hand.get(4))));
    System.out.println("  " + verdict.violation().code() + " " + verdict.violation().cards());
    System.out.println("  " + Messages.french().format(verdict.violation()));

    System.out.println("The sort button groups the sprites themselves:");
    Partition best = Solver.of(RULES).partition(cards(hand));
    for (List<Integer> meld : best.meldPositions()) {
      System.out.println("  " + meld.stream().map(index -> hand.get(index).tag()).toList());
    }
  }

  /** What the screen shows under the rows, after each drag. */
  private static void stage(List<List<Sprite>> rows) {
    List<Group> groups = rows.stream().map(row -> Group.of(cards(row))).toList();
    Opening opening = RULES.checkOpening(groups);
    String status = opening.isValid() ? "Ready to open" : opening.verdict().violation().message();
    System.out.printf(
        "  %-28s %2s/%s  %s%n", groups, opening.points(), opening.pointsNeeded(), status);
  }

  private static List<Card> cards(List<Sprite> sprites) {
    return sprites.stream().map(sprite -> Card.fromId(sprite.cardId())).toList();
  }
}
