package dev.colonnade.ecs.command;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.spi.Columns;
import dev.colonnade.ecs.spi.FieldIndex;
import dev.colonnade.ecs.spi.Lookup;
import dev.colonnade.ecs.spi.Store;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityIndex;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.ValueIndex;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the lookup and the bound refs of one component call. */
public final class ComponentStore extends Store {
  private final ComponentStorage component;
  private final EntityIndex entities;
  private final Scope scope;
  private final EntityReader reader;
  private final EntityCommands commands;
  private final EntityVisitor visitor;
  private final FieldIndex[] fieldIndexes;

  /** For the store of one link of a multiple relation, the link's target; otherwise null. */
  private final @Nullable Entity linkTarget;

  private @Nullable Lookup lookup;

  ComponentStore(
      ComponentStorage component,
      @Nullable Entity linkTarget,
      EntityIndex entities,
      Scope scope,
      EntityReader reader,
      EntityCommands commands,
      EntityVisitor visitor) {
    this.component = component;
    this.linkTarget = linkTarget;
    this.entities = entities;
    this.scope = scope;
    this.reader = reader;
    this.commands = commands;
    this.visitor = visitor;
    this.fieldIndexes = new FieldIndex[component.valueIndexes.length];
    for (int position = 0; position < fieldIndexes.length; position++) {
      fieldIndexes[position] = new IndexedField(component.valueIndexes[position]);
    }
  }

  /** Returns a store that reaches the link of each entity to {@code target}. */
  public ComponentStore createLinkStore(Entity target) {
    return new ComponentStore(component, target, entities, scope, reader, commands, visitor);
  }

  @Override
  public long findRecord(long id) {
    return entities.findRecord(id);
  }

  @Override
  public @Nullable Columns[] getReadableColumns() {
    return component.getReadableColumns();
  }

  @Override
  public boolean isWritable() {
    return scope.isMutable();
  }

  @Override
  public Columns getColumns(long location) {
    return component.getColumnsAt(location);
  }

  @Override
  public long locate(long id) {
    return linkTarget == null ? reader.locate(component, id) : locateLink(id, linkTarget);
  }

  @Override
  public long locateForWrite(long id) {
    if (linkTarget == null) {
      return reader.locateForWrite(component, id);
    }
    scope.requireMutable("write a link");
    return locateLink(id, linkTarget);
  }

  private long locateLink(long id, Entity target) {
    reader.requireReadable(component, id, "read");
    long location = reader.findLinkValue(component, id, entities.toId(target));
    if (location == ABSENT) {
      throw new IllegalStateException(
          "Cannot access "
              + component
              + ": "
              + EntityRecord.describe(id)
              + " no longer has a link to "
              + EntityRecord.describe(target.id())
              + ". Check has("
              + component
              + ".class, target) first.");
    }
    return location;
  }

  @Override
  public long locateOrAdd(long id) {
    return commands.locateOrAdd(id, component);
  }

  @Override
  public void overwrite(long id, Record value) {
    component.write(locateForWrite(id), Objects.requireNonNull(value, "value"));
  }

  @Override
  public void overwriteOrInsert(long id, Record value) {
    commands.overwriteOrInsert(id, component, Objects.requireNonNull(value, "value"));
  }

  @Override
  public boolean has(long id) {
    return reader.has(component, id);
  }

  @Override
  public void remove(long id) {
    commands.remove(id, component.definition.type());
  }

  @Override
  public long toId(@Nullable Entity entity) {
    return entities.toId(entity);
  }

  /** Threads that race here may each create a lookup, and those are interchangeable. */
  @Override
  public Lookup getLookup() {
    Lookup known = lookup;
    if (known == null) {
      known = component.definition.createLookup(this);
      lookup = known;
    }
    return known;
  }

  @Override
  public FieldIndex getFieldIndex(int position) {
    return fieldIndexes[position];
  }

  @Override
  public String describe(long id) {
    try {
      return component.read(locate(id)) + " of " + EntityRecord.describe(id);
    } catch (RuntimeException _) {
      return component + " of " + EntityRecord.describe(id) + " (gone)";
    }
  }

  /** The finders of one indexed field. A head is the index of the first entity with a key. */
  private final class IndexedField implements FieldIndex {
    private final ValueIndex index;

    IndexedField(ValueIndex index) {
      this.index = index;
    }

    @Override
    public int findHead(long key) {
      return index.findFirst(key);
    }

    @Override
    public int findHead(Object key) {
      return index.findFirst(key);
    }

    @Override
    public @Nullable Entity getFirst(int head) {
      return head == EntityRecord.NONE ? null : entities.getHandle(head);
    }

    @Override
    public List<Entity> getAll(int head) {
      return visitor.listEntitiesWithKey(index, head);
    }

    @Override
    public void forEach(int head, Consumer<? super Entity> action) {
      visitor.visitEntitiesWithKey(index, head, Objects.requireNonNull(action, "action"));
    }
  }
}
