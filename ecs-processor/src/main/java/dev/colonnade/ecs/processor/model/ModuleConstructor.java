package dev.colonnade.ecs.processor.model;

import javax.lang.model.element.VariableElement;

/**
 * A constructor of a module.
 *
 * @param injected has a binding for each parameter that is not a prop
 */
public record ModuleConstructor(ConstructorSignature signature, QuerySignature injected) {
  /** Whether the caller of the import passes this parameter. */
  public static boolean isProp(VariableElement parameter) {
    return !EcsAnnotation.SUPPLIED.isPresentOn(parameter)
        && !EcsAnnotation.RES.isPresentOn(parameter);
  }
}
