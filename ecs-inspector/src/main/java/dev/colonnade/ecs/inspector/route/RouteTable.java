package dev.colonnade.ecs.inspector.route;

import dev.colonnade.ecs.inspector.executor.WorldExecutor;
import dev.colonnade.ecs.inspector.http.HttpException;
import dev.colonnade.ecs.inspector.http.Request;
import dev.colonnade.ecs.inspector.http.Route;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** Collects routes by method and path. Only a POST changes the world. */
final class RouteTable {
  final WorldExecutor executor;
  final Map<String, Route> routes = new HashMap<>();

  RouteTable(WorldExecutor executor) {
    this.executor = executor;
  }

  /** {@code query} runs on the request's thread, and accesses the world through the executor. */
  void addSlicedQuery(String name, Route query) {
    routes.put("GET api/" + name, query);
  }

  /** {@code query} runs in one piece on the world's thread. */
  void addQuery(String name, Route query) {
    addSlicedQuery(name, request -> executor.runTask(() -> query.handleRequest(request)));
  }

  void addCommand(String name, Consumer<Request> command) {
    addCommandWithResult(
        name,
        request -> {
          command.accept(request);
          return Map.of();
        });
  }

  /**
   * {@code command} runs on the world's thread. An exception from the runtime, a constructor or a
   * callback becomes a 400 with its message.
   */
  void addCommandWithResult(String name, Route command) {
    routes.put("POST api/" + name, request -> runCommand(request, command));
  }

  private Object runCommand(Request request, Route command) {
    try {
      return executor.runTask(
          () -> command.handleRequest(request), request.getLong("deadline", Long.MAX_VALUE));
    } catch (HttpException rejection) {
      throw rejection;
    } catch (RuntimeException failure) {
      throw HttpException.createBadRequest(
          Objects.requireNonNullElse(failure.getMessage(), failure.toString()));
    }
  }
}
