package dev.colonnade.ecs.scene.load;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.json.ContentException;
import dev.colonnade.ecs.scene.value.SavedType;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sets a file's resources in the world, and can restore the previous ones. */
final class ResourceTransaction {
  private final World world;
  private final Map<Class<?>, @Nullable Object> inactiveResources = new LinkedHashMap<>();

  ResourceTransaction(World world) {
    this.world = world;
  }

  /**
   * Sets {@code resources}. The defaults of one resource may read another, and the dependency order
   * is unknown, so n incomplete resources are built in n passes, which resolves any chain.
   */
  void setResources(Map<SavedType, Object> resources) {
    Map<SavedType, Object> incomplete = new LinkedHashMap<>();
    resources.forEach((type, parsed) -> {
      if (parsed instanceof Record) {
        replaceResource(type, parsed);
      } else {
        incomplete.put(type, parsed);
      }
    });
    for (int remainingPasses = incomplete.size() - 1; remainingPasses >= 0; remainingPasses--) {
      for (Map.Entry<SavedType, Object> entry : incomplete.entrySet()) {
        try {
          replaceResource(entry.getKey(), entry.getKey().complete(entry.getValue(), world));
        } catch (ContentException error) {
          if (remainingPasses == 0) {
            throw error;
          }
        }
      }
    }
  }

  private void replaceResource(SavedType type, Object value) {
    Class<?> key = type.definition.type();
    if (!inactiveResources.containsKey(key)) {
      inactiveResources.put(key, world.findResource(key));
    }
    world.setResource(value);
  }

  /** Removes the resource of {@code type}, unless {@link #setResources} has set it. */
  void removeUnlessReplaced(SavedType type) {
    Class<?> key = type.definition.type();
    if (!inactiveResources.containsKey(key)) {
      inactiveResources.put(key, world.findResource(key));
      world.removeResource(key);
    }
  }

  /** Restores the previous resources. A second call sets the file's resources again. */
  void swapResources() {
    inactiveResources.replaceAll((type, inactive) -> {
      Object active = world.findResource(type);
      if (inactive == null) {
        world.removeResource(type);
      } else {
        world.setResource(inactive);
      }
      return active;
    });
  }
}
