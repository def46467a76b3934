package dev.colonnade.ecs.scene;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.identity.IdMap;
import dev.colonnade.ecs.scene.identity.LoadedEntityIndex;
import dev.colonnade.ecs.scene.json.ContentException;
import dev.colonnade.ecs.scene.load.SceneLoader;
import dev.colonnade.ecs.scene.load.SceneLoader.Mode;
import dev.colonnade.ecs.scene.migration.Migrations;
import dev.colonnade.ecs.scene.prefab.PrefabLibrary;
import dev.colonnade.ecs.scene.prefab.PrefabSet;
import dev.colonnade.ecs.scene.save.AtomicFile;
import dev.colonnade.ecs.scene.save.SceneWriter;
import dev.colonnade.ecs.scene.schema.SceneSchema;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Saves the {@code @Saved} part of a world as JSON, and loads it.
 *
 * <p>Every call takes time in proportion to the scene. It throws {@link IllegalStateException}
 * inside a scope or if two types share a serial key, {@link SceneException} for content that cannot
 * be saved or loaded, and {@link UncheckedIOException} if the file or stream fails. Streams are
 * left open.
 */
public final class Scenes {
  private Scenes() {}

  /**
   * Replaces the file atomically, so a failure leaves the previous file intact. The file keeps its
   * permissions, and a symbolic link is followed.
   */
  public static void save(World world, Path file) {
    Objects.requireNonNull(world, "world");
    Objects.requireNonNull(file, "file");
    runOperation(
        "save " + file,
        () -> {
          AtomicFile.replace(file, new SceneWriter(world)::write);
          return true;
        });
  }

  /**
   * Writes the saved resources, each entity that has a saved component or was loaded from a scene,
   * and its ancestors. After an exception the stream holds an incomplete scene, which no load
   * accepts.
   */
  public static void save(World world, OutputStream out) {
    Objects.requireNonNull(world, "world");
    Objects.requireNonNull(out, "out");
    runOperation(
        "save the scene",
        () -> {
          new SceneWriter(world).write(out);
          return true;
        });
  }

  /**
   * Adds the file's entities, replaces the prefabs, resources and states that it holds, and returns
   * the entities in the file's order. An invalid file leaves the world unchanged. Callbacks run
   * once all the entities exist; if one throws, the loaded entities remain and the exception
   * reaches the caller.
   */
  public static List<Entity> load(World world, Path file) {
    return loadFile(world, file, Mode.ADD, null);
  }

  /** As {@link #load(World, Path)}. Reads the stream to its end. */
  public static List<Entity> load(World world, InputStream in) {
    return loadStream(world, in, Mode.ADD, null);
  }

  /**
   * As {@link #load(World, Path)}, but omits unknown components, resources, fields and enum
   * constants. Each is passed to {@code dropped} before anything is spawned; throwing from there
   * aborts the load.
   */
  public static List<Entity> loadLenient(World world, Path file, Consumer<SceneProblem> dropped) {
    return loadFile(world, file, Mode.ADD, Objects.requireNonNull(dropped, "dropped"));
  }

  /** As {@link #loadLenient(World, Path, Consumer)}. Reads the stream to its end. */
  public static List<Entity> loadLenient(
      World world, InputStream in, Consumer<SceneProblem> dropped) {
    return loadStream(world, in, Mode.ADD, Objects.requireNonNull(dropped, "dropped"));
  }

  /**
   * As {@link #load(World, Path)}, but {@linkplain World#clear clears} the world once the file has
   * passed every check. Remove callbacks see the old resources. A {@code @Saved} resource or state
   * that the file lacks is removed; other resources, and prefabs, stay. The clock and the interval
   * timers are restored if the file has them.
   */
  public static List<Entity> replace(World world, Path file) {
    return loadFile(world, file, Mode.REPLACE, null);
  }

  /** As {@link #replace(World, Path)}. Reads the stream to its end. */
  public static List<Entity> replace(World world, InputStream in) {
    return loadStream(world, in, Mode.REPLACE, null);
  }

  /**
   * As {@link #replace(World, Path)}, as lenient as {@link #loadLenient(World, Path, Consumer)}.
   */
  public static List<Entity> replaceLenient(
      World world, Path file, Consumer<SceneProblem> dropped) {
    return loadFile(world, file, Mode.REPLACE, Objects.requireNonNull(dropped, "dropped"));
  }

  /** As {@link #replaceLenient(World, Path, Consumer)}. Reads the stream to its end. */
  public static List<Entity> replaceLenient(
      World world, InputStream in, Consumer<SceneProblem> dropped) {
    return loadStream(world, in, Mode.REPLACE, Objects.requireNonNull(dropped, "dropped"));
  }

  /**
   * Returns the prefab that a loaded file defined under {@code name}. It is immutable, so get it
   * again after a reload.
   *
   * @throws IllegalArgumentException if there is none; the message suggests the nearest name
   */
  public static Prefab<String> getPrefab(World world, String name) {
    PrefabSet prefabs = PrefabLibrary.of(world).getPrefabs();
    Prefab<String> prefab = prefabs.findPrefab(Objects.requireNonNull(name, "name"));
    if (prefab == null) {
      throw new IllegalArgumentException(prefabs.describeUnknownName(name));
    }
    return prefab;
  }

  /**
   * Returns the living entity that was loaded with {@code id}, or null. Among several, it is the
   * one loaded last. The numeric id 7 is {@code "7"}.
   */
  public static @Nullable Entity findEntity(World world, String id) {
    return LoadedEntityIndex.of(world).findEntity(IdMap.parseId(Objects.requireNonNull(id, "id")));
  }

  /**
   * Registers the upgrade of files from data version {@code fromVersion} to the next. A load runs
   * the migrations from the file's data version upwards, on the scene as mutable maps and lists. A
   * save writes one more than the highest {@code fromVersion}.
   *
   * @throws IllegalArgumentException if {@code fromVersion} is negative or already has a migration
   */
  public static void addMigration(
      World world, int fromVersion, Consumer<Map<String, Object>> migration) {
    Migrations.of(world).addMigration(fromVersion, Objects.requireNonNull(migration, "migration"));
  }

  /** Writes a JSON Schema of the scenes that the world's registered types allow, atomically. */
  public static void writeSchema(World world, Path file) {
    Objects.requireNonNull(file, "file");
    runOperation(
        "write the schema " + file,
        () -> {
          AtomicFile.replace(file, new SceneSchema(world)::write);
          return true;
        });
  }

  private static List<Entity> loadFile(
      World world, Path file, Mode mode, @Nullable Consumer<SceneProblem> dropped) {
    Objects.requireNonNull(file, "file");
    SceneLoader loader = createLoader(world, mode, dropped);
    return runOperation(
        "load " + file,
        () -> {
          if (Files.isDirectory(file)) {
            throw new FileSystemException(file.toString(), null, "It is a directory, not a file");
          }
          try (InputStream in = Files.newInputStream(file)) {
            loader.checkSize(Files.size(file));
            return loader.load(in);
          }
        });
  }

  private static List<Entity> loadStream(
      World world, InputStream in, Mode mode, @Nullable Consumer<SceneProblem> dropped) {
    Objects.requireNonNull(in, "in");
    return runOperation("load the scene", () -> createLoader(world, mode, dropped).load(in));
  }

  private static SceneLoader createLoader(
      World world, Mode mode, @Nullable Consumer<SceneProblem> dropped) {
    Objects.requireNonNull(world, "world");
    return new SceneLoader(
        world, mode, dropped == null ? null : error -> dropped.accept(toProblem(error)));
  }

  /** Converts internal exceptions to the public ones, whose messages name {@code action}. */
  private static <T> T runOperation(String action, Operation<T> operation) {
    try {
      return operation.run();
    } catch (ContentException error) {
      throw new SceneException(action, toProblem(error), error.getCause());
    } catch (IOException failure) {
      throw new UncheckedIOException("Cannot " + action + ": " + describeFailure(failure), failure);
    }
  }

  private static String describeFailure(IOException failure) {
    return switch (failure) {
      case FileSystemException error when error.getReason() != null -> error.getReason() + ".";
      case NoSuchFileException _ -> "The file does not exist.";
      case AccessDeniedException error -> "Access to " + error.getFile() + " is denied.";
      default -> failure.toString();
    };
  }

  private static SceneProblem toProblem(ContentException error) {
    return new SceneProblem(error.line, error.entity, error.field, error.reason);
  }

  private interface Operation<T> {
    T run() throws IOException;
  }
}
