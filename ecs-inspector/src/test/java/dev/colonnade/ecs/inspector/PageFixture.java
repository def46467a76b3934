package dev.colonnade.ecs.inspector;

import static dev.colonnade.ecs.inspector.RunningWorld.formatId;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.inspector.TestComponents.Name;
import java.time.Duration;
import java.util.List;
import java.util.logging.Level;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Gives each test a running world, and a browser that all tests share. */
@Tag("browser")
abstract class PageFixture extends RunningWorldFixture {
  Browser browser;

  /** JUnit closes the values of the root store after the last test. */
  @RegisterExtension
  final BeforeEachCallback browserProvider =
      context -> {
        browser =
            context
                .getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .computeIfAbsent(Browser.class, _ -> new Browser(), Browser.class);
        browser.setViewport(1440, 900);
        game.setFrameInterval(Duration.ofMillis(16));
      };

  /** Leaves the page before its inspector closes. */
  @AfterEach
  void assertNoScriptErrorOrPolicyViolation() {
    browser.driver.get("about:blank");
    assertThat(browser.driver.manage().logs().get(LogType.BROWSER).getAll())
        .filteredOn(entry -> entry.getLevel().equals(Level.SEVERE))
        .map(LogEntry::getMessage)
        .allMatch(message -> message.matches(".*(/api/.*Failed to load resource|status of 403).*"));
  }

  void openPage() {
    openAddress(client.address().toString());
  }

  void openPage(Entity selected) {
    openAddress(client.address() + "#view=detail&entity=" + formatId(selected));
    waitForSelection(selected);
  }

  void openAddress(String address) {
    browser.driver.get(address);
    browser.waitForText("#state", "Running");
  }

  static String getRowSelector(Entity entity) {
    return ".entity[data-id='" + formatId(entity) + "']";
  }

  void waitForSelection(Entity entity) {
    browser.waitForText("#detail-title", "· " + formatId(entity));
    browser.waitForCount("#parent input", 1);
  }

  void waitForWorld(Runnable assertion) {
    browser.waitUntil(() -> game.runBetweenFrames(assertion));
  }

  void waitForComponent(Entity entity, Record expected) {
    waitForWorld(() -> assertThat(entity.find(expected.getClass())).isEqualTo(expected));
  }

  List<Entity> spawnChildren(Entity parent, int count) {
    return game.callWithWorld(_ ->
        IntStream.range(0, count)
            .mapToObj(index -> world.spawn(new ChildOf(parent), new Name("ship-" + index)))
            .toList());
  }
}
