package dev.colonnade.ecs.spi;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The constant properties of a component, for the constructor of {@link ComponentDefinition}. */
public final class ComponentSpec<T extends Record> {
  /** One flattened field. {@code emptyArray} has the type of the array that stores it. */
  public record Column(String name, Class<?> type, Object emptyArray) {}

  /** The options of a relation, whose target is stored in {@code column}. */
  public record Relation(int column, boolean cascade, boolean acyclic, boolean multiple) {}

  /** An {@code @Indexed} field. */
  public record Index(int column, boolean unique) {}

  /** A boolean property. */
  public enum Option {
    TRACKED,
    SPARSE,
    SHOW_IN_EDITOR,
    /**
     * It has embedded fields, or entity fields besides a relation's target, which can be invalid.
     */
    WRITE_MAY_FAIL,
    /** It or an embedded record declares a canonical constructor, which every write must pass. */
    VALIDATED,
    /** Every default is zero, false or null, and creating it runs no user code. */
    ZERO_DEFAULTS
  }

  final Class<T> type;
  final String key;
  final List<Column> columns = new ArrayList<>();
  final List<Index> indexes = new ArrayList<>();
  final List<Class<?>> slots = new ArrayList<>();
  @Nullable String serialKey;
  String[] aliases = {};
  @Nullable Relation relation;

  /** One bit for each option, by ordinal. */
  int options;

  public ComponentSpec(Class<T> type, String key) {
    this.type = type;
    this.key = key;
  }

  public ComponentSpec<T> addColumn(String name, Class<?> fieldType, Object emptyArray) {
    columns.add(new Column(name, fieldType, emptyArray));
    return this;
  }

  public ComponentSpec<T> addIndex(int column, boolean unique) {
    indexes.add(new Index(column, unique));
    return this;
  }

  public ComponentSpec<T> addSlot(Class<?> slot) {
    slots.add(slot);
    return this;
  }

  @SuppressWarnings("EnumOrdinal") // Options are a bit set.
  public ComponentSpec<T> addOption(Option option) {
    options |= 1 << option.ordinal();
    return this;
  }

  public ComponentSpec<T> setSerialKey(String serialKey, String... aliases) {
    this.serialKey = serialKey;
    this.aliases = aliases;
    return this;
  }

  public ComponentSpec<T> setRelation(
      int targetColumn, boolean cascade, boolean acyclic, boolean multiple) {
    relation = new Relation(targetColumn, cascade, acyclic, multiple);
    return this;
  }
}
