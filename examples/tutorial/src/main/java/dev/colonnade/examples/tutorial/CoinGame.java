package dev.colonnade.examples.tutorial;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.colonnade.ecs.World;
import java.nio.file.Path;

final class CoinGame extends ApplicationAdapter {
  static final int WIDTH = 640;
  static final int HEIGHT = 480;

  final World world = World.create();

  static void main() {
    Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
    configuration.setWindowedMode(WIDTH, HEIGHT);
    configuration.setResizable(false);
    configuration.disableAudio(true);
    new Lwjgl3Application(new CoinGame(), configuration);
  }

  @Override
  public void create() {
    DrawingModule.importInto(world); // step 2
    world.spawn(new Position(WIDTH / 2f, 30), new Basket(0)); // step 2
    ControlsModule.importInto(world); // step 3
    CoinsModule.importInto(world); // step 4
    CollisionsModule.importInto(world); // step 5
    PausingModule.importInto(world); // step 6
    SavingModule.importInto(world, Path.of("coins-save.json")); // step 7
  }

  @Override
  public void render() {
    ScreenUtils.clear(Color.NAVY);
    world.update(Gdx.graphics.getDeltaTime());
  }

  @Override
  public void dispose() {
    world.module(Drawing.class).instance().dispose(); // step 2
    world.close();
  }
}
