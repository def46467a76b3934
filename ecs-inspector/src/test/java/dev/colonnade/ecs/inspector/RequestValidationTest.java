package dev.colonnade.ecs.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RequestValidationTest extends RunningWorldFixture {
  private final String base = client.address().getPath();
  private final int port = client.address().getPort();

  @Test
  void theAddressIsOnLoopbackWithAFreshToken() {
    assertThat(client.address().toString()).matches("http://127\\.0\\.0\\.1:\\d+/[0-9a-f]{32}/");
    try (Inspector second = Inspector.start(world)) {
      assertThat(second.address().getPath()).isNotEqualTo(base);
      client
          .sendRequest("GET " + second.address().getPath(), "", client.getHostHeader())
          .assertRejected(403, "token");
    }
  }

  @Test
  void thePageIsServedWithAPolicyThatAllowsOnlyItsOwnFiles() {
    ApiClient.ApiResponse page = client.sendGet("");
    assertThat(page.body()).contains("<title>Colonnade inspector</title>");
    assertThat(page.headers())
        .contains("text/html", "default-src 'self'", "frame-ancestors 'none'");
    assertThat(client.sendGet("main.js").headers())
        .contains("200 OK", "text/javascript", "nosniff");
  }

  @Test
  void anAddressWithoutATrailingSlashRedirectsToThePage() {
    ApiClient.ApiResponse response =
        client.sendRequest("GET " + base.substring(0, 33), "", client.getHostHeader());
    assertThat(response.headers()).contains("302", "Location: " + base);
  }

  @Test
  void nothingIsServedWithoutTheWholeToken() {
    for (String path : List.of("/", "/main.js", "/api/status", base.substring(0, 32) + "/")) {
      ApiClient.ApiResponse response =
          client.sendRequest("GET " + path, "", client.getHostHeader());
      response.assertRejected(403, "token");
      assertThat(response.headers() + response.body()).doesNotContain(base.substring(1, 32));
    }
  }

  @Test
  void onlyTheInspectorsOwnHostIsAccepted() {
    String request = "GET " + base + "api/status";
    client.sendRequest(request, "", "Host: localhost:" + port).requireOk();
    client.sendRequest(request, "").assertRejected(403, "Host");
    client
        .sendRequest(request, "", client.getHostHeader(), "Host: other.invalid")
        .assertRejected(403, "Host");
    for (String host : List.of("other.invalid:" + port, "localhost.invalid:" + port, "127.0.0.1")) {
      client.sendRequest(request, "", "Host: " + host).assertRejected(403, "Host");
    }
  }

  @Test
  void anotherOriginCannotChangeTheWorld() {
    String request = "POST " + base + "api/pause";
    String pageOrigin = "http://127.0.0.1:" + port;
    for (String origin :
        List.of("http://other.invalid", "null", "http://127.0.0.1", pageOrigin + "0")) {
      client
          .sendRequest(request, "{\"enabled\":true}", client.getHostHeader(), "Origin: " + origin)
          .assertRejected(403, "Origin");
    }
    assertThat(client.getStatus().get("paused").asBoolean()).isFalse();
    client
        .sendRequest(request, "{\"enabled\":true}", client.getHostHeader(), "Origin: " + pageOrigin)
        .requireOk();
    assertThat(client.getStatus().get("paused").asBoolean()).isTrue();
  }

  @Test
  void oversizedRequestsAreRejected() {
    String largest = "{\"enabled\":false}" + " ".repeat(65_536 - 17);
    client.sendPost("api/pause", largest).requireOk();
    client.sendPost("api/pause", largest + " ").assertRejected(413, "65536");
    client.sendGet("api/entities?search=" + "a".repeat(5000)).assertRejected(414, "4096");
    client.sendGet("api/entities?search=" + "a".repeat(201)).assertRejected(400, "200");
    client
        .sendRequest("GET " + base, "", client.getHostHeader(), "Padding: " + "a".repeat(70_000))
        .assertRejected(431, "65536");
  }

  @Test
  void malformedRequestsAreRejectedWithTheReason() {
    client.sendPost("api/pause", "{\"enabled\":").assertRejected(400, "not JSON");
    client.sendPost("api/pause", "{\"enabled\":true} and more").assertRejected(400, "not JSON");
    client.sendPost("api/pause", "[".repeat(50_000)).assertRejected(400, "nesting");
    client.sendPost("api/pause", "").assertRejected(400, "\"enabled\"");
    client.sendPost("api/pause", "{\"enabled\":\"yes\"}").assertRejected(400, "true or false");
    client.sendGet("api/entities?offset=-1").assertRejected(400, "non-negative integer");
    client.sendGet("api/entity").assertRejected(400, "\"id\"");
    client.sendGet("api/entity?id=hero").assertRejected(400, "12v1");
    client.sendGet("api/entity?id=999999999v999999999").assertRejected(404, "not alive");
    client
        .sendPost("api/switch", Map.of("id", 7, "enabled", true))
        .assertRejected(404, "has the id 7");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{}", "{\"a\":1}", "[]", "[\"1\"]", "null", "true"})
  void anArgumentOfTheWrongJsonTypeIsABadRequest(String json) {
    client
        .sendPost("api/switch", "{\"enabled\":true,\"id\":" + json + "}")
        .assertRejected(400, "\"id\"");
    client.sendPost("api/edit", "{\"id\":" + json + "}").assertRejected(400, "as a string");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "missing.js",
        "../Inspector.class",
        "../page/main.js",
        "common/../main.js",
        "api/step"
      })
  void aGetReachesOnlyThePagesFilesAndTheReadingRoutes(String path) {
    client.sendGet(path).assertRejected(404, "has no route GET");
  }
}
