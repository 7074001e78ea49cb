package dev.rummy.stress;

import dev.rummy.card.Card;
import dev.rummy.game.Variant;
import dev.rummy.solver.SearchLimitException;
import dev.rummy.variants.Variants;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Asks for a table whose search meets a new state at nearly every step, and prints the outcome. */
final class HardTable {
  private HardTable() {}

  public static void main(String[] arguments) {
    Variant rules = Variants.parse("base=joker51\ndeck.copies=4\nace.position=around");
    List<Card> pack = new ArrayList<>(rules.pack());
    Collections.shuffle(pack, new Random(10));
    try {
      System.out.println(rules.solver().rearrange(pack.subList(0, 70), List.of()));
    } catch (SearchLimitException e) {
      System.out.println(e.getMessage());
    }
  }
}
