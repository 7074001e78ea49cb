import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import dev.rummy.bot.Bot;
import dev.rummy.bot.Bots;
import dev.rummy.bot.TurnHint;
import dev.rummy.card.Card;
import dev.rummy.card.Notation;
import dev.rummy.card.Suit;
import dev.rummy.game.Event;
import dev.rummy.game.GameRules;
import dev.rummy.game.GameState;
import dev.rummy.game.IllegalMoveException;
import dev.rummy.game.Match;
import dev.rummy.game.Move;
import dev.rummy.game.PlayerView;
import dev.rummy.game.Seat;
import dev.rummy.game.Turn;
import dev.rummy.game.Variant;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldValidator;
import dev.rummy.record.Records;
import dev.rummy.score.RoundResult;
import dev.rummy.score.ScoreRules;
import dev.rummy.solver.Partition;
import dev.rummy.variants.Variants;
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
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A match against bots in the terminal: {@code mvn -q -Pdemo -Dexample=Play -Dargs="joker51 3"}.
 *
 * <p>The arguments are a game's name, a rules file or a saved match; then the number of players,
 * and a seed.
 */
public final class Play {
  private static final int YOU = 0;
  private static final Bot BOT = Bots.skilled();
  private static final Charset CONSOLE =
      Charset.forName(System.getProperty("stdout.encoding", System.getProperty("native.encoding")));
  private static final String HELP =
      """
      Cards are typed like 7h, 10s or ts, qd, and jk for a joker. As the game allows:
        draw, take, pass, drop   meld 7h 8h 9h | kc kd ks   layoff 10h on 1
        reclaim 8h from 2        discard kc                 knock kc, declare kc
      Help: moves, hint, auto (play the hint), undo, table, score, rules, help
      Also: save FILE, load FILE, quit""";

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
      say(reason(e));
      say("Give GAME [PLAYERS [SEED]]. GAME is a rules file, a saved match or one of:");
      say(Variants.all().stream().map(Variant::name).collect(joining(", ")));
      return;
    }
    say("You are playing " + match.rules().name() + ".\n" + HELP);
    new Play(match).run(new BufferedReader(new InputStreamReader(System.in, CONSOLE)));
  }

  private static Match start(String[] args) throws IOException {
    String game = args.length > 0 ? args[0] : "straight";
    Variant rules = Variants.named(game).orElse(null);
    if (rules == null && isSavedGame(Path.of(game))) {
      return load(Path.of(game));
    }
    rules = rules == null ? Variants.read(Path.of(game)) : rules;
    int players = args.length > 1 ? Integer.parseInt(args[1]) : 2;
    int most = rules.get(GameRules.PLAYERS_MAX);
    checkArgument(players >= 2 && players <= most, "%s is not for %s players", game, players);
    List<String> names =
        IntStream.range(0, players).mapToObj(seat -> seat == YOU ? "You" : "Bot " + seat).toList();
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
      case "help", "?" -> say(HELP);
      case "rules" -> say(match.rules().describe());
      case "table" -> showTable();
      case "score" -> say(match.sheet().toString());
      case "moves" -> view().legalMoves().forEach(move -> say("  " + move));
      case "hint" -> hint();
      case "auto" -> followHint();
      case "undo" -> undo();
      case "save" -> save(file(words));
      case "load" -> goTo(load(file(words)));
      case "" -> {
        if (view().isOver() && !match.isOver()) {
          goTo(match.nextRound());
        }
      }
      default -> goTo(played(match, Move.parse(line)));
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

  /** Tells what you may see of a move, and returns the match after it. */
  private Match played(Match before, Move move) {
    before.round().events(move, YOU).forEach(this::tell);
    return before.apply(move);
  }

  private void tell(Event event) {
    String cards = show(event.cards());
    int meld = event.meldIndex().orElse(0) + 1;
    String deed =
        switch (event.kind()) {
          case STOCK_TURNED_OVER, STOCK_SHUFFLED -> "made a new stock from the discards";
          case DREW -> "drew " + (cards.isEmpty() ? "a card" : cards);
          case TOOK -> "took " + cards;
          case PASSED -> "passed";
          case DROPPED -> "dropped out";
          case MELDED -> "melded " + cards;
          case LAID_OFF -> "laid off " + cards + " on meld " + meld;
          case RECLAIMED -> "swapped " + cards.replace(" ", " for ") + " in meld " + meld;
          case DISCARDED -> "discarded " + cards;
          case DECLARED -> "declared";
          default -> "";
        };
    if (!deed.isEmpty()) {
      say("  " + name(event.seat()) + " " + deed);
    }
  }

  private String prompt() {
    if (view().isOver()) {
      return match.isOver()
          ? "> The match is over. Type quit, or undo."
          : "> Press Enter for the next round.";
    }
    return view().legalMoves().stream()
        .map(move -> move.toString().split(" ", 2)[0])
        .distinct()
        .collect(joining(", ", "> Your move: ", ""));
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
    say("Hint: " + inOrder(advice));
    if (hasDrawn()) {
      TurnHint least = TurnHint.of(view());
      if (!least.moves().equals(advice)) {
        say("Or, to be left with only " + least.points() + " points: " + inOrder(least.moves()));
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
    return moves.stream().map(Move::toString).collect(joining(", then "));
  }

  private void showTable() {
    PlayerView view = view();
    say("");
    if (view.isOver()) {
      showResult(view.result());
      return;
    }
    for (int seat = 0; seat < view.seats().size(); seat++) {
      Seat player = view.seats().get(seat);
      String seen = player.knownCards().isEmpty() ? "" : ", holding " + show(player.knownCards());
      row(name(seat), player + seen + "; score " + match.sheet().totals().get(seat));
    }
    for (int index = 0; index < view.table().size(); index++) {
      String owner = name(view.meldOwners().get(index));
      row("Meld " + (index + 1), String.format("%-24s %s", show(view.table().get(index)), owner));
    }
    String top = view.discards().isEmpty() ? "none" : show(Iterables.getLast(view.discards()));
    row("Discard", top + "; " + view.stockSize() + " in the stock");
    MeldValidator validator = view.solver().meldValidator();
    List<Card> wild = validator.pack().distinct().stream().filter(validator::isWild).toList();
    if (wild.size() > 1) {
      row("Wild", show(wild));
    }
    if (view.rules().get(ScoreRules.ROUND_END) == ScoreRules.RoundEnd.DECLARE) {
      row("To declare", view.showdown().requirement().toString());
    } else if (view.openingRequirement().points() > 0) {
      row("To open", view.openingRequirement().toString());
    }
    row("Your hand", show(view.solver().partition(view.hand())));
  }

  private void showResult(RoundResult result) {
    String nobody = "Nobody scores (" + words(result.facts().ending().name()) + ").";
    say(result.winner().isPresent() ? name(result.winner().getAsInt()) + " won." : nobody);
    for (int seat = 0; seat < result.scores().size(); seat++) {
      String known = show(view().seats().get(seat).knownCards());
      row(name(seat), result.arrangement(seat).map(Play::show).orElse(known));
    }
    for (RoundResult.Item item : result.items()) {
      String amount = String.format(item.isMultiplier() ? "x%d" : "%+d", item.amount());
      String source = item.source() == item.seat() ? "" : " (" + name(item.source()) + ")";
      row(name(item.seat()), amount + " " + words(item.code()) + source);
    }
    say("\n" + match.sheet());
  }

  /** Melds first, then lay-offs, and then the loose cards. */
  private static String show(Partition hand) {
    StringBuilder text = new StringBuilder();
    hand.melds().forEach(meld -> text.append("[" + show(meld.cards()) + "]  "));
    hand.layOffs().forEach(layOff -> text.append("(" + show(layOff.card()) + " laid off)  "));
    return text + show(hand.deadwood());
  }

  /** Each joker with the cards that could reclaim it. */
  private static String show(Meld meld) {
    StringJoiner text = new StringJoiner(" ");
    for (int i = 0; i < meld.size(); i++) {
      String meaning = meld.isJokerAt(i) ? "=" + show(meld.standsFor(i)).replace(' ', '/') : "";
      text.add(show(meld.cards().get(i)) + meaning);
    }
    return text.toString();
  }

  private static String show(Card card) {
    return Notation.english().symbols(card);
  }

  private static String show(List<Card> cards) {
    return Notation.english().symbols(cards);
  }

  private static String words(String code) {
    return code.toLowerCase(Locale.ROOT).replaceAll("[-_]", " ");
  }

  private PlayerView view() {
    return match.round().view(YOU);
  }

  /** A name from a saved match may not steer the terminal. */
  private String name(int seat) {
    return match.sheet().names().get(seat).replaceAll("\\p{C}", "?");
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

  private static void row(String label, String text) {
    say(String.format("  %-11s %s", label, text).stripTrailing());
  }

  /** Prints a line, with letters for the suits if the console has no symbols. */
  private static void say(String line) {
    for (Suit suit : Suit.values()) {
      if (!CONSOLE.newEncoder().canEncode(suit.symbol())) {
        line = line.replace(suit.symbol(), suit.letter());
      }
    }
    System.out.println(line);
  }
}
