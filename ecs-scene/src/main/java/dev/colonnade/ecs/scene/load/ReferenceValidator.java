package dev.colonnade.ecs.scene.load;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.scene.identity.IdMap;
import dev.colonnade.ecs.scene.identity.LoadedEntityIndex;
import dev.colonnade.ecs.scene.json.MessageFormatter;
import dev.colonnade.ecs.scene.json.NameMatcher;
import dev.colonnade.ecs.scene.json.SceneFormat;
import dev.colonnade.ecs.scene.json.SourceLocation;
import dev.colonnade.ecs.scene.value.SavedType;
import dev.colonnade.ecs.spi.Member;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Validates the references between the entities of a file, so that an error can name its line. */
final class ReferenceValidator {
  private final ParsedScene scene;

  ReferenceValidator(ParsedScene scene) {
    this.scene = scene;
  }

  void checkIds() {
    for (ParsedScene.Reference reference : scene.forwardReferences) {
      if (reference.target().number == 0) {
        scene.currentNumber = reference.ownerNumber();
        throw reference
            .location()
            .createError(
                "No entity in the file has the id "
                    + MessageFormatter.quote(reference.target().getLabel())
                    + ". "
                    + suggestId(reference.target().id));
      }
    }
  }

  private String suggestId(@Nullable Object unknownId) {
    Stream<String> stringIds =
        scene.entities.stream()
            .map(entity -> entity.id)
            .filter(String.class::isInstance)
            .map(String.class::cast);
    Optional<String> nearest =
        unknownId instanceof String name
            ? NameMatcher.findNearest(name, stringIds)
            : Optional.empty();
    return nearest.map(MessageFormatter::formatSuggestion).orElse("Correct it, or write null.");
  }

  void checkParents() {
    List<Edge> edges = new ArrayList<>();
    for (ParsedEntity child : scene.entities) {
      if (child.parent != null) {
        edges.add(new Edge(child.number, child.parent.number, child.parentLine));
      }
    }
    rejectCycles(edges, SceneFormat.PARENT);
  }

  /**
   * Validates relation targets, and passes sources to {@code appendSource} in link order where the
   * file specifies one. Defaults must have been applied.
   */
  void checkRelations(LinkConsumer appendSource) {
    if (scene.relations.isEmpty()) {
      return;
    }
    IdMap<ParsedEntity> byIndex = new IdMap<>();
    scene.entities.forEach(parsedEntity ->
        byIndex.put(LoadedEntityIndex.getIndex(parsedEntity.entity.id()), parsedEntity));
    scene.relations.forEach((type, usage) ->
        orderSources(appendSource, type, usage, checkTargets(type, usage.links(), byIndex)));
  }

  /** Listed sources come first, and the rest follow in the file's order. */
  private void orderSources(
      LinkConsumer appendSource,
      SavedType type,
      ParsedScene.RelationUsage usage,
      List<Edge> edges) {
    if (usage.listedSources().isEmpty()) {
      return;
    }
    Map<List<Integer>, Boolean> isListed = new HashMap<>();
    edges.forEach(edge -> isListed.put(List.of(edge.source(), edge.target()), false));
    for (ParsedScene.Reference reference : usage.listedSources()) {
      ParsedEntity source = reference.target();
      Boolean wasListed = isListed.put(List.of(source.number, reference.ownerNumber()), true);
      if (wasListed == null || wasListed) {
        scene.currentNumber = reference.ownerNumber();
        String cause =
            wasListed != null ? " is listed twice." : " has no such relation to this entity.";
        throw reference
            .location()
            .createError(
                MessageFormatter.quote(source.getLabel()) + cause + " Remove it from the list.");
      }
      appendSource.accept(type, source.entity, scene.getEntity(reference.ownerNumber()).entity);
    }
    for (Edge edge : edges) {
      if (!isListed.getOrDefault(List.of(edge.source(), edge.target()), false)) {
        appendSource.accept(
            type, scene.getEntity(edge.source()).entity, scene.getEntity(edge.target()).entity);
      }
    }
  }

  /** Returns the links whose target is in the file. */
  private List<Edge> checkTargets(
      SavedType relation, List<ParsedScene.Link> links, IdMap<ParsedEntity> byIndex) {
    List<Member> path = relation.getTargetPath();
    String field =
        path.stream().map(Member::name).collect(Collectors.joining(".", relation.key + ".", ""));
    List<Edge> edges = new ArrayList<>();
    Set<Entity> sourceTargets = new HashSet<>();
    int previousSource = 0;
    for (ParsedScene.Link link : links) {
      scene.currentNumber = link.sourceNumber();
      if (link.sourceNumber() != previousSource) {
        previousSource = link.sourceNumber();
        sourceTargets = new HashSet<>();
      }
      Object value = scene.getEntity(link.sourceNumber()).getValue(relation, sourceTargets.size());
      for (int depth = 0; depth < path.size() && value != null; depth++) {
        value = path.get(depth).getter().apply(value);
      }
      if (!(value instanceof Entity target)) {
        throw new SourceLocation(link.line(), field)
            .createError(
                "A relation needs a target. Specify an entity's id, or remove the relation.");
      } else if (!sourceTargets.add(target)) {
        throw new SourceLocation(link.line(), field)
            .createError("An earlier link of this entity has the same target. Remove one.");
      }
      ParsedEntity parsedTarget = byIndex.get(LoadedEntityIndex.getIndex(target.id()));
      if (parsedTarget != null) {
        edges.add(new Edge(link.sourceNumber(), parsedTarget.number, link.line()));
      }
    }
    if (Objects.requireNonNull(relation.link).acyclic()) {
      rejectCycles(edges, field);
    }
    return edges;
  }

  private void rejectCycles(List<Edge> edges, String field) {
    Edge edge = Edge.findCycle(edges, scene.entities.size());
    if (edge != null) {
      scene.currentNumber = edge.source();
      throw new SourceLocation(edge.line(), field)
          .createError(
              "The reference to "
                  + MessageFormatter.quote(scene.getEntity(edge.target()).getLabel())
                  + " makes a cycle, with the entity as its own ancestor. Remove one link.");
    }
  }

  /** Receives one link of a relation. */
  interface LinkConsumer {
    void accept(SavedType relation, Entity source, Entity target);
  }
}
