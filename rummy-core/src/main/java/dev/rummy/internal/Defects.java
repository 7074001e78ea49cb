package dev.rummy.internal;

import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;

/** Gathers everything that is wrong with some input, so that one error can name it all. */
public final class Defects {
  private static final int MAX_NAMED = 30;

  private final List<String> found = new ArrayList<>();

  /** Notes a defect; each {@code %s} in the template takes the next argument. */
  public void add(String template, Object... arguments) {
    found.add(Strings.lenientFormat(template, arguments));
  }

  /** Notes a defect if the condition holds. */
  public void addIf(boolean condition, String template, Object... arguments) {
    if (condition) {
      add(template, arguments);
    }
  }

  /** The list for a message, cut short if it is long. */
  public static String some(List<?> items) {
    return items.size() <= MAX_NAMED
        ? items.toString()
        : items.subList(0, MAX_NAMED) + " and " + (items.size() - MAX_NAMED) + " more";
  }

  /** Whether nothing is wrong so far. */
  public boolean isEmpty() {
    return found.isEmpty();
  }

  /** Throws an {@link IllegalArgumentException} that lists the defects, if there are any. */
  public void throwIfAny(String heading) {
    if (found.isEmpty()) {
      return;
    }
    String separator = found.size() == 1 ? " " : "\n- ";
    String more = found.size() > MAX_NAMED ? "\nand " + (found.size() - MAX_NAMED) + " more" : "";
    throw new IllegalArgumentException(
        heading
            + ":"
            + separator
            + String.join(separator, Iterables.limit(found, MAX_NAMED))
            + more);
  }
}
