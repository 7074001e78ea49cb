/**
 * Ready-made games, found through {@link dev.rummy.variants.Variants}, and {@link
 * dev.rummy.variants.Conformance}, a check for a variant of your own. Each game is built on the
 * core's public API alone, so its file is also an example to copy.
 */
@NullMarked
package dev.rummy.variants;

import org.jspecify.annotations.NullMarked;
