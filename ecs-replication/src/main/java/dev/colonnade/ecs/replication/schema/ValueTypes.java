package dev.colonnade.ecs.replication.schema;

import dev.colonnade.ecs.spi.Member;
import dev.colonnade.ecs.spi.ValueType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** Walks the parts of a type that are sent. */
public final class ValueTypes {
  private ValueTypes() {}

  /** Whether a value of {@code type} can have a part whose kind satisfies {@code test}. */
  static boolean contains(ValueType type, Predicate<ValueType.Kind> test) {
    List<ValueType.Kind> kinds = new ArrayList<>();
    visitParts(type, "", new HashSet<>(), (_, part) -> kinds.add(part.kind()));
    return kinds.stream().anyMatch(test);
  }

  /** Whether the encoding of one object can change: it is mutable, or an entity in it can die. */
  public static boolean isVolatile(ValueType type) {
    return contains(
        type,
        kind ->
            switch (kind) {
              case ARRAY, LIST, SET, MAP, COLLECTION, ENTITY -> true;
              default -> false;
            });
  }

  /** Returns a line for each part, with all that decides its encoding and its meaning. */
  static List<String> describeParts(ValueType type, String name) {
    List<String> lines = new ArrayList<>();
    visitParts(
        type,
        name,
        new HashSet<>(),
        (path, part) -> {
          boolean isNamed = part.kind() == ValueType.Kind.OPAQUE || part.type().isPrimitive();
          lines.add(path + " " + (isNamed ? part.type().getSimpleName() : part.kind()));
          part.constants().forEach(constant -> lines.add(path + "=" + ((Enum<?>) constant).name()));
        });
    return lines;
  }

  private static void visitParts(
      ValueType type, String path, Set<Class<?>> expanded, BiConsumer<String, ValueType> visitor) {
    visitor.accept(path, type);
    boolean isExpandable =
        type.kind() == ValueType.Kind.RECORD || type.kind() == ValueType.Kind.SEALED;
    if (!isExpandable
        || !expanded.add(type.type())) { // A later use differs only in its type arguments.
      type.typeArguments()
          .forEach(argument -> visitParts(argument, path + "[]", expanded, visitor));
      return;
    }
    for (ValueType permitted : type.permittedTypes()) {
      visitParts(
          permitted,
          path + "|" + (permitted.kind() == ValueType.Kind.RECORD ? permitted.getSerialName() : ""),
          expanded,
          visitor);
    }
    for (Member member : type.members()) {
      if (!member.isTransient()) {
        visitParts(member.type(), path + "." + member.name(), expanded, visitor);
      }
    }
  }
}
