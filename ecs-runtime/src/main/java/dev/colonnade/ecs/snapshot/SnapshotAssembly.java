package dev.colonnade.ecs.snapshot;

import dev.colonnade.ecs.Time;
import dev.colonnade.ecs.event.EventBus;
import dev.colonnade.ecs.module.ModuleRegistry;
import dev.colonnade.ecs.observer.ObserverRegistry;
import dev.colonnade.ecs.resource.Attachments;
import dev.colonnade.ecs.resource.Resources;
import dev.colonnade.ecs.schedule.Scheduler;
import dev.colonnade.ecs.spi.StateDefinition;
import dev.colonnade.ecs.storage.Storage;
import dev.colonnade.ecs.storage.StorageSnapshot;
import dev.colonnade.ecs.value.CopyRules;
import dev.colonnade.ecs.value.TypeCatalog;
import java.util.List;

/** Constructs the classes of this package for one world. */
public final class SnapshotAssembly {
  public final SnapshotService snapshots;
  public final ChecksumService checksums;

  public SnapshotAssembly(
      Storage storage,
      ObserverRegistry observers,
      Resources resources,
      List<StateDefinition<?>> states,
      EventBus events,
      Attachments attachments,
      ModuleRegistry modules,
      Time time,
      Scheduler scheduler,
      CopyRules rules) {
    TypeCatalog catalog = new TypeCatalog(rules);
    ColumnTypes columnTypes = new ColumnTypes(catalog);
    ComponentState componentState =
        new ComponentState(
            storage.tables.getValueTables(),
            storage.components.getAll(),
            observers::hasRemoveHook,
            rules,
            catalog,
            columnTypes);
    ResourceState resourceState = new ResourceState(resources, states, rules, catalog);
    ModuleState moduleState = new ModuleState(modules.getModules(), resourceState, rules, catalog);
    snapshots =
        new SnapshotService(
            () -> new StorageSnapshot(storage),
            scheduler,
            attachments,
            componentState,
            resourceState,
            moduleState,
            events,
            rules,
            catalog);
    checksums =
        new ChecksumService(
            new StorageChecksum(
                storage.tables.getValueTables(), storage.entities, rules, catalog, columnTypes),
            time,
            scheduler,
            componentState,
            resourceState,
            moduleState,
            events,
            rules,
            catalog);
  }
}
