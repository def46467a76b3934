package dev.colonnade.ecs.resource;

import dev.colonnade.ecs.spi.Restorable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The state that other libraries keep for one world, by class. */
public final class Attachments {
  private final Map<Class<?>, Object> byClass = new HashMap<>();

  /** Append-only, so an index identifies the same attachment in every snapshot. */
  private final List<Restorable> restorables = new ArrayList<>();

  /** Synchronized for parallel systems. */
  public synchronized <T> T getOrCreate(Class<T> type, Supplier<T> create) {
    Object attachment = byClass.get(type);
    if (attachment == null) {
      attachment = create.get();
      byClass.put(type, attachment);
      if (attachment instanceof Restorable restorable) {
        restorables.add(restorable);
      }
    }
    return type.cast(attachment);
  }

  /** Replaces the contents of {@code states} with the state of each restorable attachment. */
  public void saveStates(List<Object> states) {
    states.clear();
    for (int index = 0; index < restorables.size(); index++) {
      states.add(restorables.get(index).saveState());
    }
  }

  public void restoreStates(List<Object> states) {
    for (int index = 0; index < restorables.size(); index++) {
      restorables.get(index).restoreState(index < states.size() ? states.get(index) : null);
    }
  }
}
