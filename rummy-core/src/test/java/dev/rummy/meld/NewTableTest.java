package dev.rummy.meld;

import static dev.rummy.meld.TestMelds.JOKERS;
import static dev.rummy.meld.TestMelds.meld;
import static dev.rummy.meld.TestMelds.show;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.testing.EqualsTester;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewTableTest {
  private static final List<Meld> BEFORE = List.of(meld("4H 5H 6H 7H"), meld("JK=8C JK=9C TC"));

  private static NewTable screen(String groups) {
    return JOKERS.checkTable(BEFORE, Group.parseAll(groups));
  }

  @ParameterizedTest
  @CsvSource({
    "4H 5H 6H | JK JK TC | 7S 7D, too-few-cards",
    "4H 5H 6H | JK JK TC | 7S 7D 7C, missing-from-table 7H",
    "4H 5H 6H 7H JK | JK TC TD | 2S 2D 2H | 2S 2D 2H | 2S 3S 4S, too-many-copies 2S",
    "JK JK TC | 7H 6H 5H 4H, nothing-from-hand"
  })
  void aTableIsMeldsThatKeepEveryOldCardAndGainOne(String groups, String fault) {
    assertThat(screen(groups).isValid()).isFalse();
    assertThat(show(screen(groups).verdict())).startsWith(fault);
  }

  @Test
  void aMeldStandsUnlessItsCardsOrItsPinsChange() {
    NewTable untouched = screen("JK JK TC | 2S 2D 2H | 4H 5H 6H 7H");
    assertThat(untouched.isValid()).isTrue();
    assertThat(untouched.takenUp()).isEmpty();
    assertThat(untouched.putDown()).containsExactly(meld("2S 2D 2H"));

    NewTable pinnedAnew = screen("4H 5H 6H 7H | JK=T JK=T TC | 2S 2D 2H");
    assertThat(pinnedAnew.takenUp()).containsExactly(1);
    assertThat(pinnedAnew.putDown()).containsExactly(meld("JK=T JK=T TC"), meld("2S 2D 2H"));
  }

  @Test
  void tablesAreEqualIfTheirGroupsAreReadAlike() {
    new EqualsTester()
        .addEqualityGroup(screen("4H 5H 6H 7H 8H"), screen("8H 7H 6H 5H 4H"))
        .addEqualityGroup(screen("3H 4H 5H 6H 7H"))
        .addEqualityGroup(JOKERS.checkTable(List.of(), Group.parseAll("4H 5H 6H 7H 8H")))
        .testEquals();
  }
}
