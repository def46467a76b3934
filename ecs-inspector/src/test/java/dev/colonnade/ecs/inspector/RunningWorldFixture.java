package dev.colonnade.ecs.inspector;

import dev.colonnade.ecs.World;
import org.junit.jupiter.api.AfterEach;

/** Gives each test a running world with an inspector of its own. */
abstract class RunningWorldFixture {
  final RunningWorld game = new RunningWorld();
  final World world = game.world;
  final ApiClient client = game.client;

  @AfterEach
  void closeWorld() {
    game.close();
  }
}
