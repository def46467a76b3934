package dev.colonnade.ecs.tests.model;

import dev.colonnade.ecs.Disabled;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Added;
import dev.colonnade.ecs.annotation.AnyOf;
import dev.colonnade.ecs.annotation.Changed;
import dev.colonnade.ecs.annotation.Maybe;
import dev.colonnade.ecs.annotation.Parent;
import dev.colonnade.ecs.annotation.Query;
import dev.colonnade.ecs.annotation.Related;
import dev.colonnade.ecs.annotation.With;
import dev.colonnade.ecs.annotation.Without;
import dev.colonnade.ecs.tests.model.QueryBinding.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The queries that scripts use, each with its meaning in the model. */
final class Queries {
  @Query
  @Without(Components.Tag.class)
  interface Untagged {
    Entity entity();

    Components_PlainRef term();
  }

  @Query
  interface AllTracked {
    Entity entity();

    Components_TrackedRef term();
  }

  @Query
  @AnyOf({Components.Tag.class, Components.Text.class, Components.Link.class})
  interface Optionals {
    Entity entity();

    @Maybe
    Components_HookedARef term();

    @Maybe
    Disabled disabled();
  }

  @Query
  interface ChangedRows {
    Entity entity();

    @Changed
    Components_TrackedRef term();
  }

  @Query
  interface AddedRows {
    Entity entity();

    @Added
    Components_TrackedRef term();
  }

  @Query
  interface Children {
    Entity entity();

    Components_PlainRef term();

    @Parent
    Components_PlainView joined();
  }

  @Query
  interface SparseRows {
    Entity entity();

    Components_SparseHookedRef term();
  }

  @Query
  @With(Components.SparseTracked.class)
  @Without(Components.SparseTag.class)
  interface MixedRows {
    Entity entity();

    Components_PlainRef term();
  }

  @Query
  @AnyOf({Components.SparseTag.class, Components.Plain.class})
  interface SparseOptionals {
    Entity entity();

    @Maybe
    Components_SparseTrackedRef term();
  }

  @Query
  interface ChangedSparseRows {
    Entity entity();

    @Changed
    Components_SparseTrackedRef term();
  }

  @Query
  interface FieldJoin {
    Entity entity();

    Components_PlainRef term();

    @Related(Components.Reference.class)
    Components_PlainView joined();
  }

  @Query
  interface SparseJoin {
    Entity entity();

    Components_PlainRef term();

    @Related(Components.SparseLink.class)
    Components_SparseTrackedView joined();
  }

  @Query
  interface LinkRows {
    Entity entity();

    Components_HoldsView link();
  }

  private Queries() {}

  /** Each query is bound twice: for direct use, and for a builder system with its own baseline. */
  static List<QueryBinding<?>> createBindings(World world) {
    List<QueryBinding<?>> bindings = new ArrayList<>(bindQueries(world));
    bindQueries(world).forEach(binding -> bindings.add(binding.registerSystem(world)));
    return bindings;
  }

  private static List<QueryBinding<?>> bindQueries(World world) {
    return List.of(
        new QueryBinding<>(
                "Untagged",
                Queries_UntaggedQuery.of(world),
                ComponentKind.PLAIN,
                row ->
                    new Row(
                        row.entity(),
                        () -> row.term().get(),
                        number -> row.term().value(number),
                        null))
            .withFilter(set -> !set.hasKind(ComponentKind.TAG))
            .withBatches(visitor ->
                Queries_UntaggedQuery.of(world)
                    .forEachBatch(batch -> {
                      int[] values = batch.term().value();
                      IntStream.range(0, batch.size())
                          .filter(batch::isAlive)
                          .forEach(row ->
                              visitor.accept(
                                  new Row(
                                      batch.entity(row),
                                      () -> new Components.Plain(values[row]),
                                      number -> values[row] = number,
                                      null)));
                    })),
        new QueryBinding<>(
                "AllTracked",
                Queries_AllTrackedQuery.of(world),
                ComponentKind.TRACKED,
                row ->
                    new Row(
                        row.entity(),
                        () -> row.term().get(),
                        number -> row.term().value(number),
                        null))
            .withBatches(visitor ->
                Queries_AllTrackedQuery.of(world)
                    .forEachBatch(batch -> {
                      int[] values = batch.term().value();
                      IntStream.range(0, batch.size())
                          .filter(batch::isAlive)
                          .forEach(row ->
                              visitor.accept(
                                  new Row(
                                      batch.entity(row),
                                      () -> new Components.Tracked(values[row]),
                                      number -> values[row] = number,
                                      null)));
                    })),
        new QueryBinding<>(
                "Optionals",
                Queries_OptionalsQuery.of(world),
                ComponentKind.HOOKED_A,
                row ->
                    new Row(
                        row.entity(),
                        () -> row.term() == null ? null : row.term().get(),
                        number -> row.term().value(number),
                        null))
            .withOnlyFilter(set ->
                Stream.of(ComponentKind.TAG, ComponentKind.TEXT, ComponentKind.LINK)
                    .anyMatch(set::hasKind)),
        new QueryBinding<>(
                "ChangedRows",
                Queries_ChangedRowsQuery.of(world),
                ComponentKind.TRACKED,
                row ->
                    new Row(
                        row.entity(),
                        () -> row.term().get(),
                        number -> row.term().value(number),
                        null))
            .withChangeDetection(instance -> instance.writeSeenBy),
        new QueryBinding<>(
                "AddedRows",
                Queries_AddedRowsQuery.of(world),
                ComponentKind.TRACKED,
                row ->
                    new Row(
                        row.entity(),
                        () -> row.term().get(),
                        number -> row.term().value(number),
                        null))
            .withChangeDetection(instance -> instance.addSeenBy),
        new QueryBinding<>(
                "Children",
                Queries_ChildrenQuery.of(world),
                ComponentKind.PLAIN,
                row ->
                    new Row(
                        row.entity(),
                        () -> row.term().get(),
                        number -> row.term().value(number),
                        () -> row.joined().get()))
            .withJoin(ComponentKind.CHILD_OF, ComponentKind.PLAIN),
        new QueryBinding<>(
            "SparseRows",
            Queries_SparseRowsQuery.of(world),
            ComponentKind.SPARSE_HOOKED,
            row ->
                new Row(
                    row.entity(),
                    () -> row.term().get(),
                    number -> row.term().value(number),
                    null)),
        new QueryBinding<>(
                "MixedRows",
                Queries_MixedRowsQuery.of(world),
                ComponentKind.PLAIN,
                row ->
                    new Row(
                        row.entity(),
                        () -> row.term().get(),
                        number -> row.term().value(number),
                        null))
            .withFilter(set ->
                set.hasKind(ComponentKind.SPARSE_TRACKED)
                    && !set.hasKind(ComponentKind.SPARSE_TAG)),
        new QueryBinding<>(
                "SparseOptionals",
                Queries_SparseOptionalsQuery.of(world),
                ComponentKind.SPARSE_TRACKED,
                row ->
                    new Row(
                        row.entity(),
                        () -> row.term() == null ? null : row.term().get(),
                        number -> row.term().value(number),
                        null))
            .withOnlyFilter(set ->
                (set.hasKind(ComponentKind.SPARSE_TAG) || set.hasKind(ComponentKind.PLAIN))
                    && !set.hasKind(ComponentKind.DISABLED)),
        new QueryBinding<>(
                "ChangedSparseRows",
                Queries_ChangedSparseRowsQuery.of(world),
                ComponentKind.SPARSE_TRACKED,
                row ->
                    new Row(
                        row.entity(),
                        () -> row.term().get(),
                        number -> row.term().value(number),
                        null))
            .withChangeDetection(instance -> instance.writeSeenBy),
        new QueryBinding<>(
                "FieldJoin",
                Queries_FieldJoinQuery.of(world),
                ComponentKind.PLAIN,
                row ->
                    new Row(
                        row.entity(),
                        () -> row.term().get(),
                        number -> row.term().value(number),
                        () -> row.joined().get()))
            .withJoin(ComponentKind.REFERENCE, ComponentKind.PLAIN),
        new QueryBinding<>(
                "SparseJoin",
                Queries_SparseJoinQuery.of(world),
                ComponentKind.PLAIN,
                row ->
                    new Row(
                        row.entity(),
                        () -> row.term().get(),
                        number -> row.term().value(number),
                        () -> row.joined().get()))
            .withJoin(ComponentKind.SPARSE_LINK, ComponentKind.SPARSE_TRACKED));
  }
}
