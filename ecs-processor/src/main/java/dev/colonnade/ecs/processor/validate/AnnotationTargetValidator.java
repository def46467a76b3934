package dev.colonnade.ecs.processor.validate;

import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.AnnotationUsage;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.Mirrors;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Rejects annotations on elements where they would be silently ignored. */
public final class AnnotationTargetValidator {

  private AnnotationTargetValidator() {}

  /** Checks the annotations of a type, its members and their parameters. */
  public static void validate(TypeElement type, Diagnostics diagnostics) {
    checkElement(type, type, type, diagnostics);
    for (Element member : type.getEnclosedElements()) {
      if (member instanceof ExecutableElement method) {
        checkElement(method, method, type, diagnostics);
        method
            .getParameters()
            .forEach(parameter -> checkElement(parameter, method, type, diagnostics));
      } else if (member.getKind() == ElementKind.FIELD && type.getKind() != ElementKind.RECORD) {
        EcsAnnotation.ALIAS
            .findUsage(member)
            .ifPresent(usage ->
                diagnostics.addError(
                    ErrorCode.MISPLACED_ANNOTATION,
                    usage,
                    "@Alias has no effect on a field of a class, which only a codec can save. Remove it."));
      }
    }
  }

  /** For a parameter, {@code enclosingMember} is its method; otherwise it is the element itself. */
  private static void checkElement(
      Element element, Element enclosingMember, TypeElement type, Diagnostics diagnostics) {
    if (element.getAnnotationMirrors().isEmpty()) {
      return;
    }
    for (EcsAnnotation annotationType : EcsAnnotation.values()) {
      for (AnnotationUsage usage : annotationType.findUsages(element)) {
        findExpectedTarget(annotationType, element, enclosingMember, type)
            .ifPresent(expectedTarget ->
                diagnostics.addError(
                    ErrorCode.MISPLACED_ANNOTATION,
                    usage,
                    "%s has no effect here. It belongs on %s: move it there, or remove it.",
                    annotationType,
                    expectedTarget));
      }
    }
  }

  /** A description of the annotation's valid targets, or empty if {@code element} is one. */
  private static Optional<String> findExpectedTarget(
      EcsAnnotation annotationType, Element element, Element enclosingMember, TypeElement type) {
    boolean inModule = EcsAnnotation.MODULE.isPresentOn(type);
    boolean inModuleConstructor = inModule && enclosingMember.getKind() == ElementKind.CONSTRUCTOR;
    boolean inInterface = type.getKind() == ElementKind.INTERFACE;
    return switch (annotationType) {
      case RUN, ON_IMPORT, ON_RESTORE, ON_MATCH, ON_UNMATCH, ON_ENTER, ON_EXIT ->
          expectTargetUnless(inModule, "a method of a @Module class");
      case ON_ADD, ON_SET, ON_REMOVE, ON_EVENT ->
          expectTargetUnless(
              inModule || EcsAnnotation.isComponent(type),
              "a method of a @Module class, or a static method of a component");
      case RUN_IF, IN_STATE ->
          expectTargetUnless(
              EcsAnnotation.RUN.isPresentOn(element) || EcsAnnotation.MODULE.isPresentOn(element),
              "a @Run method or a @Module class");
      case AFTER, BEFORE ->
          expectTargetUnless(EcsAnnotation.RUN.isPresentOn(element), "a @Run method");
      case WITH, WITHOUT, ANY_OF ->
          expectTargetUnless(
              element.equals(type)
                  ? inInterface || EcsAnnotation.QUERY.isPresentOn(type)
                  : EcsAnnotation.RUN.isPresentOn(element)
                      || !EcsAnnotation.filterPresent(element, EcsAnnotation.OBSERVERS).isEmpty(),
              "a system, an observer or a @Query interface");
      case MAYBE, PARENT, RELATED, ADDED, CHANGED ->
          expectTargetUnless(
              isCallbackParameter(element, enclosingMember, type)
                  || (annotationType == EcsAnnotation.MAYBE
                      && inModuleConstructor
                      && EcsAnnotation.RES.isPresentOn(element))
                  || (inInterface && element.getModifiers().contains(Modifier.ABSTRACT)),
              "a parameter of a system or an observer, or an abstract method of a query");
      case RES ->
          expectTargetUnless(
              isCallbackParameter(element, enclosingMember, type)
                  || inModuleConstructor
                  || EcsAnnotation.DEFAULTS.isPresentOn(enclosingMember),
              "a parameter of a system, an observer, a hook or a module's constructor");
      case OLD, SINGLE ->
          expectTargetUnless(
              isCallbackParameter(element, enclosingMember, type),
              "a parameter of "
                  + (annotationType == EcsAnnotation.OLD ? "an @OnSet" : "a @Run")
                  + " method");
      case REPLICATED ->
          expectTargetUnless(
              !EcsAnnotation.STATE.isPresentOn(type),
              "a component, or a record that is a resource or a message");
      case SUPPLIED ->
          expectTargetUnless(inModuleConstructor, "a parameter of a module's constructor");
      case DEFAULTS ->
          expectTargetUnless(type.getKind() == ElementKind.RECORD, "a constructor of a record");
      case ALIAS ->
          expectTargetUnless(
              !element.equals(type)
                  || EcsAnnotation.SAVED.isPresentOn(type)
                  || isSealedRecord(type),
              "a @Saved record, a field of a record, an enum constant or a record of a sealed interface");
      default -> Optional.empty();
    };
  }

  private static boolean isSealedRecord(TypeElement type) {
    return type.getKind() == ElementKind.RECORD
        && type.getInterfaces().stream()
            .flatMap(each -> Mirrors.findTypeElement(each).stream())
            .anyMatch(each -> each.getModifiers().contains(Modifier.SEALED));
  }

  private static boolean isCallbackParameter(Element element, Element method, TypeElement type) {
    if (element.getKind() != ElementKind.PARAMETER) {
      return false;
    }
    return !EcsAnnotation.filterPresent(method, EcsAnnotation.CALLBACKS).isEmpty()
        || Stream.<Element>concat(Stream.of(type), Mirrors.getMethods(type).stream())
            .flatMap(system -> EcsAnnotation.RUN_IF.findUsage(system).stream())
            .anyMatch(runIf -> runIf.getValues("value").contains(Mirrors.getSimpleName(method)));
  }

  private static Optional<String> expectTargetUnless(boolean valid, String expectedTarget) {
    return valid ? Optional.empty() : Optional.of(expectedTarget);
  }
}
