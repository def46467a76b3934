/** A live view of a running world in the browser. */
module dev.colonnade.ecs.inspector {
  requires transitive dev.colonnade.ecs;
  requires tools.jackson.databind;
  requires jdk.httpserver;
  requires static org.jspecify;

  exports dev.colonnade.ecs.inspector;

  opens dev.colonnade.ecs.inspector.browse to
      tools.jackson.databind;
  opens dev.colonnade.ecs.inspector.control to
      tools.jackson.databind;
  opens dev.colonnade.ecs.inspector.resource to
      tools.jackson.databind;
  opens dev.colonnade.ecs.inspector.field to
      tools.jackson.databind;
}
