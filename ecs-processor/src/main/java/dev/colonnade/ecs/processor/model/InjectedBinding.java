package dev.colonnade.ecs.processor.model;

import com.palantir.javapoet.TypeName;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/**
 * A binding that is not a term.
 *
 * @param type as generated code writes it
 * @param sourceType the component of a lookup or old value, the interface of a query, single row or
 *     batch, the event class of a writer or reader, and otherwise the class of the binding itself
 */
public record InjectedBinding(Element element, Role role, TypeName type, TypeElement sourceType)
    implements Binding {

  /** The kind of value that is injected. */
  public enum Role {
    SELF,
    TIME,
    WORLD,
    RESOURCE,
    QUERY,
    SINGLE,
    LOOKUP,
    BATCH,
    EVENT,
    OLD,
    CAUSE,
    ADD_CAUSE,
    STATE,
    EVENT_WRITER,
    EVENT_READER
  }

  /** Whether it is marked {@code @Maybe}, and so is null where its value is absent. */
  public boolean isOptional() {
    return EcsAnnotation.MAYBE.isPresentOn(element);
  }
}
