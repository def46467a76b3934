package dev.colonnade.ecs.scene.value;

import dev.colonnade.ecs.scene.json.JsonInput;
import dev.colonnade.ecs.scene.json.JsonOutput;
import dev.colonnade.ecs.scene.json.NumberReader;
import dev.colonnade.ecs.spi.ClockState;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.core.JsonToken;

/** The "time" of a scene. */
public final class ClockSerializer {
  public static final String TICK = "tick";
  public static final String ELAPSED = "elapsed";
  public static final String ACCUMULATED = "accumulated";
  public static final String TIMERS = "timers";
  public static final String SINCE_RUN = "sinceRun";

  private ClockSerializer() {}

  public static void write(JsonOutput out, ClockState state) {
    out.startObject(false);
    out.generator.writeNumberProperty(TICK, state.tick());
    out.generator.writeNumberProperty(ELAPSED, state.elapsedSeconds());
    out.generator.writeNumberProperty(ACCUMULATED, state.accumulatedSeconds());
    if (!state.timers().isEmpty()) {
      out.generator.writeName(TIMERS);
      out.startObject(true);
      state
          .timers()
          .forEach((name, timer) -> {
            out.generator.writeName(name);
            out.startObject(false);
            out.generator.writeNumberProperty(SINCE_RUN, timer.secondsSinceRun());
            out.generator.writeNumberProperty(ACCUMULATED, timer.accumulatedSeconds());
            out.generator.writeEndObject();
          });
      out.generator.writeEndObject();
    }
    out.generator.writeEndObject();
  }

  public static ClockState read(JsonInput in) {
    in.expect(JsonToken.START_OBJECT, "an object");
    long tick = 0;
    double elapsedSeconds = 0;
    double accumulatedSeconds = 0;
    Map<String, ClockState.Timer> timers = new HashMap<>();
    Set<String> seenKeys = new HashSet<>();
    for (String key;
        (key = in.nextFixedKey("The time", List.of(TICK, ELAPSED, ACCUMULATED, TIMERS), seenKeys))
            != null; ) {
      switch (key) {
        case TICK -> tick = NumberReader.readInteger(in, 0, Long.MAX_VALUE);
        case ELAPSED -> elapsedSeconds = readSeconds(in);
        case ACCUMULATED -> accumulatedSeconds = readSeconds(in);
        default -> readTimers(in, timers);
      }
    }
    return new ClockState(tick, elapsedSeconds, accumulatedSeconds, timers);
  }

  private static void readTimers(JsonInput in, Map<String, ClockState.Timer> timers) {
    in.expect(JsonToken.START_OBJECT, "an object of timers");
    for (String name; (name = in.parser.nextName()) != null; ) {
      if (timers.containsKey(name)) {
        throw in.createDuplicateKeyError();
      }
      in.parser.nextToken();
      in.expect(JsonToken.START_OBJECT, "an object");
      Map<String, Double> seconds = new HashMap<>();
      Set<String> seenKeys = new HashSet<>();
      for (String key;
          (key = in.nextFixedKey("A timer", List.of(SINCE_RUN, ACCUMULATED), seenKeys)) != null; ) {
        seconds.put(key, readSeconds(in));
      }
      timers.put(
          name,
          new ClockState.Timer(
              seconds.getOrDefault(SINCE_RUN, 0.0), seconds.getOrDefault(ACCUMULATED, 0.0)));
    }
  }

  private static double readSeconds(JsonInput in) {
    double seconds = NumberReader.readDouble(in);
    if (!Double.isFinite(seconds) || seconds < 0) {
      throw in.createMismatchError("a finite, non-negative number of seconds");
    }
    return seconds;
  }
}
