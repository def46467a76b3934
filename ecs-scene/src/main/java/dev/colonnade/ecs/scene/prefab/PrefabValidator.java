package dev.colonnade.ecs.scene.prefab;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.json.ContentException;
import dev.colonnade.ecs.scene.json.JsonInput;
import dev.colonnade.ecs.scene.json.MessageFormatter;
import dev.colonnade.ecs.spi.SpawnGroup;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Parses each new component of a load's prefabs, so that a bad value fails the load, not a spawn.
 */
public final class PrefabValidator implements PrefabScope {
  private final World world;
  private final PrefabSet prefabs;
  private final SpawnGroup placeholderGroup;
  private final @Nullable Consumer<ContentException> dropped;

  /** Reserved entities that stand in for those of a spawn, by path. */
  private final Map<List<String>, Entity> placeholders = new HashMap<>();

  /**
   * {@code placeholderGroup} must not be committed. {@code dropped} is null unless the load is
   * lenient.
   */
  public PrefabValidator(
      World world,
      PrefabSet prefabs,
      SpawnGroup placeholderGroup,
      @Nullable Consumer<ContentException> dropped) {
    this.world = world;
    this.prefabs = prefabs;
    this.placeholderGroup = placeholderGroup;
    this.dropped = dropped;
  }

  /** Unknown names are reported only for {@code fileNames}, the prefabs that the file defines. */
  public void validateComponents(List<PrefabComponent> components, Set<String> fileNames) {
    // Reading a prefab field builds that prefab, whose constant values must be parsed by then.
    components.stream()
        .sorted(Comparator.comparing(component -> component.layer.type().canHoldPrefab()))
        .forEach(component ->
            validateComponent(component, fileNames.contains(component.layer.owner().rootName)));
  }

  private void validateComponent(PrefabComponent component, boolean isInFile) {
    ComponentLayer layer = component.layer;
    try (JsonInput in = new CheckingInput(layer)) {
      if (isInFile) {
        layer.type().read(in);
      }
      layer.type().checkConstructible(component.readValue(this), null, world);
    } catch (ContentException error) {
      throw layer.owner().attributeError(error);
    }
  }

  @Override
  public PrefabSet getPrefabs() {
    return prefabs;
  }

  @Override
  public Entity findRelative(int ancestorCount, List<String> path) {
    return placeholders.computeIfAbsent(path, _ -> placeholderGroup.reserveEntity());
  }

  /** Rejects the unknown names that later reads of a layer ignore. */
  private final class CheckingInput extends PrefabInput {
    private final PrefabDefinition definition;

    CheckingInput(ComponentLayer layer) {
      super(layer, PrefabValidator.this);
      definition = layer.owner();
    }

    @Override
    public @Nullable Entity readEntity() {
      Entity placeholder = super.readEntity();
      PrefabNode node = Objects.requireNonNull(prefabs.nodes.get(definition.rootName));
      for (String name : isRootName() ? List.<String>of() : getPath()) {
        PrefabNode child = node.children.get(name);
        if (child == null) {
          throw createError(
              "The prefab has no child "
                  + MessageFormatter.quote(parser.getString())
                  + ". "
                  + MessageFormatter.suggestName(
                      name,
                      Stream.concat(Stream.of(ROOT), node.children.keySet().stream()).toList(),
                      "A descendant is a path from the root, such as \"arm/hand\"."));
        }
        node = child;
      }
      return placeholder;
    }

    @Override
    public void handleUnknownName(String description, Supplier<String> advice) {
      if (dropped == null) {
        throw createError(description + ". " + advice.get());
      }
      dropped.accept(definition.attributeError(createError(description + ", so it was dropped.")));
    }
  }
}
