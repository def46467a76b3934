package dev.colonnade.ecs.inspector;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A loopback proxy for one inspector that delays each request and each response by 200 ms. */
final class LatencyProxy implements AutoCloseable {
  private static final Duration LATENCY = Duration.ofMillis(200);

  private final ExecutorService executor = Executors.newVirtualThreadPerTaskExecutor();
  private final ApiClient client;
  private final HttpServer server;

  LatencyProxy(ApiClient client) throws IOException {
    this.client = client;
    server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0),
            0,
            "/",
            this::forwardRequest);
    server.setExecutor(executor);
    server.start();
  }

  String getAddress() {
    return "http://127.0.0.1:" + server.getAddress().getPort() + client.address().getPath();
  }

  private void forwardRequest(HttpExchange exchange) throws IOException {
    try (exchange) {
      String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
      Thread.sleep(LATENCY);
      ApiClient.ApiResponse response =
          client.sendRequest(
              exchange.getRequestMethod() + " " + exchange.getRequestURI(),
              body,
              client.getHostHeader());
      Thread.sleep(LATENCY);
      exchange
          .getResponseHeaders()
          .set(
              "Content-Type",
              response.headers().replaceAll("(?is).*content-type: ([^\r]*).*", "$1"));
      exchange.sendResponseHeaders(response.status(), 0);
      exchange.getResponseBody().write(response.body().getBytes(UTF_8));
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    server.stop(0);
    executor.shutdownNow();
  }
}
