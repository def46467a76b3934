package dev.colonnade.ecs;

import java.util.Iterator;
import java.util.ServiceLoader;

/** Loads the implementation of {@link WorldBuilder} once, so that this package depends on none. */
final class BuilderService {
  static final WorldBuilder.Provider PROVIDER = loadProvider();

  private BuilderService() {}

  private static WorldBuilder.Provider loadProvider() {
    Iterator<WorldBuilder.Provider> providers =
        ServiceLoader.load(WorldBuilder.Provider.class, World.class.getClassLoader()).iterator();
    if (!providers.hasNext()) {
      throw new IllegalStateException(
          "The META-INF/services entry of ecs-runtime is missing. Keep that directory when you"
              + " repackage the jar.");
    }
    return providers.next();
  }
}
