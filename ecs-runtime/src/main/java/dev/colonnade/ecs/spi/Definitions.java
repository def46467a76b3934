package dev.colonnade.ecs.spi;

import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Finds the generated definition of a record class. Holds no world state and pins no class. */
public final class Definitions {
  private static final Map<Class<?>, WeakReference<Object>> PUBLISHED = new WeakHashMap<>();

  /** The number of component types that were loaded, as the only element. */
  private static final int[] TYPE_COUNT = {0};

  private Definitions() {}

  static synchronized int allocateTypeIndex() {
    return TYPE_COUNT[0]++;
  }

  static synchronized void publish(Class<?> type, Object definition) {
    PUBLISHED.put(type, new WeakReference<>(definition));
  }

  private static synchronized @Nullable Object findPublished(Class<?> type) {
    WeakReference<Object> definition = PUBLISHED.get(type);
    return definition == null ? null : definition.get();
  }

  /**
   * The {@link RecordDefinition}, {@link StateDefinition} or {@link BundleDefinition} of a class,
   * or null if it has none.
   */
  public static @Nullable Object find(Class<?> type) {
    if (findPublished(type) == null && !initialiseGeneratedClass(type, "Type")) {
      initialiseGeneratedClass(type, "Bundle");
    }
    return findPublished(type);
  }

  /** Initialises a generated class, which then publishes itself. */
  private static boolean initialiseGeneratedClass(Class<?> type, String suffix) {
    try {
      Class.forName(getFlatName(type) + suffix, true, type.getClassLoader());
      return findPublished(type) != null;
    } catch (ClassNotFoundException _) {
      return false;
    }
  }

  private static String getFlatName(Class<?> type) {
    Class<?> outer = type.getEnclosingClass();
    return outer == null ? type.getName() : getFlatName(outer) + "_" + type.getSimpleName();
  }
}
