package dev.colonnade.ecs.scene.value;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.json.JsonInput;
import dev.colonnade.ecs.scene.json.MessageFormatter;
import dev.colonnade.ecs.spi.Backend;
import dev.colonnade.ecs.spi.ComponentDefinition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The saved types of a world, valid for one save or load. */
public final class SavedTypeRegistry {
  private final World world;
  private final List<SavedType> types = new ArrayList<>();
  private final Map<String, SavedType> byKey = new HashMap<>();

  public SavedTypeRegistry(World world) {
    this.world = world;
    new TreeMap<>(Backend.of(world).getSavedTypes())
        .forEach((key, definition) -> types.add(new SavedType(types.size(), key, definition)));
    types.forEach(type -> byKey.put(type.key, type));
  }

  /** Sorted by key. */
  public List<SavedType> getTypes() {
    return types;
  }

  /**
   * Returns the type that {@code key} names in the given {@code role}. A serial key takes
   * precedence over an alias. Returns null if a lenient load drops the key.
   */
  public @Nullable SavedType findType(JsonInput in, String key, Role role) {
    SavedType type = byKey.get(key);
    if (type == null) {
      type = findByAlias(in, key);
    }
    if (type != null && role.accepts(type)) {
      return type;
    }
    in.handleUnknownName(
        "No saved " + role.noun + " has the key " + MessageFormatter.quote(key),
        () -> UnknownKeyAdvisor.explainKey(key, role, types, world));
    return null;
  }

  private @Nullable SavedType findByAlias(JsonInput in, String alias) {
    List<SavedType> matches =
        types.stream().filter(type -> type.definition.getAliases().contains(alias)).toList();
    if (matches.size() > 1) {
      throw in.createError(
          "This is an alias of both "
              + matches.get(0).definition.type().getName()
              + " and "
              + matches.get(1).definition.type().getName()
              + ". Remove one @Alias.");
    }
    matches.forEach(type -> byKey.put(alias, type));
    return byKey.get(alias);
  }

  /** How the file uses a serial key. */
  public enum Role {
    COMPONENT("component"),
    RELATION("relation"),
    RESOURCE("resource");

    private final String noun;

    Role(String noun) {
      this.noun = noun;
    }

    boolean accepts(SavedType type) {
      return switch (this) {
        case COMPONENT -> type.definition instanceof ComponentDefinition<?, ?>;
        case RELATION -> type.link != null;
        case RESOURCE -> true;
      };
    }
  }
}
