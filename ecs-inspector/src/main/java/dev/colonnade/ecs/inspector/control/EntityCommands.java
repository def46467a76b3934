package dev.colonnade.ecs.inspector.control;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.ComponentField;
import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.inspector.access.RuntimeAccess;
import dev.colonnade.ecs.inspector.access.StoredValue;
import dev.colonnade.ecs.inspector.field.FieldEditor;
import dev.colonnade.ecs.inspector.field.FieldValue;
import dev.colonnade.ecs.inspector.field.RecordForm;
import dev.colonnade.ecs.inspector.field.ShownFields;
import dev.colonnade.ecs.inspector.http.HttpException;
import dev.colonnade.ecs.spi.ComponentDefinition;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The changes that the page can make to entities. World's thread only. */
public final class EntityCommands {
  private final RuntimeAccess runtime;
  private final World world;

  public EntityCommands(RuntimeAccess runtime) {
    this.runtime = runtime;
    world = runtime.getWorld();
  }

  /**
   * Whether the page offers to add it. The built-in components have controls of their own, and a
   * relation needs its target, which is a field.
   */
  public static boolean isAddable(ComponentType<?, ?> component) {
    return !RuntimeAccess.isBuiltIn(component)
        && (component.showInEditor() || !RuntimeAccess.isRelation(component));
  }

  /** Returns the form for a new link of a relation. */
  public RecordForm createLinkForm(String className) {
    ComponentType<?, ?> relation = requireAddable(className);
    ShownFields.requireShown(relation);
    return new RecordForm(((ComponentDefinition<?, ?>) relation).createValueType(), Map.of());
  }

  /** Adds a component with its defaults, or a new link with the fields in {@code linkTexts}. */
  public void addComponent(
      Entity entity, String className, Map<String, @Nullable String> linkTexts) {
    ComponentType<?, ?> component = requireAddable(className);
    if (!RuntimeAccess.isRelation(component)) {
      entity.add(component.type());
      return;
    }
    Record link = createLinkForm(className).constructRecord(linkTexts, world);
    if (RuntimeAccess.isMultiple(component)) {
      requireAbsent(StoredValue.identifyLink(entity, component, link));
    }
    entity.set(link);
  }

  private ComponentType<?, ?> requireAddable(String className) {
    return runtime.getRegisteredComponents().stream()
        .filter(component -> component.type().getName().equals(className) && isAddable(component))
        .findFirst()
        .orElseThrow(() ->
            new HttpException(
                HttpException.NOT_FOUND, "The world has no addable component " + className + "."));
  }

  /** A null or blank {@code parentText} makes the entity a root. */
  public FieldValue setParent(Entity entity, @Nullable String parentText) {
    Entity parent = (Entity) FieldEditor.ENTITY.parseValue(parentText, Entity.class, world);
    if (parent == null) {
      entity.remove(ChildOf.class);
    } else {
      entity.set(new ChildOf(parent));
    }
    return FieldValue.describeValue("parent", Entity.class, parent);
  }

  /**
   * Writes as a ref does, except that a relation's target or an indexed field is written with
   * {@code entity.set}. Returns the field as it is stored.
   */
  public FieldValue setField(StoredValue value, String fieldName, @Nullable String text) {
    ShownFields.requireFieldAccess(value);
    List<ComponentField> fields = ShownFields.listFields(value.component());
    int fieldIndex = fields.stream().map(ComponentField::name).toList().indexOf(fieldName);
    if (fieldIndex < 0) {
      throw HttpException.createBadRequest(
          value.component().key() + " has no field " + fieldName + ".");
    }
    ComponentField field = fields.get(fieldIndex);
    Object fieldValue =
        FieldEditor.selectEditor(field.type(), value.readField(fieldIndex))
            .parseValue(text, field.type(), world);
    Record record = value.constructWithField(fieldIndex, fieldValue);
    StoredValue destination =
        value.linkTarget() == null
            ? value
            : StoredValue.identifyLink(value.entity(), value.component(), record);
    if (!destination.equals(value)) {
      moveLink(value, destination, record);
    } else if (value.hasDifferentKey(record)) {
      value.entity().set(record);
    } else {
      value.overwriteInPlace(record);
    }
    // A callback of entity.set may have removed the value.
    return FieldValue.describeField(
        field, destination.isPresent() ? destination.readField(fieldIndex) : fieldValue);
  }

  /** Adds the new link first, so that the old one remains if the runtime rejects the target. */
  private static void moveLink(StoredValue link, StoredValue destination, Record record) {
    requireAbsent(destination);
    link.entity().set(record);
    link.removeFromEntity();
  }

  /** {@code entity.set} would overwrite the fields of an existing link to the same target. */
  private static void requireAbsent(StoredValue link) {
    if (link.linkTarget() != null && link.isPresent()) {
      throw new HttpException(
          HttpException.CONFLICT,
          "The entity already has a "
              + link.component().key()
              + " link to that target. Edit or remove that link.");
    }
  }
}
