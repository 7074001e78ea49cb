package dev.rummy.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A file with a digest of what the library said for each of some inputs. The library computed them,
 * so they show that nothing has changed, and not that it is right. After a change that is meant,
 * {@code -Dupdate=true} rewrites them.
 */
public final class Pins {
  private final Path file;
  private final Map<String, String> digests = new LinkedHashMap<>();

  /** Takes in what is said. */
  public static final class Digest {
    private final Hasher hasher = Hashing.murmur3_128().newHasher();

    public void note(Object... facts) {
      hasher.putString(Arrays.toString(facts), UTF_8);
    }
  }

  public Pins(String name) {
    file = Path.of("src/test/resources/pins", name + ".tsv");
    try {
      for (String line : Files.readAllLines(file)) {
        digests.put(line.substring(line.indexOf('\t') + 1), line.substring(0, line.indexOf('\t')));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Set<String> inputs() {
    return digests.keySet();
  }

  public void check(String input, Consumer<Digest> speaker) throws IOException {
    Digest digest = new Digest();
    speaker.accept(digest);
    String said = digest.hasher.hash().toString().substring(0, 10);
    if (Boolean.getBoolean("update")) {
      digests.put(input, said);
      Files.write(
          file, digests.keySet().stream().map(key -> digests.get(key) + "\t" + key).toList());
    }
    assertThat(said).as("the digest in %s", file).isEqualTo(digests.get(input));
  }
}
