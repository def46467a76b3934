/** Keeps client worlds in step with a server world. */
module dev.colonnade.ecs.replication {
  requires transitive dev.colonnade.ecs;
  requires static org.jspecify;

  exports dev.colonnade.ecs.replication;
}
