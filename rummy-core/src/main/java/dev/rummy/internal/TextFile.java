package dev.rummy.internal;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.regex.Pattern;

/** Reads a text file, whichever editor or system saved it. */
public final class TextFile {
  private static final Pattern LINE_END = Pattern.compile("\r{0,3}\n|\r");

  /** Windows ends the output of some old commands with this. */
  private static final CharMatcher END_OF_FILE = CharMatcher.is('\u001A');

  private TextFile() {}

  /**
   * The rest of the stream as text: UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or
   * else Windows-1252. It stops reading, and refuses, once the text must be over the limit.
   */
  public static String read(InputStream in, int maxChars, String what) throws IOException {
    byte[] bytes = ByteStreams.toByteArray(ByteStreams.limit(in, 4L * maxChars + 1));
    checkArgument(
        bytes.length <= 4L * maxChars, "%s may have at most %s characters", what, maxChars);
    Charset charset = wideCharset(Arrays.copyOf(bytes, 4), bytes.length);
    CharsetDecoder decoder = charset.newDecoder();
    CharBuffer text = CharBuffer.allocate(Math.min(bytes.length, maxChars));
    CoderResult result = decoder.decode(ByteBuffer.wrap(bytes), text, true);
    if (result.isUnderflow() && decoder.flush(text).isUnderflow()) {
      return new String(text.array(), 0, text.position());
    }
    checkArgument(
        result.isOverflow() || charset.equals(StandardCharsets.UTF_8),
        "%s is cut off or damaged: it is not valid %s",
        what,
        charset);
    checkArgument(bytes.length <= maxChars, "%s may have at most %s characters", what, maxChars);
    return new String(bytes, Charset.forName("windows-1252"));
  }

  /** A text starts with a mark or a Latin letter, so its first four bytes give the width away. */
  private static Charset wideCharset(byte[] first, int length) {
    if (length >= 4 && first[0] == 0 && first[1] == 0) {
      return Charset.forName("UTF-32BE");
    } else if (length >= 4 && first[2] == 0 && first[3] == 0) {
      return Charset.forName("UTF-32LE");
    } else if (length >= 2 && (first[0] == 0 || (first[0] == -2 && first[1] == -1))) {
      return StandardCharsets.UTF_16BE;
    } else if (length >= 2 && (first[1] == 0 || (first[0] == -1 && first[1] == -2))) {
      return StandardCharsets.UTF_16LE;
    }
    return StandardCharsets.UTF_8;
  }

  /** The text's lines, one at a time, whatever ends them. It refuses a text over the limit. */
  public static Iterable<String> lines(String text, int maxChars, String what) {
    checkArgument(
        text.length() <= maxChars,
        "%s may have at most %s characters, not %s",
        what,
        maxChars,
        text.length());
    checkArgument(
        text.indexOf('\0') < 0,
        "%s holds NUL characters; if it was saved as UTF-16, pass its bytes and not a string",
        what);
    // A Splitter on the pattern makes a matcher for each line, and on Android each copies the text.
    return Splitter.on('\n')
        .split(LINE_END.matcher(END_OF_FILE.trimTrailingFrom(text)).replaceAll("\n"));
  }
}
