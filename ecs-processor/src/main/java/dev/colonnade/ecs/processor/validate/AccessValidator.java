package dev.colonnade.ecs.processor.validate;

import com.palantir.javapoet.ClassName;
import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.ConstructorSignature;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.InjectedBinding;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.RecordLayout;
import dev.colonnade.ecs.processor.model.RecordMember;
import dev.colonnade.ecs.processor.read.RoundContext;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Validates that types and methods are accessible from generated code in the source's package. */
final class AccessValidator {
  private final RoundContext context;
  private final Diagnostics diagnostics;
  private final String packageName;

  AccessValidator(RoundContext context, Diagnostics diagnostics) {
    this.context = context;
    this.diagnostics = diagnostics;
    this.packageName = diagnostics.getPackageName();
  }

  void checkVisible(Element element, Element errorElement) {
    if (Mirrors.isVisible(element, packageName)) {
      return;
    }
    boolean samePackage =
        ClassName.get(Mirrors.getOwnerType(element)).packageName().equals(packageName);
    // Within one declaration a private type is reported on itself, not on each of its members.
    if (samePackage
        && !(element instanceof TypeElement)
        && !element.getModifiers().contains(Modifier.PRIVATE)) {
      return;
    }
    diagnostics.addError(
        ErrorCode.INACCESSIBLE,
        errorElement,
        "Generated code must access %s from outside its class. %s",
        describeElement(element),
        samePackage
            ? "Remove 'private' from it and from its enclosing types."
            : "Make it and its enclosing types public.");
  }

  void checkVisible(TypeMirror type, Element errorElement) {
    Mirrors.streamReferencedTypes(type)
        .flatMap(each -> Mirrors.findTypeElement(each).stream())
        .forEach(each -> checkVisible(each, errorElement));
  }

  void checkCallable(ExecutableElement executable, Element errorElement) {
    checkVisible(executable, errorElement);
    if (!executable.getTypeParameters().isEmpty()) {
      diagnostics.addError(
          ErrorCode.GENERIC_DECLARATION,
          errorElement,
          "Generated code calls %s, so it cannot have type parameters. Write concrete types.",
          describeElement(executable));
    }
    for (TypeMirror thrown : context.getCheckedExceptions(executable)) {
      diagnostics.addError(
          ErrorCode.CHECKED_EXCEPTION,
          errorElement,
          "Generated code calls %s, so it cannot throw the checked %s. Catch it, or wrap it in an"
              + " unchecked exception.",
          describeElement(executable),
          thrown);
    }
  }

  /** Checks that the class of a resource or an event determines the parameter's whole type. */
  void checkInjectedType(InjectedBinding binding) {
    if (binding.role() == InjectedBinding.Role.RESOURCE
        || binding.role() == InjectedBinding.Role.EVENT) {
      checkReifiable(binding.element().asType(), binding.element());
    }
  }

  private void checkReifiable(TypeMirror type, Element errorElement) {
    if (Mirrors.hasErasedTypeArguments(type)) {
      diagnostics.addError(
          ErrorCode.GENERIC_PARAMETER,
          errorElement,
          "Resources and events are identified by their class, so %s cannot be distinguished from"
              + " the same class with other type arguments. Wrap it in a record, such as record"
              + " Wrapper(%s value), or use ? for each type argument.",
          type,
          type);
    }
  }

  /** Checks that a record and its embedded records are accessible and have valid defaults. */
  void checkRecordLayout(RecordLayout root) {
    for (RecordLayout recordLayout : root.streamRecordLayouts().toList()) {
      Optional<Element> embeddedAt =
          recordLayout.path().stream().findFirst().map(RecordMember::errorElement);
      checkVisible(recordLayout.element(), embeddedAt.orElse(recordLayout.element()));
      checkDefaults(recordLayout.element(), recordLayout.defaultsConstructor(), embeddedAt);
    }
    root.getFields()
        .forEach(field -> checkVisible(field.getMember().type(), field.getErrorElement()));
  }

  private void checkDefaults(
      TypeElement record, Optional<ConstructorSignature> defaults, Optional<Element> usedAt) {
    Mirrors.getConstructors(record).stream()
        .filter(EcsAnnotation.DEFAULTS::isPresentOn)
        .skip(1)
        .forEach(extra ->
            diagnostics.addError(
                ErrorCode.BAD_DEFAULTS,
                usedAt.orElse(extra),
                "%s has more than one @Defaults constructor. Keep the annotation on one.",
                record));
    if (defaults.isEmpty() || record.getRecordComponents().isEmpty()) {
      return;
    }
    ExecutableElement constructor = defaults.get().element();
    checkCallable(constructor, usedAt.orElse(constructor));
    for (VariableElement parameter : constructor.getParameters()) {
      TypeKind kind = parameter.asType().getKind();
      checkVisible(parameter.asType(), usedAt.orElse(parameter));
      checkReifiable(parameter.asType(), usedAt.orElse(parameter));
      if (kind != TypeKind.DECLARED && kind != TypeKind.ERROR) {
        diagnostics.addError(
            ErrorCode.BAD_DEFAULTS,
            usedAt.orElse(parameter),
            "The parameters of a @Defaults constructor are resources, identified by their class, so"
                + " %s cannot be of type %s. Wrap it in a record.",
            parameter,
            parameter.asType());
      }
    }
  }

  private static String describeElement(Element element) {
    return element.getKind() == ElementKind.CONSTRUCTOR
        ? "the constructor of " + Mirrors.getSimpleName(Mirrors.getOwnerType(element))
        : Mirrors.getSimpleName(element);
  }
}
