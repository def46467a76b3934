package dev.colonnade.ecs.inspector;

import static dev.colonnade.ecs.inspector.RunningWorld.FIXED_STEP;
import static dev.colonnade.ecs.inspector.RunningWorld.formatId;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.SystemHandle;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.OnAdd;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.inspector.TestComponents.Health;
import dev.colonnade.ecs.inspector.TestComponents.Payload;
import dev.colonnade.ecs.inspector.access.RuntimeAccess;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ControlTest extends RunningWorldFixture {
  private final List<String> runLog = new ArrayList<>();

  private void addLoggingSystem(String phase) {
    world
        .system(phase)
        .phase(phase)
        .run(time -> runLog.add(phase + " " + time.delta() / FIXED_STEP));
  }

  /** Returns the system runs that are logged in the frames after {@code action}. */
  private List<String> collectRunsAfter(Runnable action) {
    action.run();
    game.runBetweenFrames(runLog::clear);
    client.getStatus();
    client.getStatus();
    return game.callWithWorld(_ -> List.copyOf(runLog));
  }

  private JsonNode findRow(String name) {
    List<JsonNode> rows = new ArrayList<>();
    for (JsonNode module : client.getStatus().get("modules")) {
      rows.add(module);
      module.get("members").forEach(rows::add);
    }
    return rows.stream()
        .filter(row -> row.get("name").asString().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private void setEnabled(JsonNode row, boolean enabled) {
    client.sendPost("api/switch", Map.of("id", row.get("id"), "enabled", enabled)).requireOk();
  }

  private void setPaused(boolean enabled) {
    client.sendPost("api/pause", Map.of("enabled", enabled)).requireOk();
  }

  @Test
  void aPauseStopsFixedAndPerFrameSystemsWhileRenderingContinues() {
    game.runBetweenFrames(() ->
        List.of(
                Phase.PRE_UPDATE,
                Phase.FIXED_UPDATE,
                Phase.UPDATE,
                Phase.POST_UPDATE,
                Phase.PRE_RENDER,
                Phase.RENDER)
            .forEach(this::addLoggingSystem));
    assertThat(Set.copyOf(collectRunsAfter(() -> setPaused(true))))
        .containsExactlyInAnyOrder(Phase.PRE_RENDER + " 0.0", Phase.RENDER + " 0.0");
    assertThat(collectRunsAfter(() -> setPaused(false)))
        .contains(Phase.FIXED_UPDATE + " 1.0", Phase.UPDATE + " 1.0");
  }

  @Test
  void aStepRunsOneFrameOfOneFixedStepWhateverTheTimeScale() {
    setPaused(true);
    game.runBetweenFrames(() -> world.timeScale(0));
    game.runBetweenFrames(
        () -> List.of(Phase.FIXED_UPDATE, Phase.UPDATE).forEach(this::addLoggingSystem));
    long tick = client.getStatus().get("tick").asLong();
    client.sendPost("api/step", Map.of()).requireOk();
    client.getStatus();
    JsonNode status = client.getStatus();
    assertThat(status.get("tick").stringValue()).isEqualTo(Long.toString(tick + 1));
    assertThat(status.get("paused").asBoolean()).isTrue();
    game.runBetweenFrames(() ->
        assertThat(runLog).containsExactly(Phase.FIXED_UPDATE + " 1.0", Phase.UPDATE + " 1.0"));
  }

  @Test
  void aModuleImportedDuringAPauseStartsBeforeItRenders() {
    setPaused(true);
    game.runBetweenFrames(() -> List.of(Phase.RENDER, Phase.START).forEach(this::addLoggingSystem));
    client.getStatus();
    game.runBetweenFrames(
        () -> assertThat(runLog).startsWith(Phase.START + " 0.0", Phase.RENDER + " 0.0"));
  }

  @Test
  void aPauseLeavesTheGamesOwnSwitchesAndTimeScaleAlone() {
    SystemHandle system = game.callWithWorld(_ -> world.system("idle").run(() -> {}));
    game.runBetweenFrames(() -> world.timeScale(0.5f));
    setPaused(true);
    assertThat(findRow("idle").get("enabled").asBoolean()).isTrue();
    game.runBetweenFrames(system::disable);
    setPaused(false);
    assertThat(findRow("idle").get("enabled").asBoolean()).isFalse();
    assertThat(client.getStatus().get("timeScale").asDouble()).isEqualTo(0.5);
  }

  @Test
  void modulesAndSystemsAreSwitchedSeparately() {
    game.runBetweenFrames(() -> world.importModule("Logic", _ -> addLoggingSystem(Phase.UPDATE)));
    JsonNode module = findRow("Logic");
    JsonNode system = findRow(Phase.UPDATE);
    game.runBetweenFrames(() -> world.system("registered later").run(() -> {}));
    assertThat(collectRunsAfter(() -> setEnabled(module, false))).isEmpty();
    assertThat(collectRunsAfter(() -> setEnabled(module, true))).isNotEmpty();
    assertThat(collectRunsAfter(() -> setEnabled(system, false))).isEmpty();
    assertThat(findRow("registered later").get("enabled").asBoolean()).isTrue();
  }

  @Test
  void aClosedSystemIsNoLongerProfiledAndItsIdIsNotReused() {
    SystemHandle closed = game.callWithWorld(_ -> world.system("first").run(() -> {}));
    int closedId = findRow("first").get("id").asInt();
    game.runBetweenFrames(() -> {
      closed.close();
      world.system("second").run(() -> {});
    });
    int id = findRow("second").get("id").asInt();
    JsonNode frames = client.sendGet("api/status?after=0").requireOk().get("frames");
    assertThat(frames.get(frames.size() - 1).get("systemIds").toString()).isEqualTo("[" + id + "]");
    client
        .sendPost("api/switch", Map.of("id", closedId, "enabled", false))
        .assertRejected(404, "has the id");
  }

  @Module
  static final class AddCounter {
    int addCount;

    @OnAdd(Health.class)
    void countAdd() {
      addCount++;
    }
  }

  @Test
  void anObserverIsSwitchedOffAndOn() {
    AddCounter counter =
        game.callWithWorld(_ -> ControlTest_AddCounterModule.importInto(world).instance());
    setEnabled(findRow("countAdd"), false);
    game.spawnEntity(new Health(1));
    assertThat(counter.addCount).isZero();
    setEnabled(findRow("countAdd"), true);
    game.spawnEntity(new Health(1));
    assertThat(counter.addCount).isOne();
  }

  @Test
  void systemsAreTimedOnlyFromTheFirstStatusRequestUntilTheInspectorCloses() {
    SystemHandle system =
        game.callWithWorld(_ -> world.system("sleep").run(() -> LockSupport.parkNanos(100_000)));
    game.runBetweenFrames(() -> world.update(FIXED_STEP));
    assertThat(game.<Long>callWithWorld(_ -> system.totalNanos())).isZero();
    client.getStatus();
    assertThat(game.<Long>callWithWorld(_ -> system.totalNanos())).isPositive();
    game.inspector.close();
    game.runBetweenFrames(() -> {
      long total = system.totalNanos();
      world.update(FIXED_STEP);
      assertThat(system.totalNanos()).isEqualTo(total);
    });
  }

  @Test
  void closingResumesTheWorldAndKeepsTheGamesOwnTiming() {
    game.runBetweenFrames(() -> world.timeSystems(true));
    game.runBetweenFrames(() -> addLoggingSystem(Phase.UPDATE));
    collectRunsAfter(() -> setPaused(true));
    game.inspector.close();
    game.runBetweenFrames(() -> {
      world.update(FIXED_STEP);
      assertThat(runLog).contains(Phase.UPDATE + " 1.0");
      assertThat(new RuntimeAccess(world).isTimingSystems()).isTrue();
    });
  }

  @Test
  void anEditToAWorldThatIsNotUpdatingIsRejectedAndNeverApplied() {
    Entity entity = game.spawnEntity(new Health(5));
    game.setUpdating(false);
    client.editField(entity, Health.class, "points", "1").assertRejected(503, "not updating");
    game.setUpdating(true);
    client.getStatus();
    game.runBetweenFrames(() -> assertThat(entity.get(Health.class)).isEqualTo(new Health(5)));
  }

  @Test
  void aCommandPastItsDeadlineIsRejected() {
    Entity entity = game.spawnEntity();
    long clockMillis = client.getStatus().get("clockMillis").asLong();
    LockSupport.parkNanos(5_000_000);
    client
        .sendCommand("despawn", entity, "deadline", clockMillis)
        .assertRejected(503, "Not applied");
    game.runBetweenFrames(() -> assertThat(entity.isAlive()).isTrue());
  }

  @Test
  void theWorldIsReadOnItsOwnThread() {
    Object threadNameReporter =
        new Object() {
          @Override
          public String toString() {
            return Thread.currentThread().getName();
          }
        };
    String id = formatId(game.spawnEntity(new Payload(threadNameReporter)));
    assertThat(client.getEntity(id).at("/components/0/fields/0/value").asString())
        .isEqualTo("game");
  }
}
