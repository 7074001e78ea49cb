package dev.rummy.testing;

import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/**
 * Seeds every jqwik property that has no seed of its own, so that each build tries the same cases.
 * {@code -Dseed=N} tries others, and {@code -Dtries.max=N} fewer.
 */
public final class FixedSeed implements AroundPropertyHook {
  @Override
  public PropagationMode propagateTo() {
    return PropagationMode.ALL_DESCENDANTS;
  }

  @Override
  public PropertyExecutionResult aroundProperty(
      PropertyLifecycleContext context, PropertyExecutor property) throws Throwable {
    if (context.attributes().seed().isEmpty()) {
      context.attributes().setSeed(System.getProperty("seed", "51"));
    }
    Integer most = QuickListing.isListing() ? (Integer) 1 : Integer.getInteger("tries.max");
    if (most != null) {
      context.attributes().setTries(Math.min(most, context.attributes().tries().orElse(most)));
    }
    return property.execute();
  }
}
