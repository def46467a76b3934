package dev.colonnade.examples.duel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ModuleHandle;
import dev.colonnade.ecs.World;
import dev.colonnade.examples.cooldowns.AbilityType;
import dev.colonnade.examples.cooldowns.CooldownType;
import dev.colonnade.examples.cooldowns.Cooldowns;
import dev.colonnade.examples.cooldowns.CooldownsModule;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DuelTest {
  private final List<String> logLines = new ArrayList<>();

  @Test
  void cooldownsAndManaLimitSpellRate() {
    Duel.runDuel(logLines::add);
    assertThat(logLines)
        .containsExactly(
            "0.25 s: Fire hits Frost for 5",
            "0.25 s: Frost hits Fire for 10",
            "0.75 s: Fire hits Frost for 5",
            "2.25 s: Frost hits Fire for 10",
            "2.75 s: Fire hits Frost for 5",
            "4.25 s: Frost hits Fire for 10",
            "4.25 s: Frost wins");
  }

  @Test
  void gameCanDisableLibraryModule() {
    try (World world = World.create()) {
      Duel.initializeWorld(world, logLines::add);
      ModuleHandle<Cooldowns> cooldowns = world.module(Cooldowns.class);
      cooldowns.disable();
      world.update(1);
      assertThat(logLines).isEmpty();
      cooldowns.enable();
      world.update(1);
      assertThat(logLines).hasSize(2);
    }
  }

  @Test
  void importRegistersLibraryComponents() {
    try (World world = World.create()) {
      assertThat(CooldownsModule.importInto(world, 1).components())
          .contains(AbilityType.INSTANCE, CooldownType.INSTANCE);
    }
  }
}
