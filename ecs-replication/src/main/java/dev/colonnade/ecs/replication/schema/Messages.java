package dev.colonnade.ecs.replication.schema;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.replication.wire.ByteWriter;
import dev.colonnade.ecs.replication.wire.Frame;
import dev.colonnade.ecs.replication.wire.MalformedDataException;
import java.util.Objects;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Encodes and decodes messages, in either direction. */
public final class Messages {
  private Messages() {}

  /** {@code mapId} gives the id on the wire for that of a local entity, or zero. */
  public static byte[] encodeMessage(Schema schema, Record message, LongUnaryOperator mapId) {
    ReplicatedType type = schema.findType(Objects.requireNonNull(message, "message").getClass());
    if (type == null || type.isBuiltIn()) {
      throw new IllegalArgumentException(Schema.describeUnregistered(message.getClass()));
    }
    ByteWriter fields = new ByteWriter();
    ByteWriter output = new ByteWriter();
    Frame.writeHeader(output, Frame.Kind.MESSAGE, schema.hash);
    output.writeUnsigned(type.number);
    try {
      new ValueWriter(schema.world, fields).writeFields(type.valueType, message, 0);
      output.append(fields, mapId);
      Frame.writeChecksum(output);
      ValueWriter.requireAtMost(output.size(), Frame.MAX_VALUE_BYTES, "bytes");
    } catch (IllegalArgumentException failure) {
      throw new IllegalArgumentException(
          "Cannot encode " + type + ". " + failure.getMessage(), failure);
    }
    return output.toArray();
  }

  /** {@code mapId} gives the local entity for an id on the wire, or null. */
  public static Record decodeMessage(
      Schema schema, byte[] bytes, LongFunction<@Nullable Entity> mapId) {
    Frame frame = Frame.read(Objects.requireNonNull(bytes, "bytes"), Frame.MAX_VALUE_BYTES);
    frame.requireKind(Frame.Kind.MESSAGE);
    schema.requireHash(frame);
    ReplicatedType type = schema.getType(frame.body().readUnsigned());
    if (type.isBuiltIn()) {
      throw new MalformedDataException(type + " is not a message.");
    }
    Record message =
        new ValueReader(frame.body(), mapId)
            .readRecord(type.valueType, () -> type.definition.defaults(schema.world));
    frame.body().requireEnd();
    if (message == null) {
      throw new MalformedDataException(
          "The constructor of "
              + type
              + " rejects the message, in which an entity is null, despawned or not visible.");
    }
    return message;
  }
}
