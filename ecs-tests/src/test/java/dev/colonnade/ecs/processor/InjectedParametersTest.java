package dev.colonnade.ecs.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What generated code passes to constructors and systems besides terms. */
class InjectedParametersTest {
  @TempDir Path outputDirectory;

  @Test
  void injectsSuppliedConstructorParameters() throws Exception {
    String source =
        """
        @Component record Depth(int z) {}
        @Query interface Sprite { Entity self(); DepthView depth(); }
        @Module class Clock { Clock(@Supplied Time time, @Res StringBuilder log) { log.append(time.tick()); } }
        @Module(imports = Clock.class) class Drawing {
          final SortedQuery<Sprite> sorted;
          final DepthLookup depths;
          final String mark;
          Drawing(@Supplied SpriteQuery sprites, String mark, @Supplied DepthLookup depths, @Supplied World world) {
            this.sorted = sprites.sortedBy(sprite -> sprite.depth().z());
            this.depths = depths;
            this.mark = mark;
            world.spawn(new Depth(2));
          }
          @Run void draw(@Res StringBuilder log) {
            sorted.forEach(sprite -> log.append(mark).append(depths.z(sprite.self())));
          }
        }
        class Main {
          static Object run(World world) {
            world.setResource(new StringBuilder());
            DrawingModule.importInto(world, "#");
            world.spawn(new Depth(1));
            world.update(1);
            return world.resource(StringBuilder.class);
          }
        }
        """;
    assertThat(TestCompiler.compileAndRun(outputDirectory, "game.Main", source)).isEqualTo("0#1#2");
  }

  @Test
  void skipsSystemWithoutSingleRowAndThrowsOnSeveral() throws Exception {
    String source =
        """
        @Component record Hero(int x) {}
        @Component record Enemy(int x) {}
        @Query interface Player { HeroView hero(); }
        @Module class Chase {
          @Run void chase(EnemyRef enemy, @Single Player player) { enemy.x(player.hero().x()); }
          @Run void look(@Maybe @Single Player player, EnemyView enemy, @Res StringBuilder log) {
            log.append(player == null ? "none " : "seen ").append(enemy.x()).append(", ");
          }
          @Run @RunIf("always") void once(@Single Player player, @Res StringBuilder log) { log.append("once, "); }
          boolean always() { return true; }
        }
        class Main {
          static Object run(World world) {
            StringBuilder log = new StringBuilder();
            world.setResource(log);
            ChaseModule.importInto(world);
            world.spawn(new Enemy(0));
            world.update(1);
            world.spawn(new Hero(5));
            world.update(1);
            world.spawn(new Hero(6));
            try { world.update(1); } catch (IllegalStateException e) { log.append(e.getMessage()); }
            return log;
          }
        }
        """;
    assertThat(TestCompiler.compileAndRun(outputDirectory, "game.Main", source))
        .startsWith("none 0, seen 5, once, single() needs exactly one row");
  }

  @Test
  void appliesBatchSystemFiltersAndExposesIds() throws Exception {
    String source =
        """
        @Component record Owner(long id) {}
        @Component record Frozen() {}
        @Query interface Owned { OwnerRef id(); }
        @Module class Stamp {
          @Run @Without(Frozen.class) void stamp(OwnedBatch batch) { batch.id().id()[0] = batch.id(0); }
        }
        class Main {
          static Object run(World world) {
            StampModule.importInto(world);
            Entity frozen = world.spawn(new Owner(-1), new Frozen());
            Entity free = world.spawn(new Owner(-1));
            world.update(1);
            return frozen.get(Owner.class).id() + " " + (free.get(Owner.class).id() == free.id());
          }
        }
        """;
    assertThat(TestCompiler.compileAndRun(outputDirectory, "game.Main", source))
        .isEqualTo("-1 true");
  }
}
