package dev.colonnade.ecs.inspector;

import static dev.colonnade.ecs.inspector.RunningWorld.formatId;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.inspector.TestComponents.AllFieldTypes;
import dev.colonnade.ecs.inspector.TestComponents.Follows;
import dev.colonnade.ecs.inspector.TestComponents.Health;
import dev.colonnade.ecs.inspector.TestComponents.Name;
import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import tools.jackson.databind.JsonNode;

class ConnectionPageTest extends PageFixture {
  @Test
  void commandsSentToASuspendedJvmAreNeverApplied() throws Exception {
    try (GameProcess process = new GameProcess()) {
      openAddress(process.client.address().toString());
      browser.clickElement(".entity");
      browser.replaceText("[name=points]", "99");
      browser.waitForCount("[data-name=idle] input:enabled", 1);

      process.debugger.suspend();
      // One script, so that all three are sent before the page detects the suspension.
      browser.driver.executeScript(
          """
          document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
          document.querySelector('[data-name=idle] input').click();
          document.querySelector('#step').click();
          """);
      browser.waitForText("#state", "Not updating");
      Thread.sleep(Duration.ofSeconds(2)); // Exceeds the commands' deadline.
      process.debugger.resume();

      browser.waitForText("#state", "Running");
      browser.waitForText("[data-name=health] .field-error", "Not applied");
      browser.waitForCount("[data-name=idle] input:checked:not([aria-busy=true])", 1);
      JsonNode status = process.client.getStatus();
      assertThat(status.get("paused").asBoolean()).isFalse();
      assertThat(status.at("/modules/0/members/0/enabled").asBoolean()).isTrue();
      String id = process.client.searchEntities("health").getFirst();
      assertThat(process.client.getEntity(id).at("/components/0/fields/0/value").asString())
          .isEqualTo("5");
    }
  }

  @Test
  void switchesAreDisabledWhileStalledOrDisconnected() {
    Entity entity = game.callWithWorld(_ -> world.spawn().add(AllFieldTypes.class));
    game.runBetweenFrames(() -> world.system("idle").run(() -> {}));
    openPage(entity);
    String enabledControls =
        ":is([data-name=idle] input, [name=flag], [name=mood], #enabled, #step):enabled";
    browser.waitForCount(enabledControls, 5);
    game.setUpdating(false);
    browser.waitForText("#state", "Not updating");
    browser.waitForText("#banner", "world.update");
    browser.waitForCount(enabledControls, 0);
    game.setUpdating(true);
    browser.waitForCount(enabledControls, 5);
    game.inspector.close();
    browser.waitForText("#state", "Disconnected");
    browser.waitForCount(enabledControls, 0);
  }

  @Test
  void aRestartOnTheSamePortIsReportedBeforeAndAfterAReload() {
    openPage();
    game.inspector.close();
    try (World restarted = World.create()) {
      Inspector inspector = Inspector.start(restarted, client.address().getPort());
      browser.waitForText("#banner", "has restarted and printed a new address");
      browser.driver.navigate().refresh();
      browser.waitForText("body p", "has restarted and printed a new address");
      assertThat(browser.driver.getPageSource()).doesNotContain(inspector.address().getPath());
    }
  }

  @Test
  void editsAndNavigationAreCorrectWithLatency() throws IOException {
    Entity oldLeader = game.spawnEntity(new Name("old"));
    Entity newLeader = game.spawnEntity(new Name("new"), new Health(5));
    Entity follower = game.spawnEntity(new Follows(oldLeader));
    try (LatencyProxy proxy = new LatencyProxy(client)) {
      openAddress(proxy.getAddress() + "#entity=" + formatId(follower));
      browser.replaceText("[name=leader]", formatId(newLeader));
      browser.clickElement("[data-name=follows] .go");
      waitForSelection(newLeader);
      waitForComponent(follower, new Follows(newLeader));

      browser.replaceText("[name=points]", "7", Keys.ENTER, "8", Keys.ENTER);
      waitForComponent(newLeader, new Health(78));
      browser.replaceText("[name=points]", "-3");
      browser.clickElement(getRowSelector(oldLeader));
      browser.waitForText("#notices", "Health cannot be negative.");
      browser.driver.get("about:blank");
    }
  }

  @Test
  void thePageLoadsWhileOtherRequestsAreIncomplete() throws IOException {
    List<Socket> sockets = new ArrayList<>();
    try {
      for (int count = 0; count < 8; count++) {
        sockets.add(new Socket(client.address().getHost(), client.address().getPort()));
        sockets.getLast().getOutputStream().write("GET / HTTP/1.1\r\nHost".getBytes(UTF_8));
      }
      openPage(game.spawnEntity(new Health(3)));
      browser.waitForValue("[name=points]", "3");
    } finally {
      for (Socket socket : sockets) {
        socket.close();
      }
    }
  }
}
