package dev.colonnade.ecs.processor.validate;

import dev.colonnade.ecs.processor.diagnostic.Diagnostics;
import dev.colonnade.ecs.processor.diagnostic.ErrorCode;
import dev.colonnade.ecs.processor.model.EcsAnnotation;
import dev.colonnade.ecs.processor.model.Mirrors;
import dev.colonnade.ecs.processor.model.ModuleModel;
import dev.colonnade.ecs.processor.model.OrderConstraint;
import dev.colonnade.ecs.processor.model.SystemModel;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/**
 * Validates {@code @After} and {@code @Before} across all modules that they reference transitively.
 */
final class OrderValidator {
  private final ModuleModel module;
  private final Diagnostics diagnostics;
  private final Map<TypeElement, Map<String, ExecutableElement>> systemsByModule = new HashMap<>();
  private final Deque<ExecutableElement> unvisitedSystems = new ArrayDeque<>();

  /** For each system, its successors, each with the constraint that declares the edge. */
  private final Map<ExecutableElement, Map<ExecutableElement, OrderConstraint>> successors =
      new HashMap<>();

  OrderValidator(ModuleModel module, Diagnostics diagnostics) {
    this.module = module;
    this.diagnostics = diagnostics;
  }

  void validate() {
    Collection<ExecutableElement> declaredSystems = getSystems(module.element()).values();
    while (!unvisitedSystems.isEmpty()) {
      ExecutableElement system = unvisitedSystems.remove();
      OrderConstraint.readAll(system).forEach(constraint -> addConstraint(system, constraint));
    }
    for (List<ExecutableElement> cycle :
        CycleFinder.findCycles(
            declaredSystems, system -> List.copyOf(getSuccessors(system).keySet()))) {
      IntStream.range(1, cycle.size())
          .mapToObj(index -> getSuccessors(cycle.get(index - 1)).get(cycle.get(index)))
          .filter(this::isDeclaredInModule)
          .findFirst()
          .ifPresent(constraint ->
              diagnostics.addError(
                  ErrorCode.ORDER_CYCLE,
                  constraint.annotation(),
                  "These systems must each run before the next: %s. Remove one @After or"
                      + " @Before.",
                  cycle.stream().map(this::describeSystem).collect(Collectors.joining(" -> "))));
    }
  }

  private void addConstraint(ExecutableElement system, OrderConstraint constraint) {
    if (!EcsAnnotation.MODULE.isPresentOn(constraint.module())) {
      return;
    }
    if (constraint.wholeModule()) {
      getSystems(constraint.module()).values().stream()
          .filter(other -> !other.equals(system) && getPhase(other).equals(getPhase(system)))
          .forEach(other -> addEdge(system, other, constraint));
      return;
    }
    ExecutableElement other = getSystems(constraint.module()).get(constraint.systemName());
    if (other == null) {
      if (isDeclaredInModule(constraint) && !mayRegisterAtRunTime(constraint.module())) {
        diagnostics.addError(
            ErrorCode.UNKNOWN_SYSTEM,
            constraint.annotation(),
            "%s has no system named \"%s\". Name one of its @Run methods, or specify another module"
                + " with module = Other.class.",
            constraint.module(),
            constraint.systemName());
      }
    } else if (getPhase(other).equals(getPhase(system))) {
      addEdge(system, other, constraint);
    } else if (isDeclaredInModule(constraint)) {
      diagnostics.addError(
          ErrorCode.ORDER_ACROSS_PHASES,
          constraint.annotation(),
          "%s orders systems within one phase, but %s runs in %s and %s in %s. Remove it, or put"
              + " both in one phase.",
          constraint.annotation().kind(),
          system,
          getPhase(system),
          describeSystem(other),
          getPhase(other));
    }
  }

  private void addEdge(
      ExecutableElement system, ExecutableElement other, OrderConstraint constraint) {
    getSuccessors(constraint.isAfter() ? other : system)
        .putIfAbsent(constraint.isAfter() ? system : other, constraint);
  }

  private Map<String, ExecutableElement> getSystems(TypeElement declaringModule) {
    return systemsByModule.computeIfAbsent(
        declaringModule,
        _ -> {
          Map<String, ExecutableElement> systems = new LinkedHashMap<>();
          for (ExecutableElement method : Mirrors.getMethods(declaringModule)) {
            if (EcsAnnotation.RUN.isPresentOn(method)) {
              systems.putIfAbsent(Mirrors.getSimpleName(method), method);
              unvisitedSystems.add(method);
            }
          }
          return systems;
        });
  }

  private Map<ExecutableElement, OrderConstraint> getSuccessors(ExecutableElement system) {
    return successors.computeIfAbsent(system, _ -> new LinkedHashMap<>());
  }

  private boolean isDeclaredInModule(OrderConstraint constraint) {
    return Mirrors.getOwnerType(constraint.annotation().element()).equals(module.element());
  }

  private String describeSystem(ExecutableElement system) {
    TypeElement owner = Mirrors.getOwnerType(system);
    return (owner.equals(module.element()) ? "" : Mirrors.getSimpleName(owner) + ".")
        + Mirrors.getSimpleName(system);
  }

  /** An import method can register systems whose names are known only at run time. */
  private static boolean mayRegisterAtRunTime(TypeElement declaringModule) {
    return Mirrors.getMethods(declaringModule).stream()
        .anyMatch(EcsAnnotation.ON_IMPORT::isPresentOn);
  }

  private static String getPhase(ExecutableElement system) {
    return SystemModel.getPhase(EcsAnnotation.RUN.findUsage(system).orElseThrow());
  }
}
