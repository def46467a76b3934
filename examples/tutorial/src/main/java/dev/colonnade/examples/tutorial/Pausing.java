package dev.colonnade.examples.tutorial;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.InState;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnImport;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Run;

@Module
final class Pausing {
  @OnImport
  void startPlaying(World world) {
    world.module(Controls.class).inState(Mode.Playing.class);
    world.module(Coins.class).inState(Mode.Playing.class);
    world.module(Collisions.class).inState(Mode.Playing.class);
    world.setState(new Mode.Playing());
  }

  @Run(Phase.PRE_UPDATE)
  void togglePause(Mode mode, World world) {
    if (Gdx.input.isKeyJustPressed(Keys.P)) {
      world.setState(mode instanceof Mode.Playing ? new Mode.Paused() : new Mode.Playing());
    }
  }

  @Run(Phase.POST_RENDER)
  @InState(Mode.Paused.class)
  void drawBanner(World world) {
    world.module(Drawing.class).instance().drawText("Paused", 295, 250);
  }
}
