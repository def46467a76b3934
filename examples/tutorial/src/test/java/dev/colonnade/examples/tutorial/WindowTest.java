package dev.colonnade.examples.tutorial;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import dev.colonnade.ecs.World;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the game in a window, with a stub for {@code Gdx.input}. */
@Tag("window")
class WindowTest {
  @TempDir Path directory;

  @Test
  void gameDrawsMovesPausesSavesAndLoads() {
    Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
    configuration.setWindowedMode(CoinGame.WIDTH, CoinGame.HEIGHT);
    configuration.disableAudio(true);
    new Lwjgl3Application(
        new ApplicationAdapter() {
          @Override
          public void create() {
            CoinGame game = new CoinGame();
            // The first import's props apply, so the game saves into the temporary directory.
            SavingModule.importInto(game.world, directory.resolve("save.json"));
            game.create();
            playGame(game);
            game.dispose();
            Gdx.app.exit();
          }
        },
        configuration);

    assertThat(directory.resolve("save.json")).isNotEmptyFile();
  }

  private static void playGame(CoinGame game) {
    World world = game.world;
    PlayerQuery player = PlayerQuery.of(world);
    runFrame(world, Keys.F9); // The file does not exist yet.
    runFrame(world, Keys.RIGHT);
    assertThat(player.single().position().x()).isEqualTo(420);
    runFrame(world, Keys.UNKNOWN);
    assertThat(world.count()).isEqualTo(2);

    runFrame(world, Keys.P);
    runFrame(world, Keys.F5);
    runFrame(world, Keys.LEFT);
    assertThat(player.single().position().x()).isEqualTo(420);
    assertThat(world.count()).isEqualTo(2);

    runFrame(world, Keys.P);
    runFrame(world, Keys.LEFT);
    assertThat(player.single().position().x()).isEqualTo(320);
    runFrame(world, Keys.F9);
    assertThat(player.single().position().x()).isEqualTo(420);

    world.spawn(new Position(100, 200), new Coin(0));
    game.render();
    assertThat(readPixel(100, 200)).isEqualTo(Color.GOLD);
    assertThat(readPixel(420, 20)).isEqualTo(Color.SKY);
  }

  /** Runs a frame of 0.25 seconds in which only {@code key} is pressed. */
  private static void runFrame(World world, int key) {
    Input windowInput = Gdx.input;
    Gdx.input =
        (Input)
            Proxy.newProxyInstance(
                Input.class.getClassLoader(),
                new Class<?>[] {Input.class},
                (_, _, arguments) -> arguments[0].equals(key));
    world.update(0.25f);
    Gdx.input = windowInput;
  }

  private static Color readPixel(int x, int y) {
    Pixmap pixel = Pixmap.createFromFrameBuffer(x, y, 1, 1);
    Color color = new Color(pixel.getPixel(0, 0) | 0xff);
    pixel.dispose();
    return color;
  }
}
