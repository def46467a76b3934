package dev.colonnade.ecs.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/**
 * A binding to one component of the row.
 *
 * @param component the component's record, or the slot
 * @param join present if the component is taken from another entity than the row's
 */
public record Term(
    Element element,
    TypeElement component,
    Access access,
    Set<EcsAnnotation> modifiers,
    Optional<Join> join)
    implements Binding {

  /** The kind of the term's declared type. */
  public enum Access {
    COPY,
    VIEW,
    REF,
    SLOT,
    /** A slot that has setters. */
    WRITABLE_SLOT
  }

  /** Whether {@code component} is a slot, which the application binds to a component. */
  public boolean isSlot() {
    return access == Access.SLOT || access == Access.WRITABLE_SLOT;
  }

  /** Whether the component can be written through the term. */
  public boolean isWritable() {
    return access == Access.REF || access == Access.WRITABLE_SLOT;
  }

  /** Whether the term is null where the component is absent. */
  public boolean isOptional() {
    return modifiers.contains(EcsAnnotation.MAYBE);
  }

  /** Whether the component is taken from another entity than the row's. */
  public boolean isJoined() {
    return join.isPresent();
  }

  /** Whether the component is taken from the row's parent, in parent-first order. */
  public boolean isParentTerm() {
    return join.filter(Join::parentFirst).isPresent();
  }

  /** The row's own component that the term accesses: that of its join, if it has one. */
  public TypeElement getRowComponent() {
    return join.map(Join::component).orElse(component);
  }

  /** Whether the term yields one row for each link of a {@code multiple} relation. */
  public boolean iteratesLinks() {
    return EcsAnnotation.isMultiple(getRowComponent());
  }

  /** A copy of this term that is taken from the target of {@code newJoin}. */
  public Term withJoin(Join newJoin) {
    return new Term(element, component, access, modifiers, Optional.of(newJoin));
  }

  /** Whether the term skips rows that did not change. */
  public boolean isChangeTerm() {
    return modifiers.contains(EcsAnnotation.ADDED) || modifiers.contains(EcsAnnotation.CHANGED);
  }

  /** The type of the parameter or method. */
  public ClassName getDeclaredType() {
    return switch (access) {
      case VIEW -> GeneratedType.VIEW.getClassName(component);
      case REF -> GeneratedType.REF.getClassName(component);
      case COPY, SLOT, WRITABLE_SLOT -> ClassName.get(component);
    };
  }
}
