package dev.rummy.internal;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefectsTest {
  @ParameterizedTest
  @CsvSource({
    "1, bad: fault 1",
    "2, bad:/- fault 1/- fault 2",
    "30, /- fault 30",
    "32, /- fault 30/and 2 more"
  })
  void oneErrorNamesUpToThirtyDefects(int count, String ending) {
    Defects defects = new Defects();
    for (int i = 1; i < 40; i++) {
      defects.addIf(i <= count, "fault %s", i);
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> defects.throwIfAny("bad"))
        .withMessageEndingWith(ending.replace('/', '\n'));
  }
}
