package dev.rummy.testing;

import java.lang.reflect.Method;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/**
 * Spares mutation testing most of its time. Before it tries the mutants of a class, PIT runs every
 * test that reaches the class, only to list them again. Those runs are skipped.
 */
public final class QuickListing implements InvocationInterceptor {
  private static final boolean TRIES_MUTANTS =
      System.getProperty("sun.java.command", "").contains("MutationTestMinion");

  /** Whether the test that is about to run is only being listed. */
  static boolean isListing() {
    return TRIES_MUTANTS
        && StackWalker.getInstance()
            .walk(frames -> frames.anyMatch(f -> f.getClassName().endsWith("TestUnitFinder")));
  }

  @Override
  public void interceptTestMethod(
      Invocation<Void> test, ReflectiveInvocationContext<Method> method, ExtensionContext context)
      throws Throwable {
    if (isListing()) {
      test.skip();
    } else {
      test.proceed();
    }
  }

  @Override
  public void interceptTestTemplateMethod(
      Invocation<Void> test, ReflectiveInvocationContext<Method> method, ExtensionContext context)
      throws Throwable {
    interceptTestMethod(test, method, context);
  }
}
