package dev.rummy.record;

import com.google.common.collect.Maps;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.card.Notation;
import dev.rummy.game.Variant;
import dev.rummy.internal.Seats;
import dev.rummy.score.RoundFacts;
import dev.rummy.score.RoundResult;
import dev.rummy.score.ScoreSheet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** The section that holds a score sheet: the names, and the facts of each round in order. */
final class SheetRecord {
  static final String SECTION = "[sheet]";

  private final Lines in;
  private RoundFacts facts;

  private SheetRecord(Lines in, RoundFacts facts) {
    this.in = in;
    this.facts = facts;
  }

  static String write(ScoreSheet sheet) {
    RecordWriter out =
        new RecordWriter(Variant.of("score sheet", sheet.scorer().options()), SECTION);
    out.names(sheet.names());
    List<RoundResult> rounds = sheet.rounds();
    Format.checkRounds(rounds.size());
    writeForfeits(out, sheet, 0);
    for (int round = 0; round < rounds.size(); round++) {
      writeRound(out, rounds.get(round).facts());
      writeForfeits(out, sheet, round + 1);
    }
    out.blank();
    out.list("totals", sheet.totals());
    return out.end();
  }

  static ScoreSheet read(Lines in, Variant rules) {
    ScoreSheet sheet = readForfeits(in, ScoreSheet.of(rules.scorer(), Values.names(in, Seats.MAX)));
    for (int rounds = 1; in.at("round"); rounds++) {
      Format.checkRounds(rounds);
      sheet = readForfeits(in, readRound(in, sheet));
    }
    Values.checkFigures(in, "totals", sheet::totals);
    return sheet;
  }

  private static void writeForfeits(RecordWriter out, ScoreSheet sheet, int rounds) {
    Maps.filterValues(sheet.forfeits(), after -> after == rounds)
        .keySet()
        .forEach(seat -> out.line(Format.FORFEIT, seat));
  }

  private static ScoreSheet readForfeits(Lines in, ScoreSheet start) {
    ScoreSheet sheet = start;
    while (in.at(Format.FORFEIT)) {
      sheet = sheet.forfeit(Values.number(in.take(Format.FORFEIT)));
    }
    return sheet;
  }

  private static void writeRound(RecordWriter out, RoundFacts facts) {
    out.blank();
    out.word("round", facts.ending());
    facts.endedBy().ifPresent(seat -> out.line("by seat", seat));
    if (facts.rummy() != RoundFacts.Rummy.NONE) {
      out.word("rummy", facts.rummy());
    }
    facts.declaredMelds().ifPresent(melds -> out.groups("shown", melds));
    facts.upcard().ifPresent(card -> out.line("upcard", card));
    facts.wild().ifPresent(rank -> out.line("wild", rank.letter()));
    IntStream.range(0, facts.players()).forEach(seat -> writeSeat(out, facts, seat));
  }

  private static ScoreSheet readRound(Lines in, ScoreSheet sheet) {
    int players = sheet.names().size();
    RoundFacts.Ending ending = Values.word(in.take("round"), RoundFacts.Ending.values());
    int first = in.number();
    int ender = ending.isScored() ? Values.number(in.take("by seat")) : 0;
    SheetRecord round = new SheetRecord(in, RoundFacts.of(players, ending, ender));
    round.add(
        "rummy", (facts, word) -> facts.withRummy(Values.word(word, RoundFacts.Rummy.values())));
    round.add("shown", (facts, melds) -> facts.withDeclaredMelds(Values.groups(melds)));
    round.add("upcard", (facts, card) -> facts.withUpcard(Card.parse(card)));
    round.add("wild", (facts, rank) -> facts.withWild(Notation.english().parseRank(rank)));
    IntStream.range(0, players).forEach(round::readSeat);
    in.checkNextIsOneOf("round", Format.FORFEIT, "totals", Format.END);
    return in.from(first, () -> sheet.add(round.facts));
  }

  /** The sheet itself knows who is absent. */
  private static void writeSeat(RecordWriter out, RoundFacts facts, int seat) {
    RoundFacts.Standing standing = facts.standing(seat);
    if (standing != RoundFacts.Standing.PLAYED && standing != RoundFacts.Standing.ABSENT) {
      out.word(Format.seat(seat, "standing"), standing);
    }
    facts.heldCards(seat).ifPresent(cards -> out.list(Format.seat(seat, "hand"), cards));
    facts.heldPoints(seat).ifPresent(points -> out.line(Format.seat(seat, "points"), points));
    out.flag(Format.seat(seat, "forfeited"), facts.hasForfeited(seat));
  }

  private void readSeat(int seat) {
    add(
        Format.seat(seat, "standing"),
        (facts, word) -> facts.withStanding(seat, Values.word(word, RoundFacts.Standing.values())));
    if (in.at(Format.seat(seat, "points"))) {
      add(
          Format.seat(seat, "points"),
          (facts, points) -> facts.withHeld(seat, Values.number(points)));
    } else {
      add(Format.seat(seat, "hand"), (facts, cards) -> facts.withHeld(seat, Cards.parse(cards)));
    }
    in.ifFlag(Format.seat(seat, "forfeited"), () -> facts = facts.withForfeit(seat));
  }

  /** Adds what a line says to the facts, if it comes next. */
  private void add(String key, BiFunction<RoundFacts, String, RoundFacts> fact) {
    in.maybe(key).ifPresent(value -> facts = fact.apply(facts, value));
  }
}
