package dev.colonnade.examples.survivors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.Scenes;
import dev.colonnade.examples.survivors.combat.EnemiesQuery;
import dev.colonnade.examples.survivors.combat.Health;
import dev.colonnade.examples.survivors.enemy.Mode;
import dev.colonnade.examples.survivors.enemy.Rules;
import dev.colonnade.examples.survivors.game.Game;
import dev.colonnade.examples.survivors.hero.Arsenal;
import dev.colonnade.examples.survivors.hero.Progress;
import dev.colonnade.examples.survivors.hero.Targets;
import dev.colonnade.examples.survivors.input.InputState;
import dev.colonnade.examples.survivors.movement.Position;
import dev.colonnade.examples.survivors.movement.PreviousPosition;
import dev.colonnade.examples.survivors.state.GameState.GameOver;
import dev.colonnade.examples.survivors.state.GameState.Paused;
import dev.colonnade.examples.survivors.state.GameState.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Simulates complete runs without a window. */
class GameTest {
  private static final float STEP_SECONDS = 1f / Rules.STEPS_PER_SECOND;
  private static final Rules WAVES = new Rules(Mode.WAVES, 7);
  private static final Rules SWARM = new Rules(Mode.SWARM, 7);

  private final Game game = new Game(WAVES, new ScriptedInput(), 1);

  @TempDir Path directory;

  @AfterEach
  void closeGame() {
    game.close();
  }

  @Test
  void heroWithHighHealthLevelsUpAndWins() {
    game.getHero().entity().set(Health.createFull(2000));
    runUntilStep(game, Rules.STEPS_TO_WIN);

    assertThat(game.getState()).isEqualTo(new GameOver(true));
    assertThat(getStepCount(game)).isEqualTo(Rules.STEPS_TO_WIN);
    Progress progress = game.getHero().progress().get();
    Arsenal arsenal = game.getHero().arsenal().get();
    assertThat(progress.kills()).isGreaterThan(2000);
    assertThat(progress.level()).isGreaterThan(10);
    assertThat(arsenal.missiles() + arsenal.blades() + arsenal.pulse() + progress.upgrades())
        .isEqualTo(4 + progress.level() - 1);
  }

  @Test
  void idleHeroLosesAndRewindResumesRun() {
    try (Game idleGame = new Game(WAVES, _ -> new InputState(0, 0, null), 1)) {
      runUntilStep(idleGame, Rules.STEPS_TO_WIN);
      assertThat(idleGame.getState()).isEqualTo(new GameOver(false));
      int finalStep = getStepCount(idleGame);
      runFrames(idleGame, 10);
      assertThat(getStepCount(idleGame)).isEqualTo(finalStep);

      rewindFrames(idleGame, 20);
      int rewoundStep = getStepCount(idleGame);
      runFrames(idleGame, 1);

      assertThat(idleGame.getState()).isEqualTo(new Running());
      assertThat(getStepCount(idleGame)).isEqualTo(rewoundStep + 1);
    }
  }

  @Test
  void replayAfterRewindReachesSameChecksum() {
    runUntilStep(game, 3000);
    long expectedChecksum = game.getWorld().checksum();
    int kills = game.getHero().progress().kills();

    rewindFrames(game, 100);
    assertThat(getStepCount(game)).isBetween(2700, 2800);
    assertThat(game.getHero().progress().kills()).isLessThan(kills);
    assertThat(game.getWorld().checksum()).isNotEqualTo(expectedChecksum);
    runUntilStep(game, 3000);

    assertThat(game.getWorld().checksum()).isEqualTo(expectedChecksum);
  }

  @Test
  void rewindIsLimitedToFiveSeconds() {
    runUntilStep(game, 1000);
    rewindFrames(game, 500);

    assertThat(getStepCount(game)).isBetween(700, 710);
    assertThat(game.getRewindFraction()).isZero();
  }

  @Test
  void checksumIsIndependentOfFrameRate() {
    try (Game highFrameRateGame = new Game(WAVES, new ScriptedInput(), 1)) {
      runUntilStep(game, 900);
      while (getStepCount(highFrameRateGame) < 900) {
        highFrameRateGame.update(1f / 144);
      }

      assertThat(highFrameRateGame.getWorld().checksum()).isEqualTo(game.getWorld().checksum());
    }
  }

  @Test
  void pauseStopsSimulationAndPreservesItsResult() {
    try (Game unpausedGame = new Game(WAVES, new ScriptedInput(), 1)) {
      runUntilStep(game, 600);
      List<String> expected = describeEntities(game);

      game.setPaused(true);
      runFrames(game, 100);
      assertThat(describeEntities(game)).isEqualTo(expected);
      game.setPaused(false);
      runUntilStep(game, 900);
      runUntilStep(unpausedGame, 900);

      assertThat(describeEntities(game)).isEqualTo(describeEntities(unpausedGame));
    }
  }

  @Test
  void pauseSurvivesRewindAndLoad() {
    Path file = directory.resolve("save.json");
    runUntilStep(game, 100);
    game.save(file);
    game.setPaused(true);

    rewindFrames(game, 4);
    assertThat(game.getState()).isEqualTo(new Paused());
    game.load(file);
    runFrames(game, 5);

    assertThat(game.getState()).isEqualTo(new Paused());
    assertThat(getStepCount(game)).isEqualTo(100);
  }

  @Test
  void swarmKeepsItsSizeAndChecksumIsIndependentOfThreadCount() {
    try (Game multiThreadedGame = new Game(SWARM, new ScriptedInput(), 3)) {
      try (Game singleThreadedGame = new Game(SWARM, new ScriptedInput(), 1)) {
        runUntilStep(singleThreadedGame, 70);
        runUntilStep(multiThreadedGame, 70);
        rewindFrames(multiThreadedGame, 6);
        runUntilStep(multiThreadedGame, 70);

        assertThat(multiThreadedGame.getWorld().checksum())
            .isEqualTo(singleThreadedGame.getWorld().checksum());
        assertThat(singleThreadedGame.getHero().progress().kills()).isPositive();
        assertThat(EnemiesQuery.of(singleThreadedGame.getWorld()).count())
            .isBetween(49_950, 50_000);
      }
    }
  }

  @Test
  void savedRunLoadsIntoAnotherGameAndContinues() {
    Path file = directory.resolve("save.json");
    runUntilStep(game, 2050);
    game.save(file);
    assertThat(describeEntities(game)).anyMatch(entity -> entity.contains("Turret["));
    assertThat(describeEntities(game)).anyMatch(entity -> entity.contains("Targets"));

    try (Game loadedGame = new Game(SWARM, new ScriptedInput(), 1)) {
      loadedGame.load(file);

      assertThat(loadedGame.getRules()).isEqualTo(WAVES);
      assertThat(describeEntities(loadedGame)).isEqualTo(describeEntities(game));
      runUntilStep(loadedGame, 2400);
      assertThat(loadedGame.getHero().progress().kills())
          .isGreaterThan(game.getHero().progress().kills());
    }
  }

  @Test
  void rejectedFileLeavesWorldUnchanged() throws IOException {
    Path truncatedFile = directory.resolve("truncated.json");
    Path fileWithoutHero = directory.resolve("no-hero.json");
    runUntilStep(game, 300);
    game.save(truncatedFile);
    Files.writeString(truncatedFile, Files.readString(truncatedFile).substring(0, 400));
    try (World empty = World.create()) {
      Scenes.save(empty, fileWithoutHero);
    }
    long expected = game.getWorld().checksum();

    assertThatThrownBy(() -> game.load(truncatedFile)).hasMessageContaining("truncated.json");
    assertThatThrownBy(() -> game.load(fileWithoutHero)).hasMessageContaining("exactly one hero");
    assertThatThrownBy(() -> game.load(directory.resolve("missing.json")))
        .hasCauseInstanceOf(NoSuchFileException.class);

    assertThat(game.getWorld().checksum()).isEqualTo(expected);
  }

  private static int getStepCount(Game game) {
    return game.getHero().progress().steps();
  }

  private static void runFrames(Game game, int frameCount) {
    for (int frame = 0; frame < frameCount; frame++) {
      game.update(STEP_SECONDS);
    }
  }

  private static void runUntilStep(Game game, int step) {
    while (getStepCount(game) < step && game.getState() instanceof Running) {
      game.update(STEP_SECONDS);
    }
  }

  private static void rewindFrames(Game game, int frameCount) {
    game.setRewinding(true);
    runFrames(game, frameCount);
    game.setRewinding(false);
  }

  /**
   * Returns a sorted description of each entity, with relation targets identified by position, not
   * id.
   */
  private static List<String> describeEntities(Game game) {
    List<String> descriptions = new ArrayList<>();
    for (AllEntities row : AllEntitiesQuery.of(game.getWorld())) {
      descriptions.add(
          row.entity().components().stream()
              .map(type -> row.entity().get(type.type()))
              .filter(value -> !(value instanceof PreviousPosition))
              .map(GameTest::describeComponent)
              .sorted()
              .toList()
              .toString());
    }
    assertThat(descriptions).hasSize(game.getWorld().count());
    return descriptions.stream().sorted().toList();
  }

  private static String describeComponent(Record value) {
    return switch (value) {
      case ChildOf(Entity parent) -> "ChildOf " + parent.get(Position.class);
      case Targets(Entity target) -> "Targets " + target.get(Position.class);
      default -> value.toString();
    };
  }
}
