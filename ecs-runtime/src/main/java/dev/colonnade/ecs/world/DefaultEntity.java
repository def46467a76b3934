package dev.colonnade.ecs.world;

import static java.util.Objects.requireNonNull;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.Disabled;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.storage.EntityHandle;
import dev.colonnade.ecs.storage.EntityIndex;
import dev.colonnade.ecs.storage.EntityRecord;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The only implementation of {@link Entity}. Each call resolves the id and delegates. */
final class DefaultEntity extends EntityHandle {
  private final DefaultWorld world;

  DefaultEntity(DefaultWorld world, EntityIndex entities, long id, int spawnEpoch) {
    super(entities, id, spawnEpoch);
    this.world = world;
  }

  @Override
  public World world() {
    return world;
  }

  @Override
  public <T extends Record> T get(Class<T> component) {
    return component.cast(
        world.access.getValue(resolveId(), requireNonNull(component, "component")));
  }

  @Override
  public <T extends Record> @Nullable T find(Class<T> component) {
    return requireNonNull(component, "component")
        .cast(world.access.findValue(resolveId(), component));
  }

  @Override
  public <T extends Record> @Nullable T find(Class<T> relation, Entity target) {
    return requireNonNull(relation, "relation")
        .cast(world.relations.findLink(resolveId(), relation, target));
  }

  @Override
  @SuppressWarnings("unchecked") // Each element is a value of the component.
  public <T extends Record> List<T> getAll(Class<T> relation) {
    return (List<T>) world.access.getAllValues(resolveId(), requireNonNull(relation, "relation"));
  }

  @Override
  public boolean has(Class<?> component) {
    return world.access.hasComponent(resolveId(), component);
  }

  @Override
  public boolean has(Class<? extends Record> relation, Entity target) {
    return world.relations.hasLink(resolveId(), relation, target);
  }

  @Override
  public <R> R ref(ComponentType<?, R> component) {
    ComponentDefinition<?, R> definition =
        (ComponentDefinition<?, R>) requireNonNull(component, "component");
    return definition.createRef(world.stores.getStore(definition), this);
  }

  @Override
  public List<ComponentType<?, ?>> components() {
    return world.access.listComponents(resolveId());
  }

  @Override
  public Entity set(Record value) {
    world.commands.set(resolveId(), value);
    return this;
  }

  @Override
  public Entity set(Record... values) {
    world.commands.set(resolveId(), values);
    return this;
  }

  @Override
  public Entity add(Class<?> component) {
    world.commands.add(resolveId(), component);
    return this;
  }

  @Override
  public Entity add(Class<?>... components) {
    world.commands.add(resolveId(), components);
    return this;
  }

  @Override
  public <T extends Record, R> Entity add(ComponentType<T, R> component, Consumer<? super R> edit) {
    world.commands.add(
        resolveId(),
        (ComponentDefinition<T, R>) requireNonNull(component, "component"),
        requireNonNull(edit, "edit"));
    return this;
  }

  @Override
  public Entity remove(Class<?> component) {
    world.commands.remove(resolveId(), component);
    return this;
  }

  @Override
  public Entity remove(Class<?>... components) {
    world.commands.remove(resolveId(), components);
    return this;
  }

  @Override
  public Entity remove(Class<? extends Record> relation, Entity target) {
    world.relations.removeLink(resolveId(), relation, target);
    return this;
  }

  @Override
  public void despawn() {
    world.despawner.despawn(resolveId());
  }

  @Override
  public Entity despawnOnExit(Class<?> stateType) {
    world.stateTransitions.addDespawnOnExit(this, requireNonNull(stateType, "stateType"));
    return this;
  }

  @Override
  public Entity copy() {
    return world.commandAssembly.treeSpawner.copyTree(resolveId());
  }

  @Override
  public Entity disable() {
    return add(Disabled.class);
  }

  @Override
  public Entity enable() {
    return remove(Disabled.class);
  }

  @Override
  public Entity disableTree() {
    world.relations.changeTree(
        resolveId(), "disable a tree", id -> world.commands.add(id, Disabled.class));
    return this;
  }

  @Override
  public Entity enableTree() {
    world.relations.changeTree(
        resolveId(), "enable a tree", id -> world.commands.remove(id, Disabled.class));
    return this;
  }

  @Override
  public @Nullable Entity parent() {
    return world.relations.findParent(resolveId());
  }

  @Override
  public List<Entity> children() {
    return sources(ChildOf.class);
  }

  @Override
  public void forEachChild(Consumer<? super Entity> action) {
    forEachSource(ChildOf.class, action);
  }

  @Override
  public Entity setChildIndex(int index) {
    world.relations.setChildIndex(resolveId(), index);
    return this;
  }

  @Override
  public List<Entity> sources(Class<? extends Record> relation) {
    return world.relations.listSources(resolveId(), relation);
  }

  @Override
  public void forEachSource(Class<? extends Record> relation, Consumer<? super Entity> action) {
    world.relations.visitSources(resolveId(), relation, requireNonNull(action, "action"));
  }

  @Override
  public int sourceCount(Class<? extends Record> relation) {
    return world.relations.countSources(resolveId(), relation);
  }

  @Override
  public void emit(Object event) {
    requireNonNull(event, "event");
    if (isAlive()) {
      world.commandAssembly.dispatcher.emitEvent(EntityRecord.toIndex(id()), event);
    }
  }

  @Override
  public String describe() {
    return world.access.describeValues(resolveId());
  }

  /** Its index, generation and the names of its components. */
  @Override
  public String toString() {
    return EntityRecord.describe(id()) + (isAlive() ? " " + components() : " (despawned)");
  }
}
