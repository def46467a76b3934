package dev.colonnade.ecs.spi;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.EntityQuery;
import dev.colonnade.ecs.RelatedQuery;
import dev.colonnade.ecs.SortedQuery;
import dev.colonnade.ecs.World;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The base class of each generated query. The subclass supplies the loops that need its types. */
public abstract class GeneratedQuery<R> implements EntityQuery<R> {
  protected final QueryBackend<R> backend;

  private final Terms terms;
  private final RowLoops<R> loops;

  protected GeneratedQuery(World world, String name, Terms terms, RowLoops<R> loops) {
    this.backend = Backend.of(world).createQuery(name, terms, loops);
    this.terms = terms;
    this.loops = loops;
  }

  public static Terms getTerms(GeneratedQuery<?> query) {
    return query.terms;
  }

  public static <R> RowLoops<R> getLoops(GeneratedQuery<R> query) {
    return query.loops;
  }

  @Override
  public final int count() {
    return backend.countRows();
  }

  @Override
  public final boolean isEmpty() {
    return backend.isEmpty();
  }

  @Override
  public final boolean contains(Entity entity) {
    return backend.contains(Objects.requireNonNull(entity, "entity"));
  }

  @Override
  public final @Nullable R first() {
    return backend.findFirst();
  }

  @Override
  public final R single() {
    return backend.getSingle();
  }

  @Override
  public final SortedQuery<R> sortedBy(ToDoubleFunction<? super R> key) {
    return backend.createSortedQuery().thenBy(key);
  }

  @Override
  public final SortedQuery<R> sortedByLong(ToLongFunction<? super R> key) {
    return backend.createSortedQuery().thenByLong(key);
  }

  @Override
  public final RelatedQuery<R> relatedTo(Class<? extends Record> relation, Entity target) {
    return backend.createRelatedQuery(relation, Objects.requireNonNull(target, "target"));
  }

  @Override
  public final void setAll(Record... values) {
    backend.setAll(values);
  }

  @Override
  public final void removeAll(Class<?>... components) {
    backend.removeAll(components);
  }

  @Override
  public final void despawnAll() {
    backend.despawnAll();
  }

  @Override
  public final String toString() {
    return backend.toString();
  }
}
