package dev.colonnade.ecs.tests.model;

import dev.colonnade.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Draws the arguments of one run of an operation from its seed and the model's state. */
final class Arguments {
  final Simulation simulation;
  final World world;
  final ModelWorld model;
  final List<Operation> body;
  private final List<ComponentKind> kinds;

  /** Draws the same sequence in every repetition, unlike {@link #entityRandom}. */
  private final SplittableRandom random;

  private final SplittableRandom entityRandom;

  Arguments(Simulation simulation, Operation operation, int repetition) {
    this.simulation = simulation;
    this.world = simulation.world;
    this.model = simulation.model;
    this.body = operation.body();
    this.kinds = operation.kinds();
    this.random = new SplittableRandom(operation.seed());
    this.entityRandom = new SplittableRandom(operation.seed() + 1 + repetition);
  }

  int drawInt(int bound) {
    return random.nextInt(bound);
  }

  boolean drawOneIn(int bound) {
    return drawInt(bound) == 0;
  }

  <T> T drawElement(List<T> elements) {
    SkippedOperation.skipIf(elements.isEmpty());
    return elements.get(drawInt(elements.size()));
  }

  int drawNumber() {
    return 1 + entityRandom.nextInt(99);
  }

  ComponentKind drawKind(Predicate<ComponentKind> filter) {
    return drawElement(kinds.stream().filter(filter).toList());
  }

  /** Draws 1 to 3 distinct kinds. */
  List<ComponentKind> drawKinds(Predicate<ComponentKind> filter) {
    return Stream.generate(() -> drawKind(filter)).limit(1 + drawInt(3)).distinct().toList();
  }

  /** Usually draws a living entity or the context's subject, and sometimes a despawned entity. */
  ModelEntity drawEntity() {
    ModelEntity entity = drawTarget();
    SkippedOperation.skipIf(entity == null || !simulation.context.isSpecified(entity));
    return entity;
  }

  private ModelEntity drawTarget() {
    int choice = entityRandom.nextInt(10);
    if (choice < 4 && simulation.context.subject() != null) {
      return simulation.context.subject();
    }
    List<ModelEntity> candidates =
        choice == 9 && simulation.drawsDespawnedEntities ? model.entities : model.listLiving();
    return candidates.isEmpty() ? null : candidates.get(entityRandom.nextInt(candidates.size()));
  }

  Value drawValue(ComponentKind kind) {
    int number = kind.hasNumber() ? drawNumber() : 0;
    if (kind.hasTrait(ComponentKind.Trait.INDEXED)) {
      number %= ComponentKind.KEY_COUNT;
    }
    return new Value(kind, number, kind.hasTarget() && !drawOneIn(20) ? drawTarget() : null);
  }

  List<Value> drawDistinctValues(Predicate<ComponentKind> filter) {
    return drawKinds(filter).stream().map(this::drawValue).toList();
  }

  /** Draws the arguments of {@code spawn} or {@code set}, rarely with a duplicate component. */
  List<Value> drawValues() {
    List<Value> values = new ArrayList<>(drawDistinctValues(_ -> true));
    if (values.getLast().kind().isMultiple() && drawOneIn(2)) {
      values.add(drawValue(values.getLast().kind()));
    }
    if (drawOneIn(40)) {
      values.add(values.getFirst());
    }
    return values;
  }

  /** Converts values to records, sometimes with a bundle in place of its two components. */
  Record[] toRecordsOrBundle(List<Value> values) {
    List<Record> records = new ArrayList<>(List.of(Value.toRecords(values)));
    if (records.size() >= 2
        && records.get(0) instanceof Components.Plain plain
        && records.get(1) instanceof Components.Tracked tracked
        && drawOneIn(2)) {
      records.subList(0, 2).clear();
      records.addFirst(new Components.Pair(plain, tracked));
    }
    return records.toArray(Record[]::new);
  }

  void performCall(String description, Runnable modelCall, Runnable realCall) {
    simulation.performCall(description, modelCall, realCall);
  }
}
