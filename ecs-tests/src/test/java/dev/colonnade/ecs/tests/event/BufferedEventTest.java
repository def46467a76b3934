package dev.colonnade.ecs.tests.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.EventReader;
import dev.colonnade.ecs.EventWriter;
import dev.colonnade.ecs.Snapshot;
import dev.colonnade.ecs.SystemBuilder;
import dev.colonnade.ecs.SystemHandle;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.annotation.Module;
import dev.colonnade.ecs.annotation.Phase;
import dev.colonnade.ecs.annotation.Res;
import dev.colonnade.ecs.annotation.Run;
import dev.colonnade.ecs.annotation.State;
import dev.colonnade.ecs.annotation.With;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.Health;
import dev.colonnade.ecs.tests.fixture.HealthView;
import dev.colonnade.ecs.tests.fixture.Log;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BufferedEventTest extends WorldTestBase {
  sealed interface GameEvent {}

  record Died(int team) implements GameEvent {}

  @SuppressWarnings("ArrayRecordComponent") // A restore must reach mutable contents.
  record Scored(int[] points) implements GameEvent {}

  @State
  sealed interface Mode {}

  record Active() implements Mode {}

  record Idle() implements Mode {}

  @Module
  static final class Readers {
    @Run(Phase.PRE_UPDATE)
    void readEarly(EventReader<Died> deaths, @Res Log log) {
      logEvents("early", deaths, log);
    }

    @Run
    void writeRows(HealthView health, EventWriter<Died> deaths) {
      deaths.write(new Died(health.points()));
    }

    @Run(value = Phase.POST_UPDATE, every = 2)
    void readSlowly(EventReader<Died> deaths, @Res Log log) {
      logEvents("slow", deaths, log);
    }

    @Run(Phase.POST_UPDATE)
    @With(Frozen.class)
    void readPerRow(EventReader<GameEvent> events, @Res Log log) {
      log.add("row " + events.count());
    }
  }

  @Module
  static final class ParallelWriter {
    @Run(parallel = true)
    void writeRows(HealthView health, EventWriter<Died> deaths) {
      deaths.write(new Died(health.points()));
    }
  }

  private final EventWriter<Died> writer = world.eventWriter(Died.class);

  private static void logEvents(String prefix, EventReader<Died> deaths, Log log) {
    for (Died died : deaths) {
      log.add(prefix + " " + died.team());
    }
  }

  private SystemHandle addReader(String name, UnaryOperator<SystemBuilder> configure) {
    EventReader<Died> reader = world.eventReader(Died.class);
    return configure
        .apply(world.system(name))
        .reads(reader)
        .run(() -> logEvents(name, reader, log));
  }

  @Test
  void eachSystemSeesEachEventOnceWhateverItsPhaseAndInterval() {
    BufferedEventTest_ReadersModule.importInto(world);
    Entity unit = world.spawn(new Health(1));
    world.update(1);
    assertLogged();
    unit.set(new Health(2));
    world.update(1);
    assertLogged("early 1", "slow 1", "slow 2");
    unit.despawn();
    world.update(1);
    world.update(1);
    assertLogged("early 2");
  }

  @Test
  void everyRowSeesTheEventsOfEverySubtype() {
    BufferedEventTest_ReadersModule.importInto(world);
    world.spawn(new Frozen());
    world.spawn(new Frozen());
    EventWriter<GameEvent> events = world.eventWriter(GameEvent.class);
    events.write(new Scored(new int[0]));
    events.write(new Died(7));
    world.update(1);
    assertLogged("early 7", "row 2", "row 2");
  }

  @Test
  void fixedSystemKeepsEventsUntilItsNextStep() {
    addReader("fixed", system -> system.phase(Phase.FIXED_UPDATE));
    writer.write(new Died(1));
    world.update(0);
    writer.write(new Died(2));
    world.update(0);
    assertLogged();
    world.update(0.1f);
    assertLogged("fixed 1", "fixed 2");
  }

  @Test
  void systemGetsItsOwnEventsInItsNextRun() {
    EventReader<Died> reader = world.eventReader(Died.class);
    world
        .system("echo")
        .reads(reader)
        .run(() ->
            reader.forEach(died -> {
              log.add("team " + died.team());
              writer.write(new Died(died.team() + 1));
            }));
    writer.write(new Died(1));
    world.update(1);
    assertLogged("team 1");
    world.update(1);
    assertLogged("team 2");
  }

  @Test
  void inactiveSystemsDropTheirEvents() {
    SystemHandle disabled = addReader("disabled", system -> system);
    addReader("state", system -> system.inState(Active.class));
    addReader("condition", system -> system.runIf(() -> world.state(Active.class) != null));
    writer.write(new Died(1));
    disabled.disable();
    world.update(1);
    disabled.enable();
    world.setState(new Active());
    writer.write(new Died(2));
    world.update(1);
    assertLogged("disabled 2", "state 2", "condition 2");
  }

  @Test
  void readerThatNeverRunsAgainRetainsNothing() {
    world.share(Log.class);
    addReader("start", system -> system.phase(Phase.START));
    addReader("closed", system -> system).close();
    addReader("outOfState", system -> system.phase(Phase.FIXED_UPDATE).inState(Idle.class));
    world.update(0);
    world.eventWriter(Died.class).write(new Died(1));
    // Died has no description in this world, so a retained event would fail the snapshot.
    world.restore(world.snapshot());
    addReader("active", system -> system);
    writer.write(new Died(2));
    assertIllegalState(world::snapshot, "an unread event Died");
    world.update(0);
    world.snapshot();
    assertLogged("active 2");
  }

  @Test
  void throwingSystemDoesNotGetItsEventsAgain() {
    EventReader<Died> reader = world.eventReader(Died.class);
    world.system("failing").reads(reader).run(() -> reader.forEach(_ -> throwFailure("read")));
    writer.write(new Died(1));
    assertThatThrownBy(() -> world.update(1)).hasMessage("read");
    world.update(1);
  }

  @Test
  void disablingAnotherReaderDoesNotDisturbALoop() {
    SystemHandle slow = addReader("slow", system -> system.every(100));
    EventReader<Died> reader = world.eventReader(Died.class);
    world
        .system("fast")
        .reads(reader)
        .run(() ->
            reader.forEach(died -> {
              slow.setEnabled(died.team() < 2);
              log.add("fast " + died.team());
            }));
    writer.write(new Died(1));
    world.update(1);
    writer.write(new Died(2));
    writer.write(new Died(3));
    world.update(1);
    assertLogged("fast 1", "fast 2", "fast 3");
  }

  @Test
  void parallelWritesAreInRowOrder() {
    try (World threaded = World.builder().threads(4).build()) {
      BufferedEventTest_ParallelWriterModule.importInto(threaded);
      EventReader<Died> reader = threaded.eventReader(Died.class);
      List<Integer> teams = new ArrayList<>();
      threaded
          .system("read")
          .reads(reader)
          .run(() -> reader.forEach(died -> teams.add(died.team())));
      IntStream.range(0, 5000).forEach(points -> threaded.spawn(new Health(points)));
      threaded.update(1);
      assertThat(teams).isEqualTo(IntStream.range(0, 5000).boxed().toList());
    }
  }

  @Test
  void snapshotsAndChecksumsCoverUnreadEvents() {
    world.share(Log.class);
    BufferedEventTest_ReadersModule.importInto(world);
    writer.write(new Died(1));
    world.update(1);
    long withOneEvent = world.checksum();
    writer.write(new Died(2));
    int[] points = {5};
    world.eventWriter(Scored.class).write(new Scored(points));
    long checksum = world.checksum();
    assertThat(checksum).isNotEqualTo(withOneEvent);
    Snapshot snapshot = world.snapshot();
    log.drainLines();
    for (int replay = 0; replay < 2; replay++) {
      world.update(1);
      assertLogged("early 2", "slow 1", "slow 2");
      writer.write(new Died(9));
      points[0]++;
      world.restore(snapshot);
      assertThat(world.checksum()).isEqualTo(checksum);
    }
  }

  @Test
  void rejectsMisuse() {
    EventReader<Died> reader = world.eventReader(Died.class);
    assertIllegalState(reader::iterator, "belongs to no system");
    world.system("first").reads(reader).run(() -> {});
    assertIllegalState(reader::count, "outside its system first");
    assertIllegalArgument(() -> world.system("second").reads(reader), "another system or world");
    assertIllegalArgument(() -> world.eventReader(int.class), "cannot be int");
    assertNullPointer(() -> writer.write(null), "event");
    world.close();
    assertIllegalState(() -> writer.write(new Died(1)), "write an event", "closed");
  }
}
