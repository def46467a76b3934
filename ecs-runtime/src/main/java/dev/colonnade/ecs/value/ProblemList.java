package dev.colonnade.ecs.value;

import java.util.LinkedHashMap;
import java.util.Map;

/** Collects the reasons to reject a snapshot or checksum, so that one exception lists them all. */
public final class ProblemList {
  /** One message for each key, which is usually the class that lacks a rule. */
  private final Map<Object, String> messages = new LinkedHashMap<>();

  public void addProblem(Object key, String message) {
    messages.putIfAbsent(key, message);
  }

  /** Reports that the state described by {@code subject} needs a rule for {@code type}. */
  public void addMissingCopier(Class<?> type, String subject) {
    String name = getSourceName(type);
    String copier =
        Record.class.isAssignableFrom(type)
            ? "value -> value) if it is immutable, or pass a function that copies it"
            : "...) to define how it is copied";
    addProblem(
        type,
        subject
            + " cannot be restored. Call world.copier("
            + name
            + ".class, "
            + copier
            + ". To exclude it from the rollback, call world.share("
            + name
            + ".class).");
  }

  /** Reports that the state described by {@code subject} needs a hasher for {@code type}. */
  public void addMissingHasher(Class<?> type, String subject) {
    String name = getSourceName(type);
    addProblem(
        type,
        subject
            + " cannot be read. Call world.hasher("
            + name
            + ".class, toLong) to define its hash. To exclude it from the rollback, call"
            + " world.share("
            + name
            + ".class).");
  }

  /** Whether {@code key} has a problem, so that no second message needs to be built. */
  boolean hasProblem(Object key) {
    return messages.containsKey(key);
  }

  public void clearProblems() {
    messages.clear();
  }

  /** Throws {@link IllegalStateException} unless the list is empty. */
  public void throwIfNotEmpty(String operation) {
    if (!messages.isEmpty()) {
      throw new IllegalStateException(
          "Cannot " + operation + ":\n- " + String.join("\n- ", messages.values()));
    }
  }

  /** For an anonymous class or a lambda, returns the supertype that a rule can name. */
  private static String getSourceName(Class<?> type) {
    if (!type.isSynthetic() && !type.getSimpleName().isEmpty()) {
      return type.getSimpleName();
    }
    Class<?>[] interfaces = type.getInterfaces();
    return (interfaces.length > 0 ? interfaces[0] : type.getSuperclass()).getSimpleName();
  }
}
