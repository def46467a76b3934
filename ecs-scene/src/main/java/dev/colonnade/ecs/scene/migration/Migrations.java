package dev.colonnade.ecs.scene.migration;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.json.JsonInput;
import dev.colonnade.ecs.scene.json.NumberReader;
import dev.colonnade.ecs.scene.json.RecordingInputStream;
import dev.colonnade.ecs.scene.json.SceneFormat;
import dev.colonnade.ecs.scene.json.SourceLocation;
import dev.colonnade.ecs.scene.json.SyntaxErrorTranslator;
import dev.colonnade.ecs.scene.json.Transcript;
import dev.colonnade.ecs.spi.Backend;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;

/** The migrations of one world, by the data version that each upgrades. */
public final class Migrations {
  private final NavigableMap<Integer, Consumer<Map<String, Object>>> byVersion = new TreeMap<>();

  private Migrations() {}

  public static Migrations of(World world) {
    return Backend.of(world).getAttachment(Migrations.class, Migrations::new);
  }

  public void addMigration(int fromVersion, Consumer<Map<String, Object>> migration) {
    if (fromVersion < 0 || fromVersion == Integer.MAX_VALUE) {
      throw new IllegalArgumentException(
          "fromVersion must be from 0 to "
              + (Integer.MAX_VALUE - 1)
              + ", but is "
              + fromVersion
              + ".");
    } else if (byVersion.putIfAbsent(fromVersion, migration) != null) {
      throw new IllegalArgumentException(
          "The world already has a migration with fromVersion "
              + fromVersion
              + ". Merge the two, or use fromVersion "
              + getDataVersion()
              + ".");
    }
  }

  /** The data version that a save writes. */
  public int getDataVersion() {
    return byVersion.isEmpty() ? 0 : byVersion.lastKey() + 1;
  }

  /**
   * Returns the migrated scene or, if it needs no migration, null with {@code stream} at its start.
   */
  public @Nullable Transcript migrateScene(BufferedInputStream stream) throws IOException {
    if (byVersion.isEmpty()) {
      return null;
    }
    stream.mark(Integer.MAX_VALUE);
    int fileVersion = parseStream(stream, this::findDataVersion);
    stream.reset();
    stream.mark(0);
    if (fileVersion >= getDataVersion()) {
      return null;
    }
    PlainDocument document = parseStream(stream, PlainDocument::new);
    // The scene's reader reports an unsupported format version, which no migration expects.
    if (!(document.root.get(SceneFormat.VERSION) instanceof Number version)
        || version.doubleValue() <= SceneFormat.CURRENT_VERSION) {
      byVersion
          .tailMap(fileVersion)
          .forEach((fromVersion, migration) -> {
            try {
              migration.accept(document.root);
            } catch (RuntimeException failure) {
              throw new SourceLocation(0, null)
                  .createError("The migration from data version " + fromVersion, failure);
            }
          });
    }
    return document.createTranscript();
  }

  /** Returns the current data version for a root that is no object, which the reader rejects. */
  private int findDataVersion(JsonInput in) {
    if (in.parser.nextToken() != JsonToken.START_OBJECT) {
      return getDataVersion();
    }
    for (String key; (key = in.parser.nextName()) != null; in.parser.skipChildren()) {
      in.parser.nextToken();
      if (key.equals(SceneFormat.DATA_VERSION)) {
        return (int) NumberReader.readInteger(in, 0, Integer.MAX_VALUE);
      }
    }
    return 0;
  }

  private static <T> T parseStream(InputStream stream, Function<JsonInput, T> reader) {
    RecordingInputStream source = new RecordingInputStream(stream);
    try (JsonInput in = new UntypedInput(SceneFormat.createParser(source))) {
      try {
        return reader.apply(in);
      } catch (StreamReadException | StreamConstraintsException failure) {
        throw SyntaxErrorTranslator.translateFailure(failure, in.parser, source);
      }
    }
  }

  /** Plain data has no declared types, so no name is resolved. */
  private static final class UntypedInput extends JsonInput {
    UntypedInput(JsonParser parser) {
      super(parser, IntUnaryOperator.identity());
    }

    @Override
    public Entity readEntity() {
      throw createMismatchError("plain data");
    }

    @Override
    public Prefab<String> readPrefab() {
      throw createMismatchError("plain data");
    }

    @Override
    public void handleUnknownName(String description, Supplier<String> advice) {
      throw createError(description);
    }
  }
}
