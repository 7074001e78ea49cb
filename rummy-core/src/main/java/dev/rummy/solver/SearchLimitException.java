package dev.rummy.solver;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.rummy.solver.internal.CallBudget;
import java.util.function.Supplier;

/**
 * An exact answer would take more work than one call may, so none is given. The work is counted and
 * not timed: the same question always succeeds or always throws.
 */
public final class SearchLimitException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  private SearchLimitException(String message) {
    super(message);
  }

  /** The search's answer, or else this exception, which says why the question is hard. */
  static <T> T ifSpent(Supplier<T> search, String why) {
    try {
      return search.get();
    } catch (CallBudget.Spent spent) {
      throw new SearchLimitException(why);
    }
  }

  @JsonValue
  private Object refuseJson() {
    throw new UnsupportedOperationException("SearchLimitException has no JSON form");
  }
}
