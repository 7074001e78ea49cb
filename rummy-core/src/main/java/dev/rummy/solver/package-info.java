/**
 * The best split of a hand into melds and loose cards. Start with {@link dev.rummy.solver.Solver}.
 *
 * <p>Every answer is exact. No parameter or result is null.
 */
@NullMarked
package dev.rummy.solver;

import org.jspecify.annotations.NullMarked;
