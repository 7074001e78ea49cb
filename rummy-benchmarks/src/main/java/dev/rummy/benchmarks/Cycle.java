package dev.rummy.benchmarks;

import java.util.List;

/** Gives one input after another, for ever, so that a benchmark's figure is the mean for one. */
final class Cycle<T> {
  private final T[] inputs;
  private int next;

  @SuppressWarnings("unchecked") // The array never leaves this class.
  Cycle(List<? extends T> inputs) {
    this.inputs = (T[]) inputs.toArray();
  }

  T next() {
    next = next + 1 == inputs.length ? 0 : next + 1;
    return inputs[next];
  }
}
