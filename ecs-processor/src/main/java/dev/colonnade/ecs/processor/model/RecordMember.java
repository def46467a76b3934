package dev.colonnade.ecs.processor.model;

import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;

/**
 * A component of a record.
 *
 * @param element the record component, which has the annotations
 * @param errorElement the element on which errors are reported
 * @param type its type, with the record's type arguments substituted
 */
public record RecordMember(Element element, Element errorElement, TypeMirror type) {
  /** The name in the record's header. */
  public String getName() {
    return Mirrors.getSimpleName(element);
  }
}
