package dev.colonnade.ecs;

import java.util.List;
import java.util.function.BooleanSupplier;

/** A module in one world, and what was registered during its import. */
public interface ModuleHandle<M> {
  /** The class's simple name, or the key of a module imported with {@link World#importModule}. */
  String name();

  /** The module object, or the key of a module imported with {@link World#importModule}. */
  M instance();

  /**
   * Resumes its systems and observers, except those disabled individually. Linear in their number.
   */
  void enable();

  /** Stops its own systems and observers. Data, hooks and nested modules are unaffected. */
  void disable();

  /** As {@link #enable} or {@link #disable}. */
  void setEnabled(boolean enabled);

  boolean isEnabled();

  /** Adds {@link SystemBuilder#runIf} to each of its systems, including those registered later. */
  ModuleHandle<M> runIf(BooleanSupplier condition);

  /**
   * Adds {@link SystemBuilder#inState} to each of its systems, including those registered later.
   */
  ModuleHandle<M> inState(Class<?>... stateTypes);

  /** Its systems that are not closed, in registration order. */
  List<SystemHandle> systems();

  /** Its observers that are not closed, in registration order. */
  List<ObserverHandle> observers();

  /** The components and relations that its import registered or referenced. */
  List<ComponentType<?, ?>> components();

  /** Throws, listing the names, if it has no such system. */
  SystemHandle system(String name);

  /** Throws, listing the names, if it has no such observer. */
  ObserverHandle observer(String name);
}
