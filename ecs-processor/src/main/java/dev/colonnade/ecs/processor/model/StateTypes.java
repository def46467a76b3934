package dev.colonnade.ecs.processor.model;

import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** Navigates the hierarchy of a {@code @State} interface. */
public final class StateTypes {
  private StateTypes() {}

  /**
   * The {@code @State} interfaces among {@code type} and its supertypes. A valid state type has
   * one.
   */
  public static List<TypeElement> findStateInterfaces(TypeElement type) {
    return streamSupertypes(type).filter(EcsAnnotation.STATE::isPresentOn).distinct().toList();
  }

  /** Whether {@code type} is a {@code @State} interface or a subtype of one. */
  public static boolean isStateType(TypeElement type) {
    return !findStateInterfaces(type).isEmpty();
  }

  /** {@code type}, then its direct and indirect superinterfaces. */
  public static Stream<TypeElement> streamSupertypes(TypeElement type) {
    return Stream.concat(
        Stream.of(type),
        streamElements(type.getInterfaces()).flatMap(StateTypes::streamSupertypes));
  }

  /** {@code type}, then its direct and indirect permitted subtypes, each once. */
  public static Stream<TypeElement> streamSubtypes(TypeElement type) {
    return Stream.concat(
            Stream.of(type),
            streamElements(type.getPermittedSubclasses()).flatMap(StateTypes::streamSubtypes))
        .distinct();
  }

  /** The state types in an {@code @InState}, {@code @OnEnter} or {@code @OnExit}. */
  public static List<TypeElement> getNamedTypes(AnnotationUsage usage) {
    return streamElements(usage.getValues("value", TypeMirror.class))
        .filter(StateTypes::isStateType)
        .toList();
  }

  /**
   * The annotations that each guarantee one of their types while {@code callback} runs. A system's
   * condition is evaluated only in the system's state.
   */
  public static List<AnnotationUsage> findGuarantees(CallbackMethod callback) {
    return switch (callback.getKind()) {
      case ON_ENTER, ON_EXIT -> List.of(callback.annotation());
      case RUN, RUN_IF ->
          Stream.of(Mirrors.getOwnerType(callback.method()), callback.annotation().element())
              .distinct()
              .flatMap(element -> EcsAnnotation.IN_STATE.findUsages(element).stream())
              .toList();
      default -> List.of();
    };
  }

  /** Whether a state is an instance of {@code type} whenever {@code callback} runs. */
  public static boolean isGuaranteed(TypeElement type, CallbackMethod callback) {
    return findGuarantees(callback).stream()
        .anyMatch(usage ->
            getNamedTypes(usage).stream()
                .allMatch(named -> streamSupertypes(named).anyMatch(type::equals)));
  }

  private static Stream<TypeElement> streamElements(List<? extends TypeMirror> types) {
    return types.stream().flatMap(type -> Mirrors.findTypeElement(type).stream());
  }
}
