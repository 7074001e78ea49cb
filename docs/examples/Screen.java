import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Notation;
import dev.rummy.card.Suit;
import dev.rummy.game.GameRules;
import dev.rummy.game.Match;
import dev.rummy.game.PlayerView;
import dev.rummy.game.Seat;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldValidator;
import dev.rummy.meld.Requirement;
import dev.rummy.rules.Messages;
import dev.rummy.score.RoundResult;
import dev.rummy.score.ScoreRules;
import dev.rummy.solver.Partition;
import dev.rummy.variants.Canasta;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Draws the table and a round's result for {@link Play}. */
final class Screen {
  static final Charset CONSOLE =
      Charset.forName(System.getProperty("stdout.encoding", System.getProperty("native.encoding")));

  private static final int WIDTH = 80;

  private Screen() {}

  static void say(String text) {
    text.lines().forEach(line -> wrap(line, line.startsWith(" ") ? "    " : "  "));
  }

  /** Moves and rules sheets write cards with letters, and this screen with symbols. */
  static String withSymbols(String text) {
    return Pattern.compile("\\b[2-9TJQKA][CDHS]\\b")
        .matcher(text)
        .replaceAll(card -> show(Card.parse(card.group())));
  }

  static void show(Match match, PlayerView view, List<String> names) {
    print("");
    if (view.isOver()) {
      showResult(match, view, names);
      return;
    }
    for (int seat = 0; seat < view.seats().size(); seat++) {
      row(names.get(seat), describe(view, seat) + "; score " + match.sheet().totals().get(seat));
    }
    for (int index = 0; index < view.table().size(); index++) {
      String owner = names.get(view.meldOwners().get(index));
      row("Meld " + (index + 1), String.format("%-24s (%s)", show(view.table().get(index)), owner));
    }
    row("Discards", discards(view) + "; " + view.stockSize() + " in the stock");
    MeldValidator validator = view.solver().meldValidator();
    List<Card> wild = validator.pack().distinct().stream().filter(validator::isWild).toList();
    if (wild.size() > 1) {
      row("Wild", show(wild));
    }
    if (view.seatThatWentOut().isPresent()) {
      row("Last turn", names.get(view.seatThatWentOut().getAsInt()) + " has declared");
    } else if (view.rules().get(ScoreRules.ROUND_END) == ScoreRules.RoundEnd.DECLARE) {
      row("To declare", view.showdown().requirement().toString());
    } else if (!view.openingRequirement().equals(Requirement.none())) {
      row("To open", view.openingRequirement().toString());
    }
    if (!view.turn().dueCards().isEmpty()) {
      row("To play", show(view.turn().dueCards()) + ", before you discard");
    }
    // The solver splits a hand of up to 32 cards.
    row(
        "Your hand",
        view.hand().size() <= 32
            ? show(view.solver().partition(view.hand()))
            : byRank(view.hand()));
  }

  private static String describe(PlayerView view, int seat) {
    Seat player = view.seats().get(seat);
    return withSymbols(player.toString())
        + (seat == Play.YOU
            ? " (you)"
            : view.side(Play.YOU).contains(seat) ? " (your partner)" : "")
        + (seat == Play.YOU || player.knownCards().isEmpty()
            ? ""
            : ", holding " + byRank(player.knownCards()));
  }

  /** Where more than the top card can be had, the whole pile lies open. */
  private static String discards(PlayerView view) {
    Cards pile = view.discards();
    if (pile.isEmpty()) {
      return "none";
    }
    boolean spread =
        view.rules().get(GameRules.DISCARD_REACH) != 1 || view.rules().get(Canasta.PILE);
    String under =
        spread && pile.size() > 1 ? show(pile.subList(0, pile.size() - 1)) + ", and on top " : "";
    return under + show(pile.get(pile.size() - 1));
  }

  private static void showResult(Match match, PlayerView view, List<String> names) {
    RoundResult result = view.result();
    say(result.explain(names, Messages.english()));
    for (int seat = 0; seat < names.size(); seat++) {
      String held =
          result
              .arrangement(seat)
              .map(Screen::show)
              .orElse(byRank(view.seats().get(seat).knownCards()));
      if (!held.isEmpty()) {
        row(names.get(seat), "held " + held);
      }
    }
    print("\n" + match.sheet());
  }

  /** Melds first, then lay-offs, and then the loose cards. */
  private static String show(Partition hand) {
    StringBuilder text = new StringBuilder();
    hand.melds().forEach(meld -> text.append("[" + show(meld.cards()) + "]  "));
    hand.layOffs().forEach(layOff -> text.append("(" + show(layOff.card()) + " laid off)  "));
    return text + byRank(hand.deadwood());
  }

  /** Each joker in a run with the card that it stands for. */
  private static String show(Meld meld) {
    StringJoiner text = new StringJoiner(" ");
    for (int i = 0; i < meld.size(); i++) {
      String meaning = meld.isRun() && meld.isJokerAt(i) ? "=" + show(meld.standsFor(i)) : "";
      text.add(show(meld.cards().get(i)) + meaning);
    }
    return text.toString();
  }

  private static String byRank(List<Card> cards) {
    return show(
        cards.stream()
            .sorted(Comparator.comparing(card -> card.isJoker() ? 0 : card.rank().number()))
            .toList());
  }

  static String show(Card card) {
    return Notation.english().symbols(card);
  }

  private static String show(List<Card> cards) {
    return Notation.english().symbols(cards);
  }

  private static void row(String label, String text) {
    wrap(String.format("  %-11s %s", label, text).stripTrailing(), " ".repeat(14));
  }

  /** Breaks a long line at spaces, and indents what follows a break. */
  private static void wrap(String line, String indent) {
    int end = line.length() <= WIDTH ? -1 : line.lastIndexOf(' ', WIDTH);
    if (end <= indent.length()) {
      print(line);
    } else {
      print(line.substring(0, end).stripTrailing());
      wrap(indent + line.substring(end).strip(), indent);
    }
  }

  /** Prints as it is, but with letters for the suits if the console has no symbols. */
  static void print(String text) {
    for (Suit suit : Suit.values()) {
      if (!CONSOLE.newEncoder().canEncode(suit.symbol())) {
        text = text.replace(suit.symbol(), suit.letter());
      }
    }
    System.out.println(text);
  }
}
