package dev.colonnade.examples.tutorial;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.scene.SceneException;
import dev.colonnade.ecs.scene.Scenes;
import java.io.UncheckedIOException;
import java.nio.file.Path;

@Module
final class Saving {
  private final Path saveFile;

  Saving(Path saveFile) {
    this.saveFile = saveFile;
  }

  @Run(Phase.PRE_UPDATE)
  void handleKeys(World world) {
    if (Gdx.input.isKeyJustPressed(Keys.F5)) {
      world.later(() -> runAndLogFailure(() -> Scenes.save(world, saveFile)));
    } else if (Gdx.input.isKeyJustPressed(Keys.F9)) {
      world.later(() -> runAndLogFailure(() -> Scenes.replace(world, saveFile)));
    }
  }

  private static void runAndLogFailure(Runnable fileOperation) {
    try {
      fileOperation.run();
    } catch (SceneException | UncheckedIOException failure) {
      Gdx.app.error("Saving", failure.getMessage());
    }
  }
}
