package dev.colonnade.ecs.spi;

import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.Registrable;
import java.util.List;

/** The base of each generated bundle class. */
public abstract class BundleDefinition<T extends Record> implements Registrable {
  private final Class<T> type;

  protected BundleDefinition(Class<T> type) {
    this.type = type;
  }

  /** Makes the definition findable by its record class. */
  protected static <D extends BundleDefinition<?>> D publish(D definition) {
    Definitions.publish(definition.type(), definition);
    return definition;
  }

  public final Class<T> type() {
    return type;
  }

  /** The bundle's components, with nested bundles flattened. */
  public abstract List<ComponentType<?, ?>> getComponents();

  /** Copies the bundle's values into an array, in the order of {@link #getComponents}. */
  public abstract void unpack(Record value, Record[] values, int offset);
}
