package dev.colonnade.ecs.processor.model;

import java.util.List;
import javax.lang.model.element.VariableElement;

/**
 * The state of a module, as snapshots and checksums need it.
 *
 * @param hasNonFinalFields whether any instance field can be assigned, listed or not
 * @param fields the instance fields, except final scalars and handles such as queries and lookups
 * @param resourceTypes the types of the {@code @Res} parameters that have a description
 * @param records the records that the fields and resources can contain
 */
public record ModuleStateModel(
    boolean hasNonFinalFields,
    List<Field> fields,
    List<ValueSchema> resourceTypes,
    List<RecordSchema> records) {

  /**
   * An instance field of the module or of a superclass.
   *
   * @param isResource whether a constructor has a {@code @Res} parameter of the field's type
   * @param isAccessible whether generated code can read the field
   */
  public record Field(
      VariableElement element,
      ValueSchema schema,
      boolean isFinal,
      boolean isResource,
      boolean isAccessible) {}
}
