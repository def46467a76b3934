package game;

import dev.colonnade.ecs.RemoveCause;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.annotation.Defaults;
import dev.colonnade.ecs.annotation.OnRemove;
import dev.colonnade.ecs.annotation.Res;

@Component
record Health(int points) {
  @Defaults
  Health(EventLog eventLog) {
    this(eventLog.initialHealth);
  }

  @OnRemove
  static void logRemoval(HealthView health, @Res EventLog eventLog, RemoveCause cause) {
    eventLog.hits.add("removed " + cause);
  }
}
