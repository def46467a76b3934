package dev.colonnade.ecs.inspector;

import static dev.colonnade.ecs.inspector.RunningWorld.formatId;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Disabled;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.inspector.TestComponents.Burning;
import dev.colonnade.ecs.inspector.TestComponents.Credentials;
import dev.colonnade.ecs.inspector.TestComponents.Gravity;
import dev.colonnade.ecs.inspector.TestComponents.Health;
import dev.colonnade.ecs.inspector.TestComponents.Holds;
import dev.colonnade.ecs.inspector.TestComponents.Mood;
import dev.colonnade.ecs.inspector.TestComponents.Name;
import dev.colonnade.ecs.inspector.TestComponents.Paused;
import dev.colonnade.ecs.inspector.TestComponents.Playing;
import dev.colonnade.ecs.inspector.TestComponents.Screen;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class EntityCommandPageTest extends PageFixture {
  @Test
  void anEntityIsSpawnedChangedAndDespawned() {
    Entity parent = game.spawnEntity(new Health(5));
    openPage();
    browser.clickElement("#spawn");
    browser.replaceText("[name=parent]", formatId(parent), Keys.ENTER);
    waitForWorld(() -> assertThat(parent.children()).hasSize(1));
    Entity spawned = game.callWithWorld(_ -> parent.children().getFirst());

    browser.clickElement("#addable-components [value$=Health]");
    browser.clickElement("#add-component");
    waitForComponent(spawned, new Health(0));
    browser.clickElement("#enabled");
    waitForComponent(spawned, new Disabled());
    browser.clickElement("[data-name=health] .remove");
    waitForWorld(() -> assertThat(spawned.has(Health.class)).isFalse());

    browser.clickElement("#despawn");
    browser.clickElement("#confirm-despawn");
    waitForWorld(() -> assertThat(spawned.isAlive()).isFalse());
    browser.waitForText("#detail-message", "Select an entity");
  }

  @Test
  void aWatchedComponentIsPlottedAndFramesAreUndone() {
    Entity entity = game.spawnEntity(new Health(5));
    openPage(entity);
    browser.clickElement("#pause");
    browser.waitForText("#state", "Paused");
    game.runBetweenFrames(() ->
        world
            .system("heal")
            .run(() -> entity.set(new Health(entity.get(Health.class).points() + 1))));
    browser.clickElement("#step-back");
    browser.waitForText("#notices", "recording is off");
    browser.clickElement("[data-name=health] .watch");
    browser.waitForText(".plot", "0 frames");
    browser.clickElement("#record");
    browser.waitForText("#history-size", "0");
    browser.clickElement("#step");
    browser.clickElement("#step");
    browser.waitForText(".plot", "6 to 7 · 2 frames");
    browser.waitForText(".last-write", "Last changed by heal");
    browser.clickElement("#step-back");
    browser.waitForValue("[name=points]", "6");
    browser.waitForCount("#notices p", 0);
  }

  @Test
  void aPrefabIsSpawnedAndCopied() {
    game.inspector.addPrefab("<b>ship</b>", Prefab.of(new Name("hull")));
    openPage();
    browser.waitForText("#prefabs", "<b>ship</b>");
    browser.clickElement("#prefabs option:last-child");
    browser.clickElement("#spawn");
    browser.waitForText("#detail-title", "hull · 0v1");
    browser.clickElement("#copy");
    browser.waitForText("#detail-title", "hull · 1v1");
  }

  @Test
  void linksAreAddedByKeyboardThenEditedFollowedBackAndRemoved() {
    Entity sword = game.spawnEntity(new Name("sword"));
    Entity shield = game.spawnEntity(new Name("shield"));
    Entity hero = game.spawnEntity(new Holds(sword, 1, "<i>sharp</i>"), new Burning(2, "dragon"));
    openPage(hero);
    browser.waitForText("[data-name=burning] header", "sparse");
    browser.waitForValue("[name=note]", "<i>sharp</i>");
    browser.clickElement("#addable-components [value$=Holds]");
    browser.findElement("#add-component").sendKeys(Keys.ENTER);
    browser.waitForFocus("#record-dialog [name=item]");
    browser.pressKeys(formatId(shield), Keys.ENTER);
    browser.waitForText("#record-error", "count must be positive");
    browser.pressKeys(Keys.TAB, "2", Keys.ENTER);
    browser.waitForFocus("#add-component");
    browser.waitForText(".link-count", "2 links");

    String shieldLink = "[data-target='" + formatId(shield) + "'] ";
    browser.replaceText(shieldLink + "[name=count]", "3", Keys.ENTER);
    browser.clickElement("[data-target='" + formatId(sword) + "'] .remove");
    waitForWorld(
        () -> assertThat(hero.getAll(Holds.class)).containsExactly(new Holds(shield, 3, "")));
    browser.waitForCount(".relation-link", 1);

    browser.clickElement(shieldLink + ".go");
    waitForSelection(shield);
    browser.clickElement("#find-references");
    browser.waitUntil(
        () -> assertThat(browser.getTexts(".entity .id")).containsExactly(formatId(hero)));
  }

  @Test
  void aResourceIsEditedAndAHiddenOneShowsItsName() {
    game.runBetweenFrames(() -> {
      world.setResource(new Gravity(10, Mood.CALM));
      world.setResource(new Credentials("swordfish"));
    });
    openPage();
    browser.replaceText("[name=strength]", "-1", Keys.ENTER);
    browser.waitForText("[data-name=Gravity]", "Gravity cannot be negative. Live value: 10.0");
    browser.replaceText("[name=strength]", "3", Keys.ENTER);
    waitForWorld(() -> assertThat(world.resource(Gravity.class).strength()).isEqualTo(3));
    browser.waitForText("[data-name=Credentials]", "name only");
  }

  @Test
  void aStateIsEditedAndAnotherIsEntered() {
    game.runBetweenFrames(() -> world.setState(new Playing(1)));
    openPage();
    browser.replaceText("[data-name=Screen] [name=level]", "2", Keys.ENTER);
    waitForWorld(() -> assertThat(world.state(Screen.class)).isEqualTo(new Playing(2)));
    browser.clickElement("[data-name=Screen] [value$=Paused]");
    browser.clickElement(".enter-state");
    browser.waitForFocus("#record-dialog [name=level]");
    browser.pressKeys(Keys.TAB, "<b>tea</b>", Keys.ENTER);
    browser.waitForText(".value-type", "Paused");
    waitForWorld(
        () -> assertThat(world.state(Screen.class)).isEqualTo(new Paused(2, "<b>tea</b>")));
    browser.clickElement("[data-name=Screen] [value$=Menu]");
    browser.clickElement(".enter-state");
    browser.waitForText(".value-type", "Menu");
  }
}
