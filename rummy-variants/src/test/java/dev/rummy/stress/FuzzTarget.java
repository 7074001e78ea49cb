package dev.rummy.stress;

import java.io.IOException;

/** What Jazzer calls. Its one argument names a {@link Parser}. */
public final class FuzzTarget {
  private static Parser parser = Parser.CARDS;

  private FuzzTarget() {}

  public static void fuzzerInitialize(String[] arguments) {
    parser = Parser.valueOf(arguments[0]);
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    parser.feed(input);
  }
}
