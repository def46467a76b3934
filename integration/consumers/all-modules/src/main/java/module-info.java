module game {
  requires dev.colonnade.ecs.inspector;
  requires dev.colonnade.ecs.replication;
  requires dev.colonnade.ecs.scene;
  requires java.net.http;

  opens game.settings to
      dev.colonnade.ecs.inspector;
}
