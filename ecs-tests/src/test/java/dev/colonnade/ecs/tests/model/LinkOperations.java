package dev.colonnade.ecs.tests.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import java.util.ArrayList;
import java.util.List;

/** Operations on single links, on child order and on copies, and reads of links and indexes. */
final class LinkOperations {
  private LinkOperations() {}

  static void removeLink(Arguments arguments) {
    ModelEntity source = arguments.drawEntity();
    List<ComponentInstance> links = source.current.listInstances(ComponentKind.HOLDS);
    ModelEntity target =
        links.isEmpty() || arguments.drawOneIn(5)
            ? arguments.drawEntity()
            : arguments.drawElement(links).value.target();
    arguments.performCall(
        "%s.remove(Holds, %s)".formatted(source, target),
        () ->
            arguments.model.removeComponents(
                source, link -> link.kind == ComponentKind.HOLDS && link.value.target() == target),
        () -> source.handle.remove(Components.Holds.class, target.handle));
  }

  static void setChildIndex(Arguments arguments) {
    ModelEntity child =
        arguments.drawElement(
            arguments.model.listLiving().stream()
                .filter(entity -> entity.current.hasKind(ComponentKind.CHILD_OF))
                .toList());
    SkippedOperation.skipIf(child == arguments.simulation.context.removing());
    List<ComponentInstance> siblings =
        arguments.model.listLinks(
            child.current.findTarget(ComponentKind.CHILD_OF), ComponentKind.CHILD_OF);
    int index = arguments.drawInt(siblings.size());
    arguments.performCall(
        child + ".setChildIndex(" + index + ")",
        () -> {
          siblings.removeIf(link -> link.owner == child);
          siblings.add(index, child.current.findInstance(ComponentKind.CHILD_OF));
          arguments.model.setLinkOrder(siblings);
        },
        () -> child.handle.setChildIndex(index));
  }

  static void copyEntity(Arguments arguments) {
    ModelEntity root = arguments.drawEntity();
    // The manual does not say whether a copy fires set callbacks.
    SkippedOperation.skipIf(
        !root.isAlive()
            || arguments.simulation.context.removing() != null
            || arguments.model.commands.observers.stream()
                .anyMatch(observer -> observer.trigger() == ModelCallback.Trigger.SET));
    SpawnOperations.spawnRoot(
        arguments, root + ".copy()", () -> arguments.model.copyTree(root), root.handle::copy);
  }

  /** Runs outside a scope only: the manual does not say whether these loops see queued links. */
  static void inspectLinks(Arguments arguments) {
    SkippedOperation.skipIf(arguments.simulation.isInScope());
    ModelEntity target = arguments.drawElement(arguments.model.listLiving());
    ComponentKind relation = arguments.drawKind(ComponentKind::isRelation);
    QueryBinding<?> binding =
        arguments.drawElement(
            arguments.simulation.queries.stream()
                .filter(query -> query.seenBy == null && query.joinSource == null)
                .toList());
    List<ModelEntity> sources =
        arguments.model.listLinks(target, relation).stream().map(link -> link.owner).toList();
    arguments.performCall(
        "inspect %s.relatedTo(%s, %s)".formatted(binding.name, relation, target),
        () -> {},
        () -> {
          List<Entity> visited = new ArrayList<>();
          target.handle.forEachSource(relation.recordClass, visited::add);
          assertThat(visited)
              .as("forEachSource")
              .isEqualTo(sources.stream().map(source -> source.handle).toList());
          verifyRelatedTo(binding, relation, target, sources);
          verifyLinkRows(arguments);
        });
  }

  private static <R> void verifyRelatedTo(
      QueryBinding<R> binding,
      ComponentKind relation,
      ModelEntity target,
      List<ModelEntity> sources) {
    var related = binding.query.relatedTo(relation.recordClass, target.handle);
    List<Entity> visited = new ArrayList<>();
    related.forEach(row -> visited.add(binding.rowAdapter.apply(row).entity()));
    assertThat(visited)
        .as("relatedTo")
        .isEqualTo(
            sources.stream()
                .filter(source -> binding.matchEntity(source) == Match.YES)
                .map(source -> source.handle)
                .toList());
    assertThat(related.count()).as("relatedTo.count()").isEqualTo(visited.size());
  }

  private static void verifyLinkRows(Arguments arguments) {
    List<List<Object>> rows = new ArrayList<>();
    Queries_LinkRowsQuery.of(arguments.world)
        .forEach(row -> rows.add(List.of(row.entity(), row.link().get())));
    assertThat(rows)
        .as("one row for each link")
        .containsExactlyInAnyOrderElementsOf(
            arguments.model.listLiving().stream()
                .filter(entity -> !entity.current.hasKind(ComponentKind.DISABLED))
                .flatMap(entity -> entity.current.listInstances(ComponentKind.HOLDS).stream())
                .map(link -> List.<Object>of(link.owner.handle, link.value.toRecord()))
                .toList());
  }
}
