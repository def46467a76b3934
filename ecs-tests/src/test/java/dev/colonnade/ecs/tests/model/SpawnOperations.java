package dev.colonnade.ecs.tests.model;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.tests.model.ModelWorld.Change;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Operations that create entities. */
final class SpawnOperations {
  private static final int MAX_ENTITY_COUNT = 100;

  private SpawnOperations() {}

  static void spawnValues(Arguments arguments) {
    List<Value> values = arguments.drawOneIn(15) ? List.of() : arguments.drawValues();
    Record[] records = arguments.toRecordsOrBundle(values);
    World world = arguments.world;
    spawnRoot(
        arguments,
        "world.spawn(" + values + ")",
        () -> arguments.model.spawnEntity(new Change(values, List.of())),
        () ->
            switch (records.length) {
              case 1 -> world.spawn(records[0]);
              case 2 -> world.spawn(records[0], records[1]);
              case 3 -> world.spawn(records[0], records[1], records[2]);
              default -> world.spawn(records);
            });
  }

  static void spawnMany(Arguments arguments) {
    int count = arguments.drawInt(arguments.drawOneIn(10) ? 70 : 5);
    int firstNumber = arguments.drawNumber();
    SkippedOperation.skipIf(arguments.model.entities.size() + count > MAX_ENTITY_COUNT);
    List<ModelEntity> spawned = new ArrayList<>();
    arguments.performCall(
        "PairBundle.spawnMany(" + count + ")",
        () -> {
          for (int row = 0; row < count; row++) {
            List<Value> values =
                List.of(
                    new Value(ComponentKind.PLAIN, firstNumber + row, null),
                    Value.createDefault(ComponentKind.TRACKED));
            spawned.add(arguments.model.spawnEntity(new Change(values, List.of())));
          }
        },
        () ->
            Components_PairBundle.spawnMany(
                arguments.world,
                count,
                batch -> {
                  for (int row = 0; row < batch.size(); row++) {
                    batch.plain().value()[row] = firstNumber + row;
                    arguments.simulation.verifier.bindTree(spawned.get(row), batch.entity(row));
                  }
                }));
  }

  /** Spawns a root with overrides, and up to two children or a child and a grandchild. */
  static void spawnPrefab(Arguments arguments) {
    List<Value> values = arguments.drawDistinctValues(kind -> !kind.hasTarget());
    List<Value> overrides =
        arguments.drawOneIn(2) ? List.of() : arguments.drawDistinctValues(_ -> true);
    List<Value> rootValues =
        Stream.concat(
                values.stream()
                    .filter(value ->
                        overrides.stream().noneMatch(override -> override.kind() == value.kind())),
                overrides.stream())
            .toList();
    List<ComponentKind> childKinds =
        arguments.drawKinds(kind -> !kind.isRelation() && kind != ComponentKind.UNIQUE);
    int childCount = arguments.drawInt(3);
    boolean isChain = arguments.drawOneIn(2);

    Prefab<String> leaf = Prefab.of().with(ComponentKind.toClasses(childKinds));
    Prefab<String> root = Prefab.of(Value.toRecords(values));
    Prefab<String> prefab =
        switch (childCount) {
          case 0 -> root;
          case 1 -> root.withChild("a", leaf);
          default ->
              isChain
                  ? root.withChild("a", leaf.withChild("b", leaf))
                  : root.withChild("a", leaf).withChild("b", leaf);
        };
    ModelWorld model = arguments.model;
    spawnRoot(
        arguments,
        "world.spawn(prefab %s with %d %s of %s, %s)"
            .formatted(
                values,
                childCount,
                isChain ? "nested children" : "children",
                childKinds,
                overrides),
        () -> {
          model.validateSpawn(
              new Change(rootValues, List.of()),
              new Change(List.of(), childCount == 0 ? List.of() : childKinds));
          ModelEntity parent = model.spawnEntity(new Change(rootValues, List.of()));
          for (int index = 0; index < childCount; index++) {
            ModelEntity child =
                model.spawnEntity(
                    new Change(List.of(new Value(ComponentKind.CHILD_OF, 0, parent)), childKinds));
            parent = isChain ? child : parent;
          }
        },
        () -> arguments.world.spawn(prefab, Value.toRecords(overrides)).root());
  }

  static void spawnRoot(
      Arguments arguments, String description, Runnable modelCall, Supplier<Entity> realCall) {
    List<ModelEntity> entities = arguments.model.entities;
    int index = entities.size();
    SkippedOperation.skipIf(index > MAX_ENTITY_COUNT);
    arguments.performCall(
        "e" + index + " = " + description,
        modelCall,
        () -> {
          Entity handle = realCall.get();
          arguments.simulation.verifier.bindTree(entities.get(index), handle);
        });
  }
}
