package dev.colonnade.ecs.command;

import dev.colonnade.ecs.collection.IntList;
import dev.colonnade.ecs.collection.LongIntMap;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.LinkTable;
import dev.colonnade.ecs.storage.Storage;
import dev.colonnade.ecs.storage.Table;
import java.util.HashSet;
import java.util.Set;

/**
 * Handles the commands that remove callbacks queue for the entity that is being destroyed. The
 * values that the callbacks have released must go, so those commands start from an empty entity. If
 * a remove callback calls {@code set(new Texture())}, the queued overwrite becomes an add, and the
 * new texture gets a remove callback of its own.
 */
final class CommandRebaser {
  private final Storage storage;
  private final CommandBuffer buffer;
  private final Signatures signatures;
  private final TransitionCache transitions;

  CommandRebaser(
      Storage storage, CommandBuffer buffer, Signatures signatures, TransitionCache transitions) {
    this.storage = storage;
    this.buffer = buffer;
    this.signatures = signatures;
    this.transitions = transitions;
  }

  /** Removes the entity's values with no callback, and adapts its queued commands to that. */
  void stripAndRebase(int entity, IntList commands) {
    Set<ComponentStorage> present = stripValues(entity);
    Table table = storage.tables.getTableOf(entity);
    LongIntMap addedLinks = new LongIntMap();
    for (int index = 0; index < commands.size(); index++) {
      int command = commands.get(index);
      Transition queued = buffer.getTransition(command);
      boolean isAboutLink = queued.change.isAboutLink();
      long link = buffer.getLink(command);
      Transition rebased =
          transitions.rebase(
              queued,
              table,
              component ->
                  isAboutLink
                      ? addedLinks.get(link << Integer.SIZE | component.id) != LongIntMap.ABSENT
                      : present.contains(component));
      buffer.replaceCommand(command, rebased, buffer.getStagedLocation(command));
      table = rebased.to;
      for (ComponentStorage component : rebased.change.added()) {
        if (isAboutLink) {
          addedLinks.put(link << Integer.SIZE | component.id, 0);
        } else {
          present.add(component);
        }
      }
      if (!isAboutLink) {
        rebased.change.removed().forEach(present::remove);
      }
    }
  }

  /** Keeps only the tags of multiple relations, which queued links rely on, and returns those. */
  private Set<ComponentStorage> stripValues(int entity) {
    Set<ComponentStorage> kept = new HashSet<>();
    for (ComponentStorage component : storage.components.getExternal()) {
      LinkTable links = component.linkTable;
      if (links == null) {
        component.getSparseSet().remove(entity);
      } else if (storage.locate(entity, component) != EntityRecord.ABSENT) {
        kept.add(component);
        for (int link = links.getFirstLink(entity);
            link != EntityRecord.NONE;
            link = links.getNextLink(link)) {
          links.values.remove(link);
        }
      }
    }
    Table table = storage.tables.getTableOf(entity);
    Signature removal = signatures.root;
    for (ComponentStorage component : table.components) {
      if (!kept.contains(component)) {
        removal = signatures.extend(removal, Signature.Mode.REMOVE, component.definition.type());
      }
    }
    Transition strip = transitions.resolveTable(removal, table);
    strip.reserveRows(1);
    strip.moveEntity(entity);
    return kept;
  }
}
