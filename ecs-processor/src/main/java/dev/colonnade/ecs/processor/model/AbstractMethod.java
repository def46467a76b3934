package dev.colonnade.ecs.processor.model;

import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;

/**
 * An abstract method as a member of an interface, with that interface's type arguments substituted.
 */
public record AbstractMethod(
    ExecutableElement element, TypeMirror returnType, List<TypeMirror> parameterTypes) {
  /** Whether, in a slot, the method writes its field. */
  public boolean isSetter() {
    return !parameterTypes.isEmpty();
  }

  /** In a slot, the type of the method's field. */
  public TypeMirror getFieldType() {
    return isSetter() ? parameterTypes.getFirst() : returnType;
  }

  /** The method's name. */
  public String getName() {
    return Mirrors.getSimpleName(element);
  }
}
