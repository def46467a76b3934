package dev.colonnade.ecs.inspector.field;

import dev.colonnade.ecs.ComponentField;
import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.inspector.access.EntityIds;
import dev.colonnade.ecs.inspector.access.RuntimeAccess;
import dev.colonnade.ecs.inspector.access.StoredValue;
import dev.colonnade.ecs.inspector.http.HttpException;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Enforces the {@code showInEditor} opt-in. Every read or write of a field starts here. */
public final class ShownFields {
  private static final Set<String> LABEL_NAMES = Set.of("name", "label");
  private static final int MAX_LABEL_LENGTH = 80;
  private static final Comparator<ComponentType<?, ?>> BY_NAME =
      Comparator.<ComponentType<?, ?>, String>comparing(ComponentType::key)
          .thenComparing(component -> component.type().getName());

  private ShownFields() {}

  /** Returns the component's fields, or an empty list if it has not opted in. */
  public static List<ComponentField> listFields(ComponentType<?, ?> component) {
    return component.showInEditor() ? component.fields() : List.of();
  }

  public static List<ComponentType<?, ?>> sortByName(Collection<ComponentType<?, ?>> components) {
    return components.stream().sorted(BY_NAME).toList();
  }

  private static ComponentType<?, ?> requireComponent(Entity entity, String className) {
    for (ComponentType<?, ?> component : entity.components()) {
      if (component.type().getName().equals(className)) {
        return component;
      }
    }
    throw new HttpException(
        HttpException.NOT_FOUND,
        "Entity " + EntityIds.formatId(entity.id()) + " has no " + className + ".");
  }

  /**
   * Returns the entity's component with this class name, or its link to {@code linkTarget} if that
   * is not null. Throws a 404 if it is absent, and a 403 for a link of a hidden relation.
   */
  public static StoredValue requireValue(
      Entity entity, String className, @Nullable Entity linkTarget) {
    ComponentType<?, ?> component = requireComponent(entity, className);
    StoredValue value = new StoredValue(entity, component, linkTarget);
    if (linkTarget != null) {
      requireShown(component);
      if (!RuntimeAccess.isMultiple(component)) {
        throw HttpException.createBadRequest(
            component.key() + " is not a multiple relation. Omit \"target\".");
      }
      if (!value.isPresent()) {
        throw new HttpException(
            HttpException.NOT_FOUND,
            "Entity %s has no %s link to %s."
                .formatted(
                    EntityIds.formatId(entity.id()),
                    component.key(),
                    EntityIds.formatId(linkTarget.id())));
      }
    }
    return value;
  }

  /** Throws unless the fields of {@code value} are shown, and belong to exactly one record. */
  public static void requireFieldAccess(StoredValue value) {
    requireShown(value.component());
    if (value.linkTarget() == null && RuntimeAccess.isMultiple(value.component())) {
      throw HttpException.createBadRequest(
          value.component().key() + " is a multiple relation. Select a link with \"target\".");
    }
  }

  public static void requireShown(ComponentType<?, ?> component) {
    if (!component.showInEditor()) {
      throw new HttpException(
          HttpException.FORBIDDEN,
          component.key()
              + " is hidden. Declare it with showInEditor = true to access its fields.");
    }
  }

  /** Returns the first shown string whose field or component is called name or label, or "". */
  public static String findLabel(Entity entity) {
    for (ComponentType<?, ?> component : sortByName(entity.components())) {
      for (ComponentField field : listFields(component)) {
        if ((LABEL_NAMES.contains(component.key()) || LABEL_NAMES.contains(field.name()))
            && !RuntimeAccess.isMultiple(component)
            && field.get(entity) instanceof String label) {
          return ValueFormatter.truncate(label, MAX_LABEL_LENGTH);
        }
      }
    }
    return "";
  }
}
