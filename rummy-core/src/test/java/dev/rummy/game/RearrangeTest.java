package dev.rummy.game;

import static dev.rummy.testing.Script.play;
import static dev.rummy.testing.Script.rules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.Lists;
import dev.rummy.card.Card;
import dev.rummy.card.Cards;
import dev.rummy.meld.Group;
import dev.rummy.meld.Meld;
import dev.rummy.meld.MeldValidator;
import dev.rummy.meld.NewTable;
import dev.rummy.record.Records;
import dev.rummy.score.RoundFacts;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RearrangeTest {
  private static final Variant RULES = rules("straight deck.jokers=2 table.rearrange=true");
  private static final MeldValidator VALIDATOR = RULES.meldValidator();

  private static Setup table(Variant rules, String hand, String melds) {
    Setup setup =
        Setup.of(rules, 2)
            .hand(0, Cards.parse(hand))
            .hand(1, Cards.parse("KC"))
            .phase(Turn.Phase.PLAY);
    Group.parseAll(melds).forEach(meld -> setup.meld(1, meld));
    return setup;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "rearrange 3 into 4H 5H 6H; no-such-meld",
        "rearrange 1 1 into 4H 5H 6H | 7H 7S 7D; meld-named-twice",
        "rearrange 1 into 7H 7S 7D; missing-from-table",
        "rearrange 1 into 4H 5H 6H 7H; nothing-from-hand",
        "rearrange 1 into 4H 5H 6H | 7H 7S 7C; not-in-hand",
        "rearrange 1 into 4H 5H 6H | 7H 7S; too-few-cards"
      })
  void aRearrangementIsRefusedWithItsReason(String move, String code) {
    play(table(RULES, "7S 7D 2C", "4H 5H 6H 7H | 9C TC JC").build(), "! " + move + " # " + code);
  }

  private static List<Move> listed(GameState state) {
    return state.view(0).legalMoves(Move.Kind.REARRANGE);
  }

  @ParameterizedTest
  @CsvSource({"optional, 7S 7D 3H 2C, 2C", "optional, 7S 7D 3H, ''", "required, 7S 7D 3H, 3H"})
  void theOneThatIsListedLeavesTheFewestPoints(String lastDiscard, String hand, String left) {
    GameState state =
        table(
                rules("straight table.rearrange=true discard.to-go-out=" + lastDiscard),
                hand,
                "4H 5H 6H 7H")
            .build();
    assertThat(listed(state)).hasSize(1);
    assertThat(state.apply(listed(state).get(0)).hand(0)).isEqualTo(Cards.parse(left));
  }

  @Test
  void noneIsListedThatWouldLeaveOnlyTheTakenCard() {
    GameState state =
        table(RULES, "7S 7D 3H QC", "4H 5H 6H 7H").takenCard(Card.parse("QC")).build();
    assertThat(state.apply(listed(state).get(0)).hand(0)).isEqualTo(Cards.parse("QC 3H"));
  }

  @Test
  void aCardThatOnlyARearrangementCanPlaceIsNoDeadEnd() {
    GameState state =
        table(RULES, "3H 7S", "4H 5H 6H | 7C 8C 9C TC | 7D 8D 9D TD")
            .takenCard(Card.parse("7S"))
            .build();
    assertThat(
            play(state, "layoff 3H on 1; rearrange 2 3 into 8C 9C TC | 8D 9D TD | 7C 7D 7S")
                .isOver())
        .isTrue();
  }

  @Test
  void aCardThatOnlyARearrangementPlacesHasThatAmongItsMoves() {
    GameState state = table(RULES, "4C 4D 3S 2S KD", "4S 5S 6S | 4H 5H 6H 7H").build();
    assertThat(state.view(0).movesWith(Card.parse("4C")))
        .anyMatch(move -> move.kind() == Move.Kind.REARRANGE);
  }

  @Test
  void aRearrangementIsReadAsPeopleTypeItAndPrintedInOneForm() {
    assertThat(Move.parse("Rearrange melds #3, 1 into: 4h 5h 6h|7H 7S 7D"))
        .hasToString("rearrange 1 3 into 4H 5H 6H | 7H 7S 7D");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Move.parse("rearrange 4H 5H 6H"))
        .withMessageContaining("into");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Move.parse("rearrange 0 into 4H 5H 6H"))
        .withMessageContaining("from 1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rearrange 1 into 4H 5H 6H | 7H 7S 7D",
        "rearrange 1 3 into 3H 4H 5H 6H 7H 8H 9H TH"
      })
  void itsEventsTurnTheOldTableIntoTheNew(String text) {
    GameState state =
        table(RULES, "7S 7D 3H 2C", "4H 5H 6H 7H | 9C TC JC | 8H 9H TH | QS KS JS").build();
    Move move = Move.parse(text);
    List<Cards> melds = new ArrayList<>(Lists.transform(state.table(), Meld::cards));
    for (Event event : state.events(move, 1)) {
      if (event.kind() == Event.Kind.TOOK_UP) {
        assertThat(melds.remove(event.meldIndex().getAsInt())).isEqualTo(event.cards());
      } else if (event.kind() == Event.Kind.PUT_DOWN) {
        melds.add(event.meldIndex().getAsInt(), event.cards());
      }
    }
    assertThat(melds).isEqualTo(Lists.transform(state.apply(move).table(), Meld::cards));
    assertThat(state.events(move, 1).get(0).cards())
        .isEqualTo(state.hand(0).minus(state.apply(move).hand(0)));
  }

  @ParameterizedTest
  @CsvSource({
    "7S 7D, 4H 5H JK 7H, rearrange 1 into 4H 5H JK | 7H 7S 7D, PLAIN",
    "7S JK, 4H 5H 6H 7H, rearrange 1 into 4H 5H 6H | 7H 7S JK, WITH_JOKER"
  })
  void onlyAJokerFromTheHandMakesAJokerRummy(
      String hand, String melds, String move, RoundFacts.Rummy rummy) {
    assertThat(play(table(RULES, hand, melds).build(), move).result().facts().rummy())
        .isEqualTo(rummy);
  }

  @Test
  void aRearrangementCanBeTakenBackAndSaved() {
    Variant rules = RULES.with(GameRules.DEAL_CARDS, List.of(7));
    Cards top = Cards.parse("4H 2C 5H 3C 6H 9C 7H JC 7S KC 7D 2S QD 9S 3D 5S");
    Match melded =
        Match.of(rules, List.of("Ann", "Bo"), Matches.KEY)
            .nextRound(1, top.plus(rules.pack().minus(top)))
            .apply(Move.draw())
            .apply(Move.parse("meld 4H 5H 6H 7H"));
    Match undone = melded.apply(Move.parse("rearrange 1 into 4H 5H 6H | 7H 7S 7D")).takeBack(0, 3);
    assertThat(undone.round().table()).isEqualTo(melded.round().table());
    assertThat(Lists.transform(undone.history(1, 3), Event::kind))
        .containsExactly(
            Event.Kind.TOOK_UP, Event.Kind.TOOK_UP, Event.Kind.PUT_DOWN, Event.Kind.TOOK_BACK);
    assertThat(Records.readMatch(Records.write(undone), rules)).isEqualTo(undone);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "round.end=declare",
        "score.kind=melded-less-held",
        "lay-off.own-side=true",
        "opening.more-melds=false",
        "discard.take=to-meld",
        "discard.reach=any"
      })
  void rearrangingIsRefusedBesideARuleThatItCannotWorkWith(String line) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rules("straight table.rearrange=true " + line))
        .withMessageContainingAll("table.rearrange", line);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "round.end=declare",
        "deal.start=extra-card",
        "discard.to-go-out=required",
        "discard.take=to-meld"
      })
  void aTurnWithNoDiscardIsRefusedBesideARuleThatNeedsOne(String line) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rules("straight turn.shape=play-or-draw " + line))
        .withMessageContainingAll("no discards", line);
  }

  @Test
  void aScreensTableHasAVerdictForEachGroupAndNamesWhatIsMissing() {
    List<Meld> before = table(RULES, "2C", "4H 5H 6H 7H | JK=8C JK=9C TC").build().table();
    NewTable midway = VALIDATOR.checkTable(before, Group.parseAll("JK JK TC | 4H 5H 6H | 7S 7D"));
    assertThat(Lists.transform(midway.verdicts(), verdict -> verdict.isValid()))
        .containsExactly(true, true, false);
    assertThat(midway.verdicts().get(0).get()).isEqualTo(before.get(1));
    assertThat(midway.missing()).isEqualTo(Cards.parse("7H"));
    assertThat(midway.fromHand()).isEqualTo(Cards.parse("7D 7S"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Move.of(midway))
        .withMessageContaining("Too few cards");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "9C TC JC | 4H 5H 6H | 7S 7D 7H; rearrange 1 into 4H 5H 6H | 7D 7H 7S",
        "2C 2D 2S | 7H 6H 5H 4H | 9C TC JC; meld 2C 2D 2S"
      })
  void theMoveForAScreensTableTouchesOnlyWhatChanged(String screen, String move) {
    assertThat(
            Move.of(
                VALIDATOR.checkTable(
                    table(RULES, "KD", "4H 5H 6H 7H | 9C TC JC").build().table(),
                    Group.parseAll(screen))))
        .hasToString(move);
  }

  @Test
  void aTurnThatIsSetUpAfterAPlayEndsWithAPassAndNoDraw() {
    Setup setup =
        Setup.of(rules("straight turn.shape=play-or-draw"), 2)
            .hand(0, Cards.parse("2C"))
            .hand(1, Cards.parse("5D"));
    assertThat(setup.build().legalMoves()).containsExactly(Move.draw());
    assertThat(setup.playedThisTurn().build().legalMoves()).containsExactly(Move.pass());
  }

  @Test
  void passesAreCountedByPlayerSoAForfeitRobsNobodyOfATurn() {
    Variant rules = rules("straight turn.shape=play-or-draw");
    Cards three = Cards.parse("2C 5D 9H");
    GameState state =
        Setup.of(rules, 4)
            .hand(0, three.subList(0, 1))
            .hand(1, three.subList(1, 2))
            .hand(2, three.subList(2, 3))
            .hand(3, rules.pack().minus(three))
            .build();
    GameState late = play(play(state, "pass; pass").forfeit(0), "pass; turn 3");
    assertThat(Records.read(Records.write(late), rules)).isEqualTo(late);
    assertThat(play(late, "pass").result().facts().ending())
        .isEqualTo(RoundFacts.Ending.STOCK_RAN_OUT);
  }
}
