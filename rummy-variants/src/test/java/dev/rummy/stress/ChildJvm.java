package dev.rummy.stress;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;

/** Runs a main class of the tests in a JVM of its own, so that its heap can be limited. */
final class ChildJvm {
  private ChildJvm() {}

  /** Returns what it printed, and fails with the end of that if it did not exit with 0. */
  static String run(int heapMegabytes, String mainClass, String... arguments)
      throws IOException, InterruptedException {
    List<String> command =
        Lists.newArrayList(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx" + heapMegabytes + "m",
            "-XX:MarkSweepDeadRatio=0", // Else a full collection may leave garbage in place.
            "-Dfile.encoding=UTF-8",
            "-cp",
            System.getProperty("java.class.path"),
            mainClass);
    Collections.addAll(command, arguments);
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor())
        .as("%s", output.substring(Math.max(0, output.length() - 6000)))
        .isZero();
    return output;
  }
}
