package dev.rummy.rules.internal;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.rummy.internal.Text;
import dev.rummy.rules.Option;
import dev.rummy.rules.Options;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

/**
 * A ruling that records of formats 1 and 2 were made under, and that has been corrected. A record
 * is refereed again when it is read, so one whose course depends on these keeps them among its
 * rules.
 */
public enum EarlierRuling {
  /** A deep take may reach a wild card, though {@code discard.take-wild} is false. */
  DEEP_WILD_TAKE,
  /** A card that is set aside stays on top if it is the first upcard. */
  SET_ASIDE_UPCARD,
  /** Move hooks are not asked about the answers to a question. */
  UNJUDGED_ANSWERS,
  /** A turn may hold any number of take-backs. */
  ENDLESS_TAKE_BACKS,
  /** The referee's searches may take a hundred times as long as they now do. */
  LONG_SEARCHES,
  /** A set keeps its joker from a card whose twin it holds. */
  NO_RECLAIM_BY_TWIN,
  /** An adjustment can end a match while a tie is being played off. */
  ADJUSTMENT_ENDS_PLAY_OFF,
  /** A sheet tells score hooks no round's number or totals, unless they were entered. */
  UNNUMBERED_SHEET,
  /** The referee tells score hooks neither those, nor the turns played, nor who laid what. */
  NO_ROUND_DETAILS;

  /** Only the reader of records sets this, and no variant declares it. */
  public static final Option<Set<EarlierRuling>> OPTION =
      CoreOption.<Set<EarlierRuling>>of(
              "record.earlier-rulings",
              ImmutableSet.of(),
              "the words that a saved game has; none",
              EarlierRuling::parse,
              EarlierRuling::print,
              "The corrected rulings that a game from a record of an older format is still played by")
          .asAddition();

  /** Whether a game with these options is played by this ruling. */
  public boolean holdsIn(Options options) {
    return options.get(OPTION).contains(this);
  }

  private static Set<EarlierRuling> parse(String text) {
    Map<String, EarlierRuling> byWord =
        Maps.uniqueIndex(EnumSet.allOf(EarlierRuling.class), Text::word);
    Set<EarlierRuling> rulings = EnumSet.noneOf(EarlierRuling.class);
    for (String word :
        Splitter.on(',').trimResults().omitEmptyStrings().split(text.equals("none") ? "" : text)) {
      checkArgument(byWord.containsKey(word), "there is no ruling %s", Text.quote(word));
      rulings.add(byWord.get(word));
    }
    return Sets.immutableEnumSet(rulings);
  }

  private static String print(Set<EarlierRuling> rulings) {
    return rulings.isEmpty()
        ? "none"
        : rulings.stream().sorted().map(Text::word).collect(joining(","));
  }
}
