package dev.colonnade.ecs.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.inspector.TestComponents.Name;
import dev.colonnade.ecs.inspector.TestComponents.Position;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** Asserts only lower bounds on times, which hold under any load. */
class ProfilerPageTest extends PageFixture {
  private final AtomicLong nextRunMillis = new AtomicLong();

  @BeforeEach
  void addSystems() {
    game.runBetweenFrames(() -> {
      IntStream.range(0, 40).forEach(index -> world.system("idle-" + index).run(() -> {}));
      world.system("slow").run(this::sleepOnce);
    });
  }

  private void sleepOnce() {
    long endNanos = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(nextRunMillis.getAndSet(0));
    while (System.nanoTime() - endNanos < 0) {
      LockSupport.parkNanos(endNanos - System.nanoTime());
    }
  }

  private double readMillis(String column) {
    return Double.parseDouble(
        browser.findElement("[data-name=slow] ." + column).getText().replace(" ms", ""));
  }

  private void waitForNextFrame() {
    long tick = game.callWithWorld(_ -> world.time().tick());
    waitForWorld(() -> assertThat(world.time().tick()).isGreaterThan(tick));
  }

  /** Bypasses the browser, which may be slow enough for the history to advance past a spike. */
  private void pauseWorld() {
    waitForNextFrame();
    client.sendPost("api/pause", Map.of("enabled", true)).requireOk();
    browser.waitForText("#state", "Paused");
  }

  /**
   * Moves the pointer along the chart's newest bars, from right to left, until the tooltip matches.
   */
  private void pointAtBar(String tooltipPattern) {
    Object x =
        browser.driver.executeScript(
            """
            const chart = document.getElementById('chart');
            const { left, top, width, height } = chart.getBoundingClientRect();
            const pattern = new RegExp(arguments[0]);
            for (let x = width - 1; x > 0; x--) {
              chart.dispatchEvent(new PointerEvent('pointermove', { clientX: left + x, clientY: top + height / 2 }));
              if (pattern.test(document.getElementById('chart-tooltip').textContent)) return Math.round(x - 1.5 - width / 2);
            }
            chart.dispatchEvent(new PointerEvent('pointerleave'));
            """,
            tooltipPattern);
    assertThat(x).as("a bar with the tooltip " + tooltipPattern).isNotNull();
    new Actions(browser.driver)
        .moveToElement(browser.findElement("#chart"), ((Number) x).intValue(), 0)
        .perform();
  }

  @Test
  void aSpikeShowsInThePeakAndCanBeSelected() {
    openPage();
    nextRunMillis.set(400);
    waitForWorld(() -> assertThat(nextRunMillis).hasValue(0));
    pauseWorld();
    browser.waitUntil(() -> assertThat(readMillis("peak")).isGreaterThanOrEqualTo(400));
    assertThat(readMillis("mean")).isPositive().isLessThan(readMillis("peak"));
    browser.clickElement("[data-column=peak]");
    browser.waitForText("#system-rows tr", "slow");

    browser.waitUntil(() -> pointAtBar("^slow \\d{3}"));
    browser.waitForText("#chart-tooltip", "slow");
    new Actions(browser.driver).click().perform();
    assertThat(readMillis("frame")).isEqualTo(readMillis("peak"));
    browser.clickElement("#frame-selection");
    assertThat(readMillis("frame")).isLessThan(400);
    browser.clickElement("#frame-selection");
    assertThat(readMillis("frame")).isEqualTo(readMillis("peak"));
  }

  @Test
  void aSteppedFrameKeepsItsTimeWhilePausedAndFollowsAGap() throws InterruptedException {
    openPage();
    browser.waitForText("#frame-summary", "tick");
    pauseWorld();
    long tick = game.callWithWorld(_ -> world.time().tick());
    Thread.sleep(Duration.ofMillis(700)); // Exceeds the shortest gap.
    nextRunMillis.set(5);
    browser.clickElement("#step");
    browser.waitForText("#frame-summary", String.format(Locale.US, "tick %,d ", tick + 1));
    double steppedMillis = readMillis("frame");
    assertThat(steppedMillis).isGreaterThanOrEqualTo(5);

    game.spawnEntity();
    browser.waitForText("#entity-count", "1");
    assertThat(readMillis("frame")).isEqualTo(steppedMillis);
    browser.waitUntil(() -> pointAtBar("s gap"));
  }

  @Test
  void aStallIsAGapAndNotSystemTime() {
    openPage();
    browser.waitForText("#frame-summary", "tick");
    game.setUpdating(false);
    browser.waitForText("#state", "Not updating");
    game.setUpdating(true);
    pauseWorld();
    browser.waitUntil(() -> pointAtBar("^[1-9][0-9.]* s gap"));
  }

  @Test
  void aSystemShowsItsRowsAndChangesAndListsItsEntitiesByKeyboard() {
    game.runBetweenFrames(() -> {
      IntStream.range(0, 120).forEach(_ -> world.spawn(new Position(0, 0)));
      world.spawn(new Name("idle"));
      TestSystems_ActivityModule.importInto(world);
    });
    openPage();
    browser.waitForText("[data-name=freeze] .rows", "120");
    browser.waitForText("[data-name=thaw] .changes", "120");
    browser.waitForText("#sparse-hints", "Adding and removing frozen moves 240 rows per frame");
    browser.findElement("[data-name=freeze] input").sendKeys(Keys.ARROW_RIGHT);
    browser.pressKeys(Keys.ENTER);
    browser.waitForValue("#search", "system:Activity.freeze");
    browser.waitForText("#root-pager", "of 120 matches");
  }
}
