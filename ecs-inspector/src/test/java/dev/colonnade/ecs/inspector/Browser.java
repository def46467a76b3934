package dev.colonnade.ecs.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.By;
import org.openqa.selenium.ElementNotInteractableException;
import org.openqa.selenium.Keys;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Headless Chromium, found on the PATH. Each call retries until it succeeds or times out. */
final class Browser implements AutoCloseable {
  private static final Duration TIMEOUT = Duration.ofSeconds(60);

  final ChromeDriver driver;

  Browser() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(findOnPath("chromium"))
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-dev-shm-usage",
                "--window-size=1440,1040");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox"); // Chromium does not start as root without it.
    }
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(findOnPath("chromedriver"))
                .build(),
            options);
  }

  private static File findOnPath(String program) {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
        .map(directory -> new File(directory, program))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(() ->
            new IllegalStateException(
                program + " is not on the PATH. Install chromium and chromium-driver."));
  }

  /** Retries {@code step} until it finds its elements and its assertions pass. */
  void waitUntil(Runnable step) {
    new WebDriverWait(driver, TIMEOUT, Duration.ofMillis(50))
        .ignoreAll(
            List.of(
                AssertionError.class,
                ElementNotInteractableException.class,
                StaleElementReferenceException.class))
        .until(_ -> {
          step.run();
          return true;
        });
  }

  WebElement findElement(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  List<WebElement> findElements(String selector) {
    return driver.findElements(By.cssSelector(selector));
  }

  void clickElement(String selector) {
    waitUntil(() -> {
      assertThat(findElement(selector).isEnabled()).isTrue();
      findElement(selector).click();
    });
  }

  /** Selects all of the control's text, and types {@code keys}. */
  void replaceText(String selector, CharSequence... keys) {
    clickElement(selector);
    findElement(selector).sendKeys(Keys.chord(Keys.CONTROL, "a"));
    findElement(selector).sendKeys(keys);
  }

  void waitForText(String selector, String text) {
    waitUntil(() -> assertThat(findElement(selector).getText()).contains(text));
  }

  void waitForValue(String selector, String value) {
    waitUntil(() -> assertThat(findElement(selector).getDomProperty("value")).isEqualTo(value));
  }

  void waitForCount(String selector, int count) {
    waitUntil(() -> assertThat(findElements(selector)).hasSize(count));
  }

  /** Sends keys to the focused element. */
  void pressKeys(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  boolean hasFocus(String selector) {
    return (Boolean)
        driver.executeScript("return document.activeElement.matches(arguments[0])", selector);
  }

  void waitForFocus(String selector) {
    waitUntil(() -> assertThat(hasFocus(selector)).as("focus on " + selector).isTrue());
  }

  /** Reads the text of every match in one call. */
  List<String> getTexts(String selector) {
    Object texts =
        driver.executeScript(
            "return [...document.querySelectorAll(arguments[0])].map(node => node.textContent)",
            selector);
    return ((List<?>) texts).stream().map(String.class::cast).toList();
  }

  /** Whether the element is inside the viewport, and neither covered nor scrolled out of view. */
  boolean isInView(String selector) {
    return (Boolean)
        driver.executeScript(
            """
            const element = document.querySelector(arguments[0]);
            if (!element) return false;
            const { left, right, top, bottom } = element.getBoundingClientRect();
            return left >= 0 && right <= innerWidth
                && element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
            """,
            selector);
  }

  void setViewport(int width, int height) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  @Override
  public void close() {
    driver.quit();
  }
}
