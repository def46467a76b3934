package dev.colonnade.ecs.spi;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A prefab entry, for {@code Prefab.with(Record...)}, whose value depends on the spawn.
 *
 * @param factory returns the value, which is then copied as any value of a prefab, or null for none
 */
public record ComputedValue(
    ComponentDefinition<?, ?> component, Function<Context, @Nullable Record> factory) {
  /** The entity of a prefab that is being spawned. */
  public interface Context {
    World getWorld();

    /**
     * Ascends {@code ancestorCount} levels, then descends through the children named in {@code
     * path}. Returns that entity, which is not alive yet, or null if a child is absent.
     */
    @Nullable Entity findRelative(int ancestorCount, List<String> path);
  }
}
