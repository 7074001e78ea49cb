/** Ready-made rummy games, and a conformance check for your own. */
module dev.rummy.variants {
  requires transitive dev.rummy;

  exports dev.rummy.variants;
}
