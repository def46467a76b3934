package dev.colonnade.ecs.scene.value;

import dev.colonnade.ecs.scene.json.SourceLocation;
import dev.colonnade.ecs.spi.Member;
import dev.colonnade.ecs.spi.ValueType;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A record with missing fields. Construction is deferred, because defaults may need resources. */
final class PartialRecord {
  private final RecordSerializer serializer;
  private final @Nullable Object[] parsedValues;
  final SourceLocation location;

  PartialRecord(
      RecordSerializer serializer, @Nullable Object[] parsedValues, SourceLocation location) {
    this.serializer = serializer;
    this.parsedValues = parsedValues;
    this.location = location;
  }

  /**
   * Constructs the record. Missing fields come from {@code defaults} or, if that is null or another
   * record, from the no-argument constructor.
   */
  Object complete(@Nullable Object defaults) {
    try {
      Object effectiveDefaults =
          serializer.type.type().isInstance(defaults) ? defaults : serializer.type.defaults();
      @Nullable Object[] values = parsedValues.clone();
      for (int index = 0; index < values.length; index++) {
        Object value = values[index];
        if (isIncomplete(value)) {
          Member member = serializer.type.members().get(index);
          Object fallback =
              effectiveDefaults == null
                  ? SerializerFactory.getZeroValue(member.type())
                  : member.getter().apply(effectiveDefaults);
          if (fallback == null
              && member.type().kind() == ValueType.Kind.OPTIONAL
              && !member.isTransient()
              && member.codec() == null) {
            fallback = Optional.empty();
          }
          values[index] =
              value instanceof PartialRecord nested ? nested.complete(fallback) : fallback;
        }
      }
      return serializer.construct(values);
    } catch (RuntimeException failure) {
      throw serializer.wrapConstructorFailure(location, failure);
    }
  }

  /**
   * Returns this record with its missing fields taken from {@code base}, which is another parsed
   * value. The result is a record if no field remains missing.
   */
  Object mergeOver(@Nullable Object base) {
    Class<?> type = serializer.type.type();
    if (type.isInstance(base)) {
      return complete(base);
    }
    if (!(base instanceof PartialRecord partialBase)
        || partialBase.serializer.type.type() != type) {
      return this;
    }
    @Nullable Object[] values = parsedValues.clone();
    boolean isComplete = true;
    for (int index = 0; index < values.length; index++) {
      Object inherited = partialBase.parsedValues[index];
      if (values[index] == null || values[index] == ValueSerializer.DROPPED) {
        values[index] = inherited;
      } else if (values[index] instanceof PartialRecord nested) {
        values[index] = nested.mergeOver(inherited);
      }
      isComplete &= !isIncomplete(values[index]);
    }
    PartialRecord merged = new PartialRecord(serializer, values, location);
    return isComplete ? merged.complete(null) : merged;
  }

  private static boolean isIncomplete(@Nullable Object value) {
    return value == null || value == ValueSerializer.DROPPED || value instanceof PartialRecord;
  }
}
