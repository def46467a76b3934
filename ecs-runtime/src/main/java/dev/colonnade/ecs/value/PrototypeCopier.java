package dev.colonnade.ecs.value;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.spi.ComponentDefinition;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Gives each entity its own copy of a value from a prefab or {@code setAll}. It caches per class,
 * so it is not thread-safe.
 */
public final class PrototypeCopier {
  private final CopyRules rules;
  private final TypeCatalog catalog;

  public PrototypeCopier(CopyRules rules) {
    this.rules = rules;
    this.catalog = new TypeCatalog(rules, true);
  }

  /** False if no field of {@code type} can hold a copied object. Constant time after first use. */
  public boolean needsCopy(ComponentDefinition<?, ?> type) {
    return !catalog.isConstant(catalog.addDefinition(type));
  }

  /**
   * Returns {@code value} with its own arrays, JDK collections and objects with a copier, at any
   * depth, unless they are shared. Other objects stay references.
   */
  public Record copy(ComponentDefinition<?, ?> type, Record value) {
    return needsCopy(type)
        ? new ValueCopier(rules, catalog, null, type.key()).copyComponent(value)
        : value;
  }

  /**
   * As {@link #copy(ComponentDefinition, Record)}, with {@code mapEntity} applied to every non-null
   * entity in records, arrays and JDK collections.
   */
  public Record copy(
      ComponentDefinition<?, ?> type, Record value, UnaryOperator<Entity> mapEntity) {
    catalog.addDefinition(type);
    return new ValueCopier(rules, catalog, mapEntity, type.key()).copyComponent(value);
  }

  /** Whether {@code value} has the same contents, at any depth, as an earlier {@code copy}. */
  public boolean equalsCopy(
      ComponentDefinition<?, ?> type, @Nullable Record copy, @Nullable Record value) {
    return new ValueComparer(rules, catalog, type.key()).areEqual(copy, value, 0);
  }
}
