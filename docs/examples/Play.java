import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.util.stream.Collectors.joining;

import dev.rummy.bot.Bot;
import dev.rummy.bot.Bots;
import dev.rummy.bot.TurnHint;
import dev.rummy.game.Event;
import dev.rummy.game.GameRules;
import dev.rummy.game.GameState;
import dev.rummy.game.IllegalMoveException;
import dev.rummy.game.Match;
import dev.rummy.game.Move;
import dev.rummy.game.PlayerView;
import dev.rummy.game.Turn;
import dev.rummy.game.Variant;
import dev.rummy.record.Records;
import dev.rummy.rules.Messages;
import dev.rummy.score.ScoreRules;
import dev.rummy.variants.Variants;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A match against bots in the terminal: {@code mvn -q -Pdemo -Dexample=Play -Dargs="joker51 3"}.
 *
 * <p>The arguments are a game's name, a rules file or a saved match; then the number of players,
 * and a seed. {@link Typing} reads the moves, and {@link Screen} draws the table.
 */
public final class Play {
  static final int YOU = 0;
  private static final Bot BOT = Bots.skilled();

  /** The events that the table shows anyway. */
  private static final Set<Event.Kind> UNTOLD =
      Set.of(Event.Kind.TURN_BEGAN, Event.Kind.ASKED, Event.Kind.ROUND_OVER);

  private final Deque<Match> earlier = new ArrayDeque<>();
  private Match match;

  private Play(Match match) {
    this.match = match;
  }

  public static void main(String[] args) throws IOException {
    Match match;
    try {
      match = start(args);
    } catch (IllegalArgumentException | IOException e) {
      Screen.say(reason(e));
      Screen.say("Give GAME [PLAYERS [SEED]]. GAME is a rules file, a saved match or one of:");
      Screen.say(Variants.all().stream().map(Variant::name).collect(joining(", ")));
      return;
    }
    Screen.say("You are playing " + match.rules().name() + ".\n" + Typing.help(match.rules()));
    new Play(match).run(new BufferedReader(new InputStreamReader(System.in, Screen.CONSOLE)));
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
      Screen.say(prompt());
      String line = keyboard.readLine();
      if (line == null || line.strip().matches("(?i)quit|exit|q")) {
        Screen.say("Goodbye.");
        return;
      }
      try {
        obey(line.strip());
      } catch (IllegalMoveException e) {
        Screen.say("Not allowed: " + e.violation().message() + ".");
      } catch (IllegalArgumentException | IOException e) {
        Screen.say(reason(e));
      }
    }
  }

  private void obey(String line) throws IOException {
    String[] words = line.split("\\s+", 2);
    switch (words[0].toLowerCase(Locale.ROOT)) {
      case "help", "?" -> Screen.say(Typing.help(match.rules()));
      case "rules" -> Screen.say(Screen.withSymbols(match.rules().describe()));
      case "table" -> showTable();
      case "score" -> Screen.print(match.sheet().toString());
      case "moves" ->
          view().legalMoves().forEach(move -> Screen.say("  " + inOrder(List.of(move))));
      case "hint" -> hint();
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
      match = played(match, BOT.choose(round.view(round.currentSeat())));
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
        Screen.say("  " + event.explain(names(), Messages.english()));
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

  /** What a bot would do with your turn; before the draw, only which card it would pick up. */
  private List<Move> advice() {
    checkArgument(view().isMyTurn(), "the round is over");
    List<Move> moves = new ArrayList<>();
    GameState round = match.round();
    do {
      moves.add(BOT.choose(round.view(YOU)));
      round = round.apply(moves.get(moves.size() - 1));
    } while (hasDrawn() && round.view(YOU).isMyTurn());
    return moves;
  }

  /** A bot plans ahead, while the library's hint leaves the fewest points after this turn. */
  private void hint() {
    List<Move> advice = advice();
    Screen.say("Hint: " + inOrder(advice));
    if (hasDrawn()) {
      TurnHint least = TurnHint.of(view());
      if (!least.moves().equals(advice)) {
        Screen.say(
            "Or, to be left with only " + least.points() + " points: " + inOrder(least.moves()));
      }
    }
  }

  private void followHint() {
    Match next = match;
    for (Move move : advice()) {
      next = played(next, move);
    }
    goTo(next);
  }

  private boolean hasDrawn() {
    return view().turn().phase() == Turn.Phase.PLAY;
  }

  private static String inOrder(List<Move> moves) {
    return Screen.withSymbols(moves.stream().map(Move::toString).collect(joining(", then ")));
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
    Screen.say("Saved. Resume with: load " + file);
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
}
