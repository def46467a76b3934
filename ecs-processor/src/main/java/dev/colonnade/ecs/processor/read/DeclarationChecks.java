package dev.colonnade.ecs.processor.read;

import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Checks that an annotated type is the kind of declaration that its annotation requires. */
final class DeclarationChecks {
  private static final List<EcsAnnotation> KINDS =
      List.of(
          EcsAnnotation.COMPONENT,
          EcsAnnotation.RELATION,
          EcsAnnotation.BUNDLE,
          EcsAnnotation.QUERY,
          EcsAnnotation.SLOT,
          EcsAnnotation.STATE,
          EcsAnnotation.MODULE);

  private DeclarationChecks() {}

  static boolean checkRecord(
      TypeElement type, EcsAnnotation annotationType, Diagnostics diagnostics) {
    if (type.getKind() != ElementKind.RECORD) {
      diagnostics.addError(
          ErrorCode.NOT_A_RECORD,
          type,
          "%s applies only to records%s as: record %s(...) {}",
          annotationType,
          isKotlinStub(type)
              ? ", and kapt presents even a @JvmRecord as a class. Declare it in a .java file"
              : ". Declare it",
          type);
      return false;
    }
    return checkSingleKindAndNonGeneric(type, annotationType, diagnostics);
  }

  private static boolean isKotlinStub(TypeElement type) {
    return type.getAnnotationMirrors().stream()
        .anyMatch(mirror -> mirror.getAnnotationType().toString().equals("kotlin.Metadata"));
  }

  static boolean checkInterface(
      TypeElement type, EcsAnnotation annotationType, Diagnostics diagnostics) {
    if (type.getKind() != ElementKind.INTERFACE) {
      diagnostics.addError(
          ErrorCode.NOT_AN_INTERFACE,
          type,
          "%s applies only to interfaces. Declare it as: interface %s {...}",
          annotationType,
          type);
      return false;
    }
    if (type.getModifiers().contains(Modifier.SEALED)) {
      diagnostics.addError(
          ErrorCode.INACCESSIBLE,
          type,
          "Generated code implements %s, so it cannot be sealed. Remove 'sealed'.",
          type);
    }
    return checkSingleKindAndNonGeneric(type, annotationType, diagnostics);
  }

  /** Whether {@code type} has only one of the {@code KINDS} annotations, and no type parameters. */
  static boolean checkSingleKindAndNonGeneric(
      TypeElement type, EcsAnnotation annotationType, Diagnostics diagnostics) {
    List<EcsAnnotation> kinds = EcsAnnotation.filterPresent(type, KINDS);
    if (kinds.size() > 1) {
      diagnostics.addError(
          ErrorCode.CONFLICTING_ANNOTATIONS,
          type,
          "%s is marked both %s and %s, but a type can be only one of them. Remove one.",
          type,
          kinds.getFirst(),
          kinds.get(1));
      return false;
    }
    if (!type.getTypeParameters().isEmpty()) {
      diagnostics.addError(
          ErrorCode.GENERIC_DECLARATION,
          type,
          "A %s type is identified by its class, so it cannot have type parameters. Remove them"
              + " from %s and write concrete types.",
          annotationType,
          type);
      return false;
    }
    return true;
  }
}
