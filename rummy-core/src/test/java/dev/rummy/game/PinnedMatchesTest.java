package dev.rummy.game;

import dev.rummy.bot.StrangeRules;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.record.Records;
import dev.rummy.rules.Messages;
import dev.rummy.rules.Verdict;
import dev.rummy.testing.Pins;
import dev.rummy.testing.RandomRules;
import dev.rummy.testing.TestGames;
import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Programs lean on the order of moves, the reasons, the events and the saved text. */
class PinnedMatchesTest {
  private static final Pins PINS = new Pins("matches");
  private static final int STEPS = 90;

  static Set<String> rules() {
    return PINS.inputs();
  }

  @ParameterizedTest
  @MethodSource("rules")
  void aSeededMatchGoesAsItDid(String line) throws IOException {
    PINS.check(line, digest -> play(StrangeRules.parse(line), new Random(line.hashCode()), digest));
  }

  private static void play(Variant rules, Random random, Pins.Digest digest) {
    digest.note(rules.describe(), rules.toText(TestGames.straight()));
    Match match = Match.start(rules, RandomRules.players(rules, random), random);
    for (int step = 0; step < STEPS && !match.isOver(); step++) {
      GameState round = match.round();
      int seat = random.nextInt(round.seats().size());
      if (step % 6 == 0 || round.isOver()) {
        noteTable(round, seat, random, digest);
      }
      if (round.isOver()) {
        match = match.nextRound();
      } else if (random.nextInt(120) == 0 && round.seats().get(seat).isPlaying()) {
        match = match.forfeit(seat);
      } else {
        match = move(match, random, digest);
      }
    }
    for (Event event : match.history(0)) {
      digest.note(event, event.toMap(), event.explain(match.sheet().names(), Messages.english()));
    }
    digest.note(match, match.steps(), Records.write(match));
  }

  private static void noteTable(GameState round, int seat, Random random, Pins.Digest digest) {
    PlayerView view = round.view(seat);
    digest.note(view, view.toMap(), view.unseenCards(), view.sample(random), Records.write(round));
    PlayerView mover = round.view(round.currentSeat());
    if (!mover.hand().isEmpty()) {
      Card card = mover.hand().get(random.nextInt(mover.hand().size()));
      int index = random.nextInt(round.table().size() + 1);
      digest.note(mover.movesWith(card));
      for (Move move :
          List.of(
              Move.draw(),
              Move.take(1 + random.nextInt(3)),
              Move.pass(),
              Move.drop(),
              Move.meld(mover.hand().subList(0, Math.min(3, mover.hand().size()))),
              Move.layOff(card, index),
              Move.layOffLow(card, index),
              Move.reclaim(card, index),
              Move.discard(card),
              Move.declare(card),
              Move.declare(),
              Move.action("wave"))) {
        digest.note(round.check(move));
      }
    }
  }

  private static Match move(Match match, Random random, Pins.Digest digest) {
    GameState round = match.round();
    List<Move> legal = round.legalMoves();
    Match after = match.apply(choose(round, legal, random));
    int number = after.round().moveNumber();
    Verdict<Move> back = after.checkTakeBack(round.currentSeat(), number);
    digest.note(legal, back);
    return back.isValid() && random.nextInt(6) == 0
        ? after.takeBack(round.currentSeat(), number)
        : after;
  }

  /** It leans to the table and keeps its melds, so that rounds end. A bot's play may change. */
  private static Move choose(GameState round, List<Move> legal, Random random) {
    Move any = legal.get(random.nextInt(legal.size()));
    Move last = legal.get(legal.size() - 1);
    Cards hand = round.hand(round.currentSeat());
    if (any.kind() == Move.Kind.DROP && random.nextInt(8) > 0) {
      return legal.get(0);
    } else if (round.turn().phase() != Turn.Phase.PLAY || random.nextInt(8) == 0) {
      return any;
    } else if (last.kind() != Move.Kind.DISCARD || hand.size() > 15) {
      return last;
    }
    return Collections.min(
        legal, Comparator.comparing(move -> round.solver().deadwood(hand.minus(move.cards()))));
  }
}
