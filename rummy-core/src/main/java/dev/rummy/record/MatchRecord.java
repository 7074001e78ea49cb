package dev.rummy.record;

import dev.rummy.card.Cards;
import dev.rummy.game.GameRules;
import dev.rummy.game.Match;
import dev.rummy.game.Move;
import dev.rummy.game.Variant;
import dev.rummy.score.RoundResult;
import java.util.Iterator;
import java.util.List;

/** The section that holds a match: the names, the key, and each deal, move and forfeit in order. */
final class MatchRecord {
  static final String SECTION = "[match]";
  private static final String DEAL = "deal by seat";

  private MatchRecord() {}

  static String write(Match match) {
    RecordWriter out = new RecordWriter(match.rules(), SECTION);
    out.names(match.sheet().names());
    out.line("shuffle-key", match.shuffleKey());
    Iterator<RoundResult> results = match.sheet().rounds().iterator();
    int deals = 0;
    for (Match.Step step : match.steps()) {
      if (step.kind() == Match.Step.Kind.MOVE) {
        out.line("seat " + step.seat(), step.move().get());
      } else if (step.kind() == Match.Step.Kind.FORFEIT) {
        out.line(Format.FORFEIT, step.seat());
      } else {
        if (deals > 0) {
          out.list("scores", results.next().scores());
        }
        Format.checkRounds(++deals);
        out.blank();
        out.line(DEAL, step.seat());
        out.list("deck", step.deck());
      }
    }
    results.forEachRemaining(last -> out.list("scores", last.scores()));
    out.blank();
    out.list("totals", match.sheet().totals());
    return out.end();
  }

  static Match read(Lines in, Variant rules) {
    List<String> names = Values.names(in, rules.get(GameRules.PLAYERS_MAX));
    Match match = Match.of(rules, names, Values.shuffleKey(in.take("shuffle-key")));
    match = readSteps(in, match);
    for (int deals = 1; in.at(DEAL); deals++) {
      int dealer = Values.number(in.take(DEAL));
      Format.checkRounds(deals);
      match = readSteps(in, match.nextRound(dealer, Cards.parse(in.take("deck"))));
      Values.checkFigures(in, "scores", match.round()::scores);
    }
    Values.checkFigures(in, "totals", match.sheet()::totals);
    return match;
  }

  /** Plays the moves and forfeits up to the next deal. */
  private static Match readSteps(Lines in, Match start) {
    Match match = start;
    while (true) {
      if (in.at("seat")) {
        List<String> parts = Values.firstAndRest(in.take("seat"));
        match =
            match.apply(
                Values.number(parts.get(0)), match.round().moveNumber(), Move.parse(parts.get(1)));
      } else if (in.at(Format.FORFEIT)) {
        match = match.forfeit(Values.number(in.take(Format.FORFEIT)));
      } else {
        return match;
      }
    }
  }
}
