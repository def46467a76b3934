package dev.colonnade.ecs.tests.component;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.List;
import org.junit.jupiter.api.Test;

class ResourceTest extends WorldTestBase {
  @Module
  static final class Greeter {
    @Run
    void logGreeting(@Res CharSequence name, @Res Log log) {
      log.add("hello " + name);
    }
  }

  @Test
  void thereIsOneObjectPerClassOrInterface() {
    world.setResource("by class");
    world.setResource(CharSequence.class, "by interface");
    world.setResource(AllFieldTypes.Mood.ANGRY);
    assertThat(world.resource(String.class)).isEqualTo("by class");
    assertThat(world.resource(CharSequence.class).toString()).isEqualTo("by interface");
    assertThat(world.resource(AllFieldTypes.Mood.class)).isEqualTo(AllFieldTypes.Mood.ANGRY);
    world.removeResource(String.class);
    assertIllegalState(() -> world.resource(String.class), "String", "setResource");
  }

  @Test
  void aSystemReceivesTheCurrentResource() {
    ResourceTest_GreeterModule.importInto(world);
    assertIllegalState(() -> world.update(1), "CharSequence", "setResource");
    for (String name : List.of("moon", "sun")) {
      world.setResource(CharSequence.class, name);
      world.update(1);
    }
    assertLogged("hello moon", "hello sun");
  }
}
