package dev.rummy.meld;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rummy.rules.Messages;
import org.junit.jupiter.api.Test;

class RequirementWordsTest {
  private static final Requirement NONE = Requirement.none();

  private static void assertTold(Requirement requirement, String words) {
    assertThat(requirement.explain(Messages.english())).isEqualTo(words);
  }

  @Test
  void everyTermIsToldAndNoOther() {
    assertTold(NONE, "no conditions");
    assertTold(NONE.withPoints(51).withCleanRuns(1), "51 points and 1 run with no joker");
    assertTold(NONE.withSets(2), "2 sets");
    assertTold(NONE.withRuns(1), "1 run");
    assertTold(NONE.withMaxDeadwood(10), "at most 10 points of deadwood");
    assertTold(NONE.withEveryCard().orPairs(), "every card in a meld, or every card in a pair");
  }

  @Test
  void cleanRunsCountAmongTheRuns() {
    assertTold(NONE.withRuns(2).withCleanRuns(1), "2 runs (1 of them with no joker)");
    assertTold(NONE.withRuns(2).withCleanRuns(2), "2 runs with no joker");
  }

  @Test
  void aRunsLengthIsToldOnlyIfItIsMoreThanAnyRunHas() {
    assertTold(NONE.withContract(1, 1, 7), "1 set and 1 run of 7 cards");
    assertTold(NONE.withContract(0, 2, 3), "2 runs");
  }
}
