package dev.rummy.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles and runs the Java in README.md and in every page under docs/, and checks the output that
 * they show. To write a page:
 *
 * <ul>
 *   <li>A {@code ```java} block holds statements, which may throw. The blocks of one page run in
 *       order as one method, so they share their variables and cannot declare one twice.
 *   <li>The library, Guava's collections and the common packages of the JDK are imported. A block
 *       may import more.
 *   <li>A block may declare classes, records, enums and interfaces, for itself and later blocks. A
 *       method needs a class round it.
 *   <li>A {@code ```text} block that follows, with only blank lines between, is exactly what the
 *       block prints. Without one, the output is not checked.
 *   <li>A block that needs a file makes a temporary one.
 * </ul>
 *
 * <p>A compiler's error, or a stack trace, gives the number of the line on the page.
 */
class SnippetsTest {
  private static final Path ROOT = Path.of("..");

  @TempDir private Path classes;

  static List<Path> pages() throws IOException {
    try (Stream<Path> top = Files.list(ROOT);
        Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
      return Stream.concat(top, docs)
          .filter(file -> file.toString().endsWith(".md"))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void aPageRunsAndPrintsWhatItShows(Path page) throws Throwable {
    check(page.getFileName().toString(), Files.readString(page));
  }

  @Test
  void blocksShareVariablesImportsAndClasses() throws Throwable {
    String page =
        """
        ```java
        import java.math.BigInteger;
        public record Pair(Card card, BigInteger count) {}
        Pair pair = new Pair(Card.parse("5H"), BigInteger.TWO);
        System.out.println("not shown");
        ```
        Prose.
        ```text
        no output, as prose comes between
        ```
        ```java
        System.out.println(pair);
        ```

        ```text
        Pair[card=5H, count=2]
        ```
        """;
    assertThat(check("good.md", page)).containsExactly("not shown\n", "Pair[card=5H, count=2]\n");
  }

  @Test
  void wrongOutputFailsThePage() {
    String page = "Title\n```java\nSystem.out.println(1);\n```\n```text\n2\n```\n";
    assertThatThrownBy(() -> check("bad.md", page)).hasMessageContaining("bad.md, line 3");
  }

  @Test
  void codeThatDoesNotCompileFailsWithItsLine() {
    String page = "```java\nint a;\n```\n\n```java\nint b;\nCard.nothing();\n```\n";
    assertThatThrownBy(() -> check("bad.md", page)).hasMessageContaining("bad_md.java:7");
  }

  /** Returns what each block printed. */
  private List<String> check(String fileName, String markdown) throws Throwable {
    Page page = Page.parse(markdown);
    if (page.blocks().isEmpty()) {
      return List.of();
    }
    String printed = run(page, fileName.replaceAll("\\W", "_"));
    List<String> outputs = Splitter.on(Page.END_OF_BLOCK).splitToList(printed);
    assertThat(outputs).as("every block of %s runs", fileName).hasSize(page.blocks().size() + 1);
    for (int i = 0; i < page.blocks().size(); i++) {
      Page.Block block = page.blocks().get(i);
      if (block.output().isPresent()) {
        assertThat(outputs.get(i).stripTrailing())
            .as("the output of %s, line %s", fileName, block.line())
            .isEqualTo(block.output().get().stripTrailing());
      }
    }
    return outputs.subList(0, page.blocks().size());
  }

  private String run(Page page, String name) throws Throwable {
    Path source = Files.writeString(classes.resolve(name + ".java"), page.toSource(name));
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    String[] arguments = {
      "-proc:none",
      "-encoding",
      "UTF-8",
      "-cp",
      System.getProperty("java.class.path"),
      source.toString()
    };
    int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments);
    assertThat(status).as("%s", errors.toString(UTF_8)).isZero();
    URL[] path = {classes.toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(path, getClass().getClassLoader())) {
      return Console.run("", () -> loader.loadClass(name).getMethod("run").invoke(null));
    }
  }
}
