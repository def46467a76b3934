package dev.colonnade.ecs.command;

import dev.colonnade.ecs.storage.ComponentStorage;
import java.util.ArrayList;
import java.util.List;

/**
 * What one command does to the components of an entity.
 *
 * @param supplied the components that get a value which fires set callbacks
 */
record ComponentChange(
    Kind kind,
    List<ComponentStorage> added,
    List<ComponentStorage> removed,
    List<ComponentStorage> supplied) {

  enum Kind {
    /** Adds or removes components. */
    STRUCTURAL,
    /** Replaces the supplied component's value, after earlier commands have fired callbacks. */
    OVERWRITE,
    ADD_LINK,
    REMOVE_LINK,
    OVERWRITE_LINK,
    /** Only selects the callbacks for a despawn; it is never applied. */
    DESPAWN
  }

  /** Returns the change of a kind that concerns one component, or one link of it. */
  static ComponentChange of(Kind kind, ComponentStorage component) {
    List<ComponentStorage> one = List.of(component);
    List<ComponentStorage> none = List.of();
    return new ComponentChange(
        kind,
        kind == Kind.ADD_LINK ? one : none,
        kind == Kind.REMOVE_LINK ? one : none,
        kind == Kind.REMOVE_LINK ? none : one);
  }

  boolean isAboutLink() {
    return kind == Kind.ADD_LINK || kind == Kind.REMOVE_LINK || kind == Kind.OVERWRITE_LINK;
  }

  boolean isOverwrite() {
    return kind == Kind.OVERWRITE || kind == Kind.OVERWRITE_LINK;
  }

  /** Returns the components whose values wait in a staging table while the command is queued. */
  List<ComponentStorage> getStaged() {
    if (kind != Kind.STRUCTURAL) {
      return supplied;
    }
    List<ComponentStorage> staged = new ArrayList<>(added);
    staged.removeIf(ComponentStorage::isMultiple);
    return staged;
  }

  /** Returns the components whose presence or value, as calls on the entity see it, it decides. */
  List<ComponentStorage> getTouched() {
    if (isAboutLink()) {
      return List.of();
    }
    return isOverwrite() ? supplied : added.isEmpty() ? removed : added;
  }
}
