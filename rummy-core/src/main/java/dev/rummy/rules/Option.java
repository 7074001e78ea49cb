package dev.rummy.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableBiMap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import dev.rummy.internal.Text;
import dev.rummy.rules.internal.language.OptionLabels;
import dev.rummy.rules.internal.language.Phrases;
import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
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
 * <p>An option can be a whole house rule: {@link #withHook} gives it its code, {@link #withCheck}
 * says which games it suits, and {@link #withSentence} puts it into words. At its default such an
 * option does nothing, and no text mentions it.
 *
 * <p>A settings screen chooses a control by the {@link #kind}, and shows it with its {@link #label}
 * under its {@link #topic}. {@code Variant.whyNot} says whether it applies to a game.
 *
 * @param <T> the type of its values, which are immutable
 */
public final class Option<T> {
  /** The control that suits an option's values. More may be added. */
  public enum Kind {
    /** True or false. */
    FLAG,
    /** A whole number from {@link #min} to {@link #max}, or one of its {@link #words}. */
    NUMBER,
    /** One of its {@link #words}. */
    CHOICE,
    /** Items with commas between them, as in its {@link #examples}. */
    LIST,
    /** Any other line of text. */
    TEXT;

    @JsonValue final String json = Text.word(this);
  }

  /** The value of a number option that is written {@code none}, {@code any} or {@code unset}. */
  public static final int NONE = Integer.MIN_VALUE;

  private static final Pattern KEY = Pattern.compile("[a-z][a-z0-9.-]{0,63}");

  private final String key;
  private final T defaultValue;
  private final String values;
  private final Function<String, T> parser;
  private final Function<T, String> printer;
  private final String meaning;
  private final @Nullable Addition addition;
  private final @Nullable Reset<T, ?> reset;
  private final Presentation shown;

  /** What an addition brings when it is not at its default. */
  private record Addition(
      ImmutableList<Hook> hooks, ImmutableList<Function<Options, Optional<String>>> checks) {}

  /** Setting the other option to a value that passes the test gives this one the value. */
  private record Reset<T, U>(Option<U> other, Predicate<U> when, T value) {
    boolean follows(Option<?> set, Options options) {
      return set.equals(other) && when.test(options.get(other));
    }
  }

  private Option(
      String key,
      T defaultValue,
      String values,
      Function<String, T> parser,
      Function<T, String> printer,
      String meaning,
      Presentation shown) {
    checkArgument(
        KEY.matcher(key).matches() && !ImmutableSet.of("base", "name", "hooks").contains(key),
        "%s cannot be a key: use up to 64 of a-z, 0-9, dots and hyphens, and not base, name or hooks",
        Text.quote(key));
    this.key = key;
    this.values = checkNotNull(values);
    this.parser = parser;
    this.printer = printer;
    this.meaning = checkNotNull(meaning);
    this.addition = null;
    this.reset = null;
    this.shown = shown;
    this.defaultValue = parse(printer.apply(defaultValue));
  }

  private Option(Option<T> plain, Addition addition) {
    this(plain, addition, plain.reset, plain.shown);
  }

  private Option(Option<T> plain, Presentation shown) {
    this(plain, plain.addition, plain.reset, shown);
  }

  private Option(
      Option<T> plain,
      @Nullable Addition addition,
      @Nullable Reset<T, ?> reset,
      Presentation shown) {
    this.reset = reset;
    this.shown = shown;
    this.key = plain.key;
    this.defaultValue = plain.defaultValue;
    this.values = plain.values;
    this.parser = plain.parser;
    this.printer = plain.printer;
    this.meaning = plain.meaning;
    this.addition = addition;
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
    NumberText numbers = new NumberText(min, max, ImmutableBiMap.copyOf(words));
    Presentation shown = Presentation.of(key, Kind.NUMBER, numbers, words.keySet());
    return new Option<>(
        key, defaultValue, numbers.values(), numbers::parse, numbers::print, meaning, shown);
  }

  /** An option that is true or false. Texts may also say yes, no, on and off. */
  public static Option<Boolean> flag(String key, boolean defaultValue, String meaning) {
    Map<String, Boolean> words =
        ImmutableMap.of(
            "true", true, "false", false, "yes", true, "no", false, "on", true, "off", false);
    Presentation shown = Presentation.of(key, Kind.FLAG, null, ImmutableList.of("true", "false"));
    return new Option<>(
        key, defaultValue, "true, false", t -> pick(t, words), String::valueOf, meaning, shown);
  }

  /** An option that is a constant of an enum. Texts write {@code SAME_TURN} as "same-turn". */
  public static <E extends Enum<E>> Option<E> choice(
      String key, E defaultValue, E[] choices, String meaning) {
    Map<String, E> words = Maps.uniqueIndex(Arrays.asList(choices), Text::word);
    String values = String.join(", ", words.keySet());
    Presentation shown = Presentation.of(key, Kind.CHOICE, null, words.keySet());
    return new Option<>(key, defaultValue, values, t -> pick(t, words), Text::word, meaning, shown);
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
    boolean list = defaultValue instanceof Collection || defaultValue instanceof Map;
    Presentation shown =
        Presentation.of(key, list ? Kind.LIST : Kind.TEXT, null, ImmutableList.of());
    return new Option<>(key, defaultValue, values, parser, printer, meaning, shown);
  }

  private static <T> T pick(String text, Map<String, T> words) {
    T value = words.get(CharMatcher.anyOf(" _").replaceFrom(text, '-'));
    if (value == null) {
      throw new IllegalArgumentException(
          "that is none of them" + Text.suggestion(text, words.keySet()));
    }
    return value;
  }

  /**
   * This option as an addition: one that is written to a rules text or a saved game only when it is
   * not at its default, so that declaring it changes no stored text. A rules text may use the
   * additions of any known variant, whatever its base.
   *
   * <p>At its default, an addition gives its key up to any other option that is set or declared
   * with it.
   */
  public Option<T> asAddition() {
    return new Option<>(this, brought());
  }

  /**
   * This option as an addition that brings one more hook, which is in force when the option is not
   * at its default. The hook is known by the option's key.
   */
  public Option<T> withHook(Hook hook) {
    Addition now = brought();
    return new Option<>(this, new Addition(plus(now.hooks, hook), now.checks));
  }

  /**
   * This option as an addition with one more check, which gives the reason why it cannot work with
   * the other options, if there is one. A variant asks when the option is not at its default.
   */
  public Option<T> withCheck(Function<Options, Optional<String>> check) {
    Addition now = brought();
    return new Option<>(this, new Addition(now.hooks, plus(now.checks, check)));
  }

  /**
   * This option as an addition that tells its value in a whole sentence of English. A variant's
   * description has the sentence when the option is not at its default.
   */
  public Option<T> withSentence(Function<T, String> sentence) {
    checkNotNull(sentence);
    Option<T> added = asAddition();
    return added.withDescriber(
        sheet -> {
          T value = sheet.options().get(added);
          Violation own = Phrases.verbatim("rule-" + key, sentence.apply(value));
          sheet.insteadOf(added, value instanceof Integer n ? own.withFigure("n", n) : own);
        });
  }

  /**
   * This option with code that writes its sentences, in place of any line of its phrasebook. A
   * rules sheet asks it if the option applies, and is no addition at its default.
   */
  public Option<T> withDescriber(Describer describer) {
    return new Option<>(this, shown.withDescriber(checkNotNull(describer)));
  }

  /**
   * This option, put to a value whenever another is set to one that passes the test. That keeps a
   * value which came from the base game from standing in the way of the other's. To have both, set
   * this one afterwards; a rules text may name them in either order.
   */
  public <U> Option<T> resetBy(Option<U> other, Predicate<U> when, T value) {
    return new Option<>(
        this,
        addition,
        new Reset<>(checkNotNull(other), checkNotNull(when), parse(format(value))),
        shown);
  }

  /**
   * This option with its words in a phrasebook. The line {@code option-KEY} is its label, and
   * {@code option-KEY-WORD} that of one of its words. A rules sheet tells a value by the line
   * {@code rule-KEY-VALUE}, or else by {@code rule-KEY}, in which a number is <code>{n}</code>. Any
   * line may be left out.
   */
  public Option<T> withPhrases(Phrasebook book) {
    return new Option<>(this, shown.withBook(checkNotNull(book)));
  }

  /** This option under another topic than its key suggests. */
  public Option<T> withTopic(Topic topic) {
    return new Option<>(this, shown.withTopic(checkNotNull(topic)));
  }

  /**
   * This list or text with some values that a screen can suggest.
   *
   * @throws IllegalArgumentException if one is no value, or if the option is of another kind
   */
  public Option<T> withExamples(String... examples) {
    checkArgument(!shown.hasWords(), "%s is no list or text, so needs no examples", key);
    ImmutableList<String> texts =
        Arrays.stream(examples).map(text -> format(parse(text))).collect(toImmutableList());
    return new Option<>(this, shown.withTexts(texts));
  }

  /**
   * This option, known to have no effect unless the options pass the test. A screen is told the
   * reason, and no rules are refused for it.
   */
  public Option<T> onlyIf(Predicate<Options> applies, Violation reason) {
    return new Option<>(this, shown.withCondition(checkNotNull(applies), checkNotNull(reason)));
  }

  /** The value that this option takes once another has been set, which gave these options. */
  T valueAfter(Option<?> set, Options options) {
    return reset != null && reset.follows(set, options) ? reset.value : options.get(this);
  }

  private Addition brought() {
    return addition != null ? addition : new Addition(ImmutableList.of(), ImmutableList.of());
  }

  private static <E> ImmutableList<E> plus(ImmutableList<E> list, E last) {
    return ImmutableList.<E>builder().addAll(list).add(last).build();
  }

  /** Whether this is {@linkplain #asAddition an addition}. */
  public boolean isAddition() {
    return addition != null;
  }

  ImmutableList<Hook> hooks() {
    return brought().hooks;
  }

  /** What writes its sentences, if it has {@linkplain #withDescriber code for that}. */
  public Optional<Describer> describer() {
    return Optional.ofNullable(shown.describer());
  }

  /**
   * What this option's {@linkplain #withCheck checks} find wrong; nothing if it is at its default.
   */
  public ImmutableList<String> defects(Options options) {
    ImmutableList.Builder<String> defects = ImmutableList.builder();
    if (!options.get(this).equals(defaultValue)) {
      brought().checks.forEach(check -> check.apply(options).ifPresent(defects::add));
    }
    return defects.build();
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

  /** The control that suits it. */
  public Kind kind() {
    return shown.kind();
  }

  /** The lowest value of a number; nothing for another kind. */
  public OptionalInt min() {
    NumberText numbers = shown.numbers();
    return numbers == null ? OptionalInt.empty() : OptionalInt.of(numbers.min());
  }

  /** The highest value of a number; nothing for another kind. */
  public OptionalInt max() {
    NumberText numbers = shown.numbers();
    return numbers == null ? OptionalInt.empty() : OptionalInt.of(numbers.max());
  }

  /** The values of a flag or a choice, or a number's words, as {@link #format} writes them. */
  public ImmutableList<String> words() {
    return shown.hasWords() ? shown.texts() : ImmutableList.of();
  }

  /** Some values of a list or a text, if it has been given any. */
  public ImmutableList<String> examples() {
    return shown.hasWords() ? ImmutableList.of() : shown.texts();
  }

  /** The part of the rules that it belongs to. By default the first word of its key decides. */
  public Topic topic() {
    return shown.topic();
  }

  /** Its short name in a player's language: the line {@code option-KEY}, or else its meaning. */
  public String label(Messages messages) {
    return messages.format(OptionLabels.of(this));
  }

  /**
   * The name of one of its {@link #words} in a player's language, which has the code {@code
   * option-KEY-WORD}. Any other text, such as a number, stays as it is.
   */
  public String label(String word, Messages messages) {
    return messages.format(OptionLabels.of(this, word));
  }

  /** The line with this code in {@linkplain #withPhrases its phrasebook}, if there is one. */
  public Optional<Violation> phrase(String code) {
    return shown.phrase(code);
  }

  /**
   * The reason that {@link #onlyIf} gave, if these options fail its test. {@code Variant.whyNot}
   * knows every other reason too.
   */
  public Optional<Violation> whyIdle(Options options) {
    return shown.idle().apply(options);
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
          key
              + " cannot be "
              + Text.quote(text)
              + " (it takes "
              + values
              + "): "
              + Text.printable(String.valueOf(e.getMessage())),
          e);
    }
  }

  /** Writes a value as {@link #parse} reads it. */
  public String format(T value) {
    return printer.apply(checkNotNull(value));
  }

  /**
   * Whether the other has the same key, values and default, and is an addition if and only if this
   * is. Two additions must have the same meaning too, so that yours is never taken for another's.
   */
  @Override
  public boolean equals(@Nullable Object other) {
    return other == this
        || (other instanceof Option<?> that
            && key.equals(that.key)
            && values.equals(that.values)
            && defaultValue.equals(that.defaultValue)
            && isAddition() == that.isAddition()
            && (!isAddition() || meaning.equals(that.meaning)));
  }

  @Override
  public int hashCode() {
    return key.hashCode();
  }

  @Override
  public String toString() {
    return key;
  }

  @JsonValue
  private Object refuseJson() {
    throw new UnsupportedOperationException("Option has no JSON form");
  }
}
