package dev.colonnade.ecs.inspector.http;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;

/** An HTTP response, with the headers that restrict what the browser may load for it. */
final class Response {
  private static final String COMMON_POLICY =
      "; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

  private final int status;
  private final String mediaType;
  private final byte[] body;

  Response(int status, String mediaType, byte[] body) {
    this.status = status;
    this.mediaType = mediaType;
    this.body = body;
  }

  void sendTo(HttpExchange exchange) throws IOException {
    // The error page has no token with which to load a style sheet, so its style is inline.
    String sources =
        status == HttpException.FORBIDDEN
            ? "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
            : "default-src 'self'";
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Type", mediaType + "; charset=utf-8");
    headers.set("Content-Security-Policy", sources + COMMON_POLICY);
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("Referrer-Policy", "same-origin");
    headers.set("Cache-Control", "no-store");
    if (body.length == 0 || exchange.getRequestMethod().equals("HEAD")) {
      exchange.sendResponseHeaders(status, -1);
    } else {
      exchange.sendResponseHeaders(status, body.length);
      exchange.getResponseBody().write(body);
    }
  }
}
