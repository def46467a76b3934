package dev.colonnade.ecs.inspector.http;

/** Handles one method and path. */
public interface Route {
  /** Returns the value to serialize as the JSON response, or throws {@link HttpException}. */
  Object handleRequest(Request request);
}
