package dev.rummy.score;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.rummy.internal.Chain;
import dev.rummy.internal.Seats;
import dev.rummy.internal.Text;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A score keeper for a match, be it played with real cards or refereed by this library.
 *
 * <pre>{@code
 * ScoreSheet sheet = ScoreSheet.of(Variants.straight().scorer(), List.of("North", "South"))
 *     .add(RoundFacts.wentOut(2, 0).withHeld(1, 37))
 *     .add(RoundFacts.wentOut(2, 1).withHeld(0, Cards.parse("KD 4S")));
 * sheet.totals();            // [37, 14]
 * System.out.println(sheet); // a table
 * }</pre>
 */
public final class ScoreSheet {
  private static final int MAX_NAME = 200;

  private record Row(RoundFacts entered, RoundResult result, ImmutableList<Integer> totals) {}

  private final Scorer scorer;
  private final ImmutableList<String> names;
  private final Chain<Row> rows;
  private final ImmutableMap<Integer, Integer> forfeits;
  private final Standings standings;
  private final ImmutableList<Integer> totals;

  private ScoreSheet(
      Scorer scorer,
      ImmutableList<String> names,
      Chain<Row> rows,
      ImmutableMap<Integer, Integer> forfeits,
      Standings standings) {
    this.scorer = scorer;
    this.names = names;
    this.rows = rows;
    this.forfeits = forfeits;
    this.standings = standings;
    this.totals = standings.finalTotals(scorer.options());
  }

  /** An empty sheet for 2 to 12 players in the order of their seats, each of up to 200 letters. */
  public static ScoreSheet of(Scorer scorer, List<String> names) {
    Seats.checkPlayers(names.size(), Seats.MAX);
    for (String name : names) {
      checkArgument(
          name.length() <= MAX_NAME,
          "the name %s is over %s characters",
          Text.quote(name),
          MAX_NAME);
    }
    return new ScoreSheet(
        scorer,
        ImmutableList.copyOf(names),
        Chain.empty(),
        ImmutableMap.of(),
        Standings.start(names.size()));
  }

  /**
   * The sheet with one more round. Nothing need be said of seats that are out of the match.
   *
   * @throws IllegalArgumentException naming each fact that is missing or impossible
   * @throws IllegalStateException if the match is over
   */
  public ScoreSheet add(RoundFacts facts) {
    checkState(!isOver(), "the match is over");
    checkArgument(
        facts.players() == names.size(),
        "the sheet has %s seats, not %s",
        names.size(),
        facts.players());
    RoundFacts complete = facts;
    for (int seat = 0; seat < names.size(); seat++) {
      if (isPlaying(seat)) {
        checkArgument(
            facts.standing(seat) != RoundFacts.Standing.ABSENT,
            "seat %s is still in the match",
            seat);
      } else {
        complete = complete.withStanding(seat, RoundFacts.Standing.ABSENT);
      }
    }
    RoundResult result = scorer.score(complete);
    Standings after = standings.after(result, scorer.options());
    return new ScoreSheet(
        scorer, names, rows.plus(new Row(facts, result, after.totals())), forfeits, after);
  }

  /**
   * The sheet after a player has left the match between two rounds.
   *
   * @throws IllegalStateException if the match is over
   */
  public ScoreSheet forfeit(int seat) {
    checkState(!isOver(), "the match is over");
    checkArgument(isPlaying(seat), "seat %s is already out of the match", seat);
    ImmutableMap.Builder<Integer, Integer> more = ImmutableMap.builder();
    more.putAll(forfeits).put(seat, rows.size());
    return new ScoreSheet(scorer, names, rows, more.buildOrThrow(), standings.without(seat));
  }

  /**
   * The sheet with one round, counted from 0, entered anew and the later ones added up again.
   *
   * @throws IllegalArgumentException if a later round could then not have been played as entered;
   *     {@link #upTo} takes such rounds off
   */
  public ScoreSheet correct(int round, RoundFacts facts) {
    List<Row> old = rows.toList();
    checkRound(round);
    ScoreSheet sheet = upTo(round).add(facts);
    for (int next = round + 1; next <= old.size(); next++) {
      try {
        sheet = withForfeitsAfter(sheet);
        sheet = next < old.size() ? sheet.add(old.get(next).entered) : sheet;
      } catch (IllegalArgumentException | IllegalStateException e) {
        throw new IllegalArgumentException(
            "after that correction, what follows the first "
                + next
                + " rounds cannot stand (upTo takes it off): "
                + e.getMessage(),
            e);
      }
    }
    return sheet;
  }

  /** The sheet as it stood before the round with this index was entered. */
  public ScoreSheet upTo(int round) {
    checkArgument(
        round >= 0 && round <= rows.size(), "the sheet has %s rounds, not %s", rows.size(), round);
    ScoreSheet sheet = withForfeitsAfter(of(scorer, names));
    for (Row row : rows.toList().subList(0, round)) {
      sheet = withForfeitsAfter(sheet.add(row.entered));
    }
    return sheet;
  }

  private ScoreSheet withForfeitsAfter(ScoreSheet partial) {
    ScoreSheet sheet = partial;
    for (int seat : Maps.filterValues(forfeits, after -> after == partial.rows.size()).keySet()) {
      sheet = sheet.forfeit(seat);
    }
    return sheet;
  }

  private void checkRound(int round) {
    checkArgument(
        round >= 0 && round < rows.size(),
        "there is no round %s; the sheet has %s, counted from 0",
        round,
        rows.size());
  }

  /** The scorer that the sheet is kept with. */
  public Scorer scorer() {
    return scorer;
  }

  /** The players' names, by seat. */
  public ImmutableList<String> names() {
    return names;
  }

  /** Each round's result, in order. */
  public ImmutableList<RoundResult> rounds() {
    return ImmutableList.copyOf(Lists.transform(rows.toList(), Row::result));
  }

  /** The totals after each round, bonuses aside. */
  public ImmutableList<ImmutableList<Integer>> runningTotals() {
    return ImmutableList.copyOf(Lists.transform(rows.toList(), Row::totals));
  }

  /** Each seat's total. Once the match is over, any match bonuses are included. */
  public ImmutableList<Integer> totals() {
    return totals;
  }

  ImmutableList<Integer> totalsBeforeBonuses() {
    return standings.totals();
  }

  /** For each seat that left between two rounds, how many rounds had been played by then. */
  public ImmutableMap<Integer, Integer> forfeits() {
    return forfeits;
  }

  /** Whether a seat has been neither eliminated nor forfeited. */
  public boolean isPlaying(int seat) {
    return standings.playing().contains(Seats.checkSeat(seat, names.size()));
  }

  /** Whether the match is over. */
  public boolean isOver() {
    return standings.isOver(scorer.options());
  }

  /**
   * The seat that won, or those that share the win, bonuses aside; none until the match is over.
   */
  public ImmutableList<Integer> winners() {
    return standings.winners(scorer.options());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ScoreSheet that
        && scorer.equals(that.scorer)
        && names.equals(that.names)
        && forfeits.equals(that.forfeits)
        && rounds().equals(that.rounds());
  }

  @Override
  public int hashCode() {
    return Objects.hash(names, standings);
  }

  /** The sheet as a table for a fixed-width font. */
  @Override
  public String toString() {
    return SheetTable.print(this);
  }
}
