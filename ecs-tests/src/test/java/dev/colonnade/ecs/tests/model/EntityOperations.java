package dev.colonnade.ecs.tests.model;

import dev.colonnade.ecs.RemoveCause;
import dev.colonnade.ecs.tests.model.ComponentKind.Trait;
import dev.colonnade.ecs.tests.model.ModelWorld.Change;
import java.util.List;

/** Operations on one entity, through its handle, a bound ref, a lookup or a field. */
final class EntityOperations {
  private enum Access {
    HANDLE,
    BOUND_REF,
    LOOKUP,
    FIELD
  }

  private EntityOperations() {}

  static void setValues(Arguments arguments) {
    ModelEntity entity = arguments.drawEntity();
    List<Value> values = arguments.drawValues();
    Record[] records = arguments.toRecordsOrBundle(values);
    arguments.performCall(
        entity + ".set(" + values + ")",
        () -> arguments.model.changeEntities(List.of(entity), new Change(values, List.of()), true),
        records.length == 1
            ? () -> entity.handle.set(records[0])
            : () -> entity.handle.set(records));
  }

  static void addDefaults(Arguments arguments) {
    ModelEntity entity = arguments.drawEntity();
    List<ComponentKind> kinds = arguments.drawKinds(kind -> !kind.isRelation());
    Class<?>[] classes = ComponentKind.toClasses(kinds);
    arguments.performCall(
        entity + ".add(" + kinds + ")",
        () -> arguments.model.changeEntities(List.of(entity), new Change(List.of(), kinds), false),
        classes.length == 1
            ? () -> entity.handle.add(classes[0])
            : () -> entity.handle.add(classes));
  }

  static void addEdited(Arguments arguments) {
    ModelEntity entity = arguments.drawEntity();
    ComponentKind kind =
        arguments.drawKind(
            candidate -> candidate.hasTrait(Trait.WRITABLE) && !candidate.isRelation());
    int number = arguments.drawNumber();
    arguments.performCall(
        "%s.add(%s, ref -> ref.value(%d))".formatted(entity, kind, number),
        () -> {
          boolean isPresent = entity.current.hasKind(kind);
          arguments.model.changeEntities(
              List.of(entity), new Change(List.of(), List.of(kind)), false);
          if (!isPresent) {
            entity.current.findInstance(kind).writeNumber(number);
          }
        },
        () -> entity.handle.add(kind.type, ref -> ComponentKind.writeRef(ref, number)));
  }

  static void setThroughLookup(Arguments arguments) {
    ModelEntity entity = arguments.drawEntity();
    Value value =
        arguments.drawValue(
            arguments.drawKind(kind -> kind.hasTrait(Trait.WRITABLE) && !kind.hasTarget()));
    arguments.performCall(
        "lookup.set(%s, %s)".formatted(entity, value),
        () ->
            arguments.model.changeEntities(
                List.of(entity), new Change(List.of(value), List.of()), false),
        () ->
            value.kind().invokeLookup(arguments.world, "set", entity.handle.id(), value.number()));
  }

  static void removeComponents(Arguments arguments) {
    ModelEntity entity = arguments.drawEntity();
    List<ComponentKind> kinds = arguments.drawKinds(_ -> true);
    Runnable modelCall =
        () -> arguments.model.removeComponents(entity, instance -> kinds.contains(instance.kind));
    Class<?>[] classes = ComponentKind.toClasses(kinds);
    if (kinds.size() == 1 && !kinds.getFirst().isMultiple() && arguments.drawOneIn(3)) {
      arguments.performCall(
          "lookup.remove(%s, %s)".formatted(entity, kinds),
          modelCall,
          () -> kinds.getFirst().invokeLookup(arguments.world, "remove", entity.handle));
    } else {
      arguments.performCall(
          entity + ".remove(" + kinds + ")",
          modelCall,
          classes.length == 1
              ? () -> entity.handle.remove(classes[0])
              : () -> entity.handle.remove(classes));
    }
  }

  static void despawnEntity(Arguments arguments) {
    ModelEntity entity = arguments.drawEntity();
    arguments.performCall(
        entity + ".despawn()",
        () -> arguments.model.despawnEntities(List.of(entity), RemoveCause.DESPAWNED),
        entity.handle::despawn);
  }

  static void setEnabled(Arguments arguments) {
    ModelEntity entity = arguments.drawEntity();
    boolean isTree = arguments.drawOneIn(2) && entity.isAlive();
    List<ModelEntity> targets = isTree ? arguments.model.listTree(entity) : List.of(entity);
    String suffix = isTree ? "Tree()" : "()";
    if (arguments.drawOneIn(2)) {
      arguments.performCall(
          entity + ".disable" + suffix,
          () ->
              arguments.model.changeEntities(
                  targets, new Change(List.of(), List.of(ComponentKind.DISABLED)), false),
          isTree ? entity.handle::disableTree : entity.handle::disable);
    } else {
      arguments.performCall(
          entity + ".enable" + suffix,
          () ->
              targets.forEach(target ->
                  arguments.model.removeComponents(
                      target, instance -> instance.kind == ComponentKind.DISABLED)),
          isTree ? entity.handle::enableTree : entity.handle::enable);
    }
  }

  static void readValue(Arguments arguments) {
    ModelEntity entity = drawReadableEntity(arguments);
    ComponentKind kind = arguments.drawKind(candidate -> !candidate.isMultiple());
    Access access = arguments.drawElement(List.of(Access.HANDLE, Access.LOOKUP));
    arguments.performCall(
        "read %s of %s through %s".formatted(kind, entity, access),
        () -> arguments.model.getInstance(entity, kind),
        () -> {
          Object actual =
              access == Access.HANDLE
                  ? entity.handle.get(kind.recordClass)
                  : kind.invokeLookup(arguments.world, "get", entity.handle);
          arguments.simulation.verifier.verifyValue(
              entity.current.findInstance(kind).value, (Record) actual, entity);
        });
  }

  static void writeValue(Arguments arguments) {
    ModelEntity entity = drawReadableEntity(arguments);
    boolean allowsAbsent = arguments.drawOneIn(5);
    ComponentKind kind =
        arguments.drawKind(candidate ->
            candidate.hasTrait(Trait.WRITABLE)
                && (allowsAbsent || entity.current.hasKind(candidate)));
    int number = arguments.drawNumber();
    Access access = arguments.drawElement(List.of(Access.BOUND_REF, Access.LOOKUP, Access.FIELD));
    arguments.performCall(
        "write %d to %s of %s through %s".formatted(number, kind, entity, access),
        () -> arguments.model.getInstance(entity, kind).writeNumber(number),
        () -> {
          switch (access) {
            case BOUND_REF ->
                ComponentKind.writeRef(
                    entity.boundRefs.computeIfAbsent(kind, _ -> entity.handle.ref(kind.type)),
                    number);
            case LOOKUP -> kind.invokeLookup(arguments.world, "value", entity.handle, number);
            default -> kind.type.fields().getLast().set(entity.handle, number);
          }
        });
  }

  /** {@link StateVerifier} covers reads of the entity whose remove callback is running. */
  private static ModelEntity drawReadableEntity(Arguments arguments) {
    ModelEntity entity = arguments.drawEntity();
    SkippedOperation.skipIf(entity == arguments.simulation.context.removing());
    return entity;
  }

  static void emitEvent(Arguments arguments) {
    ModelEntity entity = arguments.drawEntity();
    arguments.performCall(
        entity + ".emit(event)",
        () -> arguments.model.commands.recordEvent(entity),
        () -> entity.handle.emit("event"));
  }
}
