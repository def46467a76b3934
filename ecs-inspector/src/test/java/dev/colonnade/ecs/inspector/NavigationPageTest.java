package dev.colonnade.ecs.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.SystemHandle;
import dev.colonnade.ecs.inspector.TestComponents.AllFieldTypes;
import dev.colonnade.ecs.inspector.TestComponents.Follows;
import dev.colonnade.ecs.inspector.TestComponents.Frozen;
import dev.colonnade.ecs.inspector.TestComponents.Health;
import dev.colonnade.ecs.inspector.TestComponents.Holds;
import dev.colonnade.ecs.inspector.TestComponents.Name;
import dev.colonnade.ecs.inspector.TestComponents.Payload;
import dev.colonnade.ecs.inspector.TestComponents.Position;
import dev.colonnade.ecs.inspector.TestComponents.Score;
import dev.colonnade.ecs.inspector.TestComponents.Secret;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class NavigationPageTest extends PageFixture {
  private final Entity fleet = game.spawnEntity(new Name("Fleet"));
  private final List<Entity> ships = spawnChildren(fleet, 120);

  @Test
  void childrenHaveAVisiblePagerWithATotal() {
    openPage();
    browser.clickElement(getRowSelector(fleet) + " .expander");
    browser.waitForText("#tree .pager", "1–50 of 120 children");
    browser.driver.executeScript("document.getElementById('tree').scrollTop = 600");
    assertThat(browser.isInView("#tree .next")).isTrue();
    browser.clickElement("#tree .next");
    browser.waitForText("#tree .pager", "51–100 of 120 children");
    assertThat(browser.isInView(getRowSelector(ships.get(50)))).isTrue();
    browser.pressKeys(Keys.ENTER);
    browser.waitForText("#tree .pager", "101–120 of 120 children");
    browser.waitForFocus("#tree .next");
  }

  @Test
  void theAddressHoldsTheSelectionAndGoRevealsItsTarget() {
    Entity target = ships.get(95);
    Entity scout = game.spawnEntity(new Name("Scout"), new Follows(target));
    openPage();
    browser.replaceText("#search", "SCOUT");
    browser.waitForCount(".entity", 1);
    browser.clickElement(getRowSelector(scout));
    waitForSelection(scout);

    browser.driver.navigate().refresh();
    browser.waitForValue("#search", "SCOUT");
    browser.waitForText("[data-name=follows] .target-label", "ship-95");
    browser.clickElement("[data-name=follows] .go");
    waitForSelection(target);
    browser.waitUntil(() ->
        assertThat(browser.isInView(getRowSelector(target) + "[aria-selected=true]")).isTrue());

    browser.clickElement("#find-references");
    browser.waitUntil(() -> assertThat(browser.getTexts(".label")).containsExactly("Scout"));
    browser.driver.navigate().back();
    browser.driver.navigate().back();
    waitForSelection(scout);
    browser.waitForValue("#search", "SCOUT");
    game.runBetweenFrames(scout::despawn);
    browser.waitForText("#detail-message", "is not alive");
    browser.waitForText("#tree-message", "No entity matches.");
  }

  @Test
  void thePageWorksByKeyboard() {
    game.runBetweenFrames(
        () -> List.of("first", "second").forEach(name -> world.system(name).run(() -> {})));
    openPage();
    browser.waitUntil(() -> browser.findElement(getRowSelector(fleet)).sendKeys(Keys.ARROW_RIGHT));
    browser.waitForCount(".entity", 51);
    browser.pressKeys(Keys.ARROW_RIGHT, Keys.ARROW_DOWN);
    browser.waitForFocus(getRowSelector(ships.get(1)));
    game.runBetweenFrames(ships.get(1)::despawn);
    browser.waitForFocus(getRowSelector(ships.get(2)));
    browser.pressKeys(Keys.ARROW_LEFT);
    browser.waitForFocus(getRowSelector(fleet));

    browser.driver.executeScript("document.getElementById('pause').focus()");
    int tabCount = 0;
    for (; tabCount < 20 && !browser.hasFocus("[data-name=first] input"); tabCount++) {
      browser.pressKeys(Keys.TAB);
    }
    assertThat(tabCount).isLessThanOrEqualTo(9);
    browser.pressKeys(Keys.ARROW_DOWN, Keys.SPACE);
    waitForWorld(() ->
        assertThat(world.systems())
            .extracting(SystemHandle::isEnabled)
            .containsExactly(true, false));

    browser.findElement(getRowSelector(fleet)).sendKeys(Keys.ENTER);
    waitForSelection(fleet);
    browser.waitForFocus(getRowSelector(fleet));
  }

  @Test
  void tablesAreSortedByEachColumnAndListTheirEntities() {
    game.runBetweenFrames(() -> {
      List<Class<?>> types =
          List.of(
              Position.class,
              Health.class,
              Frozen.class,
              Secret.class,
              Payload.class,
              AllFieldTypes.class);
      for (int mask = 0; mask < 64; mask++) {
        Entity entity = world.spawn();
        for (int bit = 0; bit < types.size(); bit++) {
          if ((mask >> bit & 1) != 0) {
            entity.add(types.get(bit));
          }
        }
      }
      IntStream.range(0, 100).forEach(_ -> world.spawn().add(AllFieldTypes.class));
      world.compact();
    });
    openPage();
    String firstRow = "#table-rows tr:first-child ";
    browser.waitForText("#table-pager", "1–50 of 66 tables");
    browser.waitForText(firstRow + ".size", "101");
    browser.clickElement("[data-column=size]");
    browser.waitForText(firstRow + ".size", "120");
    browser.clickElement("[data-column=components]");
    browser.waitForText(firstRow, "no components");
    browser.clickElement("[data-column=capacity]");
    browser.waitForText(firstRow + ".capacity", "120");
    browser.clickElement(firstRow + "button");
    browser.waitForText("#root-pager", "1–50 of 120 matches");
    browser.clickElement("[data-column=capacity]");
    browser.waitUntil(
        () -> assertThat(browser.getTexts(firstRow + ".capacity")).containsExactly("1"));
  }

  @Test
  void everyViewIsReadableAtEveryWidth() {
    Entity entity =
        game.callWithWorld(
            _ -> world.spawn(new Position(0, 0), new Health(1)).add(AllFieldTypes.class));
    client
        .editField(entity, AllFieldTypes.class, "longValue", Long.toString(Long.MIN_VALUE))
        .requireOk();
    game.runBetweenFrames(() -> world.system("resolveCollisionsBetweenProjectiles").run(() -> {}));
    game.inspector.addPrefab("mothership with four turrets", Prefab.of());
    game.runBetweenFrames(() -> {
      entity.set(new Holds(entity, 1, "note"));
      world.setResource(new Score());
    });
    openPage(entity);
    String findClippedElements =
        """
        return [...document.querySelectorAll('html, .scroll, section > header, td, [name=longValue]')]
            .filter(element => element.scrollWidth > element.clientWidth + 1)
            .map(element => element.outerHTML.slice(0, 80));
        """;
    for (int width : List.of(390, 760, 1100, 1400, 2560)) {
      browser.setViewport(width, 700);
      for (String view : List.of("entities", "detail", "resources", "systems", "tables")) {
        browser.driver.executeScript(
            "document.querySelector(`#views [data-view=${arguments[0]}]`).click()", view);
        browser.waitUntil(() -> {
          assertThat(List.of("#state", "#pause", "#step", "#" + view + " h2"))
              .allMatch(browser::isInView);
          assertThat((List<?>) browser.driver.executeScript(findClippedElements))
              .as("%s at %d px", view, width)
              .isEmpty();
        });
      }
    }
  }
}
