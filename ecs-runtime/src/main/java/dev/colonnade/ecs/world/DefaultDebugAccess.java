package dev.colonnade.ecs.world;

import dev.colonnade.ecs.SystemHandle;
import dev.colonnade.ecs.module.RegisteredSystem;
import dev.colonnade.ecs.schedule.PostedTaskQueue;
import dev.colonnade.ecs.schedule.Scheduler;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.spi.DebugAccess;
import dev.colonnade.ecs.spi.ModificationCount;
import dev.colonnade.ecs.spi.SystemListener;
import dev.colonnade.ecs.spi.SystemView;
import dev.colonnade.ecs.spi.TableView;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.LinkTable;
import dev.colonnade.ecs.storage.Storage;

/** Gives a debugger access to the storage and the scheduler. */
record DefaultDebugAccess(Storage storage, Scheduler scheduler, PostedTaskQueue postedTasks)
    implements DebugAccess {
  @Override
  public int getIndexLimit() {
    return storage.entities.getIndexLimit();
  }

  @Override
  public long getIdAt(int index) {
    return index == EntityRecord.NONE || EntityRecord.isDespawned(storage.entities.getRecord(index))
        ? 0
        : storage.entities.getId(index);
  }

  @Override
  public TableView getTable(long id) {
    return storage.tables.getTableOf(EntityRecord.toIndex(id));
  }

  @Override
  public TableView getSparseTable(ComponentDefinition<?, ?> component) {
    return storage.components.get(component).getSparseSet().table;
  }

  @Override
  public TableView getLinkTable(ComponentDefinition<?, ?> relation) {
    return getLinks(relation).values.table;
  }

  @Override
  public int getLinkCount(ComponentDefinition<?, ?> relation, long id) {
    return getLinks(relation).getLiveCount(EntityRecord.toIndex(id));
  }

  @Override
  public long locateLink(ComponentDefinition<?, ?> relation, long id, long targetId) {
    LinkTable links = getLinks(relation);
    return toLocation(
        links, links.findLink(EntityRecord.toIndex(id), EntityRecord.toIndex(targetId)));
  }

  @Override
  public long locateFirstLink(ComponentDefinition<?, ?> relation, long id) {
    LinkTable links = getLinks(relation);
    return toLocation(links, links.getFirstLink(EntityRecord.toIndex(id)));
  }

  @Override
  public long locateNextLink(ComponentDefinition<?, ?> relation, long location) {
    LinkTable links = getLinks(relation);
    int link = links.values.table.getKeys()[EntityRecord.getRow(location)];
    return toLocation(links, links.getNextLink(link));
  }

  @Override
  public long getLinkSource(ComponentDefinition<?, ?> relation, int row) {
    LinkTable links = getLinks(relation);
    return getIdAt(links.getSource(links.values.table.getKey(row)));
  }

  private LinkTable getLinks(ComponentDefinition<?, ?> relation) {
    return storage.components.get(relation).getLinkTable();
  }

  /** Outside a scope no command is queued, so every link is live and has its value. */
  private static long toLocation(LinkTable links, int link) {
    return link == EntityRecord.NONE ? EntityRecord.ABSENT : links.values.locate(link);
  }

  @Override
  public long getParent(long id) {
    return getIdAt(storage.hierarchy.getTarget(EntityRecord.toIndex(id)));
  }

  @Override
  public long getFirstChild(long id) {
    return getIdAt(storage.hierarchy.getFirstLink(EntityRecord.toIndex(id)));
  }

  @Override
  public long getNextSibling(long id) {
    return getIdAt(storage.hierarchy.getNextLink(EntityRecord.toIndex(id)));
  }

  @Override
  public void setPaused(boolean paused) {
    scheduler.setPaused(paused);
  }

  @Override
  public boolean isPaused() {
    return scheduler.isPaused();
  }

  @Override
  public void requestFrame() {
    scheduler.requestFrame();
  }

  @Override
  public boolean isTimingEnabled() {
    return scheduler.isTimingEnabled();
  }

  @Override
  public SystemView getSystem(SystemHandle handle) {
    return ((RegisteredSystem) handle).getView();
  }

  @Override
  public void addSystemListener(SystemListener listener) {
    scheduler.getSystemListeners().add(listener);
    storage.entities.countsMoves = true;
  }

  @Override
  public void removeSystemListener(SystemListener listener) {
    scheduler.getSystemListeners().remove(listener);
    storage.entities.countsMoves = !scheduler.getSystemListeners().isEmpty();
  }

  @Override
  public ModificationCount getModificationCount() {
    return storage.entities.modificationCount;
  }

  @Override
  public long getMovedRowCount(ComponentDefinition<?, ?> component) {
    return storage.components.get(component).movedRowCount;
  }

  @Override
  public Runnable addCloseListener(Runnable listener) {
    return postedTasks.addCloseListener(listener);
  }
}
