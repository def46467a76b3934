package dev.colonnade.ecs.processor.model;

import java.util.List;
import java.util.Optional;
import javax.lang.model.element.TypeElement;

/**
 * A {@code @State} interface.
 *
 * @param records the schemas that {@code schema} refers to
 */
public record StateModel(TypeElement element, ValueSchema schema, List<RecordSchema> records) {
  /** The key in scene files, if the interface is {@code @Saved}. */
  public Optional<String> getSerialKey() {
    return EcsAnnotation.SAVED
        .findUsage(element)
        .map(usage ->
            usage
                .findString("value")
                .orElse(Identifiers.decapitalize(Mirrors.getSimpleName(element))));
  }
}
