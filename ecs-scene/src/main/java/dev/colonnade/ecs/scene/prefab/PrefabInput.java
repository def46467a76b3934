package dev.colonnade.ecs.scene.prefab;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.scene.json.JsonInput;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonToken;

/** The tokens of one layer. It records what the parsed value depends on. */
class PrefabInput extends JsonInput {
  static final String PATH_SEPARATOR = "/";
  static final String ROOT = "root";

  private final PrefabDefinition owner;
  private final PrefabScope scope;

  /**
   * Whether the value holds an entity, or a codec's object, which may be mutable and uncopyable.
   */
  boolean isPerEntity;

  PrefabInput(ComponentLayer layer, PrefabScope scope) {
    super(layer.json().openValue(), layer.json()::getFileLine);
    this.owner = layer.owner();
    this.scope = scope;
  }

  @Override
  public @Nullable Entity readEntity() {
    expect(JsonToken.VALUE_STRING, "\"root\" or the name of a child");
    isPerEntity = true;
    Entity child = scope.findRelative(owner.depth, getPath());
    return child == null && isRootName() ? scope.findRelative(owner.depth, List.of()) : child;
  }

  final List<String> getPath() {
    return List.of(parser.getString().split(PATH_SEPARATOR, -1));
  }

  final boolean isRootName() {
    return parser.getString().equals(ROOT) || parser.getString().equals(owner.rootName);
  }

  @Override
  public final Prefab<String> readPrefab() {
    return scope.getPrefabs().readPrefab(this);
  }

  @Override
  public final void notifyCodecUse() {
    isPerEntity = true;
  }

  /** The load that defined the prefab has reported the name. */
  @Override
  public void handleUnknownName(String description, Supplier<String> advice) {}
}
