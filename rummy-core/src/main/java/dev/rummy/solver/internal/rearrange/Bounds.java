package dev.rummy.solver.internal.rearrange;

import java.util.Arrays;

/**
 * What is known of the cost of each state of a search: a hash table with two longs for a key, the
 * first of which is never 0.
 */
final class Bounds {
  /** An entry is the two keys, the lower bound and the upper bound. */
  private static final int WIDTH = 4;

  /** So many entries take 8 MB. To find them again is paid for from the budget. */
  private static final int MOST_ENTRIES = 1 << 18;

  private long[] entries = new long[256 * WIDTH];
  private int size;

  /** The cost of a known answer within the budget, or a lower bound above it, or else -1. */
  int decide(long key, long more, int budget) {
    int at = find(key, more);
    if (entries[at] == 0) {
      return -1;
    }
    return (int)
        (entries[at + 2] > budget
            ? entries[at + 2]
            : entries[at + 3] <= budget ? entries[at + 3] : -1);
  }

  /** Notes the cost of an answer if it is within the budget, and otherwise a lower bound. */
  void learn(long key, long more, int budget, int cost) {
    int at = find(key, more);
    if (entries[at] == 0) {
      entries[at] = key;
      entries[at + 1] = more;
      entries[at + 3] = Pool.IMPOSSIBLE;
      size++;
    }
    entries[at + (cost > budget ? 2 : 3)] = cost;
    if (size * 2 > MOST_ENTRIES) {
      Arrays.fill(entries, 0);
      size = 0;
    } else if (size * 2 * WIDTH > entries.length) {
      grow();
    }
  }

  private int find(long key, long more) {
    long hash = (key ^ key >>> 29 ^ more * 0xC2B2AE3D27D4EB4FL) * 0x9E3779B97F4A7C15L;
    int at = (int) (hash >>> 40) * WIDTH & (entries.length - 1);
    while (entries[at] != 0 && (entries[at] != key || entries[at + 1] != more)) {
      at = (at + WIDTH) & (entries.length - 1);
    }
    return at;
  }

  private void grow() {
    long[] old = entries;
    entries = new long[old.length * 4];
    for (int from = 0; from < old.length; from += WIDTH) {
      if (old[from] != 0) {
        System.arraycopy(old, from, entries, find(old[from], old[from + 1]), WIDTH);
      }
    }
  }
}
