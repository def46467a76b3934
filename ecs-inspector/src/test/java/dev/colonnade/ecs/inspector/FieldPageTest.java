package dev.colonnade.ecs.inspector;

import static dev.colonnade.ecs.inspector.RunningWorld.formatId;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.inspector.TestComponents.AllFieldTypes;
import dev.colonnade.ecs.inspector.TestComponents.Health;
import dev.colonnade.ecs.inspector.TestComponents.Mood;
import dev.colonnade.ecs.inspector.TestComponents.Name;
import dev.colonnade.ecs.inspector.TestComponents.Payload;
import dev.colonnade.ecs.inspector.TestComponents.Position;
import dev.colonnade.ecs.inspector.TestComponents.Secret;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class FieldPageTest extends PageFixture {
  private final Entity entity =
      game.callWithWorld(
          _ -> world.spawn(new Health(5), new Name("hero")).add(AllFieldTypes.class));

  private void waitForMood(Mood expected) {
    waitForWorld(() -> assertThat(entity.get(AllFieldTypes.class).mood()).isEqualTo(expected));
  }

  @Test
  void everyKindOfFieldIsEditedAndHiddenValuesAreNotSent() {
    game.runBetweenFrames(() -> entity.set(new Secret("swordfish", 1)));
    openPage(entity);
    browser.replaceText("[name=points]", "70", Keys.TAB);
    waitForComponent(entity, new Health(70));
    browser.replaceText("[name=longValue]", "9223372036854775807", Keys.ENTER);
    browser.clickElement("[name=flag]");
    browser.clickElement("[name=mood] [value=ANGRY]");
    browser.replaceText("[name=target]", formatId(entity), Keys.ENTER);
    waitForComponent(
        entity,
        new AllFieldTypes(
            true,
            (byte) 0,
            (short) 0,
            0,
            Long.MAX_VALUE,
            0,
            0,
            '\0',
            "",
            Mood.ANGRY,
            entity,
            null));
    browser.waitForText("[data-name=allFieldTypes] .target-label:not([hidden])", "hero");
    browser.waitForText("[data-name=secret]", "name only");
    assertThat(browser.driver.getPageSource()).doesNotContain("swordfish");
  }

  @Test
  void aRejectionIsShownAfterAnotherEntityIsSelected() {
    Entity other = game.spawnEntity();
    openPage(entity);
    browser.replaceText("[name=points]", "-3");
    browser.clickElement(getRowSelector(other));
    waitForSelection(other);
    browser.waitForText(
        "#notices",
        "health.points of " + formatId(entity) + " was not saved. Health cannot be negative.");
  }

  @Test
  void aRejectedValueKeepsTheFocusAndShowsTheLiveValueUntilEscape() {
    openPage(entity);
    browser.replaceText("[name=points]", "-3", Keys.ENTER);
    browser.waitForText(
        "[data-name=health] .field-error", "Health cannot be negative. Live value: 5");
    game.runBetweenFrames(() -> entity.set(new Health(6)));
    browser.waitForText("[data-name=health] .field-error", "Live value: 6");
    browser.pressKeys(Keys.ESCAPE);
    browser.waitForValue("[name=points]", "6");
    browser.waitForCount(".field-error:not([hidden])", 0);
    browser.waitForFocus("[name=points]");
  }

  @Test
  void aFocusedFieldFollowsTheWorldUntilItIsEdited() {
    Entity mover = game.spawnEntity(new Position(0, 0));
    openPage(mover);
    browser.clickElement("[name=x]");
    game.runBetweenFrames(() -> mover.set(new Position(3, 3)));
    browser.waitForValue("[name=x]", "3.0");
    browser.replaceText("[name=x]", "12");
    game.runBetweenFrames(() -> mover.set(new Position(7, 7)));
    browser.waitForValue("[name=y]", "7.0");
    browser.pressKeys("5", Keys.ENTER);
    waitForComponent(mover, new Position(125, 7));
    browser.waitForFocus("[name=x]");
  }

  @Test
  void anEditChangesOnlyWhatWasTyped() {
    String selector = "[data-name=name] textarea";
    game.runBetweenFrames(() -> entity.set(new Name("a\r\nb\rc")));
    openPage(entity);
    browser.replaceText(selector, Keys.ARROW_RIGHT, "!");
    browser.replaceText(selector, Keys.ARROW_LEFT, "?", Keys.ENTER);
    waitForComponent(entity, new Name("?a\r\nb\rc!"));

    browser.clickElement("[data-name=name] .set-null");
    waitForComponent(entity, new Name(null));
    browser.waitForCount(selector + "[placeholder=null]:not(.draft)", 1);
    browser.replaceText(selector, "x", Keys.BACK_SPACE);
    browser.replaceText("[name=floatValue]", "1e-60", Keys.ENTER);
    browser.waitForText("[data-name=allFieldTypes]", "1e-60 is too small for a float");
    browser.waitForCount(selector + "[placeholder=null]:not(.draft)", 1);
    waitForComponent(entity, new Name(null));
  }

  @Test
  void arrowKeysOnAnEnumSaveOnlyOnEnter() {
    openPage(entity);
    browser.findElement("[name=mood]").sendKeys(Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.ARROW_UP);
    game.runBetweenFrames(() -> entity.set(new Health(6)));
    browser.waitForValue("[name=points]", "6");
    browser.waitForValue("[name=mood].draft", "ANGRY");
    waitForMood(Mood.CALM);
    browser.pressKeys(Keys.ENTER);
    waitForMood(Mood.ANGRY);
  }

  @Test
  void anErrorInToStringAffectsOnlyItsField() {
    Object throwing =
        new Object() {
          @Override
          public String toString() {
            throw new AssertionError();
          }
        };
    game.runBetweenFrames(() -> entity.set(new Payload(throwing)));
    openPage(entity);
    browser.waitForText("[data-name=payload] output", "cannot be shown: AssertionError");
    browser.waitForValue("[name=points]", "5");
  }

  @Test
  void markupInUserStringsIsShownAsText() {
    String markup = "<img src=x onerror=alert(1)><b>&amp;</b>";
    game.runBetweenFrames(() -> entity.set(new Name(markup), new Payload(List.of(markup))));
    Entity child = game.spawnEntity(new ChildOf(entity));
    game.runBetweenFrames(
        () -> world.importModule(markup, _ -> world.system(markup).run(() -> {})));
    openPage(entity);
    for (String selector :
        List.of(
            ".label",
            "#detail-title",
            "[data-name=payload] output",
            ".module .name",
            ".system .name")) {
      browser.waitForText(selector, markup);
    }
    browser.replaceText("[name=target]", "<b>", Keys.TAB);
    browser.waitForText("#notices", "<b>");
    openPage(child);
    browser.waitForText("#parent .target-label", markup);
    assertThat(browser.findElements("main img, b")).isEmpty();
  }
}
