package dev.rummy.stress;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LimitsTest {
  @Test
  void inputPastALimitIsRefusedBrieflyInAHeapOf64Megabytes() throws Exception {
    assertThat(ChildJvm.run(64, Oversized.class.getName()).lines())
        .hasSize(21)
        .allSatisfy(refusal -> assertThat(refusal).containsPattern("\\d").hasSizeLessThan(200));
  }

  @Test
  void aRearrangementThatSpendsItsWholeBudgetFitsInAHeapOf32Megabytes() throws Exception {
    assertThat(ChildJvm.run(32, HardTable.class.getName())).contains("too many ways");
  }
}
