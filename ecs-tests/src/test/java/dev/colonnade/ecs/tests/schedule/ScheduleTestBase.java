package dev.colonnade.ecs.tests.schedule;

import dev.colonnade.ecs.SystemBuilder;
import dev.colonnade.ecs.SystemHandle;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.function.UnaryOperator;

/** Registers systems that log their names. */
abstract class ScheduleTestBase extends WorldTestBase {
  final SystemHandle registerLogger(String name, UnaryOperator<SystemBuilder> options) {
    return options.apply(world.system(name)).run(() -> log.add(name));
  }

  final SystemHandle registerPhaseLogger(String phase) {
    return registerLogger(phase, system -> system.phase(phase));
  }
}
