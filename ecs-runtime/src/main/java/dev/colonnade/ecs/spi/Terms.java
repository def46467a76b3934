package dev.colonnade.ecs.spi;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a query, system or observer matches and accesses. Immutable, and tied to no world.
 *
 * @param data the terms that yield a value, by term number
 * @param sparseTypes the named components that were sparse when the generated code was compiled, or
 *     null if no generated loop depends on that
 */
public record Terms(
    List<Term> data,
    List<TermType> with,
    List<TermType> without,
    List<List<TermType>> anyOf,
    boolean takesEntity,
    @Nullable List<TermType> sparseTypes) {

  /** How a data term is used. {@code PARENT} asks for parent-first order. */
  public enum Mode {
    WRITE,
    MAYBE,
    PARENT,
    ADDED,
    CHANGED
  }

  /**
   * A term that yields a value.
   *
   * @param join the component whose field {@code joinColumn} holds the entity to take the value
   *     from, or null for the row's own entity
   */
  public record Term(
      TermType type, Set<Mode> modes, @Nullable ComponentDefinition<?, ?> join, int joinColumn) {
    public boolean hasMode(Mode mode) {
      return modes.contains(mode);
    }

    @Override
    public String toString() {
      StringBuilder text = new StringBuilder();
      for (Mode mode : Mode.values()) {
        text.append(hasMode(mode) ? mode.name().toLowerCase(Locale.ROOT) + " " : "");
      }
      return text.append(type)
          .append(join == null || hasMode(Mode.PARENT) ? "" : " related by " + join)
          .toString();
    }
  }

  /** Explicit, because the first implicit one in a process takes 10 ms to link. */
  @Override
  public int hashCode() {
    int hash = with.hashCode() + 31 * without.hashCode() + anyOf.hashCode();
    for (Term term : data) {
      hash = 31 * hash + term.type().hashCode();
    }
    return hash;
  }

  /** Whether only an entity can satisfy these terms. */
  public boolean needsEntity() {
    return takesEntity || data.size() + with.size() + without.size() + anyOf.size() != 0;
  }

  /** Returns the terms as they are written, such as {@code [write Position, without Frozen]}. */
  @Override
  public String toString() {
    List<Object> parts = new ArrayList<>(data);
    with.forEach(type -> parts.add("with " + type));
    without.forEach(type -> parts.add("without " + type));
    anyOf.forEach(types -> parts.add("any of " + types));
    return parts.toString();
  }

  public Builder toBuilder() {
    Builder builder = new Builder();
    builder.data.addAll(data);
    builder.with.addAll(with);
    builder.without.addAll(without);
    builder.anyOf.addAll(anyOf);
    builder.takesEntity = takesEntity;
    builder.sparseTypes = sparseTypes == null ? null : new ArrayList<>(sparseTypes);
    return builder;
  }

  /** Numbers data terms from zero, in the order in which they are added. */
  public static final class Builder {
    private final List<Term> data = new ArrayList<>();
    private final List<TermType> with = new ArrayList<>();
    private final List<TermType> without = new ArrayList<>();
    private final List<List<TermType>> anyOf = new ArrayList<>();
    private boolean takesEntity;
    private @Nullable List<TermType> sparseTypes;

    public Builder() {}

    public Builder addTerm(TermType type, Mode... modes) {
      data.add(new Term(type, Set.of(modes), null, 0));
      return this;
    }

    public Builder addJoin(
        ComponentDefinition<?, ?> join, int joinColumn, TermType type, Mode... modes) {
      data.add(new Term(type, Set.of(modes), join, joinColumn));
      return this;
    }

    public Builder addWith(TermType... types) {
      Collections.addAll(with, types);
      return this;
    }

    public Builder addWithout(TermType... types) {
      Collections.addAll(without, types);
      return this;
    }

    public Builder addAnyOf(TermType... types) {
      anyOf.add(List.of(types));
      return this;
    }

    public Builder addEntity() {
      takesEntity = true;
      return this;
    }

    /** States which of the named components the generated loop accesses as sparse. */
    public Builder expectSparse(TermType... types) {
      sparseTypes = sparseTypes == null ? new ArrayList<>() : sparseTypes;
      Collections.addAll(sparseTypes, types);
      return this;
    }

    public Terms build() {
      return new Terms(
          List.copyOf(data),
          List.copyOf(with),
          List.copyOf(without),
          List.copyOf(anyOf),
          takesEntity,
          sparseTypes == null ? null : List.copyOf(sparseTypes));
    }
  }
}
