package dev.colonnade.ecs.scene.identity;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.spi.Backend;
import dev.colonnade.ecs.spi.Restorable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The file id and load order of each entity that a world loaded, which the next save keeps. There
 * is one instance per world, and its state is part of each snapshot.
 */
public final class LoadedEntityIndex implements Restorable {
  /**
   * The position of an entity in its file.
   *
   * @param fileId an {@link Integer} or a {@link String}; null if the file specified none
   * @param loadOrder the number of entities that the world loaded before this one
   */
  public record LoadedEntity(Entity entity, @Nullable Object fileId, long loadOrder) {}

  /** Indexed by entity index. An entry is valid only while its entity is alive. */
  private @Nullable LoadedEntity[] entries = {};

  private long loadedCount;

  /** By file id, the entries with the latest first. Built on demand. */
  private @Nullable Map<Object, List<LoadedEntity>> entriesById;

  /** While not null, snapshots share {@link #entries}, so the next write copies it. */
  private @Nullable State sharedState;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record State(@Nullable LoadedEntity[] entries, long loadedCount) {}

  private LoadedEntityIndex() {}

  public static LoadedEntityIndex of(World world) {
    return Backend.of(world).getAttachment(LoadedEntityIndex.class, LoadedEntityIndex::new);
  }

  /** Extracts the entity index from an {@link Entity#id}. */
  public static int getIndex(long entityId) {
    return (int) entityId;
  }

  /** Records the next entity of a file. */
  public void add(Entity entity, @Nullable Object fileId) {
    int index = getIndex(entity.id());
    if (index >= entries.length) {
      entries = Arrays.copyOf(entries, Math.max(index + 1, entries.length * 2));
    } else if (sharedState != null) {
      entries = entries.clone();
    }
    sharedState = null;
    entriesById = null;
    entries[index] = new LoadedEntity(entity, fileId, loadedCount++);
  }

  /**
   * Returns the entry of the living entity at {@code index}, or null if it was not loaded. This
   * tests the handle and not {@link Entity#id}, because ids repeat after a snapshot is restored.
   */
  public @Nullable LoadedEntity find(int index) {
    LoadedEntity entry = index < entries.length ? entries[index] : null;
    return entry != null && entry.entity.isAlive() ? entry : null;
  }

  /** Returns the living entity that was last loaded with {@code fileId}, or null. */
  public @Nullable Entity findEntity(Object fileId) {
    if (entriesById == null) {
      entriesById =
          Arrays.stream(entries)
              .filter(entry -> entry != null && entry.fileId != null)
              .sorted(Comparator.comparingLong(LoadedEntity::loadOrder).reversed())
              .collect(Collectors.groupingBy(LoadedEntity::fileId));
    }
    for (LoadedEntity entry : entriesById.getOrDefault(fileId, List.of())) {
      if (entry.entity.isAlive()) {
        return entry.entity;
      }
    }
    return null;
  }

  /** Returns a number above every {@link LoadedEntity#loadOrder}. */
  public long getLoadedCount() {
    return loadedCount;
  }

  @Override
  public Object saveState() {
    if (sharedState == null) {
      sharedState = new State(entries, loadedCount);
    }
    return sharedState;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // A shared array is never modified.
  public void restoreState(@Nullable Object state) {
    sharedState = state == null ? new State(new LoadedEntity[0], 0) : (State) state;
    if (entries != sharedState.entries) {
      entriesById = null;
    }
    entries = sharedState.entries;
    loadedCount = sharedState.loadedCount;
  }
}
