package dev.colonnade.ecs.command;

import dev.colonnade.ecs.AddCause;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.command.Signature.Mode;
import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.spi.Store;
import dev.colonnade.ecs.storage.ComponentRegistry;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityIndex;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.Storage;
import dev.colonnade.ecs.storage.Table;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The calls that spawn one entity, or that set, add or remove its components. */
public final class EntityCommands {
  private final EntityIndex entities;
  private final ComponentRegistry components;
  private final Scope scope;
  private final Signatures signatures;

  private final TransitionCache transitions;
  private final ValuePreparer preparer;
  private final TransitionExecutor executor;
  private final LinkWriter links;
  private final EntityReader reader;

  EntityCommands(
      Storage storage,
      Scope scope,
      Signatures signatures,
      TransitionCache transitions,
      ValuePreparer preparer,
      TransitionExecutor executor,
      LinkWriter links,
      EntityReader reader) {
    this.entities = storage.entities;
    this.components = storage.components;
    this.scope = scope;
    this.signatures = signatures;

    this.transitions = transitions;
    this.preparer = preparer;
    this.executor = executor;
    this.links = links;
    this.reader = reader;
  }

  /** Spawns an entity with the given components and bundles, and returns its handle. */
  @SuppressWarnings("ReferenceEquality") // prepare returns given if it constructed no value.
  public Entity spawn(Record[] arguments) {
    scope.requireMutable("spawn");
    Signature signature = signatures.ofValues(Mode.SET, arguments);
    Record[] given = signatures.flatten(signature, arguments);
    Transition transition;
    @Nullable Record[] values;
    do {
      transition = transitions.resolveSpawn(signature);
      values = preparer.prepare(0, transition.inputs, null, given);
    } while (values != given && transition != transitions.resolveSpawn(signature));
    int entity = entities.reserve();
    long id = entities.getId(entity);
    Entity handle = entities.createHandle(id);
    try {
      executor.execute(transition, entity, null, values, AddCause.SPAWNED);
    } catch (Throwable failure) {
      if (entities.isReserved(id)) {
        entities.cancelReservation(entity);
      }
      throw failure;
    }
    return handle;
  }

  public void set(long id, Record value) {
    change(id, Mode.SET, Signatures.getValueClass(value), value, null);
  }

  public void set(long id, Record[] arguments) {
    Signature signature = signatures.ofValues(Mode.SET, arguments);
    change(id, Mode.SET, signature, null, signatures.flatten(signature, arguments));
  }

  /** As {@link #set(long, Record[])}, with another cause for add callbacks. */
  public void set(long id, Record[] arguments, AddCause cause) {
    Signature signature = signatures.ofValues(Mode.SET, arguments);
    prepareAndExecute(
        resolve(id, Mode.SET, signature),
        id,
        Mode.SET,
        signature,
        null,
        signatures.flatten(signature, arguments),
        cause);
  }

  /** Whether a value can be stored, and keeps the rules of its relation and unique fields. */
  public boolean acceptsValue(long id, Record value) {
    try {
      preparer.validateValue(id, components.get(value.getClass()), value, false);
      return true;
    } catch (IllegalArgumentException | NullPointerException _) {
      return false;
    }
  }

  /** Adds a component's value unless the component is present, and fires no set callback. */
  private void insert(long id, Record value) {
    change(id, Mode.INSERT, value.getClass(), value, null);
  }

  /** Implements {@link Store#overwriteOrInsert}. */
  void overwriteOrInsert(long id, ComponentStorage component, Record value) {
    if (resolve(id, Mode.INSERT, value.getClass()).isStructural) {
      insert(id, value);
    } else {
      reader.noteOverwrite(EntityRecord.toIndex(id), component);
      component.write(reader.locateForWrite(component, id), value);
    }
  }

  public void add(long id, Class<?> type) {
    change(id, Mode.DEFAULT, Objects.requireNonNull(type, "component"), null, null);
  }

  public void add(long id, Class<?>[] types) {
    change(id, Mode.DEFAULT, signatures.ofClasses(Mode.DEFAULT, types), null, null);
  }

  /** Adds a component unless it is present, with its defaults as {@code edit} changes them. */
  public <T extends Record, R> void add(
      long id, ComponentDefinition<T, R> type, Consumer<? super R> edit) {
    if (resolve(id, Mode.INSERT, type.type()).isStructural) {
      insert(id, preparer.createEditedValue(components.get(type), type, null, edit));
    }
  }

  public void remove(long id, Class<?> type) {
    removeIfExists(id, Objects.requireNonNull(type, "component"));
  }

  public void remove(long id, Class<?>[] types) {
    removeIfExists(id, signatures.ofClasses(Mode.REMOVE, types));
  }

  void removeIfExists(long id, Object classOrSignature) {
    if (exists(id) || scope.isParallel()) {
      change(id, Mode.REMOVE, classOrSignature, null, null);
    } else {
      signatures.ofArguments(
          Mode.REMOVE, classOrSignature); // Rejects a class that is no component.
    }
  }

  /** Removes the link of {@code relation} from one entity to another, if there is one. */
  public void removeLink(long id, ComponentStorage relation, long targetId) {
    int link = exists(id) ? reader.findLink(id, relation, targetId) : EntityRecord.NONE;
    if (link != EntityRecord.NONE) {
      scope.requireMutable("remove a link");
      removeLink(EntityRecord.toIndex(id), relation, link);
    }
  }

  /** Removing the last link of a source removes the component too. */
  void removeLink(int source, ComponentStorage relation, int link) {
    if (relation.isMultiple() && relation.getLinkTable().getLiveCount(source) > 1) {
      links.removeLink(source, relation, link);
    } else {
      remove(entities.getId(source), relation.definition.type());
    }
  }

  /**
   * Every call that changes the components of an existing entity passes through here.
   *
   * @param classOrSignature the class of the call's only argument, or the {@link Signature} of
   *     several
   * @param single the value of a call that has one, which so needs no array
   * @param given the values of any other call that has values
   */
  void change(
      long id,
      Mode mode,
      Object classOrSignature,
      @Nullable Record single,
      @Nullable Record @Nullable [] given) {
    Transition transition = resolve(id, mode, classOrSignature);
    if (!transition.needsPreparation) {
      executor.execute(transition, EntityRecord.toIndex(id), single, given, AddCause.ADDED);
    } else if (single != null && transition.inputs.hasBundles) {
      set(id, new Record[] {single});
    } else {
      prepareAndExecute(transition, id, mode, classOrSignature, single, given, AddCause.ADDED);
    }
  }

  private void prepareAndExecute(
      Transition transition,
      long id,
      Mode mode,
      Object classOrSignature,
      @Nullable Record single,
      @Nullable Record @Nullable [] given,
      AddCause cause) {
    @Nullable Record[] values = preparer.prepare(id, transition.inputs, single, given);
    // The constructor of a default value may itself change the entity.
    Transition current =
        transition.inputs.defaulted.length == 0 ? transition : resolve(id, mode, classOrSignature);
    if (current == transition) {
      executor.execute(transition, EntityRecord.toIndex(id), single, values, cause);
    } else {
      prepareAndExecute(current, id, mode, classOrSignature, single, given, cause);
    }
  }

  Transition resolve(long id, Mode mode, Object classOrSignature) {
    long record = entities.findRecord(id);
    int tableId =
        EntityRecord.isSettled(record, id) && scope.isMutable()
            ? EntityRecord.getTableId(record)
            : getQueuedTableId(id, mode, classOrSignature);
    return transitions.resolveChange(mode, classOrSignature, EntityRecord.toIndex(id), tableId);
  }

  /** Returns the entity's table after its queued commands. Throws if the call is not allowed. */
  private int getQueuedTableId(long id, Mode mode, Object classOrSignature) {
    if (!entities.exists(id) || !scope.isMutable()) {
      throw createRejection(id, mode, classOrSignature);
    }
    return reader.getTableId(EntityRecord.toIndex(id));
  }

  private boolean exists(long id) {
    return EntityRecord.isSettled(entities.findRecord(id), id) || entities.exists(id);
  }

  private IllegalStateException createRejection(long id, Mode mode, Object classOrSignature) {
    String operation =
        (mode == Mode.REMOVE ? "remove " : mode == Mode.DEFAULT ? "add " : "set ")
            + (classOrSignature instanceof Class<?> type ? type.getSimpleName() : classOrSignature);
    return scope.isParallel() || exists(id)
        ? scope.createImmutableException(operation)
        : EntityRecord.createDespawnedException(id, operation);
  }

  /**
   * Implements {@link Store#locateOrAdd}. It takes the same steps as {@link #change}, and the
   * caller writes the value.
   */
  long locateOrAdd(long id, ComponentStorage component) {
    int entity = EntityRecord.toIndex(id);
    Transition transition = resolve(id, Mode.INSERT, component.definition.type());
    if (!transition.isStructural) {
      reader.noteOverwrite(entity, component);
      return reader.locateForWrite(component, id);
    }
    if (transition.touched.length > 1 || (scope.isIdle() && executor.isObserved(transition))) {
      return EntityRecord.ABSENT;
    }
    Table staging = executor.reserveRows(transition, 1);
    long location =
        TransitionExecutor.getTargetTable(transition, staging, component).getEndLocation();
    executor.commitEntity(transition, entity, staging, AddCause.ADDED);
    return location;
  }
}
