package dev.rummy.meld;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.rummy.card.Cards;
import dev.rummy.rules.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Chooses a reading for each shown group so that a requirement is met, if any choice does that. */
final class Declaration {
  private final List<List<Meld>> choices = new ArrayList<>();
  private final Requirement requirement;
  private final Cards loose;
  private final int deadwood;

  Declaration(
      List<ImmutableList<Meld>> readings, Requirement requirement, Cards loose, int deadwood) {
    readings.forEach(ofGroup -> choices.add(worthTrying(ofGroup)));
    this.requirement = requirement;
    this.loose = loose;
    this.deadwood = deadwood;
  }

  /** The preferred reading; then the richest clean run, the richest run and the richest of all. */
  private static List<Meld> worthTrying(List<Meld> readings) {
    Set<Meld> worth = new LinkedHashSet<>(readings.subList(0, 1));
    for (Predicate<Meld> kind :
        ImmutableList.<Predicate<Meld>>of(Meld::isCleanRun, Meld::isRun, any -> true)) {
      readings.stream()
          .filter(kind)
          .max(Comparator.comparingInt(Meld::value))
          .ifPresent(worth::add);
    }
    return ImmutableList.copyOf(worth);
  }

  Verdict<ImmutableList<Meld>> judge() {
    for (List<Meld> melds : Lists.cartesianProduct(choices)) {
      if (requirement.shortfall(melds, loose, deadwood) == null) {
        return Verdict.valid(ImmutableList.copyOf(melds));
      }
    }
    // Name what is lacking even when the groups are read as runs, clean where they can be.
    Comparator<Meld> runs = Comparator.comparing(Meld::isCleanRun).thenComparing(Meld::isRun);
    List<Meld> nearest = Lists.transform(choices, ofGroup -> Collections.max(ofGroup, runs));
    return Verdict.refused(requireNonNull(requirement.shortfall(nearest, loose, deadwood)));
  }
}
