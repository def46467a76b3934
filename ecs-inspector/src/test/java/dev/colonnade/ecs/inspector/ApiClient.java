package dev.colonnade.ecs.inspector;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** Sends requests over a plain socket, because the JDK's clients cannot set Host or Origin. */
record ApiClient(URI address) {
  private static final ObjectMapper JSON = new ObjectMapper();

  record ApiResponse(int status, String headers, String body) {
    JsonNode parseJson() {
      return JSON.readTree(body);
    }

    JsonNode requireOk() {
      assertThat(status).as(body).isEqualTo(200);
      return parseJson();
    }

    void assertRejected(int expected, String message) {
      assertThat(status).as(body).isEqualTo(expected);
      assertThat(parseJson().get("error").asString()).contains(message);
    }
  }

  String getHostHeader() {
    return "Host: " + address.getAuthority();
  }

  ApiResponse sendGet(String path) {
    return sendRequest("GET " + address.getPath() + path, "", getHostHeader());
  }

  ApiResponse sendPost(String path, Map<String, ?> arguments) {
    return sendPost(path, JSON.valueToTree(arguments).toString());
  }

  ApiResponse sendPost(String path, String body) {
    return sendRequest("POST " + address.getPath() + path, body, getHostHeader());
  }

  JsonNode getStatus() {
    return sendGet("api/status").requireOk();
  }

  JsonNode getEntity(String id) {
    return sendGet("api/entity?id=" + id).requireOk();
  }

  List<String> searchEntities(String text) {
    return sendGet("api/entities?search=" + URLEncoder.encode(text, UTF_8))
        .requireOk()
        .findValuesAsString("id");
  }

  /** Posts an entity command. {@code arguments} alternates names and values. */
  ApiResponse sendCommand(String name, Entity entity, Object... arguments) {
    Map<String, Object> body = new HashMap<>(Map.of("id", RunningWorld.formatId(entity)));
    for (int index = 0; index < arguments.length; index += 2) {
      body.put((String) arguments[index], arguments[index + 1]);
    }
    return sendPost("api/" + name, body);
  }

  ApiResponse editField(Entity entity, Class<?> component, String field, String value) {
    return sendCommand(
        "edit", entity, "component", component.getName(), "field", field, "value", value);
  }

  ApiResponse sendRequest(String methodAndPath, String body, String... headers) {
    StringBuilder request = new StringBuilder(methodAndPath + " HTTP/1.1\r\nConnection: close\r\n");
    for (String header : headers) {
      request.append(header).append("\r\n");
    }
    request.append("Content-Length: " + body.getBytes(UTF_8).length + "\r\n\r\n").append(body);
    try (Socket socket = new Socket(address.getHost(), address.getPort())) {
      socket.setSoTimeout(60_000);
      socket.getOutputStream().write(request.toString().getBytes(UTF_8));
      String[] parts =
          new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
      return new ApiResponse(Integer.parseInt(parts[0].substring(9, 12)), parts[0], parts[1]);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
