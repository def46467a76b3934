package dev.colonnade.ecs.scene.load;

import dev.colonnade.ecs.AddCause;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.identity.LoadedEntityIndex;
import dev.colonnade.ecs.scene.json.ContentException;
import dev.colonnade.ecs.scene.json.RecordingInputStream;
import dev.colonnade.ecs.scene.json.SceneFormat;
import dev.colonnade.ecs.scene.json.SourceLocation;
import dev.colonnade.ecs.scene.json.Transcript;
import dev.colonnade.ecs.scene.migration.Migrations;
import dev.colonnade.ecs.scene.prefab.PrefabLibrary;
import dev.colonnade.ecs.scene.prefab.PrefabResolver;
import dev.colonnade.ecs.scene.prefab.PrefabValidator;
import dev.colonnade.ecs.scene.value.SavedState;
import dev.colonnade.ecs.scene.value.SavedTypeRegistry;
import dev.colonnade.ecs.spi.Backend;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.spi.SpawnGroup;
import dev.colonnade.ecs.spi.StateDefinition;
import java.io.BufferedInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.exc.JacksonIOException;

/** One load operation: parses the whole file, validates it, and only then spawns. */
public final class SceneLoader {
  /** Whether the world's existing entities are kept. */
  public enum Mode {
    ADD,
    REPLACE
  }

  private final World world;
  private final Mode mode;
  private final @Nullable Consumer<ContentException> dropped;
  private final SavedTypeRegistry registry;
  private final ParsedScene scene;

  /** The value that the load gives each state, or null to remove it. */
  private final Map<StateDefinition<?>, @Nullable Object> states = new LinkedHashMap<>();

  private final ResourceTransaction resources;
  private boolean committed;

  /** The load is lenient if {@code dropped} is not null. */
  public SceneLoader(World world, Mode mode, @Nullable Consumer<ContentException> dropped) {
    Backend.of(world).requireIdle("load a scene");
    this.world = world;
    this.mode = mode;
    scene = new ParsedScene(PrefabLibrary.of(world).getPrefabs());
    resources = new ResourceTransaction(world);
    this.dropped = dropped;
    registry = new SavedTypeRegistry(world);
  }

  /** Rejects a file of {@code byteCount} bytes that exceeds the limit, before it is read. */
  public void checkSize(long byteCount) {
    if (byteCount > SceneFormat.MAX_BYTES) {
      throw new SourceLocation(0, null).createError(SceneFormat.SIZE_LIMIT_MESSAGE);
    }
  }

  public List<Entity> load(InputStream stream) throws IOException {
    try (SpawnGroup group = Backend.of(world).openSpawnGroup(AddCause.LOADED)) {
      List<ParsedEntity> spawnOrder;
      try {
        spawnOrder = readScene(new BufferedInputStream(stream), group);
      } catch (JacksonIOException failure) {
        if (failure.getCause() instanceof CharConversionException) {
          throw new SourceLocation(1, null).createError("The file is not text. Save it as UTF-8.");
        }
        throw failure.getCause();
      }
      return spawnEntities(group, spawnOrder);
    } catch (ContentException error) {
      throw scene.attributeError(error, scene.currentNumber);
    }
  }

  /** Parses the file and resolves its prefabs. Returns the entities in spawn order. */
  private List<ParsedEntity> readScene(BufferedInputStream stream, SpawnGroup group)
      throws IOException {
    Transcript migrated = Migrations.of(world).migrateScene(stream);
    RecordingInputStream source =
        new RecordingInputStream(migrated == null ? stream : migrated.openStream());
    try (SceneInput in =
        new SceneInput(
            SceneFormat.createParser(source),
            migrated == null ? IntUnaryOperator.identity() : migrated::getFileLine,
            scene,
            group::reserveEntity,
            dropped != null)) {
      new SceneReader(world, in, scene, registry).readDocument(source);
      PrefabResolver resolver = resolvePrefabs();
      scene.resources.replaceAll(in::resolveValue);
      parseStates(in);
      return new EntityExpander(scene, in, registry).expandEntities(resolver);
    }
  }

  private PrefabResolver resolvePrefabs() {
    scene.prefabs = PrefabLibrary.of(world).stageDefinitions(scene.prefabDefinitions);
    PrefabResolver resolver = new PrefabResolver(scene.prefabs);
    try (SpawnGroup placeholders = Backend.of(world).openSpawnGroup(AddCause.LOADED)) {
      new PrefabValidator(
              world,
              scene.prefabs,
              placeholders,
              dropped == null
                  ? null
                  : error -> scene.dropped.add(new ParsedScene.DroppedName(error, 0)))
          .validateComponents(
              resolver.resolvePrefabs(scene.prefabDefinitions), scene.prefabDefinitions.keySet());
    }
    return resolver;
  }

  private void parseStates(SceneInput in) {
    if (mode == Mode.REPLACE) {
      SavedState.listStates(world).forEach(state -> states.put(state.definition, null));
    }
    scene.states.forEach((state, transcript) -> {
      try (SceneInput valueInput = in.openValue(transcript)) {
        Object value = state.read(valueInput);
        if (value != null) {
          states.put(state.definition, value);
        }
      }
    });
  }

  private List<Entity> spawnEntities(SpawnGroup group, List<ParsedEntity> spawnOrder) {
    ReferenceValidator validator = new ReferenceValidator(scene);
    validator.checkIds();
    validator.checkParents();
    try {
      resources.setResources(scene.resources);
      for (ParsedEntity parsedEntity : scene.entities) {
        scene.currentNumber = parsedEntity.number;
        parsedEntity.applyDefaults(world);
      }
      validator.checkRelations((relation, source, target) ->
          group.moveLinkToEnd((ComponentDefinition<?, ?>) relation.definition, source, target));
      UniqueValidator.checkUniqueFields(scene, world, mode == Mode.ADD);
      List<Entity> entities = new ArrayList<>(spawnOrder.size());
      for (ParsedEntity parsedEntity : spawnOrder) {
        stageEntity(group, parsedEntity);
        if (parsedEntity.childName == null) {
          entities.add(parsedEntity.entity);
        }
      }
      reportDropped();
      commitGroup(group, spawnOrder);
      return Collections.unmodifiableList(entities);
    } finally {
      if (!committed) {
        resources.swapResources();
      }
    }
  }

  private void commitGroup(SpawnGroup group, List<ParsedEntity> spawnOrder) {
    scene.currentNumber = 0;
    try {
      group.commit(mode == Mode.REPLACE, () -> beginCommit(spawnOrder));
    } catch (RuntimeException failure) {
      if (committed) {
        throw failure;
      }
      throw new SourceLocation(0, null).createError("Checking unique fields and links", failure);
    }
  }

  /** Runs after the last validation, and before the spawns. */
  private void beginCommit(List<ParsedEntity> spawnOrder) {
    committed = true;
    PrefabLibrary.of(world).setPrefabs(scene.prefabs);

    LoadedEntityIndex loadedEntities = LoadedEntityIndex.of(world);
    spawnOrder.forEach(parsedEntity -> loadedEntities.add(parsedEntity.entity, parsedEntity.id));
    try {
      if (mode == Mode.REPLACE) {
        clearWorld();
      }
    } finally {
      states.forEach(Backend.of(world)::replaceState);
    }
  }

  private void clearWorld() {
    registry.getTypes().forEach(resources::removeUnlessReplaced);
    resources.swapResources();
    try {
      world.clear();
    } finally {
      resources.swapResources();
      if (scene.clock != null) {
        Backend.of(world).setClockState(scene.clock);
      }
    }
  }

  private void stageEntity(SpawnGroup group, ParsedEntity parsedEntity) {
    scene.currentNumber = parsedEntity.number;
    try {
      group.putComponents(parsedEntity.entity, parsedEntity.values);
    } catch (RuntimeException failure) {
      throw new SourceLocation(parsedEntity.line, null)
          .createError("Storing its components", failure);
    }
  }

  private void reportDropped() {
    if (dropped != null) {
      scene.dropped.forEach(
          name -> dropped.accept(scene.attributeError(name.error(), name.ownerNumber())));
    }
  }
}
