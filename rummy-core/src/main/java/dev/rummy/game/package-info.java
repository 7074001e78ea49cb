/**
 * The referee: whose turn it is and what they may do. A {@link dev.rummy.game.Variant} holds the
 * rules, a {@link dev.rummy.game.GameState} is one position of a round, a {@link
 * dev.rummy.game.Move} leads to the next, a {@link dev.rummy.game.PlayerView} is what one seat may
 * know, and a {@link dev.rummy.game.Match} plays round after round.
 */
@NullMarked
package dev.rummy.game;

import org.jspecify.annotations.NullMarked;
