package dev.colonnade.ecs.processor.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/**
 * One name in an {@code @After} or {@code @Before}, or such an annotation without names.
 *
 * @param module declares the other systems
 * @param systemName the other system's name; empty if {@code wholeModule} is true
 * @param wholeModule whether the constraint applies to all other systems of {@code module} in the
 *     annotated system's phase
 */
public record OrderConstraint(
    AnnotationUsage annotation, TypeElement module, String systemName, boolean wholeModule) {
  /** Whether the annotated system runs after the named one. */
  public boolean isAfter() {
    return annotation.kind() == EcsAnnotation.AFTER;
  }

  /** The constraints on {@code method}, except those whose module is unresolved. */
  public static List<OrderConstraint> readAll(ExecutableElement method) {
    List<OrderConstraint> constraints = new ArrayList<>();
    for (EcsAnnotation annotationType : List.of(EcsAnnotation.AFTER, EcsAnnotation.BEFORE)) {
      for (AnnotationUsage usage : annotationType.findUsages(method)) {
        Optional<TypeElement> module =
            usage.getValues("module").isEmpty()
                ? Optional.of(Mirrors.getOwnerType(method))
                : usage.findValue("module", TypeMirror.class).flatMap(Mirrors::findTypeElement);
        if (module.isEmpty()) {
          continue;
        }
        if (usage.getValues("value").isEmpty() && !usage.getValues("module").isEmpty()) {
          constraints.add(new OrderConstraint(usage, module.get(), "", true));
        }
        for (String systemName : usage.getValues("value", String.class)) {
          constraints.add(new OrderConstraint(usage, module.get(), systemName, false));
        }
      }
    }
    return constraints;
  }
}
