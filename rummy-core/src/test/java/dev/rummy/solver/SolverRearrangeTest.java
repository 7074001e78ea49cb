package dev.rummy.solver;

import static dev.rummy.solver.TestTables.TILES;
import static dev.rummy.solver.TestTables.assertLegal;
import static dev.rummy.solver.TestTables.table;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.io.Resources;
import dev.rummy.card.Cards;
import dev.rummy.card.Rank;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldRules;
import dev.rummy.rules.Options;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SolverRearrangeTest {
  private final Solver tiles = Solver.of(TILES);

  private static Partition rearrange(Solver solver, String hand, String table) {
    return solver.rearrange(Cards.parse(hand), table(solver.meldValidator(), table));
  }

  @Test
  void everyComputedCaseHolds() throws IOException {
    Map<String, Solver> solvers =
        Map.of(
            "tile-rummy", tiles,
            "straight table.rearrange=true", Solver.of(Puzzle.ONE_DECK),
            "joker51 table.rearrange=true", Solver.of(Puzzle.TWO_DECKS));
    List<String> rows = Resources.readLines(Resources.getResource("cases/tables.tsv"), UTF_8);
    assertThat(rows).hasSize(1001);
    for (String row : rows.subList(1, rows.size())) {
      List<String> fields = Splitter.on('\t').splitToList(row);
      Solver solver = solvers.get(fields.get(0));
      Cards hand = Cards.parse(fields.get(1));
      List<Meld> table = table(solver.meldValidator(), fields.get(2));
      Partition best = solver.rearrange(hand, table);
      assertThat(best.deadwoodPoints()).as(row).isEqualTo(Integer.parseInt(fields.get(3)));
      assertLegal(solver.meldValidator(), hand, table, best.melds(), best.deadwood());
    }
  }

  @Test
  void theMeldsThatStandComeFirstInTheirOldOrder() {
    assertThat(rearrange(tiles, "7S 7D 2C", "KC KD KH | 4H 5H 6H 7H | 9S TS JS"))
        .hasToString("KC KD KH | 9S TS JS | 7D 7H 7S | 4H 5H 6H | loose [2C] (2)");
  }

  @Test
  void aTableOnWhichNothingFitsIsLeftAsItIs() {
    assertThat(rearrange(tiles, "KS", "4H 5H 6H | 4C 5C 6C | 4D 5D 6D"))
        .hasToString("4H 5H 6H | 4C 5C 6C | 4D 5D 6D | loose [KS] (13)");
  }

  @Test
  void aJokerOnTheTableNeverGoesBackToTheHand() {
    assertThat(rearrange(tiles, "5H 5S", "5C 5D JK").deadwood())
        .hasSize(1)
        .noneMatch(c -> c.isJoker());
  }

  @Test
  void theMostCardsNeedNotBeTheMostPoints() {
    Cards hand = Cards.parse("KC KD AH 2H 4H");
    List<Meld> table = table(tiles.meldValidator(), "7S 8S 9S JK");
    assertThat(tiles.rearrange(hand, table).deadwood()).isEqualTo(Cards.parse("AH 2H 4H"));
    assertThat(tiles.rearrangeMostCards(hand, table).deadwood()).isEqualTo(Cards.parse("KC KD"));
  }

  @Test
  void ofTablesThatLayAsManyPointsTheOneWithMoreCardsIsBest() {
    // The joker lays 16 points either way: four cards in a run, or two eights in a set.
    for (String hand : List.of("2H 3H 5H 6H JK 8S 8D", "2S 3S 5S 6S JK 8C 8D")) {
      assertThat(rearrange(tiles, hand, "KC KD KH KS").deadwoodPoints()).isEqualTo(16);
      assertThat(rearrange(tiles, hand, "KC KD KH KS").deadwood()).hasSize(2);
    }
  }

  @Test
  void ofTablesThatLayAsManyCardsTheOneWithMorePointsIsBest() {
    assertThat(tiles.rearrangeMostCards(Cards.parse("2H 2S JK QC QD"), List.of()).deadwood())
        .containsExactlyInAnyOrderElementsOf(Cards.parse("2H 2S"));
  }

  @Test
  void aFullRunIsCutToMakeRoomForAJoker() {
    assertThat(rearrange(tiles, "JK", "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH").deadwood())
        .isEmpty();
  }

  @Test
  void theLargestPackCanBeLaidWhole() {
    for (int jokers : List.of(8, 12)) {
      Solver solver =
          Solver.of(
              Puzzle.TWO_DECKS.with(MeldRules.DECK_COPIES, 4).with(MeldRules.DECK_JOKERS, jokers));
      Cards pack = solver.meldValidator().pack();
      Partition best = solver.rearrange(pack, List.of());
      assertThat(best.deadwood()).isEmpty();
      assertLegal(solver.meldValidator(), pack, List.of(), best.melds(), best.deadwood());
    }
  }

  @Test
  void cardsThatThePackCannotSupplyAreRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rearrange(tiles, "5H 5H", "4H 5H 6H"))
        .withMessageContaining("5H");
  }

  @Test
  void aMeldOfOtherRulesIsRefused() {
    List<Meld> table = table(Solver.of(Puzzle.TWO_DECKS).meldValidator(), "QH KH AH");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> tiles.rearrange(Cards.parse("2C"), table))
        .withMessage("QH KH AH is not a meld of these rules");
  }

  @Test
  void aWildRankThatTheDealNamesMustBeTold() {
    Solver solver =
        Solver.of(TILES.with(MeldRules.WILD_BY_ROUND, ImmutableList.of(Rank.THREE, Rank.FOUR)));
    assertThatIllegalStateException().isThrownBy(() -> rearrange(solver, "3C 9H TH", ""));
    assertThat(rearrange(solver.withWild(Rank.THREE), "3C 9H TH", "").deadwood()).isEmpty();
  }

  @Test
  void pastItsBudgetTheSearchSaysSo() {
    Options wild = TILES.with(MeldRules.WILD_RANKS, ImmutableSet.of(Rank.TWO, Rank.JACK));
    Solver solver = Solver.of(Puzzle.withIdleHook(wild));
    assertThatThrownBy(() -> solver.rearrange(solver.meldValidator().pack(), List.of()))
        .isInstanceOf(SearchLimitException.class);
  }
}
