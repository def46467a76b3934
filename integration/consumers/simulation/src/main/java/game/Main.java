package game;

import dev.colonnade.ecs.ComponentField;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.PrefabInstance;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Phase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Exercises the runtime's features. Every number is exact in binary, so all targets print the same
 * output.
 */
public final class Main {
  private record Unannotated() {}

  private final EventLog eventLog = new EventLog();
  private final World world = World.builder().fixedStep(0.5f).build();

  private Main() {
    world.setResource(eventLog);
    world.share(EventLog.class);
    world.share(Health.class);
    world.register(Components_CrewType.INSTANCE, Components_DroneBundle.INSTANCE);
    world.provide(Aging.class, Components.Crew.class);
    CombatModule.importInto(world, 1);
  }

  public static void main(String[] args) {
    List<Runnable> scenarios =
        List.of(
            () -> new Main().runSystems(),
            () -> new Main().runBulkOperations(),
            () -> new Main().runObservers(),
            () -> new Main().runRollback(),
            () -> new Main().runScheduler(),
            () -> new Main().runManualRegistration(),
            () -> new Main().runInvalidCalls());
    scenarios.forEach(Runnable::run);
  }

  private PrefabInstance<String> spawnShip() {
    Prefab<String> turret = Prefab.of(new Components.Mount(1)).with(Position.class);
    Prefab<String> ship = Prefab.of(new Velocity(2)).with(Health.class).withChild("turret", turret);
    return world.spawn(ship, new Position(10));
  }

  private void runSystems() {
    PrefabInstance<String> ship = spawnShip();
    Entity frozen =
        world.spawn(new Position(3), new Velocity(1), new Frozen(), new Components.Crew(0));
    world.update(1);
    world.update(1);
    printLine(
        "fixed steps: %d, ship at %d, turret at %d",
        world.time().tick(), getX(ship.root()), getX(ship.get("turret")));
    printLine(
        "frozen ship at %d, ages %d, moved ships seen %d",
        getX(frozen), frozen.get(Components.Crew.class).age(), eventLog.moveCount);
  }

  private void runBulkOperations() {
    world.spawn(new Components.Drone(new Position(99), new Velocity(4)));
    Components_DroneBundle.spawnMany(
        world,
        99,
        batch -> {
          for (int row = 0; row < batch.size(); row++) {
            batch.position().x()[row] = row;
            batch.velocity().dx()[row] = 4;
          }
        });
    world.update(1);
    MovingQuery moving = MovingQuery.of(world);
    int sum = 0;
    for (Moving row : moving) {
      sum += (int) row.position().x();
    }
    List<Integer> order = new ArrayList<>();
    moving.sortedBy(row -> -row.position().x()).forEach(row -> order.add(getX(row.entity())));
    int initialCount = moving.count();
    printLine("swarm: %d moving, sum of x %d, leaders %s", initialCount, sum, order.subList(0, 3));
    moving.forEach(row -> {
      if (row.position().x() > 100) {
        row.entity().add(Frozen.class);
      }
    });
    int finalCount = moving.count();
    moving.setAll(new Components.Mount(0));
    moving.removeAll(Components.Mount.class);
    moving.despawnAll();
    world.compact();
    printLine("after freezing the leaders: %d moving, %d remaining", finalCount, world.count());
  }

  private void runObservers() {
    PrefabInstance<String> ship = spawnShip();
    Entity hunter =
        world.spawn(new Components.Targets(ship.root()), new Components.Memory(ship.root()));
    for (int shot = 0; shot < 5; shot++) {
      ship.root().emit(new Combat.Hit(4));
    }
    printLine("hits: %s, score %d", eventLog.hits, world.resource(Combat.Score.class).kills);
    printLine(
        "after the kill: turret alive %s, hunter targets %s, memory %s",
        ship.get("turret").isAlive(),
        hunter.has(Components.Targets.class),
        Components_MemoryLookup.of(world).lastSeen(hunter));
  }

  private void runRollback() {
    Entity ship = spawnShip().root();
    List<String> goods = new ArrayList<>(Arrays.asList("ore"));
    ship.set(
        new Components.Cargo(
            goods, Components.Bay.HOLD, new Components.Span((short) 2, (short) 5), new int[] {7}),
        new Components.Label(
            "Hauler", true, '+', (byte) 1, 0.5, List.of("slow"), Map.of("deck", 2)));
    Components_CargoRef cargo = Components_CargoRef.of(ship);
    Snapshot snapshot = world.snapshot();
    long initialChecksum = world.checksum();
    long finalChecksum = advanceWorld(cargo);
    printLine(
        "cargo: %s in %s, box %d..%d, checksum changed %s",
        cargo.goods(), cargo.bay(), cargo.from(), cargo.to(), finalChecksum != initialChecksum);
    world.restore(snapshot);
    printLine(
        "after a restore: cargo %s, score %d, same checksum %s, restores %d",
        cargo.goods(),
        world.resource(Combat.Score.class).kills,
        world.checksum() == initialChecksum,
        eventLog.restoreCount);
    printLine("replay gives the same checksum: %s", advanceWorld(cargo) == finalChecksum);
  }

  private long advanceWorld(Components_CargoRef cargo) {
    cargo.goods().add("gas");
    cargo.weights()[0]++;
    spawnShip().root().emit(new Combat.Hit(10));
    world.update(1);
    return world.checksum();
  }

  private void runScheduler() {
    Entity ship = spawnShip().root();
    world.post(() -> eventLog.postedTaskCount++);
    for (int frame = 0; frame < 4; frame++) {
      world.update(0.5f);
    }
    world.timeScale(0);
    world.update(5);
    printLine(
        "posted %d, interval runs %d, paused at %d",
        eventLog.postedTaskCount, eventLog.intervalRunCount, getX(ship));
  }

  private void runManualRegistration() {
    List<String> log = new ArrayList<>();
    world.addPhaseAfter("late", Phase.UPDATE);
    world.importModule(
        "log",
        builder -> {
          builder
              .system("trace")
              .phase("late")
              .forEach(MovingQuery.of(builder), row -> log.add("at " + getX(row.entity())));
          builder.observer("frozen").onAdd(Frozen.class, _ -> log.add("frozen"));
          builder.observer("unfrozen").onRemove(Frozen.class, (_, cause) -> log.add(cause.name()));
        });
    Entity ship = spawnShip().root();
    ComponentField field = PositionType.INSTANCE.fields().get(0);
    field.set(ship, 20f);
    world.step();
    world.runPhase("late", 0);
    ship.disableTree();
    world.runPhase("late", 0);
    world.defer(() -> {
      ship.enableTree().add(Frozen.class).remove(Frozen.class);
      world.later(() -> log.add("later " + ((Number) field.get(ship)).intValue()));
    });
    printLine("manual registration: %s", log);
  }

  private void runInvalidCalls() {
    Entity ship = spawnShip().root();
    List<PositionRef> escaped = new ArrayList<>();
    MovingQuery.of(world).forEach(row -> escaped.add(row.position()));
    printRejection("cursor after its loop", () -> escaped.get(0).x());
    ship.despawn();
    printRejection("despawned entity", () -> ship.get(Position.class));
    printRejection("record without @Component", () -> world.spawn(new Unannotated()));
    spawnShip();
    world.clear();
    printLine("after clear: %d", world.count());
    world.close();
  }

  private static void printRejection(String description, Runnable invalidCall) {
    try {
      invalidCall.run();
      printLine("%s: allowed", description);
    } catch (IllegalStateException | IllegalArgumentException _) {
      printLine("%s: rejected", description);
    }
  }

  private static int getX(Entity entity) {
    return (int) PositionView.of(entity).x();
  }

  private static void printLine(String format, Object... values) {
    System.out.println(String.format(format, values));
  }
}
