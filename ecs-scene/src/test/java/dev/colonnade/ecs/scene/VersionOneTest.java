package dev.colonnade.ecs.scene;

import static dev.colonnade.ecs.scene.Fixtures.createWorld;
import static dev.colonnade.ecs.scene.Fixtures.loadFromString;
import static dev.colonnade.ecs.scene.Fixtures.readSample;
import static dev.colonnade.ecs.scene.Fixtures.saveAsVersionOne;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.colonnade.ecs.Disabled;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.Fixtures.Bag;
import dev.colonnade.ecs.scene.Fixtures.Custom;
import dev.colonnade.ecs.scene.Fixtures.Follows;
import dev.colonnade.ecs.scene.Fixtures.Item;
import dev.colonnade.ecs.scene.Fixtures.Likes;
import dev.colonnade.ecs.scene.Fixtures.Mood;
import dev.colonnade.ecs.scene.Fixtures.Position;
import dev.colonnade.ecs.scene.Fixtures.Rules;
import dev.colonnade.ecs.scene.Fixtures.Scalars;
import dev.colonnade.ecs.scene.Fixtures.Shape;
import dev.colonnade.ecs.scene.Fixtures.Temper;
import dev.colonnade.ecs.scene.Fixtures.Ticket;
import dev.colonnade.ecs.scene.Fixtures.Vec;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Every release must load version-1.json. Never edit that file. */
class VersionOneTest {
  private final World world = createWorld();
  private final List<Entity> loaded = loadFromString(world, readSample("version-1.json"));

  @Test
  void loadsWithEveryValue() {
    Entity ship = loaded.get(0);
    Entity gun = loaded.get(1);
    Entity crate = loaded.get(3);
    assertThat(world.resource(Rules.class)).isEqualTo(new Rules(80, ship));
    assertThat(ship.children()).containsExactly(gun, loaded.get(2));
    assertThat(ship.get(Position.class)).isEqualTo(new Position(-0f, Float.POSITIVE_INFINITY));
    assertThat(ship.get(Shape.class).scale()).isEqualTo(new Vec(2, 0.1f));
    assertThat(gun.has(Disabled.class)).isTrue();
    assertThat(gun.get(Scalars.class))
        .isEqualTo(
            new Scalars(
                true,
                (byte) -8,
                (short) 300,
                'é',
                7,
                Long.MAX_VALUE,
                Float.NaN,
                1e-300,
                "a\n😀",
                null));
    assertThat(gun.get(Mood.class).next()).containsExactly(entry(Temper.CALM, Temper.ANGRY));
    assertThat(crate.get(Follows.class)).isEqualTo(new Follows(new Vec(0, 1), gun));
    assertThat(ship.sources(Likes.class)).containsExactly(crate, loaded.get(2));
    Bag bag = crate.get(Bag.class);
    assertThat(bag.items()).containsExactly(new Item("gem", 2, ship), null);
    assertThat(bag.named()).containsExactly(entry("gun", gun));
    assertThat(bag.threat()).containsExactly(entry(ship, 9));
    assertThat(bag.signs()).containsExactly(entry(new Vec(1, 2), "here"));
    assertThat(bag.grid()[0]).containsExactly(1, 2);
    assertThat(crate.get(Custom.class).data())
        .isEqualTo(List.of(1L, 2.5, gun, Double.NaN, Map.of("$key", true), Map.of("key", "text")));
    assertThat(crate.get(Ticket.class).code()).isEqualTo(new UUID(1, 2));
  }

  @Test
  void savesAsTheSameText() {
    assertThat(saveAsVersionOne(world)).isEqualTo(readSample("version-1.json"));
  }
}
