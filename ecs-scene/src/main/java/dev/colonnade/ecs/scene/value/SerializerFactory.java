package dev.colonnade.ecs.scene.value;

import dev.colonnade.ecs.Codec;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.spi.Containers;
import dev.colonnade.ecs.spi.Member;
import dev.colonnade.ecs.spi.ValueType;
import java.lang.reflect.Array;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Creates the serializer for a declared type. */
final class SerializerFactory {
  private SerializerFactory() {}

  static ValueSerializer create(Member member) {
    Supplier<Codec<?>> codec = member.codec();
    return codec == null ? create(member.type()) : new CodecSerializer(codec, member.type().type());
  }

  static ValueSerializer create(ValueType type) {
    return switch (type.kind()) {
      case ENUM -> new EnumSerializer(type);
      case ARRAY -> new ArraySerializer(type, create(type.element()));
      case LIST, SET, COLLECTION ->
          new CollectionSerializer(create(type.element()), () -> Containers.createCollection(type));
      case MAP ->
          new MapSerializer(
              create(type.key()), create(type.element()), () -> Containers.createMap(type));
      case RECORD -> new RecordSerializer(type);
      case OPTIONAL -> new OptionalSerializer(create(type.element()));
      case SEALED -> new SealedSerializer(type);
      // The processor rejects any other opaque type.
      case OPAQUE ->
          type.type() == Prefab.class
              ? new PrefabSerializer()
              : Objects.requireNonNull(TextSerializer.BY_CLASS.get(type.type()));
      default -> new ScalarSerializer(type.kind());
    };
  }

  /** Whether a saved value of {@code type} can hold a prefab, at any depth. */
  static boolean canHoldPrefab(ValueType type, Set<Class<?>> visitedRecords) {
    Stream<ValueType> memberTypes =
        type.kind() == ValueType.Kind.RECORD && visitedRecords.add(type.type())
            ? type.members().stream()
                .filter(member -> !member.isTransient() && member.codec() == null)
                .map(Member::type)
            : Stream.empty();
    return type.type() == Prefab.class
        || Stream.concat(
                memberTypes,
                Stream.concat(type.typeArguments().stream(), type.permittedTypes().stream()))
            .anyMatch(nested -> canHoldPrefab(nested, visitedRecords));
  }

  /** Returns the built-in default of {@code type}, for a record without a defaults constructor. */
  static @Nullable Object getZeroValue(ValueType type) {
    if (type.type().isPrimitive()) {
      return Array.get(Array.newInstance(type.type(), 1), 0);
    }
    return switch (type.kind()) {
      case STRING -> "";
      case ENUM -> type.constants().isEmpty() ? null : type.constants().get(0);
      default -> null;
    };
  }
}
