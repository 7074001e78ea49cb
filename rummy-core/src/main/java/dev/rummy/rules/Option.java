package dev.rummy.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableBiMap;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import dev.rummy.internal.Text;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One rule that tables disagree on: a key, the values it can take, a default and a meaning.
 *
 * <pre>{@code
 * static final Option<Integer> BONUS =
 *     Option.integer("club.bonus", 10, 0, 100, "Points for going out on a club");
 * }</pre>
 *
 * <p>This one declaration serves code, rules texts and saved games. A default must never change
 * once games have been stored under it.
 *
 * @param <T> the type of its values, which are immutable
 */
public final class Option<T> {
  /** The value of a number option that is written {@code none}, {@code any} or {@code unset}. */
  public static final int NONE = Integer.MIN_VALUE;

  private static final Pattern KEY = Pattern.compile("[a-z][a-z0-9.-]{0,63}");

  private final String key;
  private final T defaultValue;
  private final String values;
  private final Function<String, T> parser;
  private final Function<T, String> printer;
  private final String meaning;

  private Option(
      String key,
      T defaultValue,
      String values,
      Function<String, T> parser,
      Function<T, String> printer,
      String meaning) {
    checkArgument(
        KEY.matcher(key).matches() && !ImmutableSet.of("base", "name", "hooks").contains(key),
        "%s cannot be a key: use up to 64 of a-z, 0-9, dots and hyphens, and not base, name or hooks",
        Text.quote(key));
    this.key = key;
    this.values = checkNotNull(values);
    this.parser = parser;
    this.printer = printer;
    this.meaning = checkNotNull(meaning);
    this.defaultValue = parse(printer.apply(defaultValue));
  }

  /** An option that is a whole number from {@code min} to {@code max}. */
  public static Option<Integer> integer(
      String key, int defaultValue, int min, int max, String meaning) {
    return integer(key, defaultValue, min, max, ImmutableMap.of(), meaning);
  }

  /**
   * An option that is a whole number or a word. In code each word is a number outside the range,
   * such as {@link #NONE}.
   */
  public static Option<Integer> integer(
      String key, int defaultValue, int min, int max, Map<String, Integer> words, String meaning) {
    NumberFormat numbers = new NumberFormat(min, max, ImmutableBiMap.copyOf(words));
    return of(key, defaultValue, numbers.values(), numbers::parse, numbers::print, meaning);
  }

  /** An option that is true or false. Texts may also say yes, no, on and off. */
  public static Option<Boolean> flag(String key, boolean defaultValue, String meaning) {
    Map<String, Boolean> words =
        ImmutableMap.of(
            "true", true, "false", false, "yes", true, "no", false, "on", true, "off", false);
    return of(key, defaultValue, "true, false", t -> pick(t, words), String::valueOf, meaning);
  }

  /** An option that is a constant of an enum. Texts write {@code SAME_TURN} as "same-turn". */
  public static <E extends Enum<E>> Option<E> choice(
      String key, E defaultValue, E[] choices, String meaning) {
    Map<String, E> words = Maps.uniqueIndex(Arrays.asList(choices), Text::word);
    String values = String.join(", ", words.keySet());
    return of(key, defaultValue, values, text -> pick(text, words), Text::word, meaning);
  }

  /**
   * An option of any other type. The parser gets trimmed, lower-case text and throws an {@link
   * IllegalArgumentException} if it is no value. It must read all that the printer writes, which is
   * one line. {@code values} tells a person what may be written.
   */
  public static <T> Option<T> of(
      String key,
      T defaultValue,
      String values,
      Function<String, T> parser,
      Function<T, String> printer,
      String meaning) {
    return new Option<>(key, defaultValue, values, parser, printer, meaning);
  }

  private static <T> T pick(String text, Map<String, T> words) {
    T value = words.get(CharMatcher.anyOf(" _").replaceFrom(text, '-'));
    if (value == null) {
      throw new IllegalArgumentException(
          "did you mean " + Text.nearest(text, words.keySet()) + "?");
    }
    return value;
  }

  /** The name in a rules text, such as {@code ace.in-set}. */
  public String key() {
    return key;
  }

  /** The value where none is set. */
  public T defaultValue() {
    return defaultValue;
  }

  /** What may be written, for a person: {@code 1 to 4}, or {@code upcard, extra-card}. */
  public String values() {
    return values;
  }

  /** What the option decides, in a line of English. */
  public String meaning() {
    return meaning;
  }

  /**
   * Reads a value as a person types it.
   *
   * @throws IllegalArgumentException naming the key, the text and what is allowed
   */
  public T parse(String text) {
    Text.checkLength(text, key);
    try {
      return parser.apply(Text.plain(text).toLowerCase(Locale.ROOT));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          key + " cannot be " + Text.quote(text) + " (it takes " + values + "): " + e.getMessage(),
          e);
    }
  }

  /** Writes a value as {@link #parse} reads it. */
  public String format(T value) {
    return printer.apply(checkNotNull(value));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Option<?> that
        && key.equals(that.key)
        && values.equals(that.values)
        && defaultValue.equals(that.defaultValue);
  }

  @Override
  public int hashCode() {
    return key.hashCode();
  }

  @Override
  public String toString() {
    return key;
  }
}
