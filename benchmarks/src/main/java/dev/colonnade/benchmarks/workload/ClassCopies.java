package dev.colonnade.benchmarks.workload;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Defines distinct classes from one class file, each in a separate class loader. Each copy is a
 * component type or a system of its own, with its own JIT profile, as if it had its own source
 * file.
 *
 * <p>Classes whose names start with its top-level class's, nested or generated, are copied too. All
 * else that they use must be public.
 */
public final class ClassCopies {
  private static final Map<Class<?>, List<Class<?>>> COPIES_BY_CLASS = new HashMap<>();

  private ClassCopies() {}

  /** Returns copy {@code copyIndex} of {@code original}, which is cached across calls. */
  public static synchronized <T> Class<? extends T> loadCopy(
      Class<? extends T> original, int copyIndex, Class<T> supertype) {
    List<Class<?>> copies = COPIES_BY_CLASS.computeIfAbsent(original, key -> new ArrayList<>());
    try {
      while (copies.size() <= copyIndex) {
        copies.add(new CopyLoader(original).loadClass(original.getName()));
      }
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("Cannot copy " + original, e);
    }
    return copies.get(copyIndex).asSubclass(supertype);
  }

  /** Instantiates copy {@code copyIndex} through its only public constructor. */
  public static <T> T instantiateCopy(
      Class<? extends T> original, int copyIndex, Class<T> supertype, Object... arguments) {
    try {
      return supertype.cast(
          loadCopy(original, copyIndex, supertype).getConstructors()[0].newInstance(arguments));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Cannot construct a copy of " + original, e);
    }
  }

  private static final class CopyLoader extends ClassLoader {
    private final Class<?> original;

    CopyLoader(Class<?> original) {
      super(original.getClassLoader());
      this.original = original;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (!name.startsWith(original.getNestHost().getName())) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      try (InputStream input =
          original.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
        if (input == null) {
          throw new ClassNotFoundException(name);
        }
        byte[] bytes = input.readAllBytes();
        return defineClass(name, bytes, 0, bytes.length);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
  }
}
