package dev.colonnade.ecs.tests.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Disabled;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChecksumTest {
  /** Peers in a networked game compare checksums, so every JDK must compute this value. */
  private static final long REFERENCE = -9080760144668096208L;

  @Test
  void isTheSameOnEveryJdk() {
    assertThat(ReferenceGame.computeChecksum(World.create())).isEqualTo(REFERENCE);
  }

  @Test
  void isTheSameInAnotherProcess() throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process =
        new ProcessBuilder(
                java, "-cp", System.getProperty("java.class.path"), ReferenceGame.class.getName())
            .redirectErrorStream(true)
            .start();

    List<String> output = process.inputReader().lines().toList();

    assertThat(process.waitFor()).as("exit status after %s", output).isZero();
    assertThat(output).endsWith(Long.toString(ReferenceGame.computeChecksum(World.create())));
  }

  @Test
  void ignoresTheOrderOfRegistration() {
    World world = World.create();
    world.register(
        Game_GridType.INSTANCE,
        Game_HealthType.INSTANCE,
        Game_SheetType.INSTANCE,
        Game_AimType.INSTANCE);

    assertThat(ReferenceGame.computeChecksum(world))
        .isEqualTo(ReferenceGame.computeChecksum(World.create()));
  }

  @Test
  void distinguishesEveryFieldAndComponent() {
    Game.Extent zeroExtent = new Game.Extent(0, 0);
    Stream<Record> values =
        Stream.of(
            new Game.Frozen(),
            new Disabled(),
            new Game.Health(0),
            new Game.Health(1),
            new Game.Position(0, 0),
            new Game.Position(-0f, 0),
            new Game.Position(0, 1),
            new Game.Position(1, 0),
            new Game.Sheet(false, (byte) 0, (short) 0, 'a', "", Game.Team.RED, zeroExtent),
            new Game.Sheet(true, (byte) 0, (short) 0, 'a', "", Game.Team.RED, zeroExtent),
            new Game.Sheet(false, (byte) 1, (short) 0, 'a', "", Game.Team.RED, zeroExtent),
            new Game.Sheet(false, (byte) 0, (short) 1, 'a', "", Game.Team.RED, zeroExtent),
            new Game.Sheet(false, (byte) 0, (short) 0, 'b', "", Game.Team.RED, zeroExtent),
            new Game.Sheet(false, (byte) 0, (short) 0, 'a', null, Game.Team.RED, zeroExtent),
            new Game.Sheet(false, (byte) 0, (short) 0, 'a', "Aa", Game.Team.RED, zeroExtent),
            new Game.Sheet(false, (byte) 0, (short) 0, 'a', "BB", Game.Team.RED, zeroExtent),
            new Game.Sheet(false, (byte) 0, (short) 0, 'a', "", Game.Team.BLUE, zeroExtent),
            new Game.Sheet(
                false,
                (byte) 0,
                (short) 0,
                'a',
                "",
                Game.Team.RED,
                new Game.Extent(Double.MIN_VALUE, 0)),
            new Game.Sheet(
                false,
                (byte) 0,
                (short) 0,
                'a',
                "",
                Game.Team.RED,
                new Game.Extent(0, Long.MIN_VALUE)),
            new Game.Grid(null),
            new Game.Grid(new int[][] {{1, 2}}),
            new Game.Grid(new int[][] {{2, 1}}),
            new Game.Grid(new int[][] {{1}, {2}}),
            new Game.Inventory(List.of(new Game.Item("a", null)), Map.of()),
            new Game.Inventory(List.of(new Game.Item("b", null)), Map.of()),
            new Game.Inventory(List.of(), Map.of("a", List.of(1))),
            new Game.Inventory(List.of(), Map.of("a", List.of(2))));

    assertThat(values.map(value -> computeChecksumAfter(world -> world.spawn(value))))
        .doesNotHaveDuplicates();
  }

  @Test
  void dependsOnWhichEntityHasWhichValue() {
    assertThat(
            computeChecksumAfter(
                world -> List.of(1, 2).forEach(points -> world.spawn(new Game.Health(points)))))
        .isNotEqualTo(
            computeChecksumAfter(
                world -> List.of(2, 1).forEach(points -> world.spawn(new Game.Health(points)))));
  }

  @Test
  void followsEntityFieldsAndCountsADeadTargetAsNull() {
    try (World world = World.create()) {
      Entity enemy = world.spawn();
      Entity hero = world.spawn(new Game.Aim(enemy));
      long aimed = world.checksum();
      assertThat(hero.set(new Game.Aim(hero)).world().checksum()).isNotEqualTo(aimed);

      hero.set(new Game.Aim(enemy));
      enemy.despawn();
      long dangling = world.checksum();
      assertThat(hero.set(new Game.Aim(null)).world().checksum()).isEqualTo(dangling);
    }
  }

  @Test
  void canonicalizesNaNBecauseItsBitsDifferBetweenCpus() {
    float negativeNaN = Float.intBitsToFloat(0xFFC00000);

    assertThat(computeChecksumAfter(world -> world.spawn(new Game.Position(negativeNaN, 0))))
        .isEqualTo(computeChecksumAfter(world -> world.spawn(new Game.Position(Float.NaN, 0))));
  }

  private static long computeChecksumAfter(Consumer<World> setup) {
    try (World world = World.create()) {
      setup.accept(world);
      return world.checksum();
    }
  }
}
