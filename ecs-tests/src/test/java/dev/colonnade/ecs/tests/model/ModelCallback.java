package dev.colonnade.ecs.tests.model;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A hook or a builder observer. An event observer ignores {@code kind}. */
record ModelCallback(
    String name, Trigger trigger, ComponentKind kind, Predicate<ComponentSet> filter) {
  enum Trigger {
    ADD("onAdd"),
    SET("onSet"),
    REPLACE("onReplace"),
    REMOVE("onRemove"),
    EVENT("onEvent");

    final String methodName;

    Trigger(String methodName) {
      this.methodName = methodName;
    }
  }

  /** Hooks match every entity, and are ordered by component name. */
  static final List<ModelCallback> HOOKS =
      ComponentKind.ALL.stream()
          .filter(kind -> kind.hasTrait(ComponentKind.Trait.HOOKS))
          .flatMap(kind ->
              Stream.of(
                  new ModelCallback(kind + ".onAdd", Trigger.ADD, kind, _ -> true),
                  new ModelCallback(kind + ".onReplace", Trigger.REPLACE, kind, _ -> true),
                  new ModelCallback(kind + ".onRemove", Trigger.REMOVE, kind, _ -> true)))
          .toList();

  boolean isHook() {
    return HOOKS.contains(this);
  }
}
