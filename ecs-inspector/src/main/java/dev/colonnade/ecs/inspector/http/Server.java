package dev.colonnade.ecs.inspector.http;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** The JDK's HTTP server on the loopback interface, with daemon threads only. */
public final class Server implements AutoCloseable {
  /** One virtual thread per request, so that an incomplete request blocks no other. */
  private final ExecutorService executor =
      Executors.newThreadPerTaskExecutor(Thread.ofVirtual().name("colonnade-inspector").factory());

  private final HttpServer httpServer;
  private final RequestValidator validator;

  /** Starts serving. {@code routes} is keyed by method and path, as in {@code GET api/status}. */
  public Server(int port, Map<String, Route> routes) {
    try {
      InetAddress loopback = InetAddress.ofLiteral("127.0.0.1");
      // HttpServer leaks its channel if binding fails, so the port is tested first.
      new ServerSocket(port, 0, loopback).close();
      httpServer = HttpServer.create(new InetSocketAddress(loopback, port), 0);
    } catch (IOException failure) {
      throw new UncheckedIOException(
          "Cannot start the inspector on port %d: %s. Choose another port, or omit it to get a free one."
              .formatted(port, failure.getMessage()),
          failure);
    }
    validator = new RequestValidator(httpServer.getAddress());
    httpServer.createContext("/", new RequestHandler(validator, routes));
    httpServer.setExecutor(executor);
    // The dispatcher thread is a daemon only if the thread that starts it is.
    CompletableFuture.runAsync(httpServer::start, executor).join();
  }

  public URI getAddress() {
    return validator.getAddress();
  }

  @Override
  public void close() {
    httpServer.stop(0);
    executor.shutdownNow();
    try {
      executor.awaitTermination(1, TimeUnit.SECONDS);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}
