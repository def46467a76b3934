package dev.colonnade.ecs.scene.save;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.json.ContentException;
import dev.colonnade.ecs.scene.json.JsonOutput;
import dev.colonnade.ecs.scene.json.SaveContext;
import dev.colonnade.ecs.scene.json.SceneFormat;
import dev.colonnade.ecs.scene.json.SourceLocation;
import dev.colonnade.ecs.scene.migration.Migrations;
import dev.colonnade.ecs.scene.value.ClockSerializer;
import dev.colonnade.ecs.scene.value.SavedState;
import dev.colonnade.ecs.scene.value.SavedType;
import dev.colonnade.ecs.scene.value.SavedTypeRegistry;
import dev.colonnade.ecs.spi.Backend;
import dev.colonnade.ecs.spi.Definitions;
import dev.colonnade.ecs.spi.RecordDefinition;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.exc.JacksonIOException;

/** One save operation. */
public final class SceneWriter {
  private final World world;
  private final Map<Class<?>, SavedType> types = new LinkedHashMap<>();
  private final List<SavedState> states;
  private final SavedEntityIndex savedEntities;
  private final SourceOrders sourceOrders;
  private final ReadBackVerifier verifier;

  /** The id of the entity being written, or zero. */
  private long currentEntityId;

  public SceneWriter(World world) {
    Backend.of(world).requireIdle("save a scene");
    this.world = world;
    new SavedTypeRegistry(world)
        .getTypes()
        .forEach(type -> types.put(type.definition.type(), type));
    List<SavedTable> tables = SavedTable.listTables(world, types);
    savedEntities = new SavedEntityIndex(world, tables);
    sourceOrders = new SourceOrders(world, savedEntities, tables);
    verifier = new ReadBackVerifier(savedEntities);
    states = SavedState.listStates(world);
  }

  public void write(OutputStream stream) throws IOException {
    try (JsonOutput out = new JsonOutput(stream, new SaveContext(savedEntities::getFileId))) {
      try {
        writeScene(out);
      } catch (JacksonIOException failure) {
        throw failure;
      } catch (RuntimeException failure) {
        throw out.getLocation().createError("Reading the value", failure);
      }
    } catch (JacksonIOException failure) {
      throw failure.getCause();
    } catch (ContentException error) {
      String entity =
          currentEntityId == 0 ? null : String.valueOf(savedEntities.getFileId(currentEntityId));
      throw error.withEntity(entity);
    }
  }

  private void writeScene(JsonOutput out) {
    out.startObject(true);
    out.generator.writeNumberProperty(SceneFormat.VERSION, SceneFormat.CURRENT_VERSION);
    out.generator.writeNumberProperty(
        SceneFormat.DATA_VERSION, Migrations.of(world).getDataVersion());
    out.generator.writeName(SceneFormat.TIME);
    ClockSerializer.write(out, Backend.of(world).getClockState());
    writeStates(out);
    out.generator.writeName(SceneFormat.RESOURCES);
    writeResources(out);
    out.generator.writeName(SceneFormat.ENTITIES);
    out.startArray(true);
    for (int index : savedEntities.order) {
      currentEntityId = savedEntities.getEntityId(index);
      writeEntity(out, savedEntities.getTable(index), savedEntities.getRow(index));
    }
    currentEntityId = 0;
    out.generator.writeEndArray();
    out.generator.writeEndObject();
    out.generator.writeRaw('\n');
  }

  private void writeStates(JsonOutput out) {
    if (states.isEmpty()) {
      return;
    }
    out.generator.writeName(SceneFormat.STATES);
    out.startObject(true);
    for (SavedState state : states) {
      Object value = world.state(state.definition.getType());
      if (value != null) {
        out.generator.writeName(state.key);
        state.write(out, value);
        if (out.saveContext.getAndClearLossy()) {
          verifier.verifyValue(state.key, buffer -> state.write(buffer, value), state::read);
        }
      }
    }
    out.generator.writeEndObject();
  }

  private void writeResources(JsonOutput out) {
    Map<Class<?>, Object> resources = Backend.of(world).getResources();
    resources.forEach(this::requireOwnClass);
    out.startObject(true);
    for (SavedType type : types.values()) {
      Object value = resources.get(type.definition.type());
      if (value != null) {
        out.generator.writeName(type.encodedKey);
        writeValue(out, type, value);
      }
    }
    out.generator.writeEndObject();
  }

  private void writeValue(JsonOutput out, SavedType type, Object value) {
    type.write(out, value);
    if (out.saveContext.getAndClearLossy()) {
      verifier.verifyValue(
          type.key,
          buffer -> type.write(buffer, value),
          in -> type.checkConstructible(type.read(in), value, world));
    }
  }

  /** A file names no class, so a load could not set the resource under its supertype again. */
  private void requireOwnClass(Class<?> resourceType, Object value) {
    if (value instanceof Record
        && resourceType != value.getClass()
        && Definitions.find(value.getClass()) instanceof RecordDefinition<?> definition
        && definition.serialKey() != null
        && !value.equals(world.findResource(value.getClass()))) {
      throw new SourceLocation(0, definition.serialKey())
          .createError(
              definition
                  + " is @Saved, but is the resource of "
                  + resourceType.getSimpleName()
                  + ". Set it under its own class, with world.setResource(value).");
    }
  }

  private void writeEntity(JsonOutput out, SavedTable table, int row) {
    JsonGenerator generator = out.generator;
    out.startObject(false);
    generator.writeName(SceneFormat.ENCODED_ID);
    out.writeId(savedEntities.getFileId(currentEntityId));
    if (table.getParentId(row) != 0) {
      generator.writeName(SceneFormat.ENCODED_PARENT);
      out.writeId(savedEntities.getFileId(table.getParentId(row)));
    }
    if (table.disabled) {
      generator.writeBooleanProperty(SceneFormat.DISABLED, true);
    }
    sourceOrders.write(out, currentEntityId);
    generator.writeName(SceneFormat.ENCODED_COMPONENTS);
    out.startObject(true);
    for (SavedTable.SavedComponent component : table.components) {
      SavedType type = component.type();
      if (type.link != null) {
        writeLinks(out, type, table.readLinks(component, row));
        continue;
      }
      Record value = table.readValue(component, row);
      if (value != null) {
        out.generator.writeName(type.encodedKey);
        writeValue(out, type, value);
      }
    }
    generator.writeEndObject();
    generator.writeEndObject();
  }

  /** Omits each link whose target is not saved, and the key if no link remains. */
  private void writeLinks(JsonOutput out, SavedType type, List<? extends Record> links) {
    List<? extends Record> saved =
        links.stream()
            .filter(link -> savedEntities.getFileId(type.getTarget(link)) != null)
            .toList();
    if (saved.isEmpty()) {
      return;
    }
    out.generator.writeName(type.encodedKey);
    if (type.isMultiple()) {
      out.startArray(true);
      saved.forEach(link -> writeValue(out, type, link));
      out.generator.writeEndArray();
    } else {
      writeValue(out, type, saved.getFirst());
    }
  }
}
