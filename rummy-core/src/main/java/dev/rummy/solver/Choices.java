package dev.rummy.solver;

import com.google.common.collect.ImmutableList;
import dev.rummy.card.Card;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldValidator;
import dev.rummy.meld.internal.MeldLimits;
import dev.rummy.solver.Partition.LayOff;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Lists what can be done with a hand. The validator decides it all, so every hook is obeyed. */
final class Choices {
  private final MeldValidator validator;
  private final Slots hand;

  /** Two choices with the same effect differ at most in value. */
  private record Effect(long slots, long tableMeld, boolean isRun, boolean isClean) {}

  Choices(MeldValidator validator, Slots hand) {
    this.validator = validator;
    this.hand = hand;
  }

  /** The choices filed under the first card that each one takes, in their order. */
  static Choice[][] byFirstSlot(Slots hand, List<Choice> choices) {
    int[] counts = new int[Long.bitCount(hand.all())];
    for (Choice choice : choices) {
      counts[Long.numberOfTrailingZeros(choice.slots())]++;
    }
    Choice[][] filed = new Choice[counts.length][];
    Arrays.setAll(filed, slot -> new Choice[counts[slot]]);
    for (Choice choice : choices) {
      int slot = Long.numberOfTrailingZeros(choice.slots());
      filed[slot][filed[slot].length - counts[slot]--] = choice;
    }
    return filed;
  }

  List<Choice> ofMelds(List<Meld> melds) {
    List<Choice> choices = new ArrayList<>(melds.size());
    for (Meld meld : melds) {
      choices.add(Choice.ofMeld(validator, hand, meld));
    }
    return choices;
  }

  /** Every chain of lay-offs on each of the table's melds, once for each meld that results. */
  List<Choice> ofLayOffs(List<Meld> table) {
    List<Choice> choices = new ArrayList<>();
    for (int index = 0; index < table.size(); index++) {
      Choice untouched = new Choice(0, table.get(index), ImmutableList.of(), 0);
      extend(untouched, index, new HashSet<>(), choices);
    }
    return choices;
  }

  private void extend(Choice chain, int index, Set<Meld> seen, List<Choice> choices) {
    for (long rest = hand.all() & ~chain.slots(); rest != 0; ) {
      Card card = hand.first(rest);
      for (Meld longer : validator.layOffs(chain.meld(), card)) {
        if (seen.add(longer)) {
          ImmutableList.Builder<LayOff> steps = ImmutableList.builder();
          Choice next =
              new Choice(
                  chain.slots() | Long.lowestOneBit(rest),
                  longer,
                  steps.addAll(chain.layOffs()).add(new LayOff(card, index, longer)).build(),
                  chain.handPoints() + validator.handValue(card));
          choices.add(next);
          extend(next, index, seen, choices);
        }
      }
      rest &= ~hand.copies(card);
    }
  }

  /** The choices that a search needs: the richest of each effect, and no run that is two. */
  List<Choice> essential(List<Choice> choices) {
    Map<Effect, Choice> richest = new LinkedHashMap<>();
    for (Choice choice : choices) {
      Meld meld = choice.meld();
      richest.merge(
          new Effect(choice.slots(), choice.tableMeld(), meld.isRun(), meld.isCleanRun()),
          choice,
          (first, second) -> second.meld().value() > first.meld().value() ? second : first);
    }
    List<Choice> kept = new ArrayList<>(richest.values());
    kept.removeIf(choice -> choice.isNewMeld() && canBeCut(choice.meld()));
    return kept;
  }

  private boolean canBeCut(Meld meld) {
    int size = meld.size();
    for (int cut = MeldLimits.MELD_MIN; meld.isRun() && cut <= size - MeldLimits.MELD_MIN; cut++) {
      int low = valueOfPart(meld, 0, cut);
      int high = low < 0 ? -1 : valueOfPart(meld, cut, size);
      if (high >= 0 && low + high >= meld.value()) {
        return true;
      }
    }
    return false;
  }

  /** The value of a stretch of a run as a run of its own, or -1 if it is none. */
  private int valueOfPart(Meld run, int from, int to) {
    Card first = Card.of(run.rankAt(from), run.suit().get());
    return validator.asRun(run.cards().subList(from, to), first).map(Meld::value).orElse(-1);
  }
}
