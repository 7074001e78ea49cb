import static com.google.common.base.Preconditions.checkArgument;

import dev.rummy.card.Card;
import dev.rummy.game.GameRules;
import dev.rummy.game.Move;
import dev.rummy.game.PlayerView;
import dev.rummy.game.Variant;
import dev.rummy.rules.Option;
import dev.rummy.score.ScoreRules;
import dev.rummy.variants.HouseRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Reads the moves for {@link Play} as people say them at a table, and lists those that a game has.
 */
final class Typing {
  private Typing() {}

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
    // In "meld 7h, 8h, 9h" the commas part cards, and in "meld 7h 8h 9h, kc kd ks" melds.
    boolean partsMelds =
        Arrays.stream(said.split(",", -1))
            .allMatch(part -> part.strip().matches("(\\S+\\s+){2,}\\S+"));
    return Move.parse(partsMelds ? said.replace(',', '|') : said);
  }

  private static Move takeDownTo(Card card, PlayerView view) {
    int index = view.discards().lastIndexOf(card);
    checkArgument(index >= 0, "%s is not in the discard pile", Screen.show(card));
    return Move.take(view.discards().size() - index);
  }

  static String help(Variant rules) {
    List<String> moves =
        new ArrayList<>(List.of("draw (from the stock)", "take (the top discard)"));
    if (rules.get(GameRules.DISCARD_REACH) != 1) {
      moves.add("take 8S (the discards down to that card)");
    }
    if (rules.get(GameRules.DEAL_OFFER_UPCARD)
        || rules.get(HouseRules.BUY) != Option.NONE
        || Stream.of(HouseRules.CALL_RUMMY, HouseRules.TAKE_OR_PASS, HouseRules.LAST_CHANCE)
            .anyMatch(rules::get)) {
      moves.add("pass (a discard that is on offer)");
    }
    if (rules.get(GameRules.ROUND_DROP)) {
      moves.add("drop (out of the round)");
    }
    if (rules.get(ScoreRules.ROUND_END) == ScoreRules.RoundEnd.DECLARE) {
      moves.add("declare KC, or knock KC (discard that card and show your hand)");
    } else {
      moves.add("meld KC KD KS, QD QH QS (one meld, or several with commas between)");
      moves.add("layoff KH on 1 (add a card to meld 1)");
      if (rules.get(GameRules.RECLAIM) != GameRules.Reclaim.OFF
          && rules.pack().stream().anyMatch(rules.meldValidator()::isWild)) {
        moves.add("reclaim 8H from 2 (swap that card for a joker in meld 2)");
      }
    }
    moves.add("discard KC");
    return Screen.withSymbols(
            "Type 7H as 7h, TS as 10s and QD as qd. The moves are:\n  "
                + String.join("\n  ", moves))
        + "\nFor help: moves, hint, auto (play the hint), undo, table, score, rules, help"
        + "\nAlso: save FILE, load FILE, quit";
  }
}
