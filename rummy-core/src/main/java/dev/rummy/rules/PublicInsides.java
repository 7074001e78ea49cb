package dev.rummy.rules;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.rummy.rules.internal.Insides;
import java.util.function.Supplier;

/** Lets the layers above at what this package does not publish. */
final class PublicInsides extends Insides {
  @Override
  public <T> Verdict<T> refusedLazily(Supplier<Violation> diagnosis) {
    return Verdict.refusedLazily(diagnosis);
  }

  @Override
  public <H extends Hook> ImmutableMap<String, H> hooks(Options options, Class<H> kind) {
    return options.namedHooks(kind);
  }

  @Override
  public <T> String sentence(Option<T> option, T value) {
    return option.sentence(value);
  }

  @Override
  public ImmutableList<String> defects(Option<?> option, Options options) {
    return option.defects(options);
  }
}
