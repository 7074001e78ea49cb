import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.util.stream.Collectors.joining;

import dev.rummy.bot.*;
import dev.rummy.card.*;
import dev.rummy.game.*;
import dev.rummy.meld.*;
import dev.rummy.record.*;
import dev.rummy.rules.*;
import dev.rummy.score.*;
import dev.rummy.solver.*;
import dev.rummy.variants.*;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A match against bots in the terminal: {@code mvn -q -Pdemo -Dexample=Play -Dargs="joker51 3"}.
 *
 * <p>The arguments are a game's name, a rules file or a saved match; then the number of players,
 * and a seed. It is one file so that {@code java} can run it from its source.
 */
public final class Play {
  private static final int YOU = 0;
  private static final Map<String, Bot> LEVELS =
      Map.of("beginner", Bots.beginner(), "greedy", Bots.greedy(), "skilled", Bots.skilled());
  private static final Charset CONSOLE =
      Charset.forName(System.getProperty("stdout.encoding", System.getProperty("native.encoding")));

  /** The events that the table shows anyway. */
  private static final Set<Event.Kind> UNTOLD =
      Set.of(Event.Kind.TURN_BEGAN, Event.Kind.ASKED, Event.Kind.ROUND_OVER);

  private final Deque<Match> earlier = new ArrayDeque<>();
  private Bot bot = Bots.skilled();
  private Match match;

  private Play(Match match) {
    this.match = match;
  }

  public static void main(String[] args) throws IOException {
    Match match;
    try {
      match = start(args);
    } catch (IllegalArgumentException | IOException e) {
      say(reason(e));
      say("Give GAME [PLAYERS [SEED]]. GAME is a rules file, a saved match or one of:");
      say(Variants.all().stream().map(Variant::name).collect(joining(", ")));
      return;
    }
    say("You are playing " + match.rules().name() + ".\n" + Typing.help(match.rules()));
    new Play(match).run(new BufferedReader(new InputStreamReader(System.in, CONSOLE)));
  }

  private static Match start(String[] args) throws IOException {
    String game = args.length > 0 ? args[0] : "straight";
    Variant rules = Variants.named(game).orElse(null);
    if (rules == null && isSavedGame(Path.of(game))) {
      return load(Path.of(game));
    }
    rules = rules == null ? Variants.read(Path.of(game)) : rules;
    boolean partners = rules.get(ScoreRules.MATCH_TEAMS) != ScoreRules.Teams.NONE;
    int players = args.length > 1 ? Integer.parseInt(args[1]) : partners ? 4 : 2;
    int most = rules.get(GameRules.PLAYERS_MAX);
    checkArgument(players >= 2 && players <= most, "%s is not for %s players", game, players);
    List<String> names =
        IntStream.range(0, players)
            .mapToObj(seat -> seat == YOU ? "Player" : "Bot " + seat)
            .toList();
    return Match.start(
        rules, names, args.length > 2 ? new Random(Long.parseLong(args[2])) : new SecureRandom());
  }

  private void run(BufferedReader keyboard) throws IOException {
    playOn();
    while (true) {
      say(prompt());
      String line = keyboard.readLine();
      if (line == null || line.strip().matches("(?i)quit|exit|q")) {
        say("Goodbye.");
        return;
      }
      try {
        obey(line.strip());
      } catch (IllegalMoveException e) {
        say("Not allowed: " + e.violation().message() + ".");
      } catch (IllegalArgumentException | IOException e) {
        say(reason(e));
      }
    }
  }

  private void obey(String line) throws IOException {
    String[] words = line.split("\\s+", 2);
    switch (words[0].toLowerCase(Locale.ROOT)) {
      case "help", "?" -> say(Typing.help(match.rules()));
      case "rules" -> say(withSymbols(match.rules().describe()));
      case "table" -> showTable();
      case "score" -> Screen.print(match.sheet().toString());
      case "moves" -> view().legalMoves().forEach(move -> say("  " + withSymbols(move.toString())));
      case "hint" -> say("Hint: " + Coach.advise(view()).explain(Messages.english()) + ".");
      case "level" -> setLevel(words[words.length - 1].toLowerCase(Locale.ROOT));
      case "auto" -> followHint();
      case "undo" -> undo();
      case "save" -> save(file(words));
      case "load" -> goTo(load(file(words)));
      case "" -> {
        if (view().isOver() && !match.isOver()) {
          goTo(told(match, match.nextRound()));
        }
      }
      default -> goTo(played(match, Typing.move(line, view())));
    }
  }

  private void goTo(Match next) {
    earlier.push(match);
    match = next;
    playOn();
  }

  private void undo() {
    checkArgument(!earlier.isEmpty(), "there is nothing to undo");
    match = earlier.pop();
    showTable();
  }

  /** Lets the bots play until it is your turn or the round is over. */
  private void playOn() {
    while (!view().isOver() && !view().isMyTurn()) {
      GameState round = match.round();
      match = played(match, bot.choose(round.view(round.currentSeat())));
    }
    showTable();
  }

  private Match played(Match before, Move move) {
    return told(before, before.apply(move));
  }

  /** Tells what you may see of the way from one match to the next, and returns the next. */
  private Match told(Match before, Match after) {
    List<Event> seen = after.history(YOU, before.round().moveNumber());
    for (Event event :
        seen.subList(before.history(YOU, before.round().moveNumber()).size(), seen.size())) {
      if (!UNTOLD.contains(event.kind()) && event.result().isEmpty()) {
        say("  " + event.explain(names(), Messages.english()));
      }
    }
    return after;
  }

  private String prompt() {
    if (view().isOver()) {
      return match.isOver()
          ? "> The match is over. Type quit, or undo."
          : "> Press Enter for the next round.";
    }
    String question = view().turnSeat() == YOU ? "> Your move: " : "> Out of turn, you are asked: ";
    return view().legalMoves().stream()
        .map(move -> move.action().orElse(move.toString().split(" ", 2)[0]))
        .distinct()
        .collect(joining(", ", question, ""));
  }

  /** Follows the coach to the end of your turn; before the draw, only as far as the draw. */
  private void followHint() {
    Match next = match;
    do {
      next = played(next, Coach.advise(next.view(YOU)).move());
    } while (view().turn().phase() == Turn.Phase.PLAY && next.view(YOU).isMyTurn());
    goTo(next);
  }

  private void setLevel(String level) {
    checkArgument(LEVELS.containsKey(level), "the levels are beginner, greedy and skilled");
    bot = LEVELS.get(level);
    say("The bots now play at the " + level + " level.");
  }

  private void showTable() {
    Screen.show(match, view(), names());
  }

  private PlayerView view() {
    return match.round().view(YOU);
  }

  /** A name from a saved match may not steer the terminal. */
  private List<String> names() {
    return match.sheet().names().stream().map(name -> name.replaceAll("\\p{C}", "?")).toList();
  }

  private static Path file(String[] words) {
    checkArgument(words.length == 2, "name a file, as in: %s game.txt", words[0]);
    return Path.of(words[1]);
  }

  /** Writes beside the file first, so that a failure leaves an earlier save whole. */
  private void save(Path file) throws IOException {
    checkArgument(!Files.exists(file) || isSavedGame(file), "%s is not a saved game", file);
    Path draft = Path.of(file + ".part");
    Files.move(Files.writeString(draft, Records.write(match), CREATE_NEW), file, ATOMIC_MOVE);
    say("Saved. Resume with: load " + file);
  }

  private static Match load(Path file) throws IOException {
    Match saved = Records.readMatch(text(file), Variants.all());
    boolean dealt = saved.steps().stream().anyMatch(step -> step.kind() == Match.Step.Kind.DEAL);
    checkArgument(dealt, "no round of that match has been dealt");
    return saved;
  }

  private static boolean isSavedGame(Path file) throws IOException {
    return Pattern.compile("(?im)^[\\s\\uFEFF]*rummy-record ").matcher(text(file)).find();
  }

  private static String text(Path file) throws IOException {
    try (InputStream bytes = Files.newInputStream(file)) {
      return Records.text(bytes);
    }
  }

  private static String reason(Exception e) {
    if (e instanceof NoSuchFileException) {
      return "Sorry, I cannot find " + e.getMessage();
    } else if (e instanceof NumberFormatException) {
      return "Sorry, the players and the seed must be numbers";
    }
    return "Sorry, " + (e instanceof IOException ? e : e.getMessage());
  }

  private static void say(String text) {
    text.lines().forEach(line -> Screen.wrap(line, line.startsWith(" ") ? "    " : "  "));
  }

  private static boolean hasPile(Variant rules) {
    return rules.get(GameRules.TURN_SHAPE) != GameRules.TurnShape.PLAY_OR_DRAW;
  }

  /** Moves and rules sheets write cards with letters, and this screen with symbols. */
  private static String withSymbols(String text) {
    return Pattern.compile("\\b[2-9TJQKA][CDHS]\\b")
        .matcher(text)
        .replaceAll(card -> Screen.show(Card.parse(card.group())));
  }

  /** Reads moves as people say them at a table, and lists those that a game has. */
  private static final class Typing {
    static Move move(String line, PlayerView view) {
      String said =
          line.toLowerCase(Locale.ROOT)
              .replaceFirst("^(pick ?up|buy|call)\\b", "take")
              .replaceFirst("^throw( away)?\\b", "discard")
              .replaceFirst("^open( with)?\\b", "meld");
      for (Move move : view.legalMoves()) {
        if (move.action().equals(Optional.of(said))) {
          return move;
        }
      }
      if (said.matches("take +(?!\\d+$).+")) {
        return takeDownTo(Card.parse(said.substring("take".length())), view);
      }
      return Move.parse(said);
    }

    private static Move takeDownTo(Card card, PlayerView view) {
      int index = view.discards().lastIndexOf(card);
      checkArgument(index >= 0, "%s is not in the discard pile", Screen.show(card));
      return Move.take(view.discards().size() - index);
    }

    static String help(Variant rules) {
      boolean pile = hasPile(rules);
      boolean declares = rules.get(ScoreRules.ROUND_END) == ScoreRules.RoundEnd.DECLARE;
      boolean rearranges = rules.get(GameRules.TABLE_REARRANGE);
      boolean deep = rules.get(GameRules.DISCARD_REACH) != 1;
      boolean offers =
          rules.get(GameRules.DEAL_OFFER_UPCARD)
              || rules.get(HouseRules.BUY) != Option.NONE
              || Stream.of(HouseRules.CALL_RUMMY, HouseRules.TAKE_OR_PASS, HouseRules.LAST_CHANCE)
                  .anyMatch(rules::get);
      boolean reclaims =
          rules.get(GameRules.RECLAIM) != GameRules.Reclaim.OFF
              && !(declares || rearranges)
              && rules.pack().stream().anyMatch(rules.meldValidator()::isWild);
      return withSymbols(
          "Type 7H as 7h, TS as 10s and QD as qd. The moves are:\n  draw (from the stock)\n"
              + line(pile, "take (the top discard)")
              + line(deep, "take 8S (the discards down to that card)")
              + line(offers, "pass (a discard that is on offer)")
              + line(rules.get(GameRules.ROUND_DROP), "drop (out of the round)")
              + line(rules.get(GameRules.DEAL_INDICATOR), "show (the indicator's twin, at once)")
              + line(declares, "declare KC, or knock KC (discard that card and show your hand)")
              + line(!declares, "meld KC KD KS, QD QH QS (one meld, or several with commas)")
              + line(!declares, "layoff KH on 1 (add a card to meld 1)")
              + line(reclaims, "reclaim 8H from 2 (swap that card for a joker in meld 2)")
              + line(rearranges, "rearrange 1 3 into 4H 5H 6H, 7C 7D 7H (remake melds 1 and 3)")
              + line(true, pile ? "discard KC" : "pass (end a turn in which you have played)")
              + "Your hand shows [melds], (near-melds), <cards for the table> and the rest.\n"
              + "For help: moves, hint, auto (play the hint), undo, table, score, rules, help\n"
              + "Also: level beginner, level greedy, level skilled, save FILE, load FILE, quit");
    }

    private static String line(boolean applies, String move) {
      return applies ? "  " + move + "\n" : "";
    }
  }

  /** Draws the table and a round's result. */
  private static final class Screen {
    private static final int WIDTH = 80;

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
        row(
            "Meld " + (index + 1),
            String.format("%-24s (%s)", show(view.table().get(index)), owner));
      }
      row("Stock", String.valueOf(view.stockSize()));
      if (hasPile(view.rules())) {
        row("Discards", discards(view));
      }
      if (view.rules().get(GameRules.DEAL_INDICATOR)) {
        row("Indicator", show(view.cutCard().orElseThrow()));
      }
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
      Arrangement hand = Coach.arrange(view);
      row("Your hand", hand.parts().stream().map(Screen::show).collect(joining("  ")));
      if (hand.isReady()) {
        row("Ready to", goal(hand));
      } else if (hand.steps().orElse(0) > 0) {
        String waits =
            hand.waits().isEmpty() || hand.waits().size() > 12
                ? ""
                : "; waiting for " + show(hand.waits());
        row("Distance", hand.steps().getAsInt() + " to " + goal(hand) + waits);
      }
    }

    private static String goal(Arrangement hand) {
      return hand.goal().name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private static String show(Arrangement.Part part) {
      return switch (part.kind()) {
        case MELD, PAIR, SPARE_MELD -> "[" + show(part.cards()) + "]";
        case NEAR_MELD -> "(" + show(part.cards()) + ")";
        case FOR_TABLE -> "<" + show(part.cards()) + ">";
        default -> show(part.cards());
      };
    }

    private static String describe(PlayerView view, int seat) {
      Seat player = view.seats().get(seat);
      return withSymbols(player.toString())
          + (seat == YOU ? " (you)" : view.side(YOU).contains(seat) ? " (your partner)" : "")
          + (seat == YOU || player.knownCards().isEmpty()
              ? ""
              : ", holding " + show(player.knownCards()));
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
                .orElse(show(view.seats().get(seat).knownCards()));
        if (!held.isEmpty()) {
          row(names.get(seat), "held " + held);
        }
      }
      print("\n" + match.sheet());
    }

    /** Melds or pairs first, then lay-offs, and then the loose cards. */
    private static String show(Partition hand) {
      StringBuilder text = new StringBuilder();
      hand.melds().forEach(meld -> text.append("[" + show(meld.cards()) + "]  "));
      hand.pairs().forEach(pair -> text.append("[" + show(pair) + "]  "));
      hand.layOffs().forEach(layOff -> text.append("(" + show(layOff.card()) + " laid off)  "));
      return text + show(hand.deadwood());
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
    static void wrap(String line, String indent) {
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
}
