package dev.rummy.game;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Functions;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.rummy.game.Move.Kind;
import dev.rummy.rules.internal.Refusal;
import java.util.Arrays;
import java.util.Map;

/** Which kinds of move each phase allows, and the rule of each kind. */
final class Phases {
  private static final Map<Kind, MoveRule> RULES =
      Maps.immutableEnumMap(
          ImmutableMap.of(
              Kind.DRAW,
              new DrawRule(),
              Kind.TAKE,
              new TakeRule(),
              Kind.PASS,
              new PassRule(),
              Kind.DROP,
              new DropRule(),
              Kind.MELD,
              new MeldRule(),
              Kind.LAY_OFF,
              new LayOffRule(),
              Kind.RECLAIM,
              new ReclaimRule(),
              Kind.DISCARD,
              new DiscardRule(),
              Kind.DECLARE,
              new DeclareRule()));

  /** Moves that end a turn come first, as a search for a way to finish it wants them. */
  private static final Map<Turn.Phase, ImmutableList<MoveRule>> ALLOWED =
      Maps.immutableEnumMap(
          ImmutableMap.of(
              Turn.Phase.OFFER,
              rules(Kind.PASS, Kind.TAKE),
              Turn.Phase.DRAW,
              rules(Kind.DRAW, Kind.TAKE, Kind.DROP),
              Turn.Phase.DRAW_FROM_STOCK,
              rules(Kind.DRAW, Kind.DROP),
              Turn.Phase.PLAY,
              rules(Kind.DISCARD, Kind.DECLARE, Kind.MELD, Kind.LAY_OFF, Kind.RECLAIM),
              Turn.Phase.OVER,
              rules()));

  private Phases() {}

  private static ImmutableList<MoveRule> rules(Kind... kinds) {
    return ImmutableList.copyOf(Lists.transform(Arrays.asList(kinds), Functions.forMap(RULES)));
  }

  static ImmutableList<MoveRule> allowedIn(Turn.Phase phase) {
    return requireNonNull(ALLOWED.get(phase));
  }

  static MoveRule ruleOf(Move move) {
    return requireNonNull(RULES.get(move.kind()));
  }

  /** Why a move that the game has is not allowed in this phase. */
  static Refusal whyNot(Turn.Phase phase, Move move) {
    return switch (phase) {
      case OFFER -> Refusal.TAKE_OR_PASS;
      case DRAW -> Refusal.DRAW_FIRST;
      case DRAW_FROM_STOCK ->
          move.kind() == Kind.TAKE ? Refusal.UPCARD_WAS_PASSED : Refusal.DRAW_FIRST;
      case PLAY -> Refusal.ALREADY_DRAWN;
      case OVER -> Refusal.ROUND_OVER;
    };
  }
}
