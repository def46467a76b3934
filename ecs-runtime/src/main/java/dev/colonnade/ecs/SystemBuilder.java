package dev.colonnade.ecs;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Configures a system. A {@code run} or {@code forEach} call registers it. A null argument throws
 * {@link NullPointerException}.
 */
public interface SystemBuilder {
  /** The phase, {@code UPDATE} by default. An unknown one is reported by the next update. */
  SystemBuilder phase(String phase);

  /** Runs after the system of this name in the same module or, if there is none, in any module. */
  SystemBuilder after(String system);

  /** Runs after a system of another module, whenever that module is imported. */
  SystemBuilder after(String system, Class<?> module);

  /**
   * Runs after all other systems that the module has in this system's phase, whenever that module
   * is imported.
   */
  SystemBuilder after(Class<?> module);

  /** The reverse of {@link #after(String)}. */
  SystemBuilder before(String system);

  /** The reverse of {@link #after(String, Class)}. */
  SystemBuilder before(String system, Class<?> module);

  /** The reverse of {@link #after(Class)}. */
  SystemBuilder before(Class<?> module);

  /**
   * Runs on an interval, at most once each time its phase runs. The timer stops while the system is
   * disabled, out of its state, or its condition is false. Throws unless {@code seconds} is
   * positive and finite. A {@code START} system cannot have an interval.
   */
  SystemBuilder every(float seconds);

  /**
   * Runs only if the condition, evaluated each time its phase reaches it, is true. Several
   * conditions must all be true.
   */
  SystemBuilder runIf(BooleanSupplier condition);

  /**
   * Runs only while a state has one of these types or a subtype. Several calls must all be
   * satisfied.
   */
  SystemBuilder inState(Class<?>... stateTypes);

  /**
   * Makes a reader from {@link World#eventReader} readable in this system. A reader belongs to one
   * system.
   */
  SystemBuilder reads(EventReader<?> reader);

  /** Splits its rows over the world's threads. Only a system with terms can be parallel. */
  SystemBuilder parallel();

  /** Registers a system that has no query. Throws if its module has one of this name. */
  SystemHandle run(Runnable body);

  /** As {@link #run(Runnable)}, with the clock. */
  SystemHandle run(Consumer<Time> body);

  /** Registers a system that visits each row of a query. */
  <R> SystemHandle forEach(EntityQuery<R> query, Consumer<? super R> body);
}
