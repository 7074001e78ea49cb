package dev.rummy.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rummy.rules.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ViolationCodesTest {
  @Test
  void theManualListsEveryCodeWithItsSentence() throws IOException {
    String page = Files.readString(Path.of("../docs/embedding.md"));
    List<String> rows = new ArrayList<>();
    Messages.english()
        .sentences()
        .forEach((code, sentence) -> rows.add("| `" + code + "` | " + sentence + " |"));
    assertThat(
            page.substring(page.indexOf("## Violation codes"))
                .lines()
                .filter(line -> line.startsWith("| `")))
        .containsExactlyElementsOf(rows);
  }
}
