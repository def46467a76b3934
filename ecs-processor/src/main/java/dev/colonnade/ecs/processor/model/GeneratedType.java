package dev.colonnade.ecs.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.Arrays;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** A kind of generated type, and how it is named after its source. */
public enum GeneratedType {
  TYPE("Type", EcsAnnotation.COMPONENT),
  VIEW("View", EcsAnnotation.COMPONENT),
  REF("Ref", EcsAnnotation.COMPONENT),
  COLUMNS("Columns", EcsAnnotation.COMPONENT),
  LOOKUP("Lookup", EcsAnnotation.COMPONENT),
  HOOKS("_Hooks", EcsAnnotation.COMPONENT),
  SLOT("Slot", EcsAnnotation.SLOT),
  QUERY("Query", EcsAnnotation.QUERY),
  BATCH("Batch", EcsAnnotation.QUERY),
  BUNDLE("Bundle", EcsAnnotation.BUNDLE),
  MODULE("Module", EcsAnnotation.MODULE);

  private final String suffix;
  private final EcsAnnotation triggerAnnotation;

  GeneratedType(String suffix, EcsAnnotation origin) {
    this.suffix = suffix;
    this.triggerAnnotation = origin;
  }

  /** The suffix that is appended to the source type's name. */
  public String getSuffix() {
    return suffix;
  }

  /** The annotation that triggers the generation of this type. */
  public EcsAnnotation getTriggerAnnotation() {
    return triggerAnnotation;
  }

  /** Whether this type is generated for the element. */
  public boolean isGeneratedFor(Element source) {
    return (triggerAnnotation == EcsAnnotation.COMPONENT
            ? EcsAnnotation.isComponent(source)
            : triggerAnnotation.isPresentOn(source))
        || (this == TYPE
            && (EcsAnnotation.SAVED.isPresentOn(source)
                || EcsAnnotation.REPLICATED.isPresentOn(source)
                || EcsAnnotation.STATE.isPresentOn(source)))
        || (this == COLUMNS && EcsAnnotation.SLOT.isPresentOn(source));
  }

  /** The first type that is generated for {@code source}, if there is any. */
  public static Optional<GeneratedType> findFirstFor(Element source) {
    return Arrays.stream(values()).filter(type -> type.isGeneratedFor(source)).findFirst();
  }

  /** The type whose {@code INSTANCE} describes a component, a saved record or a slot. */
  public static GeneratedType getDescriptorType(TypeElement source) {
    return EcsAnnotation.SLOT.isPresentOn(source) ? SLOT : TYPE;
  }

  /** The name generated for a source: {@code Game.Position} gives {@code Game_PositionRef}. */
  public ClassName getClassName(ClassName source) {
    return ClassName.get(source.packageName(), String.join("_", source.simpleNames()) + suffix);
  }

  /** The name generated for a source. */
  public ClassName getClassName(TypeElement source) {
    return getClassName(ClassName.get(source));
  }
}
