package dev.colonnade.ecs.processor.model;

import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/**
 * A method that the runtime calls: a system, condition, observer, hook, or import or restore
 * method.
 *
 * @param annotation the annotation that declares it as a callback
 * @param observed the component of an add, set or remove callback
 */
public record CallbackMethod(
    ExecutableElement method,
    AnnotationUsage annotation,
    QuerySignature signature,
    Optional<TypeElement> observed) {

  /** The method's name, which also names the system or observer. */
  public String getName() {
    return Mirrors.getSimpleName(method);
  }

  /** The annotation that determines the callback's kind. */
  public EcsAnnotation getKind() {
    return annotation.kind();
  }

  /** Whether the method is static. */
  public boolean isStatic() {
    return method.getModifiers().contains(Modifier.STATIC);
  }

  /** Whether it is an {@code @OnMatch} or {@code @OnUnmatch} method. */
  public boolean isMatchObserver() {
    return getKind() == EcsAnnotation.ON_MATCH || getKind() == EcsAnnotation.ON_UNMATCH;
  }
}
