package dev.rummy.rules.internal;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.rummy.rules.Hook;
import dev.rummy.rules.Option;
import dev.rummy.rules.Options;
import dev.rummy.rules.Verdict;
import dev.rummy.rules.Violation;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The door by which the layers above get at what {@code rules} does not publish. */
public abstract class Insides {
  private static volatile @Nullable Insides installed;

  /** The door. Every caller has {@link Options}, and that class installs it when it is loaded. */
  public static Insides get() {
    return requireNonNull(installed);
  }

  /** Installs the door. */
  public static void install(Insides insides) {
    installed = insides;
  }

  /**
   * A refusal whose reason is worked out only if someone asks for it. The supplier may be called
   * later and from any thread, so it must be pure and read nothing that can change.
   */
  public abstract <T> Verdict<T> refusedLazily(Supplier<Violation> diagnosis);

  /**
   * The hooks of one kind in the order in which they run, by the names that an error gives them.
   * One that an option brings has the option's key, and a number if that name is taken.
   */
  public abstract <H extends Hook> ImmutableMap<String, H> hooks(Options options, Class<H> kind);

  /** A value in words: the option's own sentence, or else its meaning. */
  public abstract <T> String sentence(Option<T> option, T value);

  /** What an option's checks find wrong with these options; nothing at its default. */
  public abstract ImmutableList<String> defects(Option<?> option, Options options);
}
