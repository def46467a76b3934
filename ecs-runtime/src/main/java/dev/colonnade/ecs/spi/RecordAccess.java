package dev.colonnade.ecs.spi;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Constructs and reads the instances of one record class, for its {@link ValueType}. Generated code
 * overrides methods instead of passing lambdas, which are slow to compile and to link. Each method
 * accepts every parameterization of a generic record.
 */
public abstract class RecordAccess {
  protected RecordAccess() {}

  /** Describes the members in order. It is called on demand, so a record may contain itself. */
  protected abstract Member[] describeMembers();

  /** Returns the member of {@code record} at {@code index}, boxed if it is primitive. */
  protected abstract @Nullable Object readMember(Object record, int index);

  /** Calls the canonical constructor. */
  protected abstract Object construct(@Nullable Object[] values);

  /** Calls the no-argument constructor, or returns null if there is none. */
  protected @Nullable Object constructDefaults() {
    return null;
  }

  /** Describes the member that {@link #readMember} returns for {@code index}. */
  protected final Member describeMember(int index, String name, ValueType type) {
    return Member.of(name, type, new MemberGetter(this, index));
  }

  private record MemberGetter(RecordAccess access, int index)
      implements Function<Object, @Nullable Object> {
    @Override
    public @Nullable Object apply(Object record) {
      return access.readMember(record, index);
    }
  }
}
