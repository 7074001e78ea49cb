package dev.rummy.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("long")
class SoakTest {
  @Test
  void manyRoundsInASmallHeapThrowNothingAndLeaveNothingBehind() throws Exception {
    String report =
        ChildJvm.run(64, Soak.class.getName(), System.getProperty("soak.rounds", "100000"));
    System.out.print(report);
    List<Integer> kilobytes =
        report
            .lines()
            .map(line -> Integer.valueOf(line.substring(line.lastIndexOf(' ') + 1)))
            .toList();
    // The validators' tables of short melds have a fixed size, but go on filling, ever more slowly.
    assertThat(kilobytes).hasSize(10);
    assertThat(kilobytes.get(9) - kilobytes.get(4))
        .as("the kilobytes that the second half of the rounds left behind")
        .isLessThan(1_000);
  }
}
