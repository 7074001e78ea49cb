/** JMH benchmarks of the solver, the validator and the referee. See docs/performance.md. */
package dev.rummy.benchmarks;
