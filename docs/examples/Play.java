import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.stream.Collectors.joining;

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
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Random;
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
  private static final Bot BOT = Bots.greedy();
  private static final Charset CONSOLE =
      Charset.forName(System.getProperty("stdout.encoding", System.getProperty("native.encoding")));
  private static final String HELP =
      """
      Cards are typed like 7h, 10s or ts, qd, and jk for a joker. As the game allows:
        draw, take, pass, drop   meld 7h 8h 9h | kc kd ks   layoff 10h on 1
        reclaim 8h from 2        discard kc                 knock kc, declare kc
      At any time: moves, hint, undo, table, score, rules, save FILE, load FILE, help, quit""";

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
      say(
          reason(e)
              + "\nThe arguments are GAME [PLAYERS [SEED]]. GAME is a rules file, a saved match or one of:");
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
    if (players < 2 || players > rules.get(GameRules.PLAYERS_MAX)) {
      throw new IllegalArgumentException(rules.name() + " is not played by " + players);
    }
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
      case "moves" -> listMoves();
      case "hint" -> say(hint());
      case "undo" -> undo();
      case "save" -> save(file(words));
      case "load" -> goTo(load(file(words)));
      case "" -> {
        if (view().isOver() && !match.isOver()) {
          goTo(match.nextRound());
        }
      }
      default -> goTo(played(Move.parse(line)));
    }
  }

  private void goTo(Match next) {
    earlier.push(match);
    match = next;
    playOn();
  }

  private void undo() {
    if (earlier.isEmpty()) {
      throw new IllegalArgumentException("there is nothing to undo");
    }
    match = earlier.pop();
    showTable();
  }

  /** Lets the bots play until it is your turn or the round is over. */
  private void playOn() {
    while (!view().isOver() && !view().isMyTurn()) {
      GameState round = match.round();
      match = played(BOT.choose(round.view(round.currentSeat())));
    }
    showTable();
  }

  /** Tells what you may see of a move, and returns the match after it. */
  private Match played(Move move) {
    match.round().events(move, YOU).forEach(this::tell);
    return match.apply(move);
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

  private void listMoves() {
    List<Move> moves = view().legalMoves();
    moves.stream().limit(30).forEach(move -> say("  " + move));
    say(moves.size() > 30 ? "  and " + (moves.size() - 30) + " more" : "");
  }

  private String hint() {
    if (!view().isMyTurn()) {
      return "The round is over.";
    } else if (view().turn().phase() != Turn.Phase.PLAY) {
      return "Hint: " + BOT.choose(view());
    }
    TurnHint hint = TurnHint.of(view());
    return hint.moves().stream()
        .map(Move::toString)
        .collect(joining(", then ", "Hint: ", " (leaves " + hint.points() + ")"));
  }

  private void showTable() {
    PlayerView view = view();
    say("");
    if (view.isOver()) {
      showResult(view.result());
      return;
    }
    for (int seat = 0; seat < view.seats().size(); seat++) {
      row(
          name(seat),
          describe(view.seats().get(seat)) + "; score " + match.sheet().totals().get(seat));
    }
    for (int index = 0; index < view.table().size(); index++) {
      row(
          "Meld " + (index + 1),
          String.format(
              "%-24s %s", show(view.table().get(index)), name(view.meldOwners().get(index))));
    }
    List<Card> discards = view.discards();
    row(
        "Discard",
        (discards.isEmpty() ? "none" : show(discards.subList(discards.size() - 1, discards.size())))
            + "; "
            + view.stockSize()
            + " in the stock");
    view.cutCard()
        .ifPresent(
            cut ->
                row(
                    "Wild",
                    show(
                        view.rules().pack().distinct().stream()
                            .filter(view.solver().validator()::isWild)
                            .toList())));
    if (view.rules().get(ScoreRules.ROUND_END) == ScoreRules.RoundEnd.DECLARE) {
      row("To declare", view.showdown().requirement().toString());
    } else if (view.openingRequirement().points() > 0) {
      row("To open", view.openingRequirement().toString());
    }
    row("Your hand", show(view.solver().partition(view.hand())));
  }

  private static String describe(Seat seat) {
    String known = seat.knownCards().isEmpty() ? "" : ", seen to hold " + show(seat.knownCards());
    return seat + (seat.isPlaying() ? known : "");
  }

  private void showResult(RoundResult result) {
    say(
        result.winner().isPresent()
            ? name(result.winner().getAsInt()) + " won the round."
            : "Nobody scores: " + words(result.facts().ending().name()) + ".");
    for (int seat = 0; seat < result.scores().size(); seat++) {
      String hand =
          result
              .arrangement(seat)
              .map(Play::show)
              .orElse(show(view().seats().get(seat).knownCards()));
      if (!hand.isEmpty()) {
        row(name(seat), hand);
      }
    }
    for (RoundResult.Item item : result.items()) {
      String amount =
          item.isMultiplier() ? "x" + item.amount() : String.format("%+d", item.amount());
      row(
          name(item.seat()),
          amount
              + " "
              + words(item.code())
              + (item.source() == item.seat() ? "" : " (" + name(item.source()) + ")"));
    }
    say("\n" + match.sheet());
  }

  /** Melds first, and then the loose cards. */
  private static String show(Partition hand) {
    String melds =
        hand.melds().stream().map(meld -> "[" + show(meld.cards()) + "]  ").collect(joining());
    String laidOff =
        hand.layOffs().stream()
            .map(layOff -> "(" + show(List.of(layOff.card())) + " laid off)  ")
            .collect(joining());
    return (melds + laidOff + show(hand.deadwood())).strip();
  }

  /** Each joker with the card or rank that it stands for. */
  private static String show(Meld meld) {
    return IntStream.range(0, meld.size())
        .mapToObj(
            i ->
                show(meld.cards().subList(i, i + 1))
                    + (meld.isJokerAt(i) ? "=" + show(meld.standsFor(i)).replace(' ', '/') : ""))
        .collect(joining(" "));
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

  /** A saved match may have come from anywhere, so its names may not steer the terminal. */
  private String name(int seat) {
    return match.sheet().names().get(seat).replaceAll("\\p{C}", "?");
  }

  private static Path file(String[] words) {
    if (words.length < 2) {
      throw new IllegalArgumentException("name a file, as in: " + words[0] + " game.txt");
    }
    return Path.of(words[1]);
  }

  /** Writes beside the file first, so that a failure leaves an earlier save whole. */
  private void save(Path file) throws IOException {
    if (Files.exists(file) && !isSavedGame(file)) {
      throw new IllegalArgumentException(
          file + " exists and is not a saved game; choose another name");
    }
    Path draft = Files.createTempFile(file.toAbsolutePath().getParent(), "rummy", ".tmp");
    Files.move(Files.writeString(draft, Records.write(match)), file, ATOMIC_MOVE);
    say("Saved. Resume with: load " + file);
  }

  private static Match load(Path file) throws IOException {
    Match saved = Records.readMatch(text(file), Variants.all());
    boolean dealt = saved.steps().stream().anyMatch(step -> step.kind() == Match.Step.Kind.DEAL);
    if (!dealt) {
      throw new IllegalArgumentException("no round of that match has been dealt");
    }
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
      return "Sorry, there is no " + e.getMessage();
    }
    return "Sorry, "
        + (e instanceof NumberFormatException
            ? "that is not a number. " + e.getMessage()
            : e instanceof IOException ? e : e.getMessage());
  }

  private static void row(String label, String text) {
    say(String.format("  %-11s %s", label, text));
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
