package dev.colonnade.ecs.processor.validate;

import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.CallbackMethod;
import dev.colonnade.ecs.processor.model.GeneratedType;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.read.RoundContext;
import java.util.List;
import javax.lang.model.element.TypeElement;

/** Validates the hooks of a component. */
public final class HookValidator {
  private HookValidator() {}

  /** Records every error in {@code hooks}, which must not be empty. */
  public static void validate(
      List<CallbackMethod> hooks, RoundContext context, Diagnostics diagnostics) {
    TypeElement component = Mirrors.getOwnerType(hooks.getFirst().method());
    CallbackValidator calls = new CallbackValidator(context, diagnostics);
    for (CallbackMethod hook : hooks) {
      calls.validate(hook);
      if (!hook.isStatic()) {
        diagnostics.addError(
            ErrorCode.BAD_HOOK,
            hook.method(),
            "A hook is a static method of its component. Make %s static, and take a %s to read"
                + " the value.",
            hook.method(),
            GeneratedType.VIEW.getClassName(component));
      }
      if (hook.observed().filter(observed -> !observed.equals(component)).isPresent()) {
        diagnostics.addError(
            ErrorCode.BAD_HOOK,
            hook.annotation(),
            "A hook observes its own component, %s. Remove the class from %s, or move the method"
                + " to a module.",
            component,
            hook.getKind());
      }
    }
  }
}
