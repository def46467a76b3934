/** Saves worlds as JSON and loads them. */
module dev.colonnade.ecs.scene {
  requires transitive dev.colonnade.ecs;
  requires tools.jackson.core;
  requires static org.jspecify;

  exports dev.colonnade.ecs.scene;
}
