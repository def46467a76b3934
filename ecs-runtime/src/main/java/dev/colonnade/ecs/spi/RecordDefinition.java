package dev.colonnade.ecs.spi;

import dev.colonnade.ecs.RecordType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the processor knows about a record: its names, its defaults and the description of its
 * value.
 */
public abstract class RecordDefinition<T extends Record> extends RecordAccess
    implements RecordType<T> {
  private final Class<T> type;
  private final String key;
  private final @Nullable String serialKey;
  private final List<String> aliases;

  protected RecordDefinition(
      Class<T> type, String key, @Nullable String serialKey, String... aliases) {
    this.type = type;
    this.key = key;
    this.serialKey = serialKey;
    this.aliases = List.of(aliases);
  }

  /** Makes the definition findable by its record class. */
  protected static <D extends RecordDefinition<?>> D publish(D definition) {
    Definitions.publish(definition.type(), definition);
    return definition;
  }

  @Override
  public final Class<T> type() {
    return type;
  }

  @Override
  public final String key() {
    return key;
  }

  @Override
  public final @Nullable String serialKey() {
    return serialKey;
  }

  /** Former serial keys that a load still accepts. */
  public final List<String> getAliases() {
    return aliases;
  }

  /** Whether the record is marked {@code @Replicated}. */
  public boolean isReplicated() {
    return false;
  }

  /** Describes the record as declared. Builds a new description on each call. */
  public final ValueType createValueType() {
    return ValueType.recordOf(type, this);
  }

  @Override
  public final String toString() {
    return type.getSimpleName();
  }
}
