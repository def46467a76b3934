package dev.colonnade.ecs.inspector.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.net.InetSocketAddress;
import java.net.URI;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** Rejects a request that exceeds a size limit, lacks the token or comes from another origin. */
final class RequestValidator {
  private static final int MAX_URI_LENGTH = 4096;
  private static final int MAX_HEADER_BYTES = 64 * 1024;
  private static final int TOKEN_BYTES = 16;

  /** The first segment of every path, so that the page's relative links all carry it. */
  private final String token;

  private final Set<String> hosts;
  private final URI address;

  RequestValidator(InetSocketAddress boundAddress) {
    byte[] randomBytes = new byte[TOKEN_BYTES];
    new SecureRandom().nextBytes(randomBytes);
    token = HexFormat.of().formatHex(randomBytes);
    String loopback = boundAddress.getAddress().getHostAddress();
    int port = boundAddress.getPort();
    String suffix = port == 80 ? "" : ":" + port; // Browsers omit the default port.
    hosts = Set.of(loopback + suffix, "localhost" + suffix);
    address = URI.create("http://" + loopback + suffix + "/" + token + "/");
  }

  URI getAddress() {
    return address;
  }

  /** Returns the path after the token, which is empty or starts with a slash. */
  String validateRequest(HttpExchange exchange) {
    checkSizes(exchange);
    checkHostAndOrigin(exchange.getRequestHeaders());
    String path = Objects.requireNonNullElse(exchange.getRequestURI().getRawPath(), "");
    int slash = path.indexOf('/', 1);
    int end = slash < 0 ? path.length() : slash;
    if (!MessageDigest.isEqual(
        path.substring(0, end).getBytes(UTF_8), ("/" + token).getBytes(UTF_8))) {
      throw new HttpException(
          HttpException.FORBIDDEN,
          "The token in this address is not valid. If the game has restarted, it has printed a new"
              + " address: open that one.");
    }
    return path.substring(end);
  }

  private static void checkSizes(HttpExchange exchange) {
    if (exchange.getRequestURI().toString().length() > MAX_URI_LENGTH) {
      throw new HttpException(
          HttpException.URI_TOO_LONG, "The URI is longer than " + MAX_URI_LENGTH + " characters.");
    }
    long size = 0;
    for (var header : exchange.getRequestHeaders().entrySet()) {
      for (String value : header.getValue()) {
        size += header.getKey().length() + value.length();
      }
    }
    if (size > MAX_HEADER_BYTES) {
      throw new HttpException(
          HttpException.HEADERS_TOO_LARGE,
          "The headers are larger than " + MAX_HEADER_BYTES + " bytes.");
    }
  }

  private void checkHostAndOrigin(Headers headers) {
    List<String> hostHeaders = headers.getOrDefault("Host", List.of());
    String host = hostHeaders.size() == 1 ? hostHeaders.getFirst().toLowerCase(Locale.ROOT) : "";
    if (!hosts.contains(host)) {
      throw new HttpException(
          HttpException.FORBIDDEN,
          "The Host header must be " + address.getAuthority() + ", or localhost with that port.");
    }
    for (String origin : headers.getOrDefault("Origin", List.of())) {
      if (!origin.equals("http://" + host)) {
        throw new HttpException(
            HttpException.FORBIDDEN,
            "The Origin header differs from the origin of the inspector's page.");
      }
    }
  }
}
