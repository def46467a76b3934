package dev.colonnade.ecs.scene.value;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.scene.json.ContentException;
import dev.colonnade.ecs.scene.json.JsonInput;
import dev.colonnade.ecs.scene.json.JsonOutput;
import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.spi.ComponentSpec;
import dev.colonnade.ecs.spi.Member;
import dev.colonnade.ecs.spi.RecordDefinition;
import dev.colonnade.ecs.spi.ValueType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.SerializedString;

/** A component or resource record, under its serial key in one world. */
public final class SavedType {
  /** The index among the world's saved types, which are sorted by key. */
  public final int index;

  public final String key;
  public final SerializedString encodedKey;
  public final RecordDefinition<?> definition;

  /** Null unless the type is a relation. */
  public final ComponentSpec.@Nullable Relation link;

  public final boolean hasUniqueField;

  private @Nullable RecordSerializer serializer;
  private @Nullable Boolean canHoldPrefab;

  SavedType(int index, String key, RecordDefinition<?> definition) {
    this.index = index;
    this.key = key;
    this.encodedKey = new SerializedString(key);
    this.definition = definition;
    this.link =
        definition instanceof ComponentDefinition<?, ?> component ? component.getRelation() : null;
    this.hasUniqueField =
        (definition instanceof ComponentDefinition<?, ?> component
            && component.getIndexes().stream().anyMatch(ComponentSpec.Index::unique));
  }

  /** The definition of a type that is a component. */
  public ComponentDefinition<?, ?> getComponent() {
    return (ComponentDefinition<?, ?>) definition;
  }

  /** Whether a value can be read only once the file's prefabs are defined. */
  public boolean canHoldPrefab() {
    if (canHoldPrefab == null) {
      canHoldPrefab = SerializerFactory.canHoldPrefab(getSerializer().type, new HashSet<>());
    }
    return canHoldPrefab;
  }

  /** Merges two results of {@link #read} field by field. {@code base} may be null. */
  public static Object mergeFields(@Nullable Object base, Object override) {
    return override instanceof PartialRecord partial ? partial.mergeOver(base) : override;
  }

  /** Whether an entity may have several values of this type, each with another target. */
  public boolean isMultiple() {
    return link != null && link.multiple();
  }

  public boolean isSparse() {
    return definition instanceof ComponentDefinition<?, ?> component
        && component.hasOption(ComponentSpec.Option.SPARSE);
  }

  /** Returns the target of {@code value}, which is a link of this relation. */
  public @Nullable Entity getTarget(Record value) {
    return (Entity)
        ((ComponentDefinition<?, ?>) definition)
            .getKey(value, Objects.requireNonNull(link).column());
  }

  private RecordSerializer getSerializer() {
    if (serializer == null) {
      serializer = new RecordSerializer(definition.createValueType());
    }
    return serializer;
  }

  public void write(JsonOutput out, Object value) {
    getSerializer().write(out, value);
  }

  /** Returns the record or, if it needs defaults, a placeholder to pass to {@link #complete}. */
  public Object read(JsonInput in) {
    return getSerializer().read(in);
  }

  /** Converts a result of {@link #read} to a record, applying defaults to missing fields. */
  public Record complete(Object parsed, World world) {
    if (!(parsed instanceof PartialRecord partial)) {
      return (Record) parsed;
    }
    Record defaults;
    try {
      defaults = createDefaults(world);
    } catch (RuntimeException failure) {
      throw partial.location.createError("The defaults of " + definition, failure);
    }
    return (Record) partial.complete(defaults);
  }

  /**
   * Throws if a load could not construct the record for {@code parsed}, the result of reading
   * {@code original} back. A {@code @Defaults} constructor, which may change resources, runs only
   * if the record rejects the other defaults.
   */
  public void checkConstructible(Object parsed, @Nullable Object original, World world) {
    if (parsed instanceof PartialRecord partial) {
      try {
        partial.complete(null);
      } catch (ContentException _) {
        Object defaults;
        try {
          defaults = createDefaults(world);
        } catch (RuntimeException _) {
          // The loading world may have a resource that this world lacks.
          defaults = original;
        }
        partial.complete(defaults);
      }
    }
  }

  /**
   * Returns null if the record has only built-in defaults and its constructor rejects them as a
   * whole. Each missing field then takes its own built-in default.
   */
  private @Nullable Record createDefaults(World world) {
    try {
      return definition.defaults(world);
    } catch (RuntimeException failure) {
      if (isBuiltInDefaultsFailure(failure)) {
        return null;
      }
      throw failure;
    }
  }

  /**
   * Whether the canonical constructor, called with the built-in defaults, throws the same
   * exception.
   */
  private boolean isBuiltInDefaultsFailure(RuntimeException failure) {
    ValueType type = getSerializer().type;
    try {
      type.construct(
          type.members().stream()
              .map(member -> SerializerFactory.getZeroValue(member.type()))
              .toArray());
      return false;
    } catch (RuntimeException builtInFailure) {
      return builtInFailure.toString().equals(failure.toString());
    }
  }

  /** Returns the member path to a relation's target, through any embedded records. */
  public List<Member> getTargetPath() {
    List<List<Member>> paths = new ArrayList<>();
    addColumnPaths(getSerializer().type, List.of(), paths);
    return paths.get(Objects.requireNonNull(link).column());
  }

  private void addColumnPaths(ValueType record, List<Member> prefix, List<List<Member>> paths) {
    List<ComponentSpec.Column> columns = ((ComponentDefinition<?, ?>) definition).getColumns();
    for (Member member : record.members()) {
      List<Member> path = Stream.concat(prefix.stream(), Stream.of(member)).toList();
      if (paths.size() < columns.size()
          && columns.get(paths.size()).type() == member.type().type()) {
        paths.add(path);
      } else {
        addColumnPaths(member.type(), path, paths);
      }
    }
  }
}
