package dev.rummy.rules;

import com.google.common.collect.ImmutableList;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * How an {@link Option} is shown to people. None of it is saved, or tells two options apart.
 *
 * @param texts the words of a flag, a choice or a number, or the examples of any other kind
 * @param idle why the option has no effect beside some others
 */
record Presentation(
    Option.Kind kind,
    @Nullable NumberText numbers,
    ImmutableList<String> texts,
    Topic topic,
    @Nullable Phrasebook book,
    Function<Options, Optional<Violation>> idle,
    @Nullable Describer describer) {
  static Presentation of(
      String key, Option.Kind kind, @Nullable NumberText numbers, Iterable<String> words) {
    return new Presentation(
        kind,
        numbers,
        ImmutableList.copyOf(words),
        Topic.ofKey(key),
        null,
        any -> Optional.empty(),
        null);
  }

  Presentation withTexts(ImmutableList<String> texts) {
    return new Presentation(kind, numbers, texts, topic, book, idle, describer);
  }

  Presentation withTopic(Topic topic) {
    return new Presentation(kind, numbers, texts, topic, book, idle, describer);
  }

  Presentation withBook(Phrasebook book) {
    return new Presentation(kind, numbers, texts, topic, book, idle, describer);
  }

  Presentation withCondition(Predicate<Options> applies, Violation reason) {
    Function<Options, Optional<Violation>> both =
        options -> {
          Optional<Violation> earlier = idle.apply(options);
          return earlier.isPresent() || applies.test(options) ? earlier : Optional.of(reason);
        };
    return new Presentation(kind, numbers, texts, topic, book, both, describer);
  }

  Presentation withDescriber(Describer describer) {
    return new Presentation(kind, numbers, texts, topic, book, idle, describer);
  }

  boolean hasWords() {
    return kind != Option.Kind.LIST && kind != Option.Kind.TEXT;
  }

  Optional<Violation> phrase(String code) {
    return book == null || book.sentence(code, Languages.ENGLISH) == null
        ? Optional.empty()
        : Optional.of(book.violation(code));
  }
}
