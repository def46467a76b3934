package dev.colonnade.ecs.processor.read;

import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.AnnotationUsage;
import dev.colonnade.ecs.processor.model.Binding;
import dev.colonnade.ecs.processor.model.CallbackMethod;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.InjectedBinding;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.StateTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/** Reads systems, conditions, observers, hooks and other callbacks. */
public final class CallbackReader {
  private final Diagnostics diagnostics;
  private final TypeReader typeReader;
  private final BindingReader bindingReader;

  /** Creates a reader that records errors in {@code diagnostics}. */
  public CallbackReader(RoundContext context, Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    this.typeReader = new TypeReader(context, diagnostics);
    this.bindingReader = new BindingReader(context, diagnostics);
  }

  /** The methods of {@code owner} that have one of {@code acceptedAnnotations}, in source order. */
  public List<CallbackMethod> readAll(TypeElement owner, List<EcsAnnotation> acceptedAnnotations) {
    List<CallbackMethod> calls = new ArrayList<>();
    for (ExecutableElement method : Mirrors.getMethods(owner)) {
      List<EcsAnnotation> annotationTypes =
          EcsAnnotation.filterPresent(method, acceptedAnnotations);
      if (annotationTypes.size() > 1) {
        diagnostics.addError(
            ErrorCode.CONFLICTING_ANNOTATIONS,
            method,
            "%s is marked both %s and %s, but a method can be only one of them. Write one method"
                + " for each.",
            method,
            annotationTypes.getFirst(),
            annotationTypes.get(1));
      } else if (annotationTypes.size() == 1) {
        calls.add(read(method, annotationTypes.getFirst().findUsage(method).orElseThrow()));
      }
    }
    return calls;
  }

  CallbackMethod read(ExecutableElement method, AnnotationUsage annotation) {
    Optional<? extends VariableElement> event =
        annotation.kind() == EcsAnnotation.ON_EVENT ? findEventParameter(method) : Optional.empty();
    List<Optional<Binding>> bindings = new ArrayList<>();
    for (VariableElement parameter : method.getParameters()) {
      bindings.add(
          event.filter(parameter::equals).isPresent()
              ? bindingReader.readInjected(
                  parameter, parameter.asType(), InjectedBinding.Role.EVENT)
              : bindingReader.read(parameter, parameter.asType()));
    }
    return new CallbackMethod(
        method,
        annotation,
        bindingReader.readSignature(method, bindings),
        readObservedComponent(annotation));
  }

  private Optional<TypeElement> readObservedComponent(AnnotationUsage annotation) {
    if (!EcsAnnotation.HOOKS.contains(annotation.kind())
        || annotation.kind() == EcsAnnotation.ON_EVENT) {
      return Optional.empty();
    }
    return annotation.getValues("value").isEmpty()
        ? Optional.of(Mirrors.getOwnerType(annotation.element())).filter(EcsAnnotation::isComponent)
        : typeReader.readComponents(annotation, "value").stream().findFirst();
  }

  /**
   * The first parameter that is no other kind of binding, or else the first component copy or
   * state.
   */
  private Optional<? extends VariableElement> findEventParameter(ExecutableElement method) {
    List<? extends VariableElement> candidates =
        method.getParameters().stream()
            .filter(each ->
                !EcsAnnotation.RES.isPresentOn(each) && each.asType().getKind() != TypeKind.ERROR)
            .toList();
    return Stream.<VariableElement>concat(
            candidates.stream()
                .filter(each -> bindingReader.findBindingForType(each, each.asType()).isEmpty()),
            candidates.stream()
                .filter(each ->
                    Mirrors.findTypeElement(each.asType())
                        .filter(
                            type -> EcsAnnotation.isComponent(type) || StateTypes.isStateType(type))
                        .isPresent()))
        .findFirst();
  }
}
