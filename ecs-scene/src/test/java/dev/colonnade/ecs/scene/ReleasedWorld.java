package dev.colonnade.ecs.scene;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.Fixtures.Bag;
import dev.colonnade.ecs.scene.Fixtures.Chain;
import dev.colonnade.ecs.scene.Fixtures.Custom;
import dev.colonnade.ecs.scene.Fixtures.Follows;
import dev.colonnade.ecs.scene.Fixtures.Frozen;
import dev.colonnade.ecs.scene.Fixtures.Item;
import dev.colonnade.ecs.scene.Fixtures.Likes;
import dev.colonnade.ecs.scene.Fixtures.Mood;
import dev.colonnade.ecs.scene.Fixtures.Name;
import dev.colonnade.ecs.scene.Fixtures.Nested;
import dev.colonnade.ecs.scene.Fixtures.Rules;
import dev.colonnade.ecs.scene.Fixtures.Scalars;
import dev.colonnade.ecs.scene.Fixtures.Shape;
import dev.colonnade.ecs.scene.Fixtures.Temper;
import dev.colonnade.ecs.scene.Fixtures.Ticket;
import dev.colonnade.ecs.scene.Fixtures.Vec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The world that commit 33087f5 saved as saved-by-33087f5.json. It has every kind of value. */
final class ReleasedWorld {
  private static final String TEXT = "\"\\/\b\f\n\r\t\0\u001f\u007f é€\u2028😀\ud800";

  private ReleasedWorld() {}

  /** Spawns the entities, and returns them in the file's order. */
  static List<Entity> populate(World world) {
    Entity root = world.spawn();
    Entity child = world.spawn(new ChildOf(root), new Frozen(), new Name(TEXT)).disable();
    Entity containers = world.spawn(new Follows(new Vec(0.1f, -0f), child));
    Entity codecs = world.spawn(new Likes(root), new Ticket(new UUID(1, 2)));
    containers.set(
        new Likes(root),
        new Bag(
            Arrays.asList(new Item("gem", 2, child), null),
            Map.of("é/\n", codecs, "", root),
            Map.of(root, 1, codecs, -1),
            Map.of(new Vec(1, 2), "record key"),
            new int[][] {{1, 2}, {}, null},
            new Entity[] {containers, null}),
        new Mood(
            Temper.ANGRY,
            List.of(),
            new Temper[] {null, Temper.CALM},
            Map.of(Temper.CALM, Temper.ANGRY)),
        new Nested(new Chain(new Chain(null))),
        new Shape(new Vec(2e-3f, 1e7f), -1, null));
    codecs.set(
        new Bag(null, Collections.singletonMap(null, root), null, Map.of(), null, null),
        new Custom(
            Arrays.asList(
                null,
                true,
                Long.MIN_VALUE,
                2e23,
                Double.NEGATIVE_INFINITY,
                TEXT,
                child,
                List.of(List.of()),
                Map.of("key", -0d),
                Map.of("$key", 1L),
                Map.of("😀", 2L))));
    world.setResource(new Rules(80, codecs));
    List<Entity> entities = new ArrayList<>(List.of(root, child, containers, codecs));
    for (Scalars scalars : createScalars()) {
      entities.add(world.spawn(scalars));
    }
    return entities;
  }

  private static List<Scalars> createScalars() {
    return List.of(
        new Scalars(
            true,
            Byte.MIN_VALUE,
            Short.MIN_VALUE,
            '\0',
            Integer.MIN_VALUE,
            Long.MIN_VALUE,
            Float.MIN_VALUE,
            Double.MIN_VALUE,
            null,
            null),
        new Scalars(
            false,
            Byte.MAX_VALUE,
            Short.MAX_VALUE,
            '\ud800',
            Integer.MAX_VALUE,
            Long.MAX_VALUE,
            Float.MAX_VALUE,
            Double.MAX_VALUE,
            "",
            7),
        new Scalars(true, (byte) 0, (short) 0, 'é', 0, 0, Float.NaN, Double.NaN, "NaN", 0),
        new Scalars(
            true,
            (byte) 1,
            (short) 1,
            '"',
            1,
            1,
            Float.NEGATIVE_INFINITY,
            Double.POSITIVE_INFINITY,
            "// */",
            -1));
  }
}
