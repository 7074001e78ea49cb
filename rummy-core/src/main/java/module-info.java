/** The mechanisms of rummy: cards, melds, the solver, scoring and the referee. It names no game. */
module dev.rummy {
  requires transitive com.google.common;
  requires static transitive org.jspecify;
}
