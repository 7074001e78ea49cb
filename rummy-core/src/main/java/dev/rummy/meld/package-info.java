/**
 * What is a meld or an opening, and what cards are worth. Start with {@link
 * dev.rummy.meld.MeldValidator}; it needs no game.
 *
 * <p>A <em>joker</em> in a meld is any wild card that stands for another: a printed joker, or a
 * card of a wild rank. Any other card in it is <em>natural</em>.
 */
@NullMarked
package dev.rummy.meld;

import org.jspecify.annotations.NullMarked;
