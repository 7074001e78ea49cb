package dev.rummy.game.internal.position;

import dev.rummy.card.Card;
import dev.rummy.game.ActionHook;
import dev.rummy.game.EffectHook;
import dev.rummy.game.GameRules;
import dev.rummy.game.Move;
import dev.rummy.game.MoveHook;
import dev.rummy.game.internal.variant.CoreOptions;
import dev.rummy.internal.Seats;
import dev.rummy.meld.MeldHook;
import dev.rummy.meld.MeldRules;
import dev.rummy.meld.internal.CardValues;
import dev.rummy.meld.internal.MeldLimits;
import dev.rummy.meld.internal.PlayRules;
import dev.rummy.rules.Option;
import dev.rummy.rules.Options;
import dev.rummy.rules.internal.EarlierRuling;
import dev.rummy.score.ScoreRules;
import dev.rummy.solver.internal.CallBudget;
import java.util.Set;

/** The options that the referee asks about at every move, read once for a variant. */
@SuppressWarnings("EnumOrdinal")
public final class Settings {
  public final MeldLimits limits;
  public final CardValues values;
  public final boolean declares;
  public final boolean playsOrDraws;
  public final boolean needsOpening;
  public final boolean openingRises;
  public final boolean openingWaived;
  public final boolean openingShared;
  public final boolean moreMelds;
  public final boolean oneSetPerRank;
  public final boolean hasRuns;
  public final int openingFromTurn;
  public final boolean layOffWaits;
  public final boolean wildMayBeNatural;
  public final boolean ownSideOnly;
  public final GameRules.Take take;
  public final int takeFromTurn;
  public final int reach;
  public final boolean takesWild;
  public final boolean throwsBack;
  public final boolean needsLastDiscard;
  public final GameRules.Reclaim reclaim;
  public final MeldRules.ReclaimFromSet reclaimFromSet;
  public final GameRules.EmptyStock emptyStock;

  /** By the number of seats. */
  final int[] stockReserve = new int[Seats.MAX + 1];

  public final boolean keepsTop;
  public final int recycles;
  public final int maxIdleTurns;
  public final boolean drops;
  public final boolean offersUpcard;
  public final boolean pricesWrongDeclaration;
  public final boolean hasMeldHooks;
  public final Set<Card> setAside;

  /** Whether a turn starts with a draw or a take of one card, which nothing can forbid. */
  public final boolean startsPlainly;

  public final boolean setsAside;

  private final boolean searchesLong;
  private final boolean[] kinds = new boolean[Move.Kind.values().length];

  Settings(Options options) {
    limits = MeldLimits.of(options);
    values = new CardValues(options);
    declares = CoreOptions.declares(options);
    playsOrDraws = CoreOptions.playsOrDraws(options);
    needsOpening = CoreOptions.needsOpening(options);
    openingRises = options.get(GameRules.OPENING_RISING);
    openingWaived = options.get(GameRules.OPENING_WAIVED_FOR_RUMMY);
    openingShared = options.get(GameRules.OPENING_SHARED);
    moreMelds = options.get(GameRules.OPENING_MORE_MELDS);
    oneSetPerRank = options.get(MeldRules.SET_ONE_PER_RANK);
    hasRuns = options.get(MeldRules.RUN_ALLOWED);
    openingFromTurn = options.get(GameRules.OPENING_FROM_TURN);
    wildMayBeNatural = options.get(MeldRules.WILD_NATURAL);
    layOffWaits = options.get(GameRules.OPENING_LAY_OFF) == GameRules.FirstLayOff.NEXT_TURN;
    ownSideOnly = options.get(GameRules.LAY_OFF_OWN_SIDE);
    take = options.get(GameRules.DISCARD_TAKE);
    takeFromTurn = options.get(GameRules.DISCARD_TAKE_FROM_TURN);
    reach = orUnlimited(options.get(GameRules.DISCARD_REACH));
    takesWild = options.get(GameRules.DISCARD_TAKE_WILD);
    throwsBack = options.get(GameRules.DISCARD_THROW_BACK);
    needsLastDiscard = options.get(GameRules.DISCARD_TO_GO_OUT) == GameRules.LastDiscard.REQUIRED;
    reclaim =
        PlayRules.hasReclaims(options) ? options.get(GameRules.RECLAIM) : GameRules.Reclaim.OFF;
    reclaimFromSet = options.get(MeldRules.RECLAIM_FROM_SET);
    emptyStock = options.get(GameRules.STOCK_EMPTY);
    for (int seats = 2; seats <= Seats.MAX; seats++) {
      stockReserve[seats] =
          CoreOptions.reserve(options, Math.min(seats, options.get(GameRules.PLAYERS_MAX)));
    }
    keepsTop = options.get(GameRules.STOCK_KEEP_TOP);
    recycles =
        emptyStock == GameRules.EmptyStock.END_ROUND || playsOrDraws
            ? 0
            : orUnlimited(options.get(GameRules.STOCK_RECYCLES));
    maxIdleTurns = orUnlimited(options.get(GameRules.ROUND_MAX_IDLE_TURNS));
    drops = options.get(GameRules.ROUND_DROP);
    offersUpcard = options.get(GameRules.DEAL_OFFER_UPCARD);
    pricesWrongDeclaration = options.get(ScoreRules.DECLARE_WRONG) != Option.NONE;
    hasMeldHooks = !options.hooks(MeldHook.class).isEmpty();
    setAside = options.get(MeldRules.CARDS_SET_ASIDE);
    setsAside = !setAside.isEmpty();
    searchesLong = EarlierRuling.LONG_SEARCHES.holdsIn(options);

    for (Move.Kind kind : Move.Kind.values()) {
      kinds[kind.ordinal()] = isPlayed(kind, options);
    }
    startsPlainly =
        (take == GameRules.Take.FREE && takeFromTurn == 1 && reach == 1 && takesWild)
            && (setAside.isEmpty() && !drops)
            && (options.hooks(MoveHook.class).isEmpty() && !has(Move.Kind.ACTION));
  }

  private boolean isPlayed(Move.Kind kind, Options options) {
    boolean hasEffects = !options.hooks(EffectHook.class).isEmpty();
    return switch (kind) {
      case DRAW -> true;
      case TAKE, DISCARD -> !playsOrDraws;
      case PASS -> offersUpcard || hasEffects || playsOrDraws;
      case REARRANGE -> options.get(GameRules.TABLE_REARRANGE);
      case DROP -> drops;
      case MELD, LAY_OFF -> !declares;
      case RECLAIM -> reclaim != GameRules.Reclaim.OFF;
      case DECLARE -> declares;
      case ACTION -> hasEffects || !options.hooks(ActionHook.class).isEmpty();
    };
  }

  /** The budget of one call to the referee. */
  public CallBudget newBudget() {
    return CallBudget.forCalls(searchesLong ? 100 : 1);
  }

  boolean isSetAside(Card card) {
    return setsAside && setAside.contains(card);
  }

  /** Whether these rules have this kind of move at all. */
  public boolean has(Move.Kind kind) {
    return kinds[kind.ordinal()];
  }

  private static int orUnlimited(int limit) {
    return limit == Option.NONE ? Integer.MAX_VALUE : limit;
  }
}
