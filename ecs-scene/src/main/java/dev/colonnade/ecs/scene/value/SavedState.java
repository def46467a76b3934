package dev.colonnade.ecs.scene.value;

import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.json.JsonInput;
import dev.colonnade.ecs.scene.json.JsonOutput;
import dev.colonnade.ecs.scene.json.MessageFormatter;
import dev.colonnade.ecs.spi.Backend;
import dev.colonnade.ecs.spi.StateDefinition;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@code @Saved @State} interface, under its serial key. */
public final class SavedState {
  public final String key;
  public final StateDefinition<?> definition;
  private final SealedSerializer serializer;

  private SavedState(String key, StateDefinition<?> definition) {
    this.key = key;
    this.definition = definition;
    serializer = new SealedSerializer(definition.getValueType());
  }

  /** Returns the saved states of {@code world}, sorted by key. Throws if two share a key. */
  public static List<SavedState> listStates(World world) {
    Map<String, SavedState> byKey = new TreeMap<>();
    for (StateDefinition<?> definition : Backend.of(world).getStateDefinitions()) {
      String key = definition.getSerialKey();
      SavedState other = key == null ? null : byKey.put(key, new SavedState(key, definition));
      if (other != null) {
        throw new IllegalStateException(
            other.definition.getType().getName()
                + " and "
                + definition.getType().getName()
                + " are both saved under the key \""
                + key
                + "\". Give one another key in its @Saved.");
      }
    }
    return List.copyOf(byKey.values());
  }

  /** Returns the state that {@code key} names, or null if a lenient load drops the key. */
  public static @Nullable SavedState findState(JsonInput in, String key, List<SavedState> states) {
    Optional<SavedState> match =
        Stream.concat(
                states.stream().filter(state -> state.key.equals(key)),
                states.stream().filter(state -> state.definition.getAliases().contains(key)))
            .findFirst();
    if (match.isEmpty()) {
      in.handleUnknownName(
          "No saved state has the key " + MessageFormatter.quote(key),
          () ->
              MessageFormatter.suggestName(
                  key,
                  states.stream().map(state -> state.key).toList(),
                  "Check that the interface is @Saved, and import its module or call world.register first."));
    }
    return match.orElse(null);
  }

  public void write(JsonOutput out, Object value) {
    serializer.write(out, value);
  }

  /** Returns null for a JSON null, or if a lenient load drops the record. */
  public @Nullable Object read(JsonInput in) {
    Object value = ValueSerializer.readElement(serializer, in, false);
    return value == ValueSerializer.DROPPED ? null : value;
  }
}
