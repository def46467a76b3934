package dev.colonnade.ecs.processor.validate;

import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.CallbackMethod;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.GeneratedType;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.ModuleConstructor;
import dev.colonnade.ecs.processor.model.ModuleModel;
import dev.colonnade.ecs.processor.read.RoundContext;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** Validates a module and its callbacks. */
public final class ModuleValidator {
  private ModuleValidator() {}

  /** Records every error in {@code module}. */
  public static void validate(ModuleModel module, RoundContext context, Diagnostics diagnostics) {
    AccessValidator access = new AccessValidator(context, diagnostics);
    access.checkVisible(module.element(), module.element());
    ConstructorValidator.validate(module, context, diagnostics);
    module.listedTypes().forEach(listed -> access.checkVisible(listed, module.element()));
    CallbackValidator calls = new CallbackValidator(context, diagnostics);
    module.getAllMethods().forEach(calls::validate);
    module.systems().forEach(system -> SystemValidator.validate(system, context, diagnostics));
    new OrderValidator(module, diagnostics).validate();
    checkNames(module, diagnostics);
    checkImports(module, diagnostics);
    checkNothingInherited(module.element(), diagnostics);
  }

  private static void checkNames(ModuleModel module, Diagnostics diagnostics) {
    Set<String> names = new HashSet<>();
    for (CallbackMethod callback : module.getAllMethods()) {
      if (callback.getKind() != EcsAnnotation.RUN_IF && !names.add(callback.getName())) {
        diagnostics.addError(
            ErrorCode.DUPLICATE_NAME,
            callback.method(),
            "Systems and observers are identified by their method's name, and %s has two named %s."
                + " Rename one.",
            module.element(),
            callback.getName());
      }
    }
  }

  private static void checkImports(ModuleModel module, Diagnostics diagnostics) {
    for (TypeElement imported : module.imports()) {
      if (Mirrors.getConstructors(imported).stream()
          .filter(constructor -> !constructor.getModifiers().contains(Modifier.PRIVATE))
          .allMatch(constructor ->
              constructor.getParameters().stream().anyMatch(ModuleConstructor::isProp))) {
        diagnostics.addError(
            ErrorCode.IMPORT_NEEDS_PROPS,
            module.annotation(),
            "%s needs props, which 'imports' cannot pass. Call %s.importInto(world, ...) in an"
                + " @OnImport method.",
            imported,
            GeneratedType.MODULE.getClassName(imported));
      }
    }
    for (List<TypeElement> cycle :
        CycleFinder.findCycles(List.of(module.element()), ModuleValidator::getImports)) {
      if (cycle.contains(module.element())) {
        diagnostics.addError(
            ErrorCode.IMPORT_CYCLE,
            module.annotation(),
            "These modules import each other: %s. Move what they share into a module of its own.",
            cycle.stream().map(Mirrors::getSimpleName).collect(Collectors.joining(" -> ")));
      }
    }
  }

  private static List<TypeElement> getImports(TypeElement module) {
    return EcsAnnotation.MODULE.findUsage(module).stream()
        .flatMap(usage -> usage.getValues("imports", TypeMirror.class).stream())
        .flatMap(type -> Mirrors.findTypeElement(type).stream())
        .toList();
  }

  private static void checkNothingInherited(TypeElement module, Diagnostics diagnostics) {
    Mirrors.getSuperclasses(module).stream()
        .flatMap(parent -> Mirrors.getMethods(parent).stream())
        .filter(method -> !EcsAnnotation.filterPresent(method, EcsAnnotation.CALLBACKS).isEmpty())
        .findFirst()
        .ifPresent(method ->
            diagnostics.addError(
                ErrorCode.INHERITED_METHOD,
                module,
                "A module runs only the methods that it declares, so %s.%s would never run."
                    + " Import %s instead of extending it.",
                Mirrors.getOwnerType(method),
                method,
                Mirrors.getOwnerType(method)));
  }
}
