package dev.colonnade.ecs.processor.model;

import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/**
 * The metadata that the generated type of a component or saved resource exposes.
 *
 * @param recordLayout provides the default values
 * @param records the schema of the record itself, then that of each record reachable from it
 */
public record RecordDescriptor(
    TypeElement element,
    RecordLayout recordLayout,
    List<RecordSchema> records,
    List<TypeElement> requires) {

  /** The display name. */
  public String getKey() {
    return EcsAnnotation.findComponentUsage(element)
        .flatMap(usage -> usage.findString("key"))
        .orElse(Identifiers.decapitalize(Mirrors.getSimpleName(element)));
  }

  /** The key in scene files, if the record is {@code @Saved}. */
  public Optional<String> getSerialKey() {
    return EcsAnnotation.SAVED
        .findUsage(element)
        .map(usage -> usage.findString("value").orElse(getKey()));
  }

  /** The former names of a record or one of its members. */
  public static List<String> getAliases(Element element) {
    return EcsAnnotation.ALIAS
        .findUsage(element)
        .map(usage -> usage.getValues("value", String.class))
        .orElse(List.of());
  }
}
