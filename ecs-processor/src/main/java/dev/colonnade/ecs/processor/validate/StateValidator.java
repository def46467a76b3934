package dev.colonnade.ecs.processor.validate;

import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.AnnotationUsage;
import dev.colonnade.ecs.processor.model.CallbackMethod;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.InjectedBinding;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.StateModel;
import dev.colonnade.ecs.processor.model.StateTypes;
import dev.colonnade.ecs.processor.read.RoundContext;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Validates a {@code @State} interface, and the state types that callbacks name. */
public final class StateValidator {
  private StateValidator() {}

  /** Records every error in {@code state}. */
  public static void validate(StateModel state, RoundContext context, Diagnostics diagnostics) {
    AccessValidator access = new AccessValidator(context, diagnostics);
    Set<String> simpleNames = new HashSet<>();
    for (TypeElement type : StateTypes.streamSubtypes(state.element()).toList()) {
      access.checkVisible(type, type);
      type.getRecordComponents().forEach(field -> access.checkVisible(field.asType(), type));
      boolean isSealedInterface =
          type.getKind() == ElementKind.INTERFACE && type.getModifiers().contains(Modifier.SEALED);
      List<TypeElement> stateInterfaces = StateTypes.findStateInterfaces(type);
      if ((type.getKind() != ElementKind.RECORD && !isSealedInterface)
          || !type.getTypeParameters().isEmpty()) {
        diagnostics.addError(
            ErrorCode.BAD_STATE,
            type,
            "%s is a subtype of the state %s. Make it a record or a sealed interface, without type parameters.",
            type,
            state.element());
      } else if (stateInterfaces.size() > 1) {
        diagnostics.addError(
            ErrorCode.BAD_STATE,
            type,
            "%s belongs to both %s and %s, but a type belongs to one @State interface. Remove one supertype or one @State.",
            type,
            stateInterfaces.getFirst(),
            stateInterfaces.get(1));
      } else if (!simpleNames.add(Mirrors.getSimpleName(type))) {
        diagnostics.addError(
            ErrorCode.BAD_STATE,
            type,
            "The types of a state are identified by their simple names, and %s has two named %s. Rename one.",
            state.element(),
            type);
      }
    }
    SerializationValidator.validateState(state, context, diagnostics);
  }

  /**
   * Checks the {@code @InState}, {@code @OnEnter} or {@code @OnExit} of a callback, and its state
   * parameters.
   */
  static void validateCallback(
      CallbackMethod callback, AccessValidator access, Diagnostics diagnostics) {
    List<AnnotationUsage> guarantees = StateTypes.findGuarantees(callback);
    for (AnnotationUsage usage : guarantees) {
      StateTypes.getNamedTypes(usage).forEach(type -> access.checkVisible(type, usage.element()));
    }
    if (guarantees.size() == 2 && !canBothHold(guarantees.getFirst(), guarantees.getLast())) {
      diagnostics.addError(
          ErrorCode.STATE_MISMATCH,
          guarantees.getLast(),
          "No value satisfies both this @InState and that of the module, so %s would never run. Change one of them.",
          guarantees.getLast().element());
    }
    for (InjectedBinding binding :
        callback.signature().getInjectedBindings(InjectedBinding.Role.STATE)) {
      TypeElement type = binding.sourceType();
      if (binding.isOptional() || StateTypes.isGuaranteed(type, callback)) {
        continue;
      }
      if (!isSkippable(callback)) {
        diagnostics.addError(
            ErrorCode.STATE_MISMATCH,
            binding.element(),
            "%s runs in every state, and before the first one. Mark the parameter @Maybe and test for null.",
            callback.method());
      } else if (!EcsAnnotation.STATE.isPresentOn(type)) {
        diagnostics.addError(
            ErrorCode.STATE_MISMATCH,
            binding.element(),
            "%s can run while the state is not a %s. %s it @Maybe, or change its type to %s.",
            callback.method(),
            type,
            callback.getKind() == EcsAnnotation.RUN
                ? "Add @InState for the parameter's type, mark"
                : "Mark",
            StateTypes.findStateInterfaces(type).getFirst());
      }
    }
  }

  private static boolean isSkippable(CallbackMethod callback) {
    return !callback.isMatchObserver()
        && callback.getKind() != EcsAnnotation.ON_IMPORT
        && callback.getKind() != EcsAnnotation.ON_RESTORE
        && !EcsAnnotation.isComponent(Mirrors.getOwnerType(callback.method()));
  }

  private static boolean canBothHold(AnnotationUsage first, AnnotationUsage second) {
    List<TypeElement> firstTypes = StateTypes.getNamedTypes(first);
    List<TypeElement> secondTypes = StateTypes.getNamedTypes(second);
    return firstTypes.isEmpty()
        || secondTypes.isEmpty()
        || firstTypes.stream()
            .anyMatch(type -> secondTypes.stream().anyMatch(other -> canBothHold(type, other)));
  }

  private static boolean canBothHold(TypeElement first, TypeElement second) {
    return !StateTypes.findStateInterfaces(first).equals(StateTypes.findStateInterfaces(second))
        || StateTypes.streamSubtypes(first)
            .anyMatch(StateTypes.streamSubtypes(second).toList()::contains);
  }
}
