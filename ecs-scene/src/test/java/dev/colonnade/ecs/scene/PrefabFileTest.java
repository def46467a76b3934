package dev.colonnade.ecs.scene;

import static dev.colonnade.ecs.scene.Fixtures.loadFromString;
import static dev.colonnade.ecs.scene.Fixtures.saveToString;
import static dev.colonnade.ecs.scene.Fixtures.toStream;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Disabled;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.Units.Brain;
import dev.colonnade.ecs.scene.Units.Chasing;
import dev.colonnade.ecs.scene.Units.Idle;
import dev.colonnade.ecs.scene.Units.Life;
import dev.colonnade.ecs.scene.Units.Loot;
import dev.colonnade.ecs.scene.Units.Note;
import dev.colonnade.ecs.scene.Units.Splits;
import dev.colonnade.ecs.scene.Units.Weapon;
import dev.colonnade.ecs.scene.Units.Wields;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PrefabFileTest {
  private static final String UNITS =
"""
{version: 2, prefabs: {
  orc: {extends: 'unit', components: {life: {max: 150}, loot: {offset: {y: 9}}, wields: [{item: 'hand'}]},
        children: {hand: {extends: 'axe', components: {weapon: {owner: 'root'}}}}},
  unit: {components: {life: {points: 100, max: 100}, position: {}, note: {text: 'a'},
                      loot: {items: ['gold'], offset: {x: 1}}}},
  axe: {components: {weapon: {damage: 7}}, children: {gem: {components: {weapon: {owner: 'axe'}}}}},
  monk: {extends: 'orc', disabled: true, components: {position: null}, children: {hand: null}},
  slime: {components: {splits: {into: 'slime'}}}}}
""";

  private final World world = Units.createWorld();

  PrefabFileTest() {
    loadFromString(world, UNITS);
  }

  private Entity spawnRoot(String name) {
    return world.spawn(Scenes.getPrefab(world, name)).root();
  }

  private Entity loadEntity(String entity) {
    return loadFromString(world, Fixtures.formatScene(entity)).getFirst();
  }

  private Entity createEntity(String name, boolean isLoaded) {
    return isLoaded ? loadEntity("{prefab: '" + name + "'}") : spawnRoot(name);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void mergesFieldsAndResolvesRelatives(boolean isLoaded) {
    Entity orc = createEntity("orc", isLoaded);
    Entity hand = orc.children().getFirst();
    assertThat(orc.get(Life.class)).isEqualTo(new Life(100, 150));
    assertThat(orc.get(Loot.class)).isEqualTo(new Loot(List.of("gold"), new Fixtures.Vec(1, 9)));
    assertThat(orc.getAll(Wields.class)).containsExactly(new Wields(hand));
    assertThat(hand.get(Weapon.class)).isEqualTo(new Weapon(7, orc));
    assertThat(hand.children().getFirst().get(Weapon.class).owner()).isEqualTo(hand);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void entitiesShareNoMutableValue(boolean isLoaded) {
    Entity first = createEntity("unit", isLoaded);
    first.get(Loot.class).items().clear();
    first.get(Note.class).text().append("b");
    Entity second = createEntity("unit", isLoaded);
    assertThat(second.get(Loot.class).items()).containsExactly("gold");
    assertThat(second.get(Note.class).text()).hasToString("a");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void entitiesShareNoCollection(boolean isLoaded) {
    loadFromString(
        world,
        "{version: 2, prefabs: {a: {components: {assorted: {tags: ['t'], immunities: ['ICE'], resistances: {ICE: 1}, plan: [{Idle: {}}], ranks: [1], scores: {s: 1}}}}}}");
    for (int count = 0; count < 2; count++) {
      Units.Assorted value = createEntity("a", isLoaded).get(Units.Assorted.class);
      for (Collection<?> collection :
          List.<Collection<?>>of(
              value.tags(),
              value.immunities(),
              value.resistances().keySet(),
              value.plan(),
              value.ranks(),
              value.scores().keySet())) {
        assertThat(collection).hasSize(1);
        collection.clear();
      }
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void nullDropsAComponentOrAChildWithItsLinks(boolean isLoaded) {
    Entity monk = createEntity("monk", isLoaded);
    assertThat(monk.has(Fixtures.Position.class)).isFalse();
    assertThat(monk.has(Disabled.class)).isTrue();
    assertThat(monk.children()).isEmpty();
    assertThat(monk.has(Wields.class)).isFalse();
  }

  @Test
  void entityOverridesAPrefabThatComesLater() {
    List<Entity> loaded =
        loadFromString(
            world,
"""
{entities: [{parent: 'boss'},
            {id: 'boss', components: {life: {points: 5}, loot: null, splits: {into: 'chief'}}, prefab: 'chief',
             children: {hand: {components: {weapon: {owner: 'rival'}}}}},
            {id: 'rival'}],
 prefabs: {chief: {extends: 'orc'}}, version: 2}
""");
    Entity boss = Scenes.findEntity(world, "boss");
    assertThat(loaded).hasSize(3).element(1).isEqualTo(boss);
    assertThat(boss.get(Life.class)).isEqualTo(new Life(5, 150));
    assertThat(boss.has(Loot.class)).isFalse();
    assertThat(boss.get(Splits.class).into()).isSameAs(Scenes.getPrefab(world, "chief"));
    assertThat(boss.children().getLast().get(Weapon.class)).isEqualTo(new Weapon(7, loaded.get(2)));
  }

  @Test
  void sealedFieldMergesOnlyWithTheSameRecord() {
    loadFromString(
        world,
        "{version: 2, prefabs: {a: {components: {brain: {behavior: {Chasing: {speed: 3}}}}}, b: {components: {brain: {behavior: {Idle: {}}}}}}}");
    assertThat(
            loadEntity("{prefab: 'a', components: {brain: {behavior: {Chasing: {}}}}}")
                .get(Brain.class)
                .behavior())
        .isEqualTo(new Chasing(null, 3));
    assertThat(
            loadEntity("{prefab: 'b', components: {brain: {behavior: {Chasing: {}}}}}")
                .get(Brain.class)
                .behavior())
        .isEqualTo(new Chasing(null, 0));
    assertThat(spawnRoot("b").get(Brain.class).behavior()).isEqualTo(new Idle());
  }

  @Test
  void reloadUpdatesDerivedPrefabsButNotEntities() {
    Entity before = spawnRoot("orc");
    Prefab<String> axe = Scenes.getPrefab(world, "axe");
    loadFromString(world, "{version: 2, prefabs: {unit: {components: {life: {points: 9}}}}}");
    assertThat(spawnRoot("orc").get(Life.class)).isEqualTo(new Life(9, 150));
    assertThat(before.get(Life.class)).isEqualTo(new Life(100, 150));
    assertThat(Scenes.getPrefab(world, "axe")).isSameAs(axe);
  }

  @Test
  void prefabFieldSavesByNameAfterAReloadAndReplaceKeepsPrefabs() {
    assertThat(spawnRoot("slime").get(Splits.class).into())
        .isSameAs(Scenes.getPrefab(world, "slime"));
    loadFromString(world, UNITS);
    String text = saveToString(world);
    assertThat(text).contains("{\"into\": \"slime\"}").doesNotContain("prefabs");
    assertThat(Scenes.replace(world, toStream(text)).getFirst().get(Splits.class).into())
        .isSameAs(Scenes.getPrefab(world, "slime"));
  }

  @Test
  void defaultsAreCreatedAtEachSpawn() {
    loadFromString(world, "{version: 2, prefabs: {a: {components: {health: {}}}}}");
    world.setResource(new Fixtures.Rules(40, null));
    assertThat(spawnRoot("a").get(Fixtures.Health.class).points()).isEqualTo(40);
    world.setResource(new Fixtures.Rules(50, null));
    assertThat(spawnRoot("a").get(Fixtures.Health.class).points()).isEqualTo(50);
  }

  @Test
  void codeOverridesOneField() {
    Prefab<String> orc =
        Scenes.getPrefab(world, "orc").with(Units_LifeType.INSTANCE, life -> life.points(3));
    assertThat(world.spawn(orc).root().get(Life.class)).isEqualTo(new Life(3, 150));
    assertThat(world.spawn(orc.with(new Life(4, 4))).root().get(Life.class))
        .isEqualTo(new Life(4, 4));
    assertThat(
            world
                .spawn(Prefab.of().with(Units_LifeType.INSTANCE, life -> life.max(8)))
                .root()
                .get(Life.class))
        .isEqualTo(new Life(1, 8));
    int entityCount = world.count();
    assertThatThrownBy(
            () -> world.spawn(orc.with(Units_LifeType.INSTANCE, life -> life.points(-1))))
        .hasMessageContaining("negative");
    assertThat(world.count()).isEqualTo(entityCount);
  }

  @Test
  void unknownNameSuggestsTheNearest() {
    assertThatThrownBy(() -> Scenes.getPrefab(world, "ork"))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("Did you mean \"orc\"?");
  }

  @Test
  void lenientLoadReportsAnUnknownFieldOnce() {
    List<SceneProblem> dropped = new ArrayList<>();
    Scenes.loadLenient(
        world,
        toStream(
            "{version: 2, prefabs: {a: {components: {life: {luck: 1, max: 5}}}, b: {extends: 'a'}}}"),
        dropped::add);
    assertThat(dropped).singleElement().asString().startsWith("line 1, prefab a, field life.luck");
    assertThat(spawnRoot("b").get(Life.class)).isEqualTo(new Life(1, 5));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
"""
a: {extends: 'unti'} | prefab a, field extends | Did you mean "unit"?
a: {extends: 'b'}, b: {children: {c: {extends: 'a'}}} | prefab b/c, field extends | a -> b -> a
a: {extend: 'unit'} | prefab a, field extend | Did you mean "extends"?
a: {components: {lief: {}}} | prefab a, field lief | Did you mean "life"?
a: {components: {life: {pionts: 1}}} | prefab a, field life.pionts | Did you mean "points"?
a: {children: {c: {components: {life: {max: 'x'}}}}} | prefab a/c, field life.max | a whole number
a: {extends: 'orc', components: {life: {points: -1}}} | prefab a, field life | points is negative
a: {extends: 'orc', components: {weapon: {owner: 'hnad'}}} | prefab a, field weapon.owner | Did you mean "hand"?
a: {extends: 'orc', children: {hnad: null}} | prefab a, field children | Did you mean "hand"?
a: {components: {splits: {into: 'slim'}}} | prefab a, field splits.into | Did you mean "slime"?
a: {}, a: {} | prefab a | has this name too
}, entities: [{id: 'e', prefab: 'ork'}], resources: { | entity e, field prefab | Did you mean "orc"?
}, entities: [{id: 'e', prefab: 'orc', components: {life: {points: -1}}}], resources: { | entity e, field life | negative
""")
  void badFileIsLocatedAndChangesNoPrefab(String prefabs, String location, String reason) {
    Prefab<String> axe = Scenes.getPrefab(world, "axe");
    assertThatThrownBy(
            () -> loadFromString(world, "{version: 2, prefabs: {axe: {},\n" + prefabs + "}}"))
        .isInstanceOf(SceneException.class)
        .hasMessageContainingAll("line 2, " + location, reason);
    assertThat(Scenes.getPrefab(world, "axe")).isSameAs(axe);
    assertThat(world.count()).isZero();
  }

  /** In {@code template}, %1$d is a prefab's number and %2$d the next number. */
  private static String formatChain(int length, String template, String entities) {
    return IntStream.range(0, length)
        .mapToObj(index -> ("p%1$d: " + template + ",").formatted(index, index + 1))
        .collect(
            Collectors.joining(
                "\n",
                "{version: 2, prefabs: {",
                "p" + length + ": {}}, entities: [" + entities + "]}"));
  }

  @Test
  void rejectsAFileBeyondALimit() {
    String doubling = "{children: {a: {extends: 'p%2$d'}, b: {extends: 'p%2$d'}}}";
    loadFromString(world, formatChain(99, "{extends: 'p%2$d'}", ""));
    assertThatThrownBy(() -> loadFromString(world, formatChain(100, "{extends: 'p%2$d'}", "")))
        .hasMessageContaining("at most 100 levels");
    assertThatThrownBy(() -> loadFromString(world, formatChain(40, doubling, "")))
        .hasMessageContaining("at most 100000 entities");
    assertThatThrownBy(
            () -> loadFromString(world, formatChain(15, doubling, "{prefab: 'p0'},".repeat(16))))
        .hasMessageContaining("at most 1000000 children");
    String children =
        IntStream.range(0, 1000).mapToObj("c%d: {},"::formatted).collect(Collectors.joining());
    loadFromString(world, "{version: 2, prefabs: {wide: {children: {" + children + "}}}}");
    assertThatThrownBy(() -> loadFromString(world, formatChain(501, "{extends: 'wide'}", "")))
        .hasMessageContaining("at most 500000 components");
    assertThat(world.count()).isZero();
  }
}
