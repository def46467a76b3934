package dev.colonnade.ecs.scene;

import static dev.colonnade.ecs.scene.Fixtures.loadFromString;
import static dev.colonnade.ecs.scene.Fixtures.readSample;
import static dev.colonnade.ecs.scene.Fixtures.saveToString;
import static dev.colonnade.ecs.scene.Fixtures.toStream;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.Units.Assorted;
import dev.colonnade.ecs.scene.Units.Brain;
import dev.colonnade.ecs.scene.Units.Chasing;
import dev.colonnade.ecs.scene.Units.Element;
import dev.colonnade.ecs.scene.Units.Fleeing;
import dev.colonnade.ecs.scene.Units.Idle;
import dev.colonnade.ecs.scene.Units.Life;
import dev.colonnade.ecs.scene.Units.Menu;
import dev.colonnade.ecs.scene.Units.Playing;
import dev.colonnade.ecs.scene.Units.Screen;
import dev.colonnade.ecs.scene.Units.Splits;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every release must load version-2.json and prefabs-2.json. Never edit those files. */
class VersionTwoTest {
  private final World world = Units.createWorld();
  private final List<Float> deltas = new ArrayList<>();

  VersionTwoTest() {
    world.system("regrow").every(1).run(() -> deltas.add(world.time().delta()));
    Scenes.addMigration(world, 0, _ -> {});
    loadFromString(world, readSample("prefabs-2.json"));
  }

  private void loadSample() {
    Scenes.replace(world, toStream(readSample("version-2.json")));
  }

  @Test
  void loadsThePrefabSample() {
    assertThat(Scenes.findEntity(world, "boss").get(Life.class)).isEqualTo(new Life(5, 150));
    assertThat(Scenes.findEntity(world, "boss").children()).hasSize(1);
  }

  @Test
  void loadsEveryValueAndSavesTheSameText() {
    loadSample();
    Entity hero = Scenes.findEntity(world, "hero");
    Entity ally = Scenes.findEntity(world, "1");
    Assorted value = hero.get(Assorted.class);
    assertThat(value.tags()).containsExactly("a", "b");
    assertThat(value.allies()).containsExactly(ally);
    assertThat(value.immunities()).isEqualTo(EnumSet.of(Element.ICE));
    assertThat(value.resistances()).isEqualTo(Map.of(Element.FIRE, 2));
    assertThat(value.plan()).containsExactly(new Chasing(ally, 3), new Fleeing(new Idle()));
    assertThat(value.ranks().first()).isEqualTo(1);
    assertThat(value.scores().lastKey()).isEqualTo("y");
    assertThat(value.visited()).containsExactly("z", "a");
    assertThat(value.leader()).contains(ally);
    assertThat(value.title()).isEmpty();
    assertThat(value.account()).isEqualTo(new UUID(1, 2));
    assertThat(value.cooldown()).isEqualTo(Duration.ofMillis(90_500));
    assertThat(value.created()).isEqualTo(Instant.ofEpochSecond(60));
    assertThat(value.gold()).isEqualTo(BigInteger.TEN.pow(21));
    assertThat(value.price()).isEqualTo(new BigDecimal("1.50"));
    assertThat(ally.get(Splits.class).into()).isSameAs(Scenes.getPrefab(world, "orc"));
    assertThat(world.state(Screen.class)).isEqualTo(new Playing(3));
    assertThat(saveToString(world)).isEqualTo(readSample("version-2.json"));
  }

  @Test
  void onlyReplaceRestoresTheClockAndTheTimers() {
    loadFromString(world, readSample("version-2.json"));
    assertThat(world.time().tick()).isZero();
    loadSample();
    assertThat(world.time().tick()).isEqualTo(165);
    assertThat(world.time().elapsed()).isEqualTo(2.75);
    world.update(0.25f);
    assertThat(deltas).containsExactly(1f);
  }

  @Test
  void loadingAStateDespawnsNothingAndReplaceRemovesAnAbsentOne() {
    world.setState(new Menu());
    Entity button = world.spawn(new Life());
    button.despawnOnExit(Menu.class);
    loadFromString(world, readSample("version-2.json"));
    assertThat(button.isAlive()).isTrue();
    assertThat(world.state(Screen.class)).isEqualTo(new Playing(3));
    Scenes.replace(world, toStream("{version: 2}"));
    assertThat(world.state(Screen.class)).isNull();
  }

  @Test
  void despawnOnExitSurvivesASave() {
    world.setState(new Playing(1));
    Scenes.findEntity(world, "boss").despawnOnExit(Playing.class);
    World later = Units.createWorld();
    Scenes.addMigration(later, 0, _ -> {});
    Entity boss = loadFromString(later, saveToString(world)).getFirst();
    later.setState(new Menu());
    assertThat(boss.isAlive()).isFalse();
  }

  @Test
  void readsAliasesOfConstantsAndRecords() {
    Entity entity =
        loadFromString(
                world,
                Fixtures.formatScene(
                    "{components: {assorted: {immunities: ['FLAME']}, brain: {behavior: {Hunting: {speed: 2}}}}}"))
            .getFirst();
    assertThat(entity.get(Assorted.class).immunities()).containsExactly(Element.FIRE);
    assertThat(entity.get(Assorted.class).title()).isEmpty();
    assertThat(entity.get(Brain.class).behavior()).isEqualTo(new Chasing(null, 2));
  }

  @Test
  void saveOmitsADeadElementAndRejectsAComparator() {
    loadSample();
    Scenes.findEntity(world, "1").despawn();
    assertThat(Scenes.findEntity(world, "1")).isNull();
    assertThat(saveToString(world)).contains("\"allies\": []", "\"leader\": null");
    Scenes.findEntity(world, "hero")
        .ref(Units_AssortedType.INSTANCE)
        .ranks(new TreeSet<>(Comparator.<Integer>reverseOrder()));
    assertThatThrownBy(() -> saveToString(world))
        .hasMessageContainingAll("assorted.ranks", "comparator");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
"""
tags: ['a', 'a'] | twice
ranks: [null] | Adding null to the TreeSet
account: '1-2-3-4-5' | a UUID
cooldown: '90s' | a duration
gold: '' | a whole decimal number
gold: '-' | a whole decimal number
price: '1,5' | a decimal number
plan: [{Chasnig: {}}] | Did you mean "Chasing"?
plan: [{Idle: {}, speed: 1}] | has one key
plan: ['Idle'] | such as {"Idle": {}}
""")
  void rejectsABadValue(String field, String reason) {
    assertThatThrownBy(() ->
            loadFromString(
                world, Fixtures.formatScene("{components: {assorted: {" + field + "}}}")))
        .isInstanceOf(SceneException.class)
        .hasMessageContainingAll("line 2, entity #1, field assorted.", reason);
  }

  @Test
  @SuppressWarnings("unchecked")
  void migrationsRunInOrderFromTheFileVersionAndKeepLines() {
    List<Integer> ranVersions = new ArrayList<>();
    Scenes.addMigration(world, 2, _ -> ranVersions.add(2));
    Scenes.addMigration(
        world,
        1,
        scene -> {
          ranVersions.add(1);
          for (Map<String, Map<String, Object>> entity :
              (List<Map<String, Map<String, Object>>>) scene.get("entities")) {
            Map<String, Object> components = entity.get("components");
            components.put(
                "life",
                Map.of("max", ((Map<String, Object>) components.get("position")).remove("max")));
          }
        });
    String text =
        "{version: 2, entities: [\n{components: {\nposition: {max: 7,\nx: 0.1}}}], dataVersion: 1}";
    Entity entity = loadFromString(world, text).getFirst();
    assertThat(entity.get(Life.class).max()).isEqualTo(7);
    assertThat(entity.get(Fixtures.Position.class).x()).isEqualTo(0.1f);
    Scenes.replace(world, toStream(saveToString(world)));
    assertThat(ranVersions).containsExactly(1, 2);
    assertThat(saveToString(world)).contains("\"dataVersion\": 3");
    assertThatThrownBy(() -> loadFromString(world, text.replace("0.1", "true")))
        .hasMessageContaining("line 4, entity #1, field position.x");
    assertThatThrownBy(() -> loadFromString(world, text.replace("0.1", "0.1f")))
        .hasMessageContaining("line 4");
    assertThatThrownBy(
            () -> loadFromString(world, text.replace("dataVersion: 1", "dataVersion: 4")))
        .hasMessageContaining("data version 4");
    assertThatThrownBy(() -> loadFromString(world, "{version: 1}"))
        .hasMessageContaining("The migration from data version 1 threw");
    assertThatThrownBy(() -> Scenes.addMigration(world, 1, _ -> {}))
        .hasMessageContaining("already has");
  }

  @Test
  void schemaAcceptsTheSamplesAndRejectsMistakes(@TempDir Path directory) throws IOException {
    Path file = directory.resolve("scene.schema.json");
    Scenes.writeSchema(world, file);
    Schema schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
            .getSchema(Files.readString(file));
    for (String name : List.of("version-1.json", "version-2.json", "prefabs-2.json")) {
      assertThat(schema.validate(readSample(name), InputFormat.JSON)).as(name).isEmpty();
    }
    String samples = readSample("version-2.json");
    Map.of(
            "\"assorted\"",
            "\"asorted\"",
            "\"speed\": 3",
            "\"speed\": 3.5",
            "\"ICE\"",
            "\"WATER\"",
            "\"flee\"",
            "\"Fleeing\"",
            "\"level\"",
            "\"stage\"",
            "\"tick\": 165",
            "\"tick\": -1")
        .forEach((correct, wrong) ->
            assertThat(schema.validate(samples.replace(correct, wrong), InputFormat.JSON))
                .as(wrong)
                .isNotEmpty());
    assertThat(
            schema.validate(
                readSample("prefabs-2.json").replace("damage", "damgae"), InputFormat.JSON))
        .isNotEmpty();
  }
}
