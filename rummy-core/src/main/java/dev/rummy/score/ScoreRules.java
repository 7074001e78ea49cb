package dev.rummy.score;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.rummy.rules.Option;

/** The options that decide how a round ends and is scored, and who wins a match. */
public final class ScoreRules {
  /** How a player ends a round. More may be added. */
  public enum RoundEnd {
    /** By playing their last card. Melds go on the table, and every card left in hand counts. */
    GO_OUT,
    /** By showing their hand. Melds stay in hand until then, and only the loose cards count. */
    DECLARE
  }

  /** Whose score a losing hand goes to. More may be added. */
  public enum Kind {
    /** The winner's, and the highest total wins. */
    WINNER_COLLECTS,
    /** The loser's own, and the lowest total wins. */
    PENALTY
  }

  /** What happens when a total reaches the target. More may be added. */
  public enum AtTarget {
    /** The match ends. */
    END,
    /** That player is out, and the others play on. */
    ELIMINATE
  }

  /** The value of {@link #NEVER_OPENED} that counts the cards in hand. */
  public static final int HAND = Option.NONE;

  /** How a player ends a round. */
  public static final Option<RoundEnd> ROUND_END =
      Option.choice(
          "round.end",
          RoundEnd.GO_OUT,
          RoundEnd.values(),
          "Melds go on the table until someone is out, or stay in hand until someone declares");

  /** Whose score a losing hand goes to. */
  public static final Option<Kind> KIND =
      Option.choice(
          "score.kind",
          Kind.WINNER_COLLECTS,
          Kind.values(),
          "The winner scores the other hands, or each loser scores their own");

  /** The multiplier for going out in one turn. */
  public static final Option<Integer> RUMMY =
      Option.integer("score.rummy", 2, 1, 100, "Multiplier for going out in one turn");

  /** The same when a joker was played; {@link Option#NONE} follows {@link #RUMMY}. */
  public static final Option<Integer> JOKER_RUMMY =
      Option.integer(
          "score.joker-rummy",
          Option.NONE,
          1,
          100,
          ImmutableMap.of("unset", Option.NONE),
          "The same when a joker was played in that turn; unset follows score.rummy");

  /** What a player who never opened counts: a number, or {@link #HAND}. */
  public static final Option<Integer> NEVER_OPENED =
      Option.integer(
          "score.never-opened",
          HAND,
          0,
          10_000,
          ImmutableMap.of("hand", HAND),
          "What a player who never opened counts");

  /** What is added to the score of the player who went out. */
  public static final Option<Integer> GOING_OUT =
      Option.integer(
          "score.going-out",
          0,
          -10_000,
          10_000,
          "Added to the score of the player who went out, and never multiplied");

  /** What dropping out on one's first turn counts. */
  public static final Option<Integer> FIRST_DROP =
      Option.integer("score.first-drop", 20, 0, 10_000, "What dropping on one's first turn counts");

  /** What dropping out on a later turn counts. */
  public static final Option<Integer> LATER_DROP =
      Option.integer("score.later-drop", 40, 0, 10_000, "What dropping on a later turn counts");

  /** The total that ends a match or a player's part in it, or {@link Option#NONE}. */
  public static final Option<Integer> MATCH_TARGET =
      Option.integer(
          "match.target",
          100,
          1,
          1_000_000,
          ImmutableMap.of("none", Option.NONE),
          "The total that ends the match; with no target and no match.rounds, a match is one round");

  /** What happens when a total reaches the target. */
  public static final Option<AtTarget> MATCH_AT_TARGET =
      Option.choice(
          "match.at-target",
          AtTarget.END,
          AtTarget.values(),
          "Reaching the target ends the match, or puts that player out");

  /** The number of rounds after which a match also ends, or {@link Option#NONE}. */
  public static final Option<Integer> MATCH_ROUNDS =
      Option.integer(
          "match.rounds",
          Option.NONE,
          1,
          10_000,
          ImmutableMap.of("none", Option.NONE),
          "The match also ends after this many rounds, scored or not");

  /** What the winner of a match adds. */
  public static final Option<Integer> MATCH_WINNER_BONUS =
      Option.integer(
          "match.winner-bonus", 0, 0, 10_000, "Added for the winner when the match ends");

  /** What each player adds for each round won, when the match ends. */
  public static final Option<Integer> MATCH_ROUND_BONUS =
      Option.integer(
          "match.round-bonus", 0, 0, 10_000, "Added for each round won when the match ends");

  /** The multiplier of the winner's final total if nobody else won a round. */
  public static final Option<Integer> MATCH_SHUTOUT =
      Option.integer(
          "match.shutout",
          1,
          1,
          100,
          "Multiplies the winner's total, bonuses included, if nobody else won a round");

  /** All of these options. */
  public static final ImmutableList<Option<?>> ALL =
      ImmutableList.of(
          ROUND_END,
          KIND,
          RUMMY,
          JOKER_RUMMY,
          NEVER_OPENED,
          GOING_OUT,
          FIRST_DROP,
          LATER_DROP,
          MATCH_TARGET,
          MATCH_AT_TARGET,
          MATCH_ROUNDS,
          MATCH_WINNER_BONUS,
          MATCH_ROUND_BONUS,
          MATCH_SHUTOUT);

  private ScoreRules() {}
}
