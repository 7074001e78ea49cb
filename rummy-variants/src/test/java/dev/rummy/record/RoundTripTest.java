package dev.rummy.record;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.hash.HashCode;
import dev.rummy.bot.Bots;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.game.GameRules;
import dev.rummy.game.GameState;
import dev.rummy.game.Match;
import dev.rummy.game.Move;
import dev.rummy.game.Setup;
import dev.rummy.game.Turn;
import dev.rummy.game.Variant;
import dev.rummy.meld.Group;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldRules;
import dev.rummy.rules.Options;
import dev.rummy.score.RoundFacts;
import dev.rummy.score.ScoreSheet;
import dev.rummy.score.Scorer;
import dev.rummy.solver.Solver;
import dev.rummy.variants.Gin;
import dev.rummy.variants.Variants;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RoundTripTest {
  private static final List<Variant> PRESETS = Variants.all();

  static List<Variant> games() {
    return ImmutableList.<Variant>builder()
        .addAll(PRESETS)
        .add(
            Variants.parse(
                "base=joker51\nname=wild twos\nwild.ranks=2\nace.position=around\ndeck.copies=3"))
        .add(
            Variants.parse(
                "base=joker51\nname=odd start\ndeal.start=extra-card\nopening.rising=yes\nset.max=6\nset.repeat-suits=yes"))
        .add(
            Variants.parse(
                "base=straight\nname=short\nstock.empty=end-round\nround.max-idle-turns=6"))
        .add(
            Variants.parse(
                "base=indian\nname=pool\nmatch.rounds=none\nmatch.target=101\nmatch.at-target=eliminate"))
        .build();
  }

  static Stream<String> names() {
    return games().stream().map(Variant::name);
  }

  private static Match play(String name, long seed, int steps) {
    Variant rules = Iterables.find(games(), game -> game.name().equals(name));
    return Games.play(rules, Math.min(rules.get(GameRules.PLAYERS_MAX), 3), seed, steps);
  }

  @ParameterizedTest
  @MethodSource("names")
  void aRoundLoadsEqualAfterEveryMove(String name) {
    for (Match stage : play(name, 1, 150).replay()) {
      assertThat(Records.read(Records.write(stage.round()), stage.rules()))
          .isEqualTo(stage.round());
    }
  }

  @ParameterizedTest
  @MethodSource("names")
  void aMatchAndItsSheetLoadEqualWithOnlyThePresetsKnown(String name) {
    Match match = play(name, 2, 500);
    Match loaded = Records.readMatch(Records.write(match), PRESETS);
    assertThat(loaded).isEqualTo(match);
    assertThat(loaded.round()).isEqualTo(match.round());
    assertThat(loaded.sheet()).isEqualTo(match.sheet());
    assertThat(Records.readSheet(Records.write(match.sheet()), PRESETS)).isEqualTo(match.sheet());
  }

  @Tag("long")
  @ParameterizedTest
  @MethodSource("names")
  void everyStepOfManyMatchesLoadsEqual(String name) {
    for (int seed = 0; seed < 10; seed++) {
      Match match = play(name, seed, 600);
      for (Match stage : match.replay()) {
        assertThat(Records.read(Records.write(stage.round()), PRESETS)).isEqualTo(stage.round());
      }
      assertThat(Records.readMatch(Records.write(match), PRESETS)).isEqualTo(match);
      assertThat(Records.readSheet(Records.write(match.sheet()), PRESETS)).isEqualTo(match.sheet());
    }
  }

  @Test
  void anOwedJokerStaysKnownWhenASpareOneIsLaidOff() {
    GameState state =
        Setup.of(Variants.joker51(), 2)
            .hand(0, Cards.parse("8H JK 3C 9D"))
            .hand(1, Cards.parse("2S"))
            .meld(0, Group.parse("JD QD KD"))
            .meld(1, Group.parse("6H 7H JK"))
            .phase(Turn.Phase.PLAY)
            .build()
            .apply(Move.parse("reclaim 8H from 2"))
            .apply(Move.parse("layoff JK on 2"));
    assertThat(state.seats().get(0).knownCards()).containsExactly(Card.JOKER);
    assertThat(Records.read(Records.write(state), PRESETS)).isEqualTo(state);
  }

  @Test
  void aRecordOfAKnownVariantSharesItsSolver() {
    String text = Records.write(GameState.deal(Variants.rami(), 2, new Random(1)));
    assertThat(Records.read(text, PRESETS).rules()).isSameAs(Variants.rami());
  }

  @Test
  void aLoadedRoundReshufflesAsTheSavedOneDoes() {
    GameState saved = GameState.deal(Variants.joker51(), 5, new Random(3));
    GameState loaded = Records.read(Records.write(saved), PRESETS);
    while (saved.stockSize() > 0) {
      Move move = Bots.passive().choose(saved.view(saved.currentSeat()));
      saved = saved.apply(move);
      loaded = loaded.apply(move);
    }
    Move discard = Bots.passive().choose(saved.view(saved.currentSeat()));
    assertThat(loaded.apply(discard).apply(Move.draw()).stock())
        .hasSizeGreaterThan(30)
        .isEqualTo(saved.apply(discard).apply(Move.draw()).stock());
  }

  @Test
  void aMatchCanBeSavedBeforeItsFirstDealAndDealsTheSameAfter() {
    Match match =
        Match.of(Variants.straight(), List.of("A", "B", "C"), HashCode.fromString("5a".repeat(32)))
            .forfeit(1);
    Match loaded = Records.readMatch(Records.write(match), match.rules());
    assertThat(loaded).isEqualTo(match);
    assertThat(loaded.nextRound().round()).isEqualTo(match.nextRound().round());
  }

  @Test
  void aRecordKeepsItsRulesWhenThePresetChanges() {
    GameState round = GameState.deal(Variants.gin(), 2, new Random(1));
    Variant changed = Variants.gin().with(Gin.BONUS, 99).with(MeldRules.RUN_MIN, 4);
    assertThat(Records.read(Records.write(round), changed).rules()).isEqualTo(Variants.gin());
  }

  @Test
  void aDeclarationIsSavedWithItsMeldsSoThatNoSolverChoosesThemAgain() {
    // The sevens as a set, or the seven of hearts in a run: either leaves 14.
    Cards knocker = Cards.parse("7C 7D 7H 6H 8H AS 2S 3S 4S 5S");
    Variant rules = Variants.parse("base=gin\n" + Gin.KNOCK_LIMIT.key() + "=14");
    Cards rest = rules.pack().minus(knocker);
    List<Card> deck = new ArrayList<>();
    IntStream.range(0, 10).forEach(i -> deck.addAll(List.of(knocker.get(i), rest.get(i))));
    deck.addAll(rest.subList(10, 42));
    Match drawn =
        Match.of(rules, List.of("A", "B"), HashCode.fromString("5a".repeat(32)))
            .nextRound(1, deck)
            .apply(Move.pass())
            .apply(Move.pass())
            .apply(Move.draw());
    Move knock = Move.declare(deck.get(21));
    assertThat(Records.write(drawn.apply(knock))).contains("seat 0 " + knock + " showing ");
    for (String melds : List.of("7C 7D 7H | AS 2S 3S 4S 5S", "6H 7H 8H | AS 2S 3S 4S 5S")) {
      Match match = drawn.apply(knock.showing(Group.parseAll(melds)));
      assertThat(Records.readMatch(Records.write(match), rules).round().declaredMelds())
          .map(Meld::toGroup)
          .containsExactlyInAnyOrderElementsOf(Group.parseAll(melds));
    }
  }

  @Test
  void aSheetKeepsAKnockThatShowedNoMelds() {
    RoundFacts knock =
        RoundFacts.wentOut(2, 0)
            .withHeld(0, Cards.parse("AS 2H"))
            .withDeclaredMelds(List.of())
            .withHeld(1, 20);
    ScoreSheet sheet = ScoreSheet.of(Variants.gin().scorer(), List.of("A", "B")).add(knock);
    assertThat(Records.readSheet(Records.write(sheet), Variants.gin())).isEqualTo(sheet);
  }

  @Test
  void aSheetOfTwelveNeedsNoVariant() {
    List<String> names = Collections.nCopies(12, "twin");
    ScoreSheet sheet = ScoreSheet.of(Scorer.of(Solver.of(Options.defaults())), names);
    assertThat(Records.readSheet(Records.write(sheet), List.of())).isEqualTo(sheet);
  }

  @Property(tries = 200)
  void anyNamesComeBackUnchanged(@ForAll("anyNames") List<String> names) {
    String text = Records.write(ScoreSheet.of(Variants.straight().scorer(), names));
    assertThat(text).matches("[ -~\n]*").doesNotContain("  ", " \n");
    assertThat(Records.readSheet(text, PRESETS).names()).isEqualTo(names);
  }

  @Provide
  Arbitrary<List<String>> anyNames() {
    Arbitrary<String> awkward =
        Arbitraries.of(
            " ", "\n", "\r", "\t", "\0", "\"", "\\", "#", "[end]", "\\u0041", "ë", "李", "\uFEFF",
            "\uD83C", "\uDCA1", "\u00A0", "\u2014");
    Arbitrary<String> piece = Arbitraries.oneOf(awkward, Arbitraries.chars().map(String::valueOf));
    return piece
        .list()
        .ofMaxSize(20)
        .map(pieces -> String.join("", pieces))
        .list()
        .ofMinSize(2)
        .ofMaxSize(4);
  }
}
