/**
 * Options, and a ruling with its reason. An {@link dev.rummy.rules.Option} is one thing that tables
 * disagree on; a {@link dev.rummy.rules.Verdict} is a yes, or a {@link dev.rummy.rules.Violation}.
 */
@NullMarked
package dev.rummy.rules;

import org.jspecify.annotations.NullMarked;
