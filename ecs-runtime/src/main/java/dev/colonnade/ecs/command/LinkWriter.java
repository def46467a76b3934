package dev.colonnade.ecs.command;

import dev.colonnade.ecs.AddCause;
import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.LinkTable;
import dev.colonnade.ecs.storage.SparseSet;
import dev.colonnade.ecs.storage.Storage;

/** Adds, overwrites and removes the links of multiple relations. The caller manages their tag. */
final class LinkWriter {
  private static final int NONE = EntityRecord.NONE;

  private final Storage storage;
  private final Scope scope;
  private final CommandBuffer buffer;
  private final TransitionCache transitions;
  private final IndexUpdater indexes;
  private final ValueOverwriter overwriter;

  LinkWriter(
      Storage storage,
      Scope scope,
      CommandBuffer buffer,
      TransitionCache transitions,
      IndexUpdater indexes,
      ValueOverwriter overwriter) {
    this.storage = storage;
    this.scope = scope;
    this.buffer = buffer;
    this.transitions = transitions;
    this.indexes = indexes;
    this.overwriter = overwriter;
  }

  /** Adds or overwrites the link to the target of a validated value. If observed, in a scope. */
  void setLink(int source, Record value, AddCause cause) {
    ComponentStorage relation = storage.components.get(value.getClass());
    int link = indexes.addLink(source, relation, value);
    if (EntityRecord.isDespawned(storage.entities.getRecord(source))) {
      relation.getRelationIndex().removeLink(link);
    }
    if (buffer.locateLink(link, relation) != EntityRecord.ABSENT) {
      overwriter.overwriteLink(source, relation, link, value);
    } else if (scope.isIdle()) {
      SparseSet values = relation.getLinkTable().values;
      values.table.reserveRows(1);
      values.table.writeRows(relation, value, values.table.size(), 1);
      values.add(link);
    } else {
      overwriter.enqueueLink(ComponentChange.Kind.ADD_LINK, source, relation, link, value, cause);
    }
  }

  /** Removes every live link of {@code source}, if {@code component} is a multiple relation. */
  void removeAllLinks(int source, ComponentStorage component) {
    LinkTable links = component.linkTable;
    for (int link = links == null ? NONE : links.findFirstLiveLink(source); link != NONE; ) {
      int next = component.getLinkTable().getNextLink(link);
      if (component.getLinkTable().isLive(link)) {
        removeLink(source, component, link);
      }
      link = next;
    }
  }

  void removeLink(int source, ComponentStorage relation, int link) {
    Transition transition =
        transitions.resolveSingle(
            ComponentChange.Kind.REMOVE_LINK, relation, buffer.getTableId(source));
    relation.getRelationIndex().removeLink(link);
    if (scope.isIdle() && !transition.callbacks.isCommandObserved()) {
      relation.getLinkTable().freeLink(link);
      return;
    }
    relation.getLinkTable().markRemoved(link);
    scope.enter();
    buffer.setLink(buffer.append(transition, source, 0, AddCause.ADDED), link);
    scope.exit();
  }
}
