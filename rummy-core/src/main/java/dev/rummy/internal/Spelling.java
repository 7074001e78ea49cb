package dev.rummy.internal;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Comparator.comparingInt;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.primitives.Ints;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Finds what a mistyped word was meant to be. It would rather find nothing than guess. */
final class Spelling {
  private static final int LONGEST_WORD = 120;
  private static final int SHORTEST_PART = 3;
  private static final Splitter PARTS = Splitter.on(CharMatcher.anyOf(".-_ "));

  private Spelling() {}

  /** The candidate that is a slip or two away, or else the only one of which this is a part. */
  static Optional<String> meant(String word, Collection<String> candidates) {
    String typed = Ascii.toLowerCase(Ascii.truncate(word, LONGEST_WORD, ""));
    Optional<String> nearest =
        candidates.stream()
            .filter(candidate -> isNearMiss(typed, Ascii.toLowerCase(candidate)))
            .min(comparingInt(candidate -> slips(typed, Ascii.toLowerCase(candidate))));
    if (nearest.isPresent() || typed.length() < SHORTEST_PART) {
      return nearest;
    }
    List<String> wholes =
        candidates.stream()
            .filter(candidate -> isPartOf(typed, Ascii.toLowerCase(candidate)))
            .distinct()
            .collect(toImmutableList());
    return wholes.size() == 1 ? Optional.of(wholes.get(0)) : Optional.empty();
  }

  /** One slip turns many a short word into another, so there the first letter must be right. */
  private static boolean isNearMiss(String typed, String candidate) {
    int length = Math.max(typed.length(), candidate.length());
    if (length <= 3) {
      return isWithin(length / 3, typed, candidate)
          && Strings.commonPrefix(typed, candidate).length() > 0;
    }
    return isWithin(length < 7 ? 1 : 2, typed, candidate);
  }

  /** Whether it is the candidate's start or, give or take a slip, one of its words. */
  private static boolean isPartOf(String typed, String candidate) {
    return candidate.startsWith(typed)
        || PARTS.splitToList(candidate).stream()
            .anyMatch(part -> part.length() > SHORTEST_PART && isWithin(1, typed, part));
  }

  private static boolean isWithin(int most, String a, String b) {
    return Math.abs(a.length() - b.length()) <= most && slips(a, b) <= most;
  }

  /** The fewest letters to add, drop, change, or swap with a neighbour, to turn a into b. */
  private static int slips(String a, String b) {
    int[][] fewest = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          fewest[i][j] = i + j;
          continue;
        }
        int changed = fewest[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        fewest[i][j] = Ints.min(changed, fewest[i - 1][j] + 1, fewest[i][j - 1] + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          fewest[i][j] = Math.min(fewest[i][j], fewest[i - 2][j - 2] + 1);
        }
      }
    }
    return fewest[a.length()][b.length()];
  }
}
