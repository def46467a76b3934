package dev.colonnade.ecs.spi;

import dev.colonnade.ecs.Registrable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the processor knows about a {@code @State} interface. */
public abstract class StateDefinition<S> implements Registrable {
  private final Class<S> type;
  private final @Nullable String serialKey;
  private final List<String> aliases;

  protected StateDefinition(Class<S> type, @Nullable String serialKey, String... aliases) {
    this.type = type;
    this.serialKey = serialKey;
    this.aliases = List.of(aliases);
  }

  /** Makes the definition findable by its interface. */
  protected static <D extends StateDefinition<?>> D publish(D definition) {
    Definitions.publish(definition.getType(), definition);
    return definition;
  }

  public final Class<S> getType() {
    return type;
  }

  /** Returns the key in scene files, or null unless the interface is {@code @Saved}. */
  public final @Nullable String getSerialKey() {
    return serialKey;
  }

  /** Returns the former serial keys that a load still accepts. */
  public final List<String> getAliases() {
    return aliases;
  }

  /** Describes the interface and its subtypes. Builds a new description on each call. */
  public abstract ValueType getValueType();

  @Override
  public final String toString() {
    return type.getSimpleName();
  }
}
