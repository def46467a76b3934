package dev.colonnade.ecs.scene;

import static dev.colonnade.ecs.scene.Fixtures.createWorld;
import static dev.colonnade.ecs.scene.Fixtures.loadFromString;
import static dev.colonnade.ecs.scene.Fixtures.readSample;
import static dev.colonnade.ecs.scene.Fixtures.saveAsVersionOne;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.Fixtures.Likes;
import dev.colonnade.ecs.scene.Fixtures.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.platform.commons.support.ReflectionSupport;

/** Every release must load saved-by-33087f5.json completely. Never edit that file. */
class ReleasedSceneTest {
  private final String releasedText = readSample("saved-by-33087f5.json");
  private final World expectedWorld = createWorld();
  private final List<Entity> expected = ReleasedWorld.populate(expectedWorld);

  @Test
  void loadsEveryValue() {
    World world = createWorld();
    List<Entity> loaded = loadFromString(world, releasedText);

    assertThat(loaded).hasSameSizeAs(expected);
    for (int index = 0; index < expected.size(); index++) {
      assertThat(describeComponents(loaded.get(index), loaded))
          .isEqualTo(describeComponents(expected.get(index), expected));
    }
    assertThat(world.resource(Rules.class)).isEqualTo(new Rules(80, loaded.get(3)));
    assertThat(loaded.get(0).sources(Likes.class)).containsExactly(loaded.get(3), loaded.get(2));
    assertThat(saveAsVersionOne(world)).isEqualTo(releasedText);
  }

  @Test
  void savesTheSameBytesAsTheRelease() {
    assertThat(saveAsVersionOne(expectedWorld)).isEqualTo(releasedText);
  }

  private static Object describeComponents(Entity entity, List<Entity> entities) {
    return entity.components().stream()
        .map(type -> normalize(entity.get(type.type()), entities))
        .collect(Collectors.toSet());
  }

  /** Converts a value to one that compares by content, with each entity replaced by its index. */
  private static Object normalize(Object value, List<Entity> entities) {
    return switch (value) {
      case null -> "<null>";
      case Entity entity -> "<entity " + entities.indexOf(entity) + ">";
      case int[] array -> Arrays.toString(array);
      case Object[] array -> normalize(Arrays.asList(array), entities);
      case List<?> list -> list.stream().map(element -> normalize(element, entities)).toList();
      case Map<?, ?> map ->
          map.entrySet().stream()
              .map(entry -> normalize(new Object[] {entry.getKey(), entry.getValue()}, entities))
              .collect(Collectors.toSet());
      case Record record -> List.of(record.getClass(), normalize(readFields(record), entities));
      default -> value;
    };
  }

  private static Object[] readFields(Record record) {
    return Arrays.stream(record.getClass().getRecordComponents())
        .map(field -> ReflectionSupport.invokeMethod(field.getAccessor(), record))
        .toArray();
  }
}
