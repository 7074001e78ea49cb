package dev.rummy.game.internal.variant;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import dev.rummy.rules.Describer;
import dev.rummy.rules.Hook;
import dev.rummy.rules.Option;
import dev.rummy.rules.Options;
import dev.rummy.rules.Topic;
import dev.rummy.rules.Violation;
import dev.rummy.rules.internal.language.CorePhrases;
import dev.rummy.rules.internal.language.OptionLabels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A rules sheet as it is written. The rules that describe themselves are heard first, so that the
 * core's topics can give way to them.
 */
final class Sentences implements Describer.Sheet {
  private final Options options;
  private final ListMultimap<Topic, Violation> written = ArrayListMultimap.create();
  private final ListMultimap<Topic, Violation> added = ArrayListMultimap.create();
  private final ListMultimap<Option<?>, Violation> following = ArrayListMultimap.create();
  private final Map<Option<?>, List<Violation>> replaced = new HashMap<>();

  /** The named hooks that no sentence tells. */
  private final Map<String, Hook> untoldHooks;

  /** The options that are in force, and not the core's. */
  private final List<Option<?>> others = new ArrayList<>();

  private Topic topic = Topic.DEAL;

  Sentences(Options options) {
    this.options = options;
    this.untoldHooks = new LinkedHashMap<>(options.hooks());
    for (Option<?> option : options.declared()) {
      if ((!option.isAddition() || isSet(option))
          && applies(option)
          && !CoreOptions.DEFAULTS.declared().contains(option)) {
        others.add(option);
        option.describer().ifPresent(describer -> describer.describe(this));
      }
    }
    for (Map.Entry<String, Hook> hook : options.hooks().entrySet()) {
      if (hook.getValue() instanceof Describer describer) {
        describer.describe(this);
        covers(hook.getKey());
      }
    }
  }

  @Override
  public Options options() {
    return options;
  }

  @Override
  public void add(Topic to, Violation sentence) {
    added.put(to, sentence);
  }

  @Override
  public void after(Option<?> option, Violation... sentences) {
    following.putAll(option, ImmutableList.copyOf(sentences));
  }

  @Override
  public void insteadOf(Option<?> option, Violation... sentences) {
    replaced.put(option, ImmutableList.copyOf(sentences));
  }

  @Override
  public void covers(String... hookNames) {
    untoldHooks.keySet().removeAll(Arrays.asList(hookNames));
  }

  /**
   * The sentences of a topic: those of the body, of other rules, and a warning of hooks of these
   * kinds.
   */
  List<Violation> write(Topic next, Runnable body, Class<?>... hookKinds) {
    topic = next;
    body.run();
    tellOthers();
    // A topic may have had no place for an option that some rule has words for.
    for (Option<?> option : Iterables.filter(options.declared(), any -> any.topic() == next)) {
      tell(option, ImmutableList.of());
    }
    sayIf(Arrays.stream(hookKinds).anyMatch(this::hasUntoldHook), "rule-changed-by-hook");
    return written.get(topic);
  }

  /** Tells the topic's rules that are not the core's. */
  void tellOthers() {
    for (Option<?> option : ImmutableList.copyOf(others)) {
      if (option.topic() == topic) {
        others.remove(option);
        boolean hasWords =
            option.describer().isPresent() || option.phrase("rule-" + option.key()).isPresent();
        Violation plain =
            CorePhrases.of("rule-setting")
                .withPart("label", OptionLabels.of(option))
                .withPart("value", OptionLabels.of(option, options.text(option)));
        tell(option, line(option).isEmpty() && !hasWords ? ImmutableList.of(plain) : line(option));
      }
    }
    added.removeAll(topic).forEach(this::say);
  }

  void say(Violation sentence) {
    written.put(topic, sentence);
  }

  void say(String code) {
    say(CorePhrases.of(code));
  }

  void sayIf(boolean holds, String code) {
    if (holds) {
      say(code);
    }
  }

  boolean has(Feature feature) {
    return feature.isIn(options);
  }

  /** Tells each option that applies, by the line for its value. */
  void tell(Option<?>... some) {
    for (Option<?> option : some) {
      tell(option, line(option));
    }
  }

  /** Tells each option that applies and is not at its default. */
  void tellIfSet(Option<?>... some) {
    for (Option<?> option : some) {
      tell(option, isSet(option) ? line(option) : ImmutableList.of());
    }
  }

  /** Tells an option in this sentence, if it applies. */
  void tell(Option<?> option, Violation sentence) {
    tell(option, ImmutableList.of(sentence));
  }

  /** Tells an option in these sentences, unless it does not apply or some rule has others. */
  void tell(Option<?> option, List<Violation> sentences) {
    List<Violation> instead = replaced.remove(option);
    if (applies(option)) {
      written.putAll(topic, instead == null ? sentences : instead);
      written.putAll(topic, following.removeAll(option));
    }
  }

  private List<Violation> line(Option<?> option) {
    String code = "rule-" + option.key();
    Optional<Violation> line = option.phrase(code + "-" + options.text(option));
    if (!line.isPresent() && !option.words().contains(options.text(option))) {
      line =
          option
              .phrase(code)
              .map(any -> options.get(option) instanceof Integer n ? any.withFigure("n", n) : any);
    }
    return line.isPresent() && !option.describer().isPresent()
        ? ImmutableList.of(line.get())
        : ImmutableList.of();
  }

  boolean isSet(Option<?> option) {
    return !options.get(option).equals(option.defaultValue());
  }

  private boolean applies(Option<?> option) {
    return !Feature.missedBy(option, options).isPresent();
  }

  boolean hasUntoldHook(Class<?> kind) {
    return Iterables.any(untoldHooks.values(), kind::isInstance);
  }

  Set<String> untoldHooks() {
    return untoldHooks.keySet();
  }
}
