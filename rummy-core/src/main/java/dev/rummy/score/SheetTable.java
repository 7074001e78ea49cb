package dev.rummy.score;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import dev.rummy.internal.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints a score sheet as a table: a row for each round, then bonuses, totals and the winner. */
final class SheetTable {
  private SheetTable() {}

  static String print(ScoreSheet sheet) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(row(sheet, "Round", seat -> name(sheet, seat)));
    for (RoundResult round : sheet.rounds()) {
      rows.add(
          row(
              sheet,
              rows.size(),
              seat ->
                  round.facts().standing(seat) == RoundFacts.Standing.ABSENT
                      ? "-"
                      : round.scores().get(seat)));
    }
    List<Integer> plain = sheet.totalsBeforeBonuses();
    if (!plain.equals(sheet.totals())) {
      rows.add(row(sheet, "Bonus", seat -> (long) sheet.totals().get(seat) - plain.get(seat)));
    }
    rows.add(row(sheet, "Total", sheet.totals()::get));
    List<String> winners = Lists.transform(sheet.winners(), seat -> name(sheet, seat));
    String heading = winners.size() == 1 ? "\nWinner: " : "\nWinners: ";
    return align(rows) + (winners.isEmpty() ? "" : heading + String.join(", ", winners));
  }

  private static List<String> row(ScoreSheet sheet, Object label, IntFunction<Object> cell) {
    return Stream.concat(Stream.of(label), IntStream.range(0, sheet.names().size()).mapToObj(cell))
        .map(String::valueOf)
        .collect(toImmutableList());
  }

  private static String name(ScoreSheet sheet, int seat) {
    return Text.printable(sheet.names().get(seat));
  }

  private static String align(List<List<String>> rows) {
    int[] widths = new int[rows.get(0).size()];
    for (List<String> row : rows) {
      Arrays.setAll(widths, column -> Math.max(widths[column], width(row.get(column))));
    }
    StringJoiner table = new StringJoiner("\n");
    for (List<String> row : rows) {
      StringJoiner line = new StringJoiner("  ");
      for (int column = 0; column < widths.length; column++) {
        line.add(
            Strings.padStart("", widths[column] - width(row.get(column)), ' ') + row.get(column));
      }
      table.add(line.toString());
    }
    return table.toString();
  }

  private static int width(String cell) {
    return cell.codePoints().map(SheetTable::columns).sum();
  }

  /** Accents take no column of their own; East Asian letters and emoji take two. */
  private static int columns(int c) {
    if (Character.getType(c) == Character.NON_SPACING_MARK) {
      return 0;
    }
    return (c >= 0x2E80 && c <= 0xD7A3) || (c >= 0xFF01 && c <= 0xFF60) || c >= 0x1F300 ? 2 : 1;
  }
}
