package dev.colonnade.ecs.inspector.http;

import static java.net.HttpURLConnection.HTTP_INTERNAL_ERROR;
import static java.net.HttpURLConnection.HTTP_MOVED_TEMP;
import static java.net.HttpURLConnection.HTTP_OK;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.json.JsonMapper;

/** Dispatches each valid request to a route, or serves one of the page's static files. */
final class RequestHandler implements HttpHandler {
  private static final String PAGE_DIRECTORY = "/dev/colonnade/ecs/inspector/page/";
  private static final Pattern FILE_REQUEST =
      Pattern.compile("GET ((?:[a-z]+/)?[a-z-]+\\.([a-z]+))");
  private static final Map<String, String> MEDIA_TYPES =
      Map.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  /** Escapes surrogates, because a field's string may contain an unpaired one. */
  private final ObjectMapper json =
      JsonMapper.builder().disable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8).build();

  private final RequestValidator validator;
  private final Map<String, Route> routes;

  RequestHandler(RequestValidator validator, Map<String, Route> routes) {
    this.validator = validator;
    this.routes = routes;
  }

  @Override
  public void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      Response response;
      try {
        response = dispatchRequest(exchange);
      } catch (HttpException rejection) {
        response =
            rejection.status == HttpException.FORBIDDEN && acceptsHtml(exchange)
                ? readFile(rejection.status, "GET forbidden.html")
                : createError(rejection.status, String.valueOf(rejection.getMessage()));
      } catch (RuntimeException failure) {
        response = createError(HTTP_INTERNAL_ERROR, failure.toString());
      }
      response.sendTo(exchange);
    }
  }

  private static boolean acceptsHtml(HttpExchange exchange) {
    String accept = exchange.getRequestHeaders().getFirst("Accept");
    return accept != null && accept.contains("text/html");
  }

  private Response dispatchRequest(HttpExchange exchange) throws IOException {
    String path = validator.validateRequest(exchange);
    if (path.isEmpty()) {
      exchange.getResponseHeaders().set("Location", validator.getAddress().getPath());
      return new Response(HTTP_MOVED_TEMP, "text/plain", new byte[0]);
    }
    Request request = Request.readRequest(exchange, json);
    String methodAndPath =
        exchange.getRequestMethod() + " " + (path.equals("/") ? "index.html" : path.substring(1));
    Route route = routes.get(methodAndPath);
    return route != null
        ? createJsonResponse(HTTP_OK, route.handleRequest(request))
        : readFile(HTTP_OK, methodAndPath);
  }

  private static Response readFile(int status, String methodAndPath) throws IOException {
    Matcher matcher = FILE_REQUEST.matcher(methodAndPath);
    String mediaType = matcher.matches() ? MEDIA_TYPES.get(matcher.group(2)) : null;
    if (mediaType != null) {
      try (InputStream content =
          RequestHandler.class.getResourceAsStream(PAGE_DIRECTORY + matcher.group(1))) {
        if (content != null) {
          return new Response(status, mediaType, content.readAllBytes());
        }
      }
    }
    throw new HttpException(
        HttpException.NOT_FOUND, "The inspector has no route " + methodAndPath + ".");
  }

  private Response createError(int status, String message) {
    return createJsonResponse(status, Map.of("error", message));
  }

  private Response createJsonResponse(int status, Object value) {
    return new Response(status, "application/json", json.writeValueAsBytes(value));
  }
}
