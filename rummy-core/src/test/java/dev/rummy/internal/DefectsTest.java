package dev.rummy.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Collections;
import org.junit.jupiter.api.Test;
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

  @Test
  void aLongListIsCutAfterThirty() {
    assertThat(Defects.some(Collections.nCopies(30, 1))).endsWith("1]").hasSize(90);
    assertThat(Defects.some(Collections.nCopies(32, 1))).endsWith("1] and 2 more");
  }

  @Test
  void nothingIsWrongUntilADefectIsNoted() {
    Defects defects = new Defects();
    assertThat(defects.isEmpty()).isTrue();
    defects.add("wrong");
    assertThat(defects.isEmpty()).isFalse();
  }
}
