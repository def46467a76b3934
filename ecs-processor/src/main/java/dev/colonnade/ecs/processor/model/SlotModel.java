package dev.colonnade.ecs.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.List;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/**
 * A {@code @Slot} interface.
 *
 * @param methods its abstract methods, inherited ones included
 * @param fields one for each name among them
 */
public record SlotModel(
    TypeElement element, List<AbstractMethod> methods, List<RequiredField> fields) {

  /** A field that a providing component must have. */
  public record RequiredField(String name, TypeMirror mirror, TypeName type, FieldKind kind) {}

  /** The field that a method reads or writes. */
  public RequiredField getField(AbstractMethod method) {
    return fields.stream()
        .filter(each -> each.name().equals(method.getName()))
        .findFirst()
        .orElseThrow();
  }
}
