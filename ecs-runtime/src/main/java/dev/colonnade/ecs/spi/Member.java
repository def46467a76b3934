package dev.colonnade.ecs.spi;

import dev.colonnade.ecs.Codec;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One component of a record, as a {@link ValueType} describes it. */
public record Member(
    String name,
    ValueType type,
    Function<Object, @Nullable Object> getter,
    List<String> aliases,
    boolean isTransient,
    @Nullable Supplier<Codec<?>> codec) {

  public static Member of(String name, ValueType type, Function<Object, @Nullable Object> getter) {
    return new Member(name, type, getter, List.of(), false, null);
  }

  public Member withAliases(String... names) {
    return new Member(name, type, getter, List.of(names), isTransient, codec);
  }

  /** Omitted from saves: marked {@code @Transient}. */
  public Member asTransient() {
    return new Member(name, type, getter, aliases, true, codec);
  }

  public Member withCodec(Supplier<Codec<?>> create) {
    return new Member(name, type, getter, aliases, isTransient, create);
  }
}
