package dev.colonnade.ecs.inspector.resource;

import dev.colonnade.ecs.spi.Member;
import dev.colonnade.ecs.spi.RecordAccess;
import dev.colonnade.ecs.spi.ValueType;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Constructs and reads a record of an open package by reflection. */
final class ReflectiveRecordAccess extends RecordAccess {
  private final Class<?> type;
  private final RecordComponent[] components;

  ReflectiveRecordAccess(Class<?> type) {
    this.type = type;
    this.components = type.getRecordComponents();
  }

  @Override
  protected Member[] describeMembers() {
    Member[] members = new Member[components.length];
    Arrays.setAll(
        members,
        index ->
            describeMember(
                index, components[index].getName(), ValueType.of(components[index].getType())));
    return members;
  }

  @Override
  protected @Nullable Object readMember(Object record, int index) {
    return ObjectFields.readValues(record).get(components[index].getName());
  }

  @Override
  protected Object construct(@Nullable Object[] values) {
    return callConstructor(
        Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new), values);
  }

  @Override
  protected @Nullable Object constructDefaults() {
    boolean hasDefaults =
        Arrays.stream(type.getDeclaredConstructors())
            .anyMatch(constructor -> constructor.getParameterCount() == 0);
    return hasDefaults ? callConstructor(new Class<?>[0], new Object[0]) : null;
  }

  private Object callConstructor(Class<?>[] parameterTypes, @Nullable Object[] values) {
    try {
      Constructor<?> constructor = type.getDeclaredConstructor(parameterTypes);
      constructor.setAccessible(true);
      return constructor.newInstance(values);
    } catch (InvocationTargetException failure) {
      throw failure.getCause() instanceof RuntimeException cause
          ? cause
          : new IllegalArgumentException(failure.getCause());
    } catch (ReflectiveOperationException impossible) {
      throw new LinkageError(type + " is an open record.", impossible);
    }
  }
}
