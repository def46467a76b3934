package dev.colonnade.ecs.processor.validate;

import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.Binding;
import dev.colonnade.ecs.processor.model.InjectedBinding;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.ModuleConstructor;
import dev.colonnade.ecs.processor.model.ModuleModel;
import dev.colonnade.ecs.processor.read.RoundContext;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** Validates a module's constructors. */
final class ConstructorValidator {
  private static final Set<InjectedBinding.Role> INJECTABLE_ROLES =
      Set.of(
          InjectedBinding.Role.WORLD,
          InjectedBinding.Role.TIME,
          InjectedBinding.Role.RESOURCE,
          InjectedBinding.Role.QUERY,
          InjectedBinding.Role.EVENT_WRITER,
          InjectedBinding.Role.LOOKUP);

  private ConstructorValidator() {}

  static void validate(ModuleModel module, RoundContext context, Diagnostics diagnostics) {
    TypeElement element = module.element();
    if (!Mirrors.isInstantiable(element) || module.constructors().isEmpty()) {
      diagnostics.addError(
          ErrorCode.NOT_CONSTRUCTIBLE,
          element,
          "Importing a module constructs it. Make %s a concrete class, static if it is nested,"
              + " with a constructor that is not private.",
          element);
    }
    AccessValidator access = new AccessValidator(context, diagnostics);
    Set<List<String>> overloads = new HashSet<>();
    for (ModuleConstructor each : module.constructors()) {
      ExecutableElement constructor = each.signature().element();
      access.checkCallable(constructor, constructor);
      constructor
          .getParameters()
          .forEach(parameter -> access.checkVisible(parameter.asType(), parameter));
      each.injected().bindings().forEach(binding -> checkInjectable(binding, diagnostics));
      each.injected().getInjectedBindings().forEach(access::checkInjectedType);
      List<String> props =
          constructor.getParameters().stream()
              .filter(ModuleConstructor::isProp)
              .map(prop -> context.getTypeUtils().erasure(prop.asType()).toString())
              .toList();
      if (!overloads.add(props)) {
        diagnostics.addError(
            ErrorCode.AMBIGUOUS_PROPS,
            constructor,
            "Two constructors of %s have the same props, so their import methods would have the"
                + " same signature. Remove one, or make it private.",
            element);
      }
    }
  }

  private static void checkInjectable(Binding binding, Diagnostics diagnostics) {
    if (!(binding instanceof InjectedBinding supplied
        && INJECTABLE_ROLES.contains(supplied.role()))) {
      diagnostics.addError(
          ErrorCode.MISPLACED_PARAMETER,
          binding.element(),
          "An import supplies the World, the Time, a generated query or lookup, an EventWriter, or"
              + " a @Res resource. Remove @Supplied to make %s a prop.",
          binding.element());
    }
  }
}
