package dev.colonnade.ecs.value;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The copiers, hashers and shared types that the user declared. A class takes the declaration of
 * its most specific supertype.
 */
public final class CopyRules {
  /** Copies objects of one class and, if {@code overwrite} is given, restores them in place. */
  record Copier(UnaryOperator<Object> copy, @Nullable BiConsumer<Object, Object> overwrite) {}

  private static final Copier SHARED = new Copier(value -> value, null);

  private final Map<Class<?>, Copier> copiers = new LinkedHashMap<>();
  private final Map<Class<?>, ToLongFunction<Object>> hashers = new LinkedHashMap<>();
  private final Map<Class<?>, Optional<Copier>> resolvedCopiers = new HashMap<>();
  private int version;

  /** Declares a copier. {@code overwrite(from, to)} may be null. */
  public <T> void addCopier(
      Class<T> type, UnaryOperator<T> copy, @Nullable BiConsumer<T, T> overwrite) {
    Objects.requireNonNull(type, "type");
    Objects.requireNonNull(copy, "copy");
    String nullMessage =
        "The copier of " + type.getName() + " returned null. It must return a copy.";
    putCopier(
        type,
        new Copier(
            value -> Objects.requireNonNull(copy.apply(type.cast(value)), nullMessage),
            overwrite == null
                ? null
                : (from, to) -> overwrite.accept(type.cast(from), type.cast(to))));
  }

  /** Declares that objects of {@code type} are never copied, restored or hashed. */
  public void addSharedType(Class<?> type) {
    putCopier(Objects.requireNonNull(type, "type"), SHARED);
  }

  /** Declares how a checksum reads objects of {@code type}. */
  public <T> void addHasher(Class<T> type, ToLongFunction<? super T> toLong) {
    Objects.requireNonNull(type, "type");
    Objects.requireNonNull(toLong, "toLong");
    hashers.put(type, value -> toLong.applyAsLong(type.cast(value)));
  }

  private void putCopier(Class<?> type, Copier copier) {
    copiers.put(type, copier);
    resolvedCopiers.clear();
    version++;
  }

  /** Returns a number that changes whenever a copier or shared type is declared. */
  int getVersion() {
    return version;
  }

  /** Whether {@code type} is shared or has a copier. */
  public boolean hasRule(Class<?> type) {
    return findRule(type) != null;
  }

  public boolean isShared(Class<?> type) {
    return SHARED.equals(findRule(type));
  }

  public boolean hasCopier(Class<?> type) {
    return findCopier(type) != null;
  }

  public boolean hasHasher(Class<?> type) {
    return findHasher(type) != null;
  }

  /** Whether {@code type} is shared and none of its subtypes has a copier. */
  boolean isSharedWithSubtypes(Class<?> type) {
    return isShared(type)
        && copiers.keySet().stream()
            .noneMatch(declared -> type.isAssignableFrom(declared) && hasCopier(declared));
  }

  /** Whether a copier can apply to an instance of the class {@code type} or of a subclass. */
  boolean hasCopierForAnyInstance(Class<?> type) {
    return hasCopier(type)
        || copiers.keySet().stream()
            .filter(declared -> declared.isInterface() || type.isAssignableFrom(declared))
            .anyMatch(this::hasCopier);
  }

  /** Returns null if {@code type} is shared or has no rule. */
  @Nullable Copier findCopier(Class<?> type) {
    Copier rule = findRule(type);
    return SHARED.equals(rule) ? null : rule;
  }

  @Nullable ToLongFunction<Object> findHasher(Class<?> type) {
    return hashers.isEmpty() ? null : findMostSpecific(hashers, type);
  }

  private @Nullable Copier findRule(Class<?> type) {
    Optional<Copier> rule = resolvedCopiers.get(type);
    if (rule == null) {
      rule = Optional.ofNullable(findMostSpecific(copiers, type));
      resolvedCopiers.put(type, rule);
    }
    return rule.orElse(null);
  }

  private static <V> @Nullable V findMostSpecific(Map<Class<?>, V> declarations, Class<?> type) {
    Class<?> best = null;
    for (Class<?> candidate : declarations.keySet()) {
      if (candidate.isAssignableFrom(type) && (best == null || best.isAssignableFrom(candidate))) {
        best = candidate;
      }
    }
    return best == null ? null : declarations.get(best);
  }
}
