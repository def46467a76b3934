package dev.colonnade.ecs.storage;

/** A view of the components of entities: as applied to the tables, or with queued commands too. */
public interface EntityState {
  int getTableId(int entity);

  /** Returns the location of the entity's value, or {@link EntityRecord#ABSENT}. */
  long locate(int entity, ComponentStorage component);

  /** Returns the location of a link's value, or {@link EntityRecord#ABSENT}. */
  long locateLink(int link, ComponentStorage relation);
}
