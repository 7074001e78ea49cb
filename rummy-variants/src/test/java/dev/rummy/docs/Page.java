package dev.rummy.docs;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import java.util.Optional;
import java.util.regex.Pattern;

/** A Markdown page, seen as a program and the output that it shows. */
record Page(ImmutableList<Page.Block> blocks) {
  /** Printed after each block, to tell their outputs apart. */
  static final char END_OF_BLOCK = '\f';

  private static final Pattern FENCED =
      Pattern.compile("(?ms)^ *```java *\n(.*?)^ *``` *$(?:\\s*^ *```text *\n(.*?)^ *``` *$)?");
  private static final Pattern IMPORT = Pattern.compile("(?m)^import [\\w. *]+;");
  private static final Pattern TYPE_MODIFIERS =
      Pattern.compile("(?m)^(?:public |static )+(?=(?:final )?(?:class|record|enum|interface) )");
  private static final String PACKAGES =
      """
      dev.rummy.card dev.rummy.rules dev.rummy.meld dev.rummy.solver dev.rummy.score dev.rummy.game
      dev.rummy.record dev.rummy.bot dev.rummy.variants com.google.common.collect
      java.io java.nio.file java.security java.util java.util.function java.util.stream
      """;

  /**
   * One block of Java.
   *
   * @param line where its code starts on the page, from 1
   */
  record Block(int line, String code, Optional<String> output) {}

  static Page parse(String markdown) {
    String text = markdown.replace("\r\n", "\n");
    return new Page(
        FENCED
            .matcher(text)
            .results()
            .map(
                found ->
                    new Block(
                        nextLine(text.substring(0, found.start(1))),
                        found.group(1),
                        Optional.ofNullable(found.group(2))))
            .collect(toImmutableList()));
  }

  private static int nextLine(CharSequence text) {
    return CharMatcher.is('\n').countIn(text) + 1;
  }

  /** A class with this name and a static {@code run()}, whose lines have the page's numbers. */
  String toSource(String name) {
    StringBuilder source = new StringBuilder();
    for (String imported :
        Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().split(PACKAGES)) {
      source.append("import " + imported + ".*;");
    }
    blocks.forEach(
        block -> IMPORT.matcher(block.code).results().forEach(line -> source.append(line.group())));
    source.append("public class " + name + " { public static void run() throws Exception {");
    for (Block block : blocks) {
      source.append("\n".repeat(block.line - nextLine(source)));
      source.append(
          TYPE_MODIFIERS.matcher(IMPORT.matcher(block.code).replaceAll("")).replaceAll(""));
      source.append("System.out.print((char) " + (int) END_OF_BLOCK + ");");
    }
    return source.append("}}").toString();
  }
}
