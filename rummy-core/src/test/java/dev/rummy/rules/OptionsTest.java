package dev.rummy.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.testing.EqualsTester;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OptionsTest {
  private static final Option<Integer> SIZE = Option.integer("size", 1, 1, 9, "A size");
  private static final Option<Boolean> FLAG = Option.flag("flag", false, "A flag");
  private static final Options DEFAULTS = Options.defaults();

  private record Red(int shade) implements Hook {}

  private record Blue() implements Hook {}

  @Test
  void aChangeLeavesTheOldOptionsAsTheyWere() {
    Options changed = DEFAULTS.with(SIZE, 3).withText(FLAG, "Yes");
    assertThat(changed.get(SIZE)).isEqualTo(3);
    assertThat(changed.text(FLAG)).isEqualTo("true");
    assertThat(DEFAULTS.get(SIZE)).isEqualTo(1);
  }

  @Test
  void aValueSetInCodeIsHeldToItsRange() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> DEFAULTS.with(SIZE, 10))
        .withMessageStartingWith("size cannot be \"10\"");
  }

  @Test
  void declaringKeepsValuesAndTheFirstOrder() {
    Options options =
        DEFAULTS.with(SIZE, 3).declare(List.of(FLAG, SIZE)).with(SIZE, 4).declare(List.of(SIZE));
    assertThat(options.declared()).containsExactly(SIZE, FLAG);
    assertThat(options.get(SIZE)).isEqualTo(4);
  }

  @Test
  void twoOptionsCannotShareAKey() {
    Option<Boolean> other = Option.flag("size", true, "");
    String message = "two different options have the key size";
    assertThatIllegalArgumentException()
        .isThrownBy(() -> DEFAULTS.with(SIZE, 3).get(other))
        .withMessage(message);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> DEFAULTS.with(SIZE, 3).with(other, true))
        .withMessage(message);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> DEFAULTS.declare(List.of(SIZE, other)))
        .withMessage(message);
  }

  @Test
  void hooksOfAKindRunInTheOrderAdded() {
    Options options =
        DEFAULTS.withHook("z", new Red(1)).withHook("m", new Blue()).withHook("a", new Red(2));
    assertThat(options.hooks(Red.class)).containsExactly(new Red(1), new Red(2));
    assertThat(options.withoutHook("m").hooks().keySet()).containsExactly("z", "a");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> options.withoutHook("q"))
        .withMessage("there is no hook named \"q\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "none", "My Hook", "a,b", "taken"})
  void aHooksNameIsFreeAndSuitsASavedGame(String name) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> DEFAULTS.withHook("taken", new Blue()).withHook(name, new Blue()))
        .withMessageContaining("hook");
  }

  @Test
  void optionsAreEqualByValuesAndTheNamesOfTheirHooks() {
    new EqualsTester()
        .addEqualityGroup(DEFAULTS, DEFAULTS.with(SIZE, 1), DEFAULTS.declare(List.of(FLAG)))
        .addEqualityGroup(
            DEFAULTS.with(SIZE, 2).with(FLAG, true), DEFAULTS.with(FLAG, true).with(SIZE, 2))
        .addEqualityGroup(DEFAULTS.withHook("a", new Red(1)), DEFAULTS.withHook("a", new Red(2)))
        .addEqualityGroup(DEFAULTS.withHook("a", new Blue()).withHook("b", new Blue()))
        .addEqualityGroup(DEFAULTS.withHook("b", new Blue()).withHook("a", new Blue()))
        .testEquals();
  }

  @Test
  void optionsPrintWhatDiffersFromTheDefaults() {
    assertThat(DEFAULTS.with(SIZE, 2).with(FLAG, false).withHook("a", new Blue()))
        .hasToString("{size=2} with hooks [a]");
  }
}
