package dev.rummy.variants;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.io.Resources;
import dev.rummy.card.Cards;
import dev.rummy.game.Variant;
import dev.rummy.meld.Meld;
import dev.rummy.solver.Solver;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Solves the case files' hands, whose answers were computed by brute force. */
class HandCasesTest {
  private final Map<String, List<Solver>> solvers = new HashMap<>();

  @ParameterizedTest
  @ValueSource(strings = {"hands.tsv", "hands-house.tsv", "hands-reported.tsv"})
  void aHandHasTheLeastDeadwoodAndRichestOpeningWritten(String file) throws IOException {
    for (List<String> row : rows(file)) {
      Cards hand = Cards.parse(row.get(1));
      for (Solver solver : bothPaths(row.get(0))) {
        assertThat(solver.deadwood(hand))
            .as("%s", row)
            .isEqualTo(solver.partition(hand).deadwoodPoints())
            .isEqualTo(Integer.parseInt(row.get(2)));
        assertThat(solver.bestOpening(hand).map(opening -> "" + opening.meldValue()).orElse("-"))
            .as("%s", row)
            .isEqualTo(row.get(3));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"lay-offs.tsv", "lay-offs-reported.tsv"})
  void layOffsLeaveTheLeastDeadwoodWritten(String file) throws IOException {
    for (List<String> row : rows(file)) {
      for (Solver solver : bothPaths(row.get(0))) {
        List<Meld> table =
            Lists.transform(
                Splitter.on('|').splitToList(row.get(2)),
                meld -> solver.meldValidator().check(Cards.parse(meld)).get());
        assertThat(solver.partition(Cards.parse(row.get(1)), table).deadwoodPoints())
            .as("%s", row)
            .isEqualTo(Integer.parseInt(row.get(3)));
      }
    }
  }

  /** A meld hook, even one that refuses nothing, takes the solver off its fast path. */
  private List<Solver> bothPaths(String rules) {
    return solvers.computeIfAbsent(
        rules,
        text -> {
          Variant variant = Variants.parse("base=" + text.replace(' ', '\n'));
          Variant hooked = variant.withMeldHook("anything-goes", context -> Optional.empty());
          return List.of(variant.solver(), hooked.solver());
        });
  }

  private static List<List<String>> rows(String file) throws IOException {
    List<String> lines =
        Resources.readLines(Resources.getResource("cases/" + file), StandardCharsets.UTF_8);
    assertThat(lines).hasSizeGreaterThan(1);
    return Lists.transform(lines.subList(1, lines.size()), Splitter.on('\t')::splitToList);
  }
}
