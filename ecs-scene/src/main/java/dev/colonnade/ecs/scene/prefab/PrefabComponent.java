package dev.colonnade.ecs.scene.prefab;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.scene.json.ContentException;
import dev.colonnade.ecs.scene.json.JsonInput;
import dev.colonnade.ecs.scene.value.SavedType;
import dev.colonnade.ecs.spi.ComputedValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One component or link of a prefab: a layer, merged over the inherited layers. */
public final class PrefabComponent {
  public final ComponentLayer layer;
  private final @Nullable PrefabComponent base;

  /** Null unless every entity can start from the same parsed value. */
  private @Nullable CachedValue cachedValue;

  /** {@code prefabsVersion} is relevant only if the value can hold a prefab. */
  private record CachedValue(Object parsed, long prefabsVersion) {}

  PrefabComponent(ComponentLayer layer, @Nullable PrefabComponent base) {
    this.layer = layer;
    this.base = base;
  }

  /** Returns the merged value, as {@link SavedType#read} does. It may be shared between calls. */
  public Object readValue(PrefabScope scope) {
    CachedValue cached = cachedValue;
    long prefabsVersion = scope.getPrefabs().version;
    if (cached != null
        && (cached.prefabsVersion == prefabsVersion || !layer.type().canHoldPrefab())) {
      return cached.parsed;
    }
    try (JsonInput in = scope.openInput(layer)) {
      Object parsed = layer.type().read(in);
      boolean isShareable = in instanceof PrefabInput input && !input.isPerEntity;
      if (base != null && !(parsed instanceof Record)) {
        parsed = SavedType.mergeFields(base.readValue(scope), parsed);
        isShareable &= base.cachedValue != null;
      }
      cachedValue = isShareable ? new CachedValue(parsed, prefabsVersion) : null;
      return parsed;
    } catch (ContentException error) {
      throw layer.owner().attributeError(error);
    }
  }

  /** Whether {@code parsed} is a link to a child that a derived prefab has dropped. */
  public boolean isDanglingLink(Object parsed) {
    return cachedValue == null
        && layer.type().link != null
        && parsed instanceof Record link
        && layer.type().getTarget(link) == null;
  }

  /**
   * Returns the entry for {@link Prefab#with}: the value itself, if it is the same in each spawn.
   */
  Record createEntry(PrefabLibrary library) {
    CachedValue cached = cachedValue;
    return cached != null
            && cached.parsed instanceof Record constant
            && !layer.type().canHoldPrefab()
        ? constant
        : new ComputedValue(layer.type().getComponent(), context -> createValue(library, context));
  }

  private @Nullable Record createValue(PrefabLibrary library, ComputedValue.Context context) {
    try {
      Record value =
          layer.type().complete(readValue(new SpawnScope(library, context)), context.getWorld());
      return isDanglingLink(value) ? null : value;
    } catch (ContentException error) {
      throw new IllegalArgumentException(
          "Cannot spawn the prefab "
              + layer.owner().label
              + ": line "
              + error.line
              + ", field "
              + error.field
              + ": "
              + error.reason,
          error.getCause());
    }
  }

  private record SpawnScope(PrefabLibrary library, ComputedValue.Context context)
      implements PrefabScope {
    @Override
    public PrefabSet getPrefabs() {
      return library.getPrefabs();
    }

    @Override
    public @Nullable Entity findRelative(int ancestorCount, List<String> path) {
      return context.findRelative(ancestorCount, path);
    }
  }
}
