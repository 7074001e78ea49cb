package dev.rummy.docs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import org.junit.jupiter.api.function.Executable;

/** Runs a program as a terminal would. */
final class Console {
  private Console() {}

  /** What the program prints when this is typed, with line feeds for line endings. */
  static String run(String typed, Executable program) throws Throwable {
    InputStream in = System.in;
    PrintStream out = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setIn(new ByteArrayInputStream(typed.getBytes(UTF_8)));
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      program.execute();
    } catch (InvocationTargetException e) {
      throw e.getCause();
    } finally {
      System.setIn(in);
      System.setOut(out);
    }
    return printed.toString(UTF_8).replace(System.lineSeparator(), "\n");
  }
}
