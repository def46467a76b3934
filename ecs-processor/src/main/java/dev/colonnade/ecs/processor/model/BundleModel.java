package dev.colonnade.ecs.processor.model;

import java.util.List;
import javax.lang.model.element.TypeElement;

/** A {@code @Bundle} record. */
public record BundleModel(TypeElement element, List<Entry> entries) {

  /**
   * One field of the bundle.
   *
   * @param type a component or another bundle
   * @param components the components that the field expands to, in order
   */
  public record Entry(RecordMember member, TypeElement type, List<TypeElement> components) {
    /** Whether the field is a bundle itself. */
    public boolean isNested() {
      return EcsAnnotation.BUNDLE.isPresentOn(type);
    }
  }

  /** Every component, with nested bundles flattened. */
  public List<TypeElement> getComponents() {
    return entries.stream().flatMap(entry -> entry.components().stream()).toList();
  }

  /** Whether every component has a table column, which {@code spawnMany} requires. */
  public boolean hasSpawnMany() {
    return getComponents().stream()
        .noneMatch(
            component -> EcsAnnotation.isSparse(component) || EcsAnnotation.isMultiple(component));
  }
}
