package dev.colonnade.ecs.spi;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The processor's description of a module's class, for snapshots and checksums.
 *
 * @param hasNonFinalFields whether any instance field can be assigned, listed or not
 * @param callbackCount how many systems, observers, restore callbacks and module conditions
 *     generated code registers
 * @param fields the instance fields, except final scalars and handles such as queries and lookups
 * @param resourceTypes the types of the module's {@code @Res} parameters and buffered events
 */
public record ModuleFacts(
    boolean hasNonFinalFields,
    int callbackCount,
    List<Field> fields,
    List<ValueType> resourceTypes) {

  /** Describes a module that has no {@code @Module} class. */
  public static final ModuleFacts NONE = new ModuleFacts(false, 0, List.of(), List.of());

  /**
   * An instance field.
   *
   * @param name the module's and the field's name, such as {@code Combat.log}
   * @param isResource whether a constructor has a {@code @Res} parameter of the field's type
   * @param getter null if generated code cannot access the field
   */
  public record Field(
      String name,
      ValueType type,
      boolean isFinal,
      boolean isResource,
      @Nullable Function<Object, @Nullable Object> getter) {}
}
