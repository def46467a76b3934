package dev.colonnade.ecs.tests.schedule;

import dev.colonnade.ecs.annotation.Phase;
import org.junit.jupiter.api.Test;

/** Constraints relative to all systems that a module has in a phase. */
class ModuleOrderingTest extends ScheduleTestBase {
  private interface Physics {}

  private void importPhysics() {
    world.importModule(
        Physics.class,
        _ -> {
          registerLogger("input", system -> system.phase(Phase.PRE_UPDATE));
          registerLogger("move", system -> system);
          registerLogger("collide", system -> system);
          registerLogger("draw", system -> system.phase(Phase.RENDER));
          world.importModule("nested", _ -> registerLogger("nested", system -> system));
        });
  }

  @Test
  void afterAppliesOnceTheModuleIsImportedAndOnlyInTheSamePhase() {
    registerLogger("camera", system -> system.after(Physics.class));
    world.update(0);
    assertLogged("camera");
    importPhysics();
    world.update(0);
    assertLogged("input", "move", "collide", "camera", "nested", "draw");
  }

  @Test
  void beforeMovesOnlyItsOwnSystem() {
    registerLogger("first", system -> system);
    importPhysics();
    registerLogger("steer", system -> system.before(Physics.class));
    world.update(0);
    assertLogged("input", "first", "steer", "move", "collide", "nested", "draw");
  }

  @Test
  void aSystemMayBeOrderedRelativeToTheRestOfItsOwnModule() {
    world.importModule(
        Physics.class,
        _ -> {
          registerLogger("last", system -> system.after(Physics.class));
          registerLogger("middle", system -> system);
          registerLogger("first", system -> system.before(Physics.class));
        });
    world.update(0);
    assertLogged("first", "middle", "last");
  }

  @Test
  void aConflictIsReportedAsACycle() {
    importPhysics();
    registerLogger("camera", system -> system.after(Physics.class).before("move"));
    assertIllegalState(() -> world.update(0), "cycle", "Physics.move -> camera -> Physics.move");
  }
}
