package dev.colonnade.ecs.replication.schema;

import dev.colonnade.ecs.ChildOfType;
import dev.colonnade.ecs.DisabledType;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.replication.wire.ByteReader;
import dev.colonnade.ecs.replication.wire.Frame;
import dev.colonnade.ecs.replication.wire.MalformedDataException;
import dev.colonnade.ecs.spi.Backend;
import dev.colonnade.ecs.spi.RecordDefinition;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The replicated types of one world, numbered in the order of their keys. */
public final class Schema {
  private static final String END_LINE = "no further type";

  public final World world;
  public final List<ReplicatedType> types;
  public final int hash;

  /** The text that both sides compare, to name a difference. */
  public final List<String> lines = new ArrayList<>();

  private final Map<Class<?>, ReplicatedType> typesByClass = new HashMap<>();

  public Schema(World world) {
    this.world = world;
    List<RecordDefinition<?>> definitions =
        new ArrayList<>(List.of(ChildOfType.INSTANCE, DisabledType.INSTANCE));
    Backend.of(world).getRecordTypes().stream()
        .filter(RecordDefinition::isReplicated)
        .sorted(
            Comparator.<RecordDefinition<?>, String>comparing(RecordDefinition::key)
                .thenComparing(definition -> definition.type().getName()))
        .forEach(definitions::add);
    List<ReplicatedType> numbered = new ArrayList<>();
    for (RecordDefinition<?> definition : definitions) {
      ReplicatedType type = new ReplicatedType(numbered.size(), definition);
      numbered.add(type);
      typesByClass.put(definition.type(), type);
      if (!type.isBuiltIn()) {
        List<String> parts = ValueTypes.describeParts(type.valueType, definition.key());
        lines.add(definition.key() + " " + describeRole(type));
        lines.addAll(parts.subList(1, parts.size()));
      }
    }
    lines.add(END_LINE);
    this.types = List.copyOf(numbered);
    byte[] text = String.join("\n", lines).getBytes(StandardCharsets.UTF_8);
    this.hash = Frame.computeChecksum(text, text.length);
  }

  private static String describeRole(ReplicatedType type) {
    if (type.isRelation) {
      return type.isMultiple ? "multiple relation" : "relation";
    }
    return type.component == null ? "record" : "component";
  }

  public @Nullable ReplicatedType findType(Class<?> recordClass) {
    return typesByClass.get(recordClass);
  }

  public ReplicatedType getType(long number) {
    return types.get((int) ByteReader.requireRange(number, 0, types.size() - 1, "type number"));
  }

  /** Throws if the world has since registered a replicated type, which could never be sent. */
  public void requireComplete() {
    for (RecordDefinition<?> definition : Backend.of(world).getRecordTypes()) {
      if (definition.isReplicated() && findType(definition.type()) == null) {
        throw new IllegalStateException(describeUnregistered(definition.type()));
      }
    }
  }

  static String describeUnregistered(Class<?> type) {
    return type.getSimpleName()
        + " is not among the replicated types. Mark it @Replicated, and pass its generated type to world.register on both sides before creating the server and the client.";
  }

  /** Returns the error for the first line of a schema packet that differs, or null if none does. */
  public @Nullable String findDifference(ByteReader body) {
    int index = body.readBounded(Integer.MAX_VALUE, "line number");
    for (; body.getRemaining() > 0; index++) {
      String remote = body.readString();
      String local = lines.get(Math.min(index, lines.size() - 1));
      if (!remote.equals(local)) {
        return "The schemas differ: the server has \""
            + remote.replaceAll("\\p{Cntrl}", "?")
            + "\" where the client has \""
            + local
            + "\". Register the same @Replicated types on both sides.";
      } else if (index >= lines.size() - 1) {
        break;
      }
    }
    return null;
  }

  public void requireHash(Frame frame) {
    if (frame.schemaHash() != hash) {
      throw new MalformedDataException(
          "The schemas differ. Register the same @Replicated types on both sides; the server's first packet names the difference.");
    }
  }
}
