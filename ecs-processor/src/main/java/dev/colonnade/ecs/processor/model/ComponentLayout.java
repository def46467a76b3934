package dev.colonnade.ecs.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.TypeElement;

/**
 * The model from which a component's accessors are generated. It excludes hooks, because their
 * parameters may have those accessor types.
 *
 * @param fields the flattened fields of {@code recordLayout}, in column order
 * @param providedSlots the slots that the ref implements
 */
public record ComponentLayout(
    TypeElement element,
    AnnotationUsage annotation,
    RecordLayout recordLayout,
    List<ColumnField> fields,
    List<SlotModel> providedSlots) {

  /** The record's name. */
  public ClassName getClassName() {
    return ClassName.get(element);
  }

  /** Whether writes are recorded for change detection. */
  public boolean isTracked() {
    return EcsAnnotation.isTracked(element);
  }

  /** Whether the component is a relation. */
  public boolean isRelation() {
    return annotation.kind() == EcsAnnotation.RELATION;
  }

  /** Whether the component is stored outside the entity's table. */
  public boolean isSparse() {
    return EcsAnnotation.isSparse(element);
  }

  /** Whether the component is a relation of which an entity may have several links. */
  public boolean isMultiple() {
    return EcsAnnotation.isMultiple(element);
  }

  /**
   * Whether the record or an embedded record may declare its canonical or compact constructor,
   * which every write must then call. True if the compiler cannot tell.
   */
  public boolean declaresCanonicalConstructor() {
    return !recordLayout.streamRecordLayouts().allMatch(RecordLayout::implicitConstructor);
  }

  /** The {@code @Indexed} fields, in column order. */
  public List<ColumnField> getIndexedFields() {
    return fields.stream().filter(ColumnField::isIndexed).toList();
  }

  /** The field that a relation indexes in reverse. */
  public Optional<ColumnField> findTargetField() {
    return isRelation()
        ? fields.stream().filter(field -> field.kind() == FieldKind.ENTITY).findFirst()
        : Optional.empty();
  }

  /** The entity fields, except those whose id getter would conflict with a field or slot method. */
  public List<ColumnField> getFieldsWithIdGetters() {
    Set<String> usedNames = new HashSet<>();
    fields.forEach(field -> usedNames.add(field.name()));
    providedSlots.forEach(slot -> addMethodNames(slot.element(), usedNames));
    return fields.stream()
        .filter(field ->
            field.kind() == FieldKind.ENTITY && !usedNames.contains(field.getIdGetterName()))
        .toList();
  }

  private static void addMethodNames(TypeElement interfaceType, Set<String> names) {
    Mirrors.getMethods(interfaceType).forEach(method -> names.add(Mirrors.getSimpleName(method)));
    interfaceType
        .getInterfaces()
        .forEach(parent ->
            Mirrors.findTypeElement(parent).ifPresent(each -> addMethodNames(each, names)));
  }

  /** Whether the field has a setter and a writable column. */
  public boolean isWritable(ColumnField field) {
    return !field.isIndexed() && findTargetField().filter(field::equals).isEmpty();
  }

  /** Whether the whole value can be overwritten in place, because every field is writable. */
  public boolean isFullyWritable() {
    return fields.stream().allMatch(this::isWritable);
  }
}
