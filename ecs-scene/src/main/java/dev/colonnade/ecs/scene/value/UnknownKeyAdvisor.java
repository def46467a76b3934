package dev.colonnade.ecs.scene.value;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.json.MessageFormatter;
import dev.colonnade.ecs.scene.json.SceneFormat;
import dev.colonnade.ecs.scene.value.SavedTypeRegistry.Role;
import dev.colonnade.ecs.spi.Backend;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.spi.RecordDefinition;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Explains why a serial key in a file names no saved type. */
final class UnknownKeyAdvisor {
  private UnknownKeyAdvisor() {}

  /**
   * Returns the most likely cause and its fix, for a {@code key} that the file uses in {@code
   * role}.
   */
  static String explainKey(String key, Role role, List<SavedType> types, World world) {
    if (role == Role.COMPONENT
        && (key.equalsIgnoreCase("childOf")
            || SceneFormat.ENTITY_KEYS.stream().anyMatch(key::equalsIgnoreCase))) {
      String entityKey =
          key.equalsIgnoreCase("childOf") ? SceneFormat.PARENT : key.toLowerCase(Locale.ROOT);
      return "Write "
          + MessageFormatter.quote(entityKey)
          + " as a key of the entity, outside \"components\".";
    }
    for (SavedType type : types) {
      if (key.equalsIgnoreCase(type.key)
          || type.definition.getAliases().contains(key)
          || isNamed(type.definition, key)) {
        return role.accepts(type)
            ? MessageFormatter.formatSuggestion(type.key)
            : explainWrongRole(type, role);
      }
    }
    Optional<ComponentDefinition<?, ?>> unsaved =
        listComponents(world)
            .filter(component -> component.serialKey() == null && isNamed(component, key))
            .findFirst();
    if (unsaved.isPresent()) {
      return "The component "
          + unsaved.get()
          + " is not @Saved. Annotate the record, or remove it from the file.";
    }
    return MessageFormatter.suggestName(
        key,
        types.stream().filter(role::accepts).map(type -> type.key).toList(),
        "Check that the record is @Saved, and import its module or call world.register first."
            + " If it was renamed, give it an @Alias; if it was removed, use Scenes.loadLenient.");
  }

  private static String explainWrongRole(SavedType type, Role role) {
    return type.definition
        + (role == Role.RELATION
            ? " is not a @Relation, so it has no sources."
            : " is a resource, not a @Component. Move it to the scene's \"resources\".");
  }

  private static boolean isNamed(RecordDefinition<?> definition, String key) {
    return key.equalsIgnoreCase(definition.type().getSimpleName()) || key.equals(definition.key());
  }

  /** Returns the components that occur in a table, possibly with duplicates. */
  private static Stream<ComponentDefinition<?, ?>> listComponents(World world) {
    return Backend.of(world).getComponents().stream();
  }
}
