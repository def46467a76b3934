package dev.colonnade.ecs.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;

/**
 * One column of a component.
 *
 * @param name the accessors' name, with the prefixes of embedded records
 * @param path the record components that lead from the component to this field
 * @param type as generated code writes it, with its type-use annotations
 */
public record ColumnField(String name, List<RecordMember> path, TypeName type, FieldKind kind)
    implements LayoutNode {

  /** The record component that declares the field. */
  public RecordMember getMember() {
    return path.getLast();
  }

  /** The element on which errors about the field are reported, which is always in the component. */
  public Element getErrorElement() {
    return path.getFirst().errorElement();
  }

  /** The name of the accessor that reads an entity field as an id. */
  public String getIdGetterName() {
    return name + "Id";
  }

  /** Whether the field is {@code @Indexed}. */
  public boolean isIndexed() {
    return EcsAnnotation.INDEXED.isPresentOn(getMember().element());
  }

  /** Whether the field is {@code @Indexed(unique = true)}. */
  public boolean isUnique() {
    return EcsAnnotation.INDEXED
        .findUsage(getMember().element())
        .filter(usage -> usage.getBoolean("unique"))
        .isPresent();
  }

  /** The finder methods that the field adds to the lookup. */
  public List<Finder> getFinders() {
    if (!isIndexed()) {
      return List.of();
    }
    return isUnique() ? List.of(Finder.FIND) : List.of(Finder.FIND_ALL, Finder.FOR_EACH);
  }

  /** The path in source notation, such as {@code min.x}. */
  public String getDottedPath() {
    return path.stream().map(RecordMember::getName).collect(Collectors.joining("."));
  }

  @Override
  public List<ColumnField> getFields() {
    return List.of(this);
  }
}
