package dev.colonnade.benchmarks.colonnade.game;

import static dev.colonnade.benchmarks.workload.Inputs.DT;

import dev.colonnade.benchmarks.workload.Scenario;
import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.EventReader;
import dev.colonnade.ecs.EventWriter;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Bundle;
import dev.colonnade.ecs.annotation.Changed;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Indexed;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnAdd;
import dev.colonnade.ecs.annotation.OnEvent;
import dev.colonnade.ecs.annotation.OnMatch;
import dev.colonnade.ecs.annotation.OnRemove;
import dev.colonnade.ecs.annotation.OnUnmatch;
import dev.colonnade.ecs.annotation.Parent;
import dev.colonnade.ecs.annotation.Related;
import dev.colonnade.ecs.annotation.Relation;
import dev.colonnade.ecs.annotation.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Calls every runtime API with other components, queries and systems, so that the JIT's type
 * profiles are polymorphic, as in a real game, before a benchmark is compiled.
 */
public final class Pollution {
  private static final int ROUND_COUNT = 12;
  private static final int ENTITY_COUNT = 500;

  @Bundle
  record Turret(Weapon weapon, Spin spin) {}

  @Component(tracked = true)
  record Mood(int level) {}

  @Component(sparse = true)
  record Dazed(int frames) {}

  @Relation(multiple = true)
  record Guards(Entity target, float effort) {}

  @Component
  record Cell(@Indexed long key) {}

  record Alarm(int strength) {}

  @Module
  static final class Callbacks {
    private int total;

    @OnAdd(Mana.class)
    void onManaAdded(ManaView mana) {
      total += (int) mana.value();
    }

    @OnRemove(Mana.class)
    void onManaRemoved(Entity self) {
      total += self.isAlive() ? 1 : 0;
    }

    @OnEvent
    void onAlarm(Alarm alarm, ShieldRef shield) {
      shield.charge(alarm.strength() + total);
    }

    @Run
    void sumChangedMoods(@Changed Pollution_MoodView mood) {
      total += mood.level();
    }

    @Run
    void copyParentCharge(SpinRef spin, @Parent ShieldView shield) {
      spin.rate(shield.charge());
    }

    @Run
    void sumDazedCharges(Pollution_DazedView dazed, ShieldView shield) {
      total += dazed.frames() + (int) shield.charge();
    }

    @Run
    void sumRelatedFrames(@Related(ChildOf.class) SpriteView parent) {
      total += parent.frame();
    }

    @Run
    void sumLinkEfforts(Pollution_GuardsView guards) {
      total += (int) guards.effort();
    }

    @Run
    void countCellMembers(Pollution_CellLookup cells) {
      cells.forEachByKey(1, _ -> total++);
    }

    @Run
    void writeAlarms(SpriteView sprite, EventWriter<Alarm> alarms) {
      alarms.write(new Alarm(sprite.frame()));
    }

    @Run
    void readAlarms(EventReader<Alarm> alarms) {
      for (Alarm alarm : alarms) {
        total += alarm.strength();
      }
    }

    @OnMatch
    void onMatch(ManaView mana, ShieldView shield) {
      total += (int) (mana.value() + shield.charge());
    }

    @OnUnmatch
    void onUnmatch(ManaView mana, ShieldView shield) {
      total -= (int) (mana.value() + shield.charge());
    }

    @Run
    void resetAngles(SpinningBatch batch) {
      Arrays.fill(batch.spin().angle(), 0, batch.size(), 1);
    }
  }

  private Pollution() {}

  public static void polluteProfiles() {
    try (Scenario game = new ColonnadeMixed(ENTITY_COUNT, ENTITY_COUNT);
        World world = World.create()) {
      Pollution_CallbacksModule.importInto(world);
      for (int round = 0; round < ROUND_COUNT; round++) {
        game.runOperation();
        List<Entity> entities = spawnEntities(world);
        entities.forEach(Pollution::applyStructuralChanges);
        world.defer(() -> entities.forEach(Pollution::applyStructuralChanges));
        world.update(DT);
        iterateQueries(world);
        ShieldedQuery.of(world).setAll(new Lifetime(round));
        ShieldedQuery.of(world).removeAll(Lifetime.class);
        entities.forEach(Entity::despawn);
        SpinningQuery.of(world).despawnAll();
      }
    }
  }

  private static List<Entity> spawnEntities(World world) {
    Pollution_TurretBundle.spawnMany(
        world, ENTITY_COUNT, batch -> batch.weapon().cooldown()[0] = 1);
    List<Entity> entities = new ArrayList<>();
    for (int i = 0; i < ENTITY_COUNT; i++) {
      Entity parent = world.spawn(new Shield(i), new Mood(i), new Sprite(i));
      parent.set(new Cell(i % 7));
      if (i > 0) {
        parent.set(new Guards(entities.getFirst(), i), new Guards(entities.getLast(), i));
      }
      entities.add(parent);
      entities.add(world.spawn(new Spin(i, 1), new Shield(1), new ChildOf(parent)));
      entities.add(world.spawn(new Bounds(i, i), new Weapon(i), new Shield(2)));
    }
    return entities;
  }

  private static void applyStructuralChanges(Entity entity) {
    ShieldLookup shields = ShieldLookup.of(entity.world());
    entity.set(new Mana(entity.get(Shield.class).charge()));
    entity.set(new Lifetime((int) entity.get(Mana.class).value()));
    entity.add(Frozen.class);
    shields.charge(entity, shields.charge(entity.id()) + entity.get(Lifetime.class).frames());
    entity.remove(Dazed.class);
    entity.set(new Dazed(1));
    entity.emit(new Alarm(1));
    entity.remove(Mana.class);
    entity.remove(Frozen.class);
    entity.remove(Lifetime.class);
  }

  private static void iterateQueries(World world) {
    ShieldedQuery shielded = ShieldedQuery.of(world);
    SpinningQuery spinning = SpinningQuery.of(world);
    shielded.forEach(row -> row.shield().charge(row.entity().has(Spin.class) ? 1 : 2));
    spinning.forEach(row -> row.spin().angle(row.spin().rate()));
    spinning.forEachBatch(batch -> batch.spin().rate()[0]++);
    for (Shielded row : shielded) {
      row.shield().charge(row.shield().charge() + 1);
    }
    for (Spinning row : spinning) {
      row.spin().rate(row.spin().angle());
    }
    shielded.sortedBy(row -> row.shield().charge()).forEach(row -> row.shield().charge(0));
    spinning.sortedBy(row -> row.spin().angle()).forEach(row -> row.spin().angle(0));
  }
}
