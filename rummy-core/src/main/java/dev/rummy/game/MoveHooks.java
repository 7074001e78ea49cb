package dev.rummy.game;

import dev.rummy.rules.Options;
import dev.rummy.rules.Violation;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Asks the {@link MoveHook}s about a move. */
final class MoveHooks implements MoveHook.Context {
  private final Position position;
  private final Move move;

  private MoveHooks(Position position, Move move) {
    this.position = position;
    this.move = move;
  }

  /** The first hook's reason to refuse the move; null if all allow it. */
  static @Nullable Violation refusal(Position position, Move move) {
    List<MoveHook> hooks = position.rules.hooks;
    for (int i = 0; i < hooks.size(); i++) {
      Optional<Violation> refusal = hooks.get(i).refuse(new MoveHooks(position, move));
      if (refusal.isPresent()) {
        return refusal.get();
      }
    }
    return null;
  }

  @Override
  public Move move() {
    return move;
  }

  @Override
  public PlayerView view() {
    Position seen = HiddenCards.hide(position, position.current);
    seen.rules = position.rules.withoutHooks();
    return new PlayerView(seen, position.current);
  }

  @Override
  public boolean goesOut() {
    return move.kind() == Move.Kind.DECLARE
        || (move.kind() != Move.Kind.RECLAIM && move.cardCount() == position.hand().size());
  }

  @Override
  public Options options() {
    return position.rules.validator.options();
  }
}
