package dev.colonnade.ecs.inspector.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.node.ObjectNode;

/** The named arguments of a request: a GET's query, or the JSON object in a POST's body. */
public final class Request {
  private static final int MAX_BODY_BYTES = 64 * 1024;

  private final JsonNode arguments;

  private Request(JsonNode arguments) {
    this.arguments = arguments;
  }

  static Request readRequest(HttpExchange exchange, ObjectMapper json) throws IOException {
    byte[] body = exchange.getRequestBody().readNBytes(MAX_BODY_BYTES + 1);
    if (body.length > MAX_BODY_BYTES) {
      throw new HttpException(
          HttpException.BODY_TOO_LARGE, "The body is larger than " + MAX_BODY_BYTES + " bytes.");
    }
    if (exchange.getRequestMethod().equals("POST")) {
      try {
        return new Request(json.readTree(new String(body, UTF_8)));
      } catch (JacksonException malformed) {
        throw HttpException.createBadRequest(
            "The body is not JSON: " + malformed.getOriginalMessage());
      }
    }
    ObjectNode query = json.createObjectNode();
    String rawQuery = Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), "");
    for (String pair : rawQuery.split("&", -1)) {
      String[] nameAndValue = pair.split("=", 2);
      query.put(
          nameAndValue[0],
          nameAndValue.length == 2 ? URLDecoder.decode(nameAndValue[1], UTF_8) : "");
    }
    return new Request(query);
  }

  public String getString(String name) {
    JsonNode value = arguments.path(name);
    if (!value.isString()) {
      throw HttpException.createBadRequest("The request requires \"" + name + "\", as a string.");
    }
    return value.stringValue();
  }

  public String getString(String name, String defaultValue) {
    return arguments.has(name) ? getString(name) : defaultValue;
  }

  /** Distinguishes an explicit JSON null, which it returns, from a missing argument. */
  public @Nullable String getNullableString(String name) {
    return arguments.path(name).isNull() ? null : getString(name);
  }

  /** Returns the members of a JSON object, each a string or null. A missing object has none. */
  public Map<String, @Nullable String> getStringMap(String name) {
    JsonNode object = arguments.path(name);
    if (!object.isObject() && !object.isMissingNode()) {
      throw HttpException.createBadRequest("The request requires \"" + name + "\", as an object.");
    }
    Map<String, @Nullable String> members = new LinkedHashMap<>();
    for (String member : object.propertyNames()) {
      members.put(member, new Request(object).getNullableString(member));
    }
    return members;
  }

  public long getLong(String name, long defaultValue) {
    if (!arguments.has(name)) {
      return defaultValue;
    }
    String digits = arguments.path(name).asString("");
    if (!digits.matches("[0-9]{1,18}")) {
      throw HttpException.createBadRequest(
          "\"" + name + "\" must be a non-negative integer of at most 18 digits.");
    }
    return Long.parseLong(digits);
  }

  public boolean getBoolean(String name) {
    JsonNode value = arguments.path(name);
    if (!value.isBoolean()) {
      throw HttpException.createBadRequest(
          "The request requires \"" + name + "\", as true or false.");
    }
    return value.booleanValue();
  }
}
