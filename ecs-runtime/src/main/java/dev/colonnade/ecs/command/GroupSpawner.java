package dev.colonnade.ecs.command;

import dev.colonnade.ecs.AddCause;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.spi.SpawnGroup;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityIndex;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.RelationIndex;
import dev.colonnade.ecs.storage.Storage;
import dev.colonnade.ecs.storage.ValueIndex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Spawns entities that may refer to each other. Nothing is stored until all values are valid. */
public final class GroupSpawner {
  private final Storage storage;
  private final EntityIndex entities;
  private final Scope scope;
  private final Signatures signatures;
  private final TransitionCache transitions;
  private final ValuePreparer preparer;
  private final IndexUpdater indexes;
  private final TransitionExecutor executor;
  private final Flusher flusher;

  GroupSpawner(
      Storage storage,
      Scope scope,
      Signatures signatures,
      TransitionCache transitions,
      ValuePreparer preparer,
      IndexUpdater indexes,
      TransitionExecutor executor,
      Flusher flusher) {
    this.storage = storage;
    this.entities = storage.entities;
    this.scope = scope;
    this.signatures = signatures;
    this.transitions = transitions;
    this.preparer = preparer;
    this.indexes = indexes;
    this.executor = executor;
    this.flusher = flusher;
  }

  public SpawnGroup openGroup(AddCause cause) {
    return openGroup(cause, 16);
  }

  Group openGroup(AddCause cause, int expectedSize) {
    scope.requireMutable("spawn");
    return new Group(cause, expectedSize);
  }

  /** One entity of a group, with its complete values. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Member(int entity, Transition transition, @Nullable Record[] values) {}

  /** One group of spawns. */
  final class Group implements SpawnGroup {
    private final AddCause cause;
    private final List<Member> members;
    private int[] reserved;
    private int reservedCount;
    private @Nullable List<Runnable> linkMoves;

    /** By unique index, the member that has each key. */
    private @Nullable Map<ValueIndex, Map<Object, Long>> uniqueKeys;

    private Group(AddCause cause, int expectedSize) {
      this.cause = cause;
      this.members = new ArrayList<>(expectedSize);
      this.reserved = new int[expectedSize];
    }

    @Override
    public Entity reserveEntity() {
      if (reservedCount == reserved.length) {
        reserved = Arrays.copyOf(reserved, reservedCount * 2 + 1);
      }
      int entity = entities.reserve();
      reserved[reservedCount++] = entity;
      return entities.createHandle(entities.getId(entity));
    }

    @Override
    public void putComponents(Entity entity, Record... values) {
      putComponents(entity, Signature.Mode.SET, values);
    }

    void putComponents(Entity entity, Signature.Mode mode, Record[] values) {
      Signature signature = signatures.ofValues(mode, values);
      putValues(entity, signature, signatures.flatten(signature, values));
    }

    /** Gives a reserved entity one value or null for each of the signature's components. */
    void putValues(Entity entity, Signature signature, @Nullable Record[] given) {
      Transition transition = transitions.resolveSpawn(signature);
      members.add(
          new Member(
              EntityRecord.toIndex(entity.id()),
              transition,
              preparer.prepareInGroup(transition.inputs, given)));
    }

    @Override
    public void moveLinkToEnd(ComponentDefinition<?, ?> relation, Entity source, Entity target) {
      RelationIndex index = storage.components.get(relation).getRelationIndex();
      int targetIndex = EntityRecord.toIndex(target.id());
      linkMoves = linkMoves == null ? new ArrayList<>() : linkMoves;
      linkMoves.add(() -> {
        int link = index.findLink(EntityRecord.toIndex(source.id()), targetIndex);
        if (link != EntityRecord.NONE) {
          index.moveLink(link, index.getLinkCount(targetIndex) - 1);
        }
      });
    }

    @Override
    public void commit() {
      linkMembers(true);
      spawnMembers();
    }

    @Override
    public void commit(boolean clearsWorld, Runnable afterChecks) {
      linkMembers(!clearsWorld);
      try {
        afterChecks.run();
      } finally {
        spawnMembers();
      }
    }

    /** Makes the checks that depend on other members. Links are created to detect cycles. */
    private void linkMembers(boolean keepsExistingEntities) {
      if (members.size() != reservedCount) {
        throw new IllegalStateException("Each reserved entity needs one put before the commit.");
      }
      for (int index = 0; index < members.size(); index++) {
        Member member = members.get(index);
        TransitionInputs inputs = member.transition.inputs;
        for (int input : inputs.indexed) {
          linkValue(member, inputs.components[input], input, keepsExistingEntities);
        }
        for (int position = inputs.components.length;
            inputs.hasLinks && position < member.values.length;
            position++) {
          Record link = Objects.requireNonNull(member.values[position]);
          linkValue(member, storage.components.get(link.getClass()), position, true);
        }
      }
      if (linkMoves != null) {
        linkMoves.forEach(Runnable::run);
      }
      reservedCount = 0;
    }

    private void linkValue(
        Member member, ComponentStorage component, int position, boolean keepsExistingEntities) {
      long id = entities.getId(member.entity);
      Record value = Objects.requireNonNull(member.values[position]);
      if (component.relationIndex != null) {
        indexes.validate(id, component, value, true);
        indexes.addLink(member.entity, component, value);
      }
      for (ValueIndex index : component.valueIndexes) {
        Object key = index.options.unique() ? index.getKey(value) : null;
        if (key != null) {
          if (keepsExistingEntities) {
            indexes.validateUnique(0, index, value);
          }
          uniqueKeys = uniqueKeys == null ? new HashMap<>() : uniqueKeys;
          Long holderId = uniqueKeys.computeIfAbsent(index, _ -> new HashMap<>()).put(key, id);
          if (holderId != null) {
            throw IndexUpdater.createDuplicateException(id, index, value, holderId);
          }
        }
      }
    }

    private void spawnMembers() {
      boolean isObserved = false;
      for (int index = 0; index < members.size(); index++) {
        isObserved |= members.get(index).transition.callbacks.isCallObserved();
      }
      if (!isObserved) {
        executeMembers();
        return;
      }
      boolean wasIdle = scope.isIdle();
      scope.run(() -> {
        executeMembers();
        if (wasIdle) {
          flusher.groupQueuedSpawns();
        }
      });
    }

    private void executeMembers() {
      for (int index = 0; index < members.size(); index++) {
        Member member = members.get(index);
        executor.execute(member.transition, member.entity, null, member.values, cause);
      }
    }

    @Override
    public void close() {
      while (reservedCount > 0) {
        int entity = reserved[--reservedCount];
        indexes.removeEntity(entity);
        storage.removeExternalValues(entity);
        entities.cancelReservation(entity);
      }
      members.clear();
    }
  }
}
