/** The Colonnade runtime: worlds, entities, queries and the scheduler. */
module dev.colonnade.ecs {
  requires transitive dev.colonnade.ecs.annotation;
  requires static org.jspecify;

  exports dev.colonnade.ecs;
  exports dev.colonnade.ecs.spi;

  uses dev.colonnade.ecs.WorldBuilder.Provider;

  provides dev.colonnade.ecs.WorldBuilder.Provider with
      dev.colonnade.ecs.world.DefaultWorldBuilder;
}
