package dev.colonnade.ecs.tests.snapshot;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;

/** A short, fixed game. As a program it prints its checksum. */
final class ReferenceGame {
  /** JDK 17 and 25 print this differently. */
  private static final double JDK_DEPENDENT_TEXT_VALUE = Double.parseDouble("2e23");

  private ReferenceGame() {}

  public static void main(String[] arguments) {
    System.out.println(computeChecksum(World.create()));
  }

  /**
   * Runs the simulation in {@code world} and closes it. Its values include ones whose hash codes
   * vary by process.
   */
  static long computeChecksum(World world) {
    try (world) {
      Random random = new Random(42);
      List<Entity> all = new ArrayList<>(List.of(world.spawn(new Game.Frozen())));
      world
          .system("drift")
          .phase(Phase.FIXED_UPDATE)
          .forEach(
              Game_PositionedQuery.of(world),
              row -> {
                row.position().x(row.position().x() * 1.1f + row.position().y());
                if (random.nextInt(40) == 0) {
                  row.entity().despawn();
                }
              });
      for (int step = 0; step < 60; step++) {
        Entity other = all.get(random.nextInt(all.size()));
        Game.Team team = step % 2 == 0 ? Game.Team.RED : Game.Team.BLUE;
        Entity entity =
            world.spawn(new Game.Position(random.nextFloat(), step / 7f), new Game.Aim(other));
        entity.set(
            switch (step % 5) {
              case 0 ->
                  new Game.Sheet(
                      true,
                      (byte) step,
                      (short) -step,
                      '\u00e9',
                      "n" + step,
                      team,
                      new Game.Extent(step / 3.0, -step));
              case 1 ->
                  new Game.Holder(
                      Set.of(
                          Game.Team.RED,
                          Game.Team.BLUE,
                          JDK_DEPENDENT_TEXT_VALUE,
                          1.0e-3f,
                          new UUID(1, step),
                          other));
              case 2 ->
                  new Game.Inventory(
                      List.of(new Game.Item("wand", new int[] {step})),
                      Map.of("a", List.of(1), "b", List.of(step)));
              case 3 -> new Game.Grid(new int[][] {{step}, {}});
              default -> new ChildOf(all.get(0));
            });
        all.add(entity);
        world.step();
      }
      return world.checksum();
    }
  }
}
