package dev.colonnade.ecs.world;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.command.ComponentStore;
import dev.colonnade.ecs.command.EntityReader;
import dev.colonnade.ecs.query.Filter;
import dev.colonnade.ecs.query.RowSearch;
import dev.colonnade.ecs.spi.BoundTerms;
import dev.colonnade.ecs.spi.Store;
import dev.colonnade.ecs.spi.Terms;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.Storage;
import org.jspecify.annotations.Nullable;

/** Binds the terms of a query to one entity, and to one link if the query visits links. */
final class BoundTermsFactory {
  private final Storage storage;
  private final StoreRegistry stores;
  private final EntityReader reader;

  BoundTermsFactory(Storage storage, StoreRegistry stores, EntityReader reader) {
    this.storage = storage;
    this.stores = stores;
    this.reader = reader;
  }

  BoundTerms createBoundTerms(Filter filter, RowSearch.Row row) {
    ComponentStorage relation = filter.linkRelation;
    Entity linkTarget = null;
    if (relation != null && row.link() >= 0) {
      long location = storage.locateLink(row.link(), relation);
      linkTarget =
          storage.entities.createHandle(
              relation.readId(location, relation.getRelationIndex().options.column()));
    }
    return new EntityTerms(filter, storage.entities.getHandle(row.entity()), linkTarget);
  }

  private final class EntityTerms implements BoundTerms {
    private final Filter filter;
    private final Entity entity;
    private final @Nullable Entity linkTarget;

    EntityTerms(Filter filter, Entity entity, @Nullable Entity linkTarget) {
      this.filter = filter;
      this.entity = entity;
      this.linkTarget = linkTarget;
    }

    @Override
    public Entity getEntity() {
      return entity;
    }

    @Override
    public @Nullable Object getRef(int term) {
      ComponentStorage component = filter.components[term];
      Entity holder = findHolder(term);
      return holder == null ? null : component.definition.createRef(getStore(component), holder);
    }

    @Override
    public @Nullable Record getCopy(int term) {
      ComponentStorage component = filter.components[term];
      Entity holder = findHolder(term);
      return holder == null
          ? null
          : component.read(getStore(component).locate(storage.entities.toId(holder)));
    }

    private Store getStore(ComponentStorage component) {
      ComponentStore store = stores.getStore(component.definition);
      return component.isMultiple() && linkTarget != null
          ? store.createLinkStore(linkTarget)
          : store;
    }

    /** Returns the entity that has the term's value, or null if an optional term is absent. */
    private @Nullable Entity findHolder(int term) {
      boolean isOptional = filter.hasMode(term, Terms.Mode.MAYBE);
      ComponentStorage join = filter.joins[term];
      Entity holder = entity;
      if (join != null) {
        long location = findValue(join, entity);
        holder =
            location == EntityRecord.ABSENT
                ? null
                : storage.entities.findEntity(join.readId(location, filter.getJoinColumn(term)));
      }
      if (holder == null && !isOptional) {
        throw new IllegalStateException(
            entity
                + " no longer has "
                + (filter.hasMode(term, Terms.Mode.PARENT) ? "a parent" : "a target of " + join)
                + " to read.");
      }
      return holder != null
              && isOptional
              && findValue(filter.components[term], holder) == EntityRecord.ABSENT
          ? null
          : holder;
    }

    private long findValue(ComponentStorage component, Entity holder) {
      long id = storage.entities.toId(holder);
      if (!component.isMultiple()) {
        return reader.find(component, id);
      }
      reader.requireReadable(component, id, "read");
      return reader.findLinkValue(component, id, storage.entities.toId(linkTarget));
    }
  }
}
