package dev.rummy.stress;

import com.google.common.io.ByteStreams;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.game.GameState;
import dev.rummy.game.Match;
import dev.rummy.game.Move;
import dev.rummy.game.Setup;
import dev.rummy.game.Variant;
import dev.rummy.record.Records;
import dev.rummy.score.RoundFacts;
import dev.rummy.variants.Variants;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Gives the library inputs far past each limit, and prints its refusals, one on a line. */
final class Oversized {
  private Oversized() {}

  private interface Attempt {
    Object run() throws IOException;
  }

  public static void main(String[] arguments) throws IOException {
    Variant rules = Variants.joker51();
    String text = "5H ".repeat(4_000_000);
    List<Card> cards = Collections.nCopies(Integer.MAX_VALUE, Card.JOKER);
    List<Attempt> attempts =
        List.of(
            () -> Cards.parse(text),
            () -> Move.parse(text),
            () -> Variants.parse(text),
            () -> Records.read(text, rules),
            () -> Variant.read(endless(), Variants.all()),
            () -> Records.text(endless()),
            () -> Records.text(ByteStreams.limit(endless(), 16_000_000)),
            () -> Variants.parse("base=joker51\ndeck.copies=1000000000"),
            () -> rules.withName(text),
            () -> rules.solver().deadwood(cards),
            () -> rules.solver().partition(rules.pack()),
            () -> rules.meldValidator().check(cards),
            () -> rules.meldValidator().melds(cards),
            () -> rules.showdown().discardsToDeclare(cards),
            () -> Move.meld(cards),
            () -> RoundFacts.wentOut(2, 0).withHeld(1, cards),
            () -> RoundFacts.wentOut(Integer.MAX_VALUE, 0),
            () -> GameState.deal(rules, 2, cards),
            () -> Match.start(rules, Integer.MAX_VALUE, new Random(1)),
            () -> Match.start(rules, List.of("North", text), new Random(1)),
            () -> Setup.of(rules, 2).hand(0, cards));
    for (Attempt attempt : attempts) {
      try {
        throw new AssertionError("accepted: " + attempt.run().getClass());
      } catch (IllegalArgumentException refusal) {
        System.out.println(refusal.getMessage());
      }
    }
  }

  private static InputStream endless() {
    return new InputStream() {
      @Override
      public int read() {
        return 'x';
      }

      @Override
      public int read(byte[] buffer, int offset, int length) {
        Arrays.fill(buffer, offset, offset + length, (byte) 'x');
        return length;
      }
    };
  }
}
