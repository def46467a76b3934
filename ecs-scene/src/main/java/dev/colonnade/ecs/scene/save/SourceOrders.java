package dev.colonnade.ecs.scene.save;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.identity.LoadedEntityIndex;
import dev.colonnade.ecs.scene.json.JsonOutput;
import dev.colonnade.ecs.scene.json.SceneFormat;
import dev.colonnade.ecs.scene.value.SavedType;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** The link order of each relation target's sources, where it differs from the file order. */
final class SourceOrders {
  private final World world;
  private final SavedEntityIndex savedEntities;

  /** By the target's entity id, then by relation. */
  private final Map<Long, Map<SavedType, List<Entity>>> orders = new HashMap<>();

  SourceOrders(World world, SavedEntityIndex savedEntities, List<SavedTable> tables) {
    this.world = world;
    this.savedEntities = savedEntities;
    Map<SavedType, BitSet> targets = new TreeMap<>(Comparator.comparingInt(type -> type.index));
    tables.forEach(table -> collectTargets(table, targets));
    if (!targets.isEmpty()) {
      int[] positions = new int[savedEntities.getCapacity()];
      for (int position = 0; position < savedEntities.order.length; position++) {
        positions[savedEntities.order[position]] = position;
      }
      targets.forEach((type, indexes) ->
          indexes.stream()
              .forEach(index -> recordOrder(type, savedEntities.getEntityId(index), positions)));
    }
  }

  private void collectTargets(SavedTable table, Map<SavedType, BitSet> targets) {
    for (SavedTable.SavedComponent component : table.components) {
      SavedType type = component.type();
      for (int row = 0; type.link != null && row < table.getRowCount(); row++) {
        for (Record link : table.readLinks(component, row)) {
          Entity target = type.getTarget(link);
          if (target != null && savedEntities.getFileId(target) != null) {
            targets
                .computeIfAbsent(type, _ -> new BitSet())
                .set(LoadedEntityIndex.getIndex(target.id()));
          }
        }
      }
    }
  }

  private void recordOrder(SavedType type, long target, int[] positions) {
    List<Entity> sources =
        Objects.requireNonNull(world.entity(target)).sources(type.definition.type());
    int previousPosition = -1;
    for (Entity source : sources) {
      int position = positions[LoadedEntityIndex.getIndex(source.id())];
      if (position < previousPosition) {
        orders.computeIfAbsent(target, _ -> new LinkedHashMap<>()).put(type, sources);
        return;
      }
      previousPosition = position;
    }
  }

  /** Writes the "sources" key of {@code target}, if it needs one. */
  void write(JsonOutput out, long target) {
    Map<SavedType, List<Entity>> byRelation = orders.isEmpty() ? null : orders.get(target);
    if (byRelation == null) {
      return;
    }
    out.generator.writeName(SceneFormat.SOURCES);
    out.startObject(false);
    for (Map.Entry<SavedType, List<Entity>> entry : byRelation.entrySet()) {
      out.generator.writeName(entry.getKey().encodedKey);
      out.startArray(false);
      for (Entity source : entry.getValue()) {
        out.writeId(savedEntities.getFileId(source));
      }
      out.generator.writeEndArray();
    }
    out.generator.writeEndObject();
  }
}
