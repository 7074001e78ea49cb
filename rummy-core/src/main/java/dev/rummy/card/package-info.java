/**
 * Cards and their notation. Start with {@link dev.rummy.card.Card} and {@link
 * dev.rummy.card.Cards}.
 *
 * <p>Throughout the library every value is immutable and safe to share between threads, nothing
 * accepts or returns null, and bad input is an {@link IllegalArgumentException} that names it.
 */
@NullMarked
package dev.rummy.card;

import org.jspecify.annotations.NullMarked;
