package dev.colonnade.ecs.scene.load;

import dev.colonnade.ecs.scene.identity.IdMap;
import dev.colonnade.ecs.scene.json.ContentException;
import dev.colonnade.ecs.scene.json.SourceLocation;
import dev.colonnade.ecs.scene.json.Transcript;
import dev.colonnade.ecs.scene.prefab.PrefabDefinition;
import dev.colonnade.ecs.scene.prefab.PrefabSet;
import dev.colonnade.ecs.scene.value.SavedState;
import dev.colonnade.ecs.scene.value.SavedType;
import dev.colonnade.ecs.spi.ClockState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The parsed content of a file, before it is applied to the world. */
final class ParsedScene {
  /**
   * A name that a lenient load dropped, in the entity with {@code ownerNumber}, or zero for none.
   */
  record DroppedName(ContentException error, int ownerNumber) {}

  /** An occurrence of a file id, in the entity with {@code ownerNumber}, or zero for none. */
  record Reference(ParsedEntity target, SourceLocation location, int ownerNumber) {}

  /**
   * A link or unique value of the entity with {@code sourceNumber}. The links of one entity are
   * consecutive.
   */
  record Link(int sourceNumber, int line) {}

  /** The links of one relation type, and its entries in the "sources" of all entities. */
  record RelationUsage(List<Link> links, List<Reference> listedSources) {}

  /** The file's entities in order, and then the children that their prefabs add. */
  final List<ParsedEntity> entities = new ArrayList<>();

  final IdMap<ParsedEntity> entitiesById = new IdMap<>();
  final List<DeferredEntity> deferredEntities = new ArrayList<>();
  final Map<String, PrefabDefinition> prefabDefinitions = new LinkedHashMap<>();
  final Map<SavedState, Transcript> states = new LinkedHashMap<>();

  /** The occurrences of each component that has a unique field. */
  final Map<SavedType, List<Link>> uniqueUsages = new LinkedHashMap<>();

  /** The world's prefabs and, once the file is read, the file's too. */
  PrefabSet prefabs;

  @Nullable ClockState clock;

  final Map<SavedType, Object> resources =
      new TreeMap<>(Comparator.comparingInt(type -> type.index));
  final List<Reference> forwardReferences = new ArrayList<>();
  final Map<SavedType, RelationUsage> relations = new LinkedHashMap<>();
  final List<DroppedName> dropped = new ArrayList<>();

  /** The number of the entity being read or validated, or zero. Errors are attributed to it. */
  int currentNumber;

  /** The id of the entity being read, once that is known. */
  @Nullable Object currentId;

  ParsedScene(PrefabSet prefabs) {
    this.prefabs = prefabs;
  }

  /**
   * Records a value at {@code line} of the current entity, for validation against other entities.
   */
  void addUsage(SavedType type, int line) {
    if (type.link != null) {
      getRelationUsage(type).links().add(new Link(currentNumber, line));
    }
    if (type.hasUniqueField) {
      uniqueUsages.computeIfAbsent(type, _ -> new ArrayList<>()).add(new Link(currentNumber, line));
    }
  }

  ParsedEntity getEntity(int number) {
    return entities.get(number - 1);
  }

  RelationUsage getRelationUsage(SavedType type) {
    return relations.computeIfAbsent(
        type, _ -> new RelationUsage(new ArrayList<>(), new ArrayList<>()));
  }

  /** Returns {@code error} attributed to the entity with {@code number}, unless that is zero. */
  ContentException attributeError(ContentException error, int number) {
    if (number == 0) {
      return error;
    }
    return error.withEntity(
        number > entities.size()
            ? ParsedEntity.formatLabel(currentId, number)
            : getEntity(number).getLabel());
  }
}
