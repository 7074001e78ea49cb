package dev.rummy.rules;

import static com.google.common.base.Preconditions.checkNotNull;

import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A ruling: what was accepted, or the reason why it was not.
 *
 * <pre>{@code
 * Verdict<Meld> verdict = validator.check(cards);
 * show(verdict.isValid() ? verdict.get().toString() : verdict.violation().message());
 * }</pre>
 *
 * @param <T> what an accepted verdict holds
 */
public final class Verdict<T> {
  private final @Nullable T value;
  private final @Nullable Violation violation;

  private Verdict(@Nullable T value, @Nullable Violation violation) {
    this.value = value;
    this.violation = violation;
  }

  /** A yes. */
  public static <T> Verdict<T> valid(T value) {
    return new Verdict<>(checkNotNull(value), null);
  }

  /** A no. */
  public static <T> Verdict<T> refused(Violation violation) {
    return new Verdict<>(null, checkNotNull(violation));
  }

  /** Whether the answer is yes. */
  public boolean isValid() {
    return value != null;
  }

  /**
   * What was accepted.
   *
   * @throws IllegalStateException with the reason, if it was refused
   */
  public T get() {
    if (value == null) {
      throw new IllegalStateException("refused: " + violation().message());
    }
    return value;
  }

  /**
   * The reason for a refusal.
   *
   * @throws IllegalStateException if there was none
   */
  public Violation violation() {
    if (violation == null) {
      throw new IllegalStateException("there is no violation, as " + value + " is valid");
    }
    return violation;
  }

  /** The same refusal, or a yes that holds what the function makes of this one's value. */
  public <R> Verdict<R> map(Function<? super T, ? extends R> function) {
    return value == null ? refused(violation()) : valid(function.apply(value));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Verdict<?> that
        && Objects.equals(value, that.value)
        && Objects.equals(violation, that.violation);
  }

  @Override
  public int hashCode() {
    return Objects.hash(value, violation);
  }

  @Override
  public String toString() {
    return value == null ? "refused: " + violation : "valid: " + value;
  }
}
