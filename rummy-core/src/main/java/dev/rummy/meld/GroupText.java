package dev.rummy.meld;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import dev.rummy.card.Card;
import dev.rummy.card.Notation;
import dev.rummy.internal.Text;
import dev.rummy.meld.Group.Pin;
import java.util.List;
import java.util.regex.Pattern;

/** Reads groups, with their pins. */
final class GroupText {
  private static final Pattern EQUALS = Pattern.compile(" ?= ?");

  private static final Splitter WORDS = Splitter.on(CharMatcher.anyOf(" ,;"));

  /** What people put between melds. The second list serves where commas are between cards. */
  private static final ImmutableList<Splitter> BETWEEN_MELDS =
      ImmutableList.of(Splitter.onPattern("(?i)[,;/&]|\\band\\b"), Splitter.onPattern("[;/\\])]"));

  private static final int SMALLEST_MELD = 3;

  private GroupText() {}

  static ImmutableList<Group> parseAll(String text, Notation notation) {
    return Splitter.on('|')
        .splitToStream(text)
        .flatMap(part -> parseWithoutBars(part, notation).stream())
        .collect(toImmutableList());
  }

  private static List<Group> parseWithoutBars(String text, Notation notation) {
    for (Splitter splitter : BETWEEN_MELDS) {
      List<String> parts = splitter.trimResults().omitEmptyStrings().splitToList(Text.plain(text));
      if (parts.size() > 1 && parts.stream().allMatch(part -> couldBeMeld(part, notation))) {
        return parts.stream().map(part -> parse(part, notation)).collect(toImmutableList());
      }
    }
    return ImmutableList.of(parse(text, notation));
  }

  private static boolean couldBeMeld(String text, Notation notation) {
    try {
      return parse(text, notation).cards().size() >= SMALLEST_MELD;
    } catch (IllegalArgumentException notCards) {
      return false;
    }
  }

  static Group parse(String text, Notation notation) {
    String plain = Text.plain(text);
    if (!plain.contains("=")) {
      return Group.of(notation.parse(text));
    }
    List<String> pieces = Splitter.on(EQUALS).splitToList(plain.replaceAll("[\\[\\]\"]", ""));
    Group group = Group.of(notation.parse(pieces.get(0)));
    for (String piece : pieces.subList(1, pieces.size())) {
      List<String> words = splitAfterPin(piece, notation);
      int last = group.cards().size() - 1;
      checkArgument(
          last >= 0 && group.pinAt(last) == null && !words.get(0).isEmpty(),
          "a pin is written like JK=5H, unlike the one in %s",
          Text.quote(text));
      group = group.pin(last, parsePin(words.get(0), notation));
      if (words.size() > 1) {
        group = group.plus(notation.parse(words.get(1)));
      }
    }
    return group;
  }

  /**
   * Returns the pin, and the rest if there is any. A word that is a pin by itself is the whole pin,
   * so "7 red 8" starts with a rank, and "red 7" with a card.
   */
  private static List<String> splitAfterPin(String text, Notation notation) {
    List<String> words = WORDS.limit(3).splitToList(text);
    if (words.size() > 1 && !isPin(words.get(0), notation)) {
      String pin = text.substring(0, words.get(0).length() + 1 + words.get(1).length());
      if (!words.get(0).isEmpty() && isPin(pin, notation)) {
        return ImmutableList.of(pin, text.substring(pin.length()));
      }
    }
    return WORDS.limit(2).splitToList(text);
  }

  private static boolean isPin(String text, Notation notation) {
    try {
      parsePin(text, notation);
      return true;
    } catch (IllegalArgumentException notAPin) {
      return false;
    }
  }

  private static Pin parsePin(String text, Notation notation) {
    try {
      return new Pin(notation.parseRank(text), null);
    } catch (IllegalArgumentException notARank) {
      return Group.pinTo(Card.parse(text, notation));
    }
  }
}
