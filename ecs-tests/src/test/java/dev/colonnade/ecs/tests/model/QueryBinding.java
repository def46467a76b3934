package dev.colonnade.ecs.tests.model;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.EntityQuery;
import dev.colonnade.ecs.SystemHandle;
import dev.colonnade.ecs.World;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** A real query with the model of its terms. Each query has one writable term. */
final class QueryBinding<R> {
  /** A row of any query. {@code term} yields null where an optional term is absent. */
  record Row(
      Entity entity, Supplier<Record> term, IntConsumer termWriter, Supplier<Record> joined) {}

  final EntityQuery<R> query;
  final ComponentKind termKind;
  final Function<R, Row> rowAdapter;
  String name;
  private Predicate<ComponentSet> filter;

  /** The following fields are null unless the query has the feature. */
  Consumer<Consumer<Row>> batchLoop;

  Function<ComponentInstance, Set<String>> seenBy;
  ComponentKind joinSource;
  ComponentKind joinedKind;
  SystemHandle system;
  Consumer<Row> systemBody;

  /** A change query is not modelled inside its own loop, where its baseline is unspecified. */
  boolean isBaselineInUse;

  QueryBinding(
      String name, EntityQuery<R> query, ComponentKind termKind, Function<R, Row> rowAdapter) {
    this.name = name;
    this.query = query;
    this.termKind = termKind;
    this.rowAdapter = rowAdapter;
    this.filter = set -> set.hasKind(termKind) && !set.hasKind(ComponentKind.DISABLED);
  }

  QueryBinding<R> withFilter(Predicate<ComponentSet> additionalFilter) {
    return withOnlyFilter(filter.and(additionalFilter));
  }

  QueryBinding<R> withOnlyFilter(Predicate<ComponentSet> newFilter) {
    filter = newFilter;
    return this;
  }

  QueryBinding<R> withBatches(Consumer<Consumer<Row>> loop) {
    batchLoop = loop;
    return this;
  }

  QueryBinding<R> withChangeDetection(Function<ComponentInstance, Set<String>> readers) {
    seenBy = readers;
    return this;
  }

  QueryBinding<R> withJoin(ComponentKind source, ComponentKind joined) {
    joinSource = source;
    joinedKind = joined;
    return withFilter(set -> set.hasKind(source));
  }

  QueryBinding<R> registerSystem(World world) {
    name += "System";
    system = world.system(name).forEach(query, row -> systemBody.accept(rowAdapter.apply(row)));
    system.disable();
    return this;
  }

  Match matchEntity(ModelEntity entity) {
    if (!entity.isAlive() || !filter.test(entity.flushed)) {
      return Match.NO;
    }
    if (seenBy != null && seenBy.apply(entity.flushed.findInstance(termKind)).contains(name)) {
      return Match.NO;
    }
    if (joinSource == null) {
      return Match.YES;
    }
    ComponentInstance link = entity.flushed.findInstance(joinSource);
    ModelEntity target = link.value.target();
    boolean isReplaced =
        entity.current.hasKind(joinSource) && !entity.current.instances.contains(link);
    if (isReplaced
        || link.isRetargeted
        || (joinSource == ComponentKind.CHILD_OF && !target.isAlive())) {
      return Match.UNSPECIFIED;
    }
    return Match.of(target != null && target.isAlive() && target.flushed.hasKind(joinedKind));
  }

  boolean isSpecified(ModelWorld model) {
    return !isBaselineInUse
        && model.entities.stream().noneMatch(entity -> matchEntity(entity) == Match.UNSPECIFIED);
  }

  List<ModelEntity> listMatches(ModelWorld model) {
    return model.entities.stream().filter(entity -> matchEntity(entity) == Match.YES).toList();
  }

  void verifyCount(ModelWorld model) {
    if (system == null && isSpecified(model)) {
      StateVerifier.verifyEqual(listMatches(model).size(), query.count(), name, "count()");
    }
  }
}
