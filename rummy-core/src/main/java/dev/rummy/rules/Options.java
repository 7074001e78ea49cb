package dev.rummy.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.rummy.internal.Text;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Values for any number of {@link Option}s, and named {@link Hook}s: all that a validator, a solver
 * or a scorer is built from.
 *
 * <pre>{@code
 * Options options = Options.defaults().with(MeldRules.DECK_JOKERS, 2);
 * MeldValidator validator = MeldValidator.of(options);
 * }</pre>
 *
 * <p>Two are equal if every option has the same value and the hooks have the same names in the same
 * order. Setting an option to its default only declares it.
 */
public final class Options {
  private static final Options DEFAULTS = new Options(ImmutableMap.of(), ImmutableMap.of());
  private static final Pattern HOOK_NAME = Pattern.compile("[a-z0-9][a-z0-9.-]{0,63}");

  private record Setting<T>(Option<T> option, T value) {
    String text() {
      return option.format(value);
    }
  }

  private final ImmutableMap<String, Setting<?>> settings;
  private final ImmutableMap<String, Hook> hooks;

  private Options(ImmutableMap<String, Setting<?>> settings, ImmutableMap<String, Hook> hooks) {
    this.settings = settings;
    this.hooks = hooks;
  }

  /** Every option at its default, and no hooks: the rules of straight rummy. */
  public static Options defaults() {
    return DEFAULTS;
  }

  /** The option's value, or its default if none is set. */
  @SuppressWarnings("unchecked") // An equal option has values of the same type.
  public <T> T get(Option<T> option) {
    Setting<?> setting = settings.get(option.key());
    if (setting == null) {
      return option.defaultValue();
    }
    checkArgument(setting.option.equals(option), "two different options have the key %s", option);
    return (T) setting.value;
  }

  /** The option's value as a rules text writes it. */
  public <T> String text(Option<T> option) {
    return option.format(get(option));
  }

  /**
   * These options with one value changed.
   *
   * @throws IllegalArgumentException if the option cannot take the value
   */
  public <T> Options with(Option<T> option, T value) {
    return withText(option, option.format(value));
  }

  /** These options with one value changed to what a person typed. */
  public <T> Options withText(Option<T> option, String text) {
    Options declared = declare(ImmutableList.of(option));
    Map<String, Setting<?>> changed = new LinkedHashMap<>(declared.settings);
    changed.put(option.key(), new Setting<>(option, option.parse(text)));
    return new Options(ImmutableMap.copyOf(changed), hooks);
  }

  /** The same values, with these options known to rules texts and saved games as well. */
  public Options declare(Iterable<? extends Option<?>> options) {
    Map<String, Setting<?>> more = new LinkedHashMap<>(settings);
    for (Option<?> option : options) {
      Setting<?> before = more.put(option.key(), setting(option));
      checkArgument(
          before == null || before.option.equals(option),
          "two different options have the key %s",
          option);
    }
    return new Options(ImmutableMap.copyOf(more), hooks);
  }

  private <T> Setting<T> setting(Option<T> option) {
    return new Setting<>(option, get(option));
  }

  /** The options that were set or declared, in the order in which they first were. */
  public ImmutableList<Option<?>> declared() {
    return settings.values().stream().<Option<?>>map(Setting::option).collect(toImmutableList());
  }

  /**
   * These options with one more hook, which runs after those of its kind that are there.
   *
   * @param name up to 64 of a-z, 0-9, dots and hyphens, and not yet taken
   */
  public Options withHook(String name, Hook hook) {
    checkArgument(
        HOOK_NAME.matcher(name).matches() && !name.equals("none"),
        "%s cannot name a hook: use up to 64 of a-z, 0-9, dots and hyphens",
        Text.quote(name));
    checkArgument(!hooks.containsKey(name), "there is already a hook named %s", name);
    return new Options(
        settings,
        ImmutableMap.<String, Hook>builder().putAll(hooks).put(name, hook).buildOrThrow());
  }

  /** These options without a hook that they have. */
  public Options withoutHook(String name) {
    checkArgument(hooks.containsKey(name), "there is no hook named %s", Text.quote(name));
    return new Options(settings, ImmutableMap.copyOf(Maps.filterKeys(hooks, n -> !n.equals(name))));
  }

  /** The hooks by name, in the order in which they run. */
  public ImmutableMap<String, Hook> hooks() {
    return hooks;
  }

  /** The hooks of one kind, in the order in which they run. */
  public <H extends Hook> ImmutableList<H> hooks(Class<H> kind) {
    return ImmutableList.copyOf(Iterables.filter(hooks.values(), kind));
  }

  private Map<String, String> changes() {
    Map<String, String> changes = new TreeMap<>();
    for (Setting<?> setting : settings.values()) {
      if (!setting.value.equals(setting.option.defaultValue())) {
        changes.put(setting.option.key(), setting.text());
      }
    }
    return changes;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other == this
        || (other instanceof Options that
            && hooks.keySet().asList().equals(that.hooks.keySet().asList())
            && changes().equals(that.changes()));
  }

  @Override
  public int hashCode() {
    return Objects.hash(changes(), hooks.keySet());
  }

  /** The values that are not defaults, and the names of any hooks. */
  @Override
  public String toString() {
    return changes() + (hooks.isEmpty() ? "" : " with hooks " + hooks.keySet());
  }
}
