package dev.colonnade.ecs.scene;

import static dev.colonnade.ecs.scene.Fixtures.createWorld;
import static dev.colonnade.ecs.scene.Fixtures.formatScene;
import static dev.colonnade.ecs.scene.Fixtures.loadFromString;
import static dev.colonnade.ecs.scene.Fixtures.readSample;
import static dev.colonnade.ecs.scene.Fixtures.saveToString;
import static dev.colonnade.ecs.scene.Fixtures.toStream;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.colonnade.ecs.Disabled;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.Fixtures.Bag;
import dev.colonnade.ecs.scene.Fixtures.Budget;
import dev.colonnade.ecs.scene.Fixtures.Follows;
import dev.colonnade.ecs.scene.Fixtures.Health;
import dev.colonnade.ecs.scene.Fixtures.Item;
import dev.colonnade.ecs.scene.Fixtures.Likes;
import dev.colonnade.ecs.scene.Fixtures.Mood;
import dev.colonnade.ecs.scene.Fixtures.Name;
import dev.colonnade.ecs.scene.Fixtures.Position;
import dev.colonnade.ecs.scene.Fixtures.Rules;
import dev.colonnade.ecs.scene.Fixtures.Shape;
import dev.colonnade.ecs.scene.Fixtures.Temper;
import dev.colonnade.ecs.scene.Fixtures.Vec;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LoadTest {
  private final World world = createWorld();

  private Entity loadEntity(String components) {
    return loadFromString(world, formatScene("{'components': {" + components + "}}")).get(0);
  }

  @Test
  void aHandWrittenLevelLoadsInFileOrder() {
    List<Entity> loaded = loadFromString(world, readSample("by-hand.json"));
    Entity hero = loaded.get(1);
    assertThat(hero.children()).containsExactly(loaded.get(0));
    assertThat(hero.get(Position.class)).isEqualTo(new Position(1, 2.5f));
    assertThat(hero.get(Health.class)).isEqualTo(new Health(70));
    assertThat(loaded.get(2).sources(Follows.class)).containsExactly(hero);
    assertThat(loaded.get(2).has(Disabled.class)).isTrue();
    assertThat(loaded.get(3).get(Mood.class).past()).containsExactly(Temper.CALM);
    assertThat(world.resource(Rules.class)).isEqualTo(new Rules(70, loaded.get(2)));
  }

  @Test
  void encodingAndWhitespaceVariantsLoadIdentically() {
    String clean = readSample("by-hand.json");
    loadFromString(world, clean);
    for (byte[] variant :
        List.of(
            ("\ufeff" + clean).getBytes(UTF_8),
            clean.replace("\n", "\r\n").getBytes(UTF_8),
            clean.replace("\n", "\r").replace("  ", "\t").getBytes(UTF_8),
            ("\ufeff" + clean).getBytes(StandardCharsets.UTF_16LE),
            clean
                .replace("70", "7.0e1")
                .replace("\"version\": 1", "\"version\": 1.0")
                .getBytes(UTF_8),
            clean.replace("\"x\": 1, \"y\": 2.5", "\"y\": 2.5, \"x\": 1.0").getBytes(UTF_8))) {
      World other = createWorld();
      Scenes.load(other, new ByteArrayInputStream(variant));
      assertThat(saveToString(other)).isEqualTo(saveToString(world));
    }
  }

  @Test
  void alternativeNumberNotationsKeepTheirValue() {
    assertThat(loadEntity("'position': {'x': -0, 'y': -Infinity}").get(Position.class))
        .isEqualTo(new Position(-0f, Float.NEGATIVE_INFINITY));
    List<Entity> loaded =
        loadFromString(
            world,
            formatScene(
                "{'id': 7}", "{'parent': '7'}", "{'parent': 7.0}", "{'id': '07', 'parent': null}"));
    assertThat(loaded.get(0).children()).containsExactly(loaded.get(1), loaded.get(2));
  }

  @Test
  void missingFieldsTakeTheNearestDefaults() {
    Entity entity =
        loadEntity(
            "'shape': {'scale': {'x': 3}}, 'name': {}, 'bag': {'items': [{'count': 4}], 'signs': [[{'y': 1}, 'a']]}");
    assertThat(entity.get(Shape.class).scale()).isEqualTo(new Vec(3, 1));
    assertThat(entity.get(Name.class).text()).isEmpty();
    assertThat(entity.get(Bag.class).items()).containsExactly(new Item("junk", 4, null));
    assertThat(entity.get(Bag.class).signs()).containsOnlyKeys(new Vec(0, 1));
  }

  @Test
  void sourcesThatAreNotListedComeLast() {
    String sourceComponents = "'components': {'likes': {'other': 0}}}";
    List<Entity> loaded =
        loadFromString(
            world,
            formatScene(
                "{'id': 0, 'sources': {'likes': [2]}}",
                "{" + sourceComponents,
                "{'id': 2, " + sourceComponents));
    assertThat(loaded.get(0).sources(Likes.class)).containsExactly(loaded.get(2), loaded.get(1));
  }

  @Test
  void aliasesReadOldNames() {
    assertThat(loadEntity("'label': {'caption': 'old'}").get(Name.class))
        .isEqualTo(new Name("old"));
  }

  @Test
  void serialKeyOverrideAppliesToLoadAndSave() {
    world.serialKey(Position.class, "game:place");
    assertThat(loadEntity("'game:place': {'x': 2}").get(Position.class).x()).isEqualTo(2);
    assertThat(saveToString(world)).contains("\"game:place\"").doesNotContain("position");
  }

  @Test
  void requirementsAndResourcesTakeDefaultsFromTheFilesResources() {
    world.setResource(new Rules(10, null));
    String text =
        """
        {"entities": [{"components": {"monster": {}}}],
         "resources": {"budget": {}, "rules": {"startHealth": 50}}, "version": 1}
        """;
    assertThat(loadFromString(world, text).get(0).get(Health.class)).isEqualTo(new Health(50));
    assertThat(world.resource(Budget.class)).isEqualTo(new Budget(5));
  }

  @Test
  void lenientLoadReportsEveryDroppedName() {
    List<SceneProblem> dropped = new ArrayList<>();
    String text =
        formatScene(
            "{'components': {'wings': {'span': [1]}, 'position': {'z': {}, 'x': 1}}, 'id': 'a'}",
            "{'components': {'mood': {'now': 'SAD', 'past': ['SAD', 'ANGRY'], 'slots': ['SAD', 'CALM'],"
                + " 'next': {'SAD': 'CALM', 'CALM': 'SAD', 'ANGRY': 'CALM'}}}}");

    List<Entity> loaded = Scenes.loadLenient(world, toStream(text), dropped::add);

    assertThat(dropped)
        .extracting(item -> item.line() + " " + item.entity() + " " + item.field())
        .containsExactly(
            "2 a wings",
            "2 a position.z",
            "3 #2 mood.now",
            "3 #2 mood.past[0]",
            "3 #2 mood.slots[0]",
            "3 #2 mood.next.SAD",
            "3 #2 mood.next.CALM");
    assertThat(loaded.get(0).get(Position.class)).isEqualTo(new Position(1, 0));
    Mood mood = loaded.get(1).get(Mood.class);
    assertThat(mood.now()).isEqualTo(Temper.CALM);
    assertThat(mood.past()).containsExactly(Temper.ANGRY);
    assertThat(mood.slots()).containsExactly(null, Temper.CALM);
    assertThat(mood.next()).containsExactly(entry(Temper.ANGRY, Temper.CALM));
  }

  @Test
  void throwingFromTheDroppedConsumerAbortsTheLoad() {
    Entity existing = world.spawn();
    InputStream in = toStream(readSample("by-hand.json").replace("frozen", "thawed"));
    assertThatThrownBy(() ->
            Scenes.replaceLenient(
                world,
                in,
                problem -> {
                  throw new IllegalStateException(problem.field());
                }))
        .hasMessage("thawed");
    assertThat(existing.isAlive()).isTrue();
    assertThat(world.count()).isEqualTo(1);
    assertThat(world.findResource(Rules.class)).isNull();
  }

  @Test
  void saveAndLoadThrowInsideAScope() {
    assertThatThrownBy(() -> world.defer(() -> saveToString(world)))
        .hasMessageContaining("world.later");
    assertThatThrownBy(() -> world.defer(() -> loadFromString(world, formatScene())))
        .hasMessageContaining("world.later");
  }
}
