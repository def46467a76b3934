package dev.colonnade.benchmarks.replication;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.colonnade.benchmarks.peer.Components.Health;
import dev.colonnade.benchmarks.peer.Components.Position;
import dev.colonnade.benchmarks.peer.Components.Velocity;

/** Serializers without reflection, which are Kryo's fastest kind. */
final class KryoSerializers {
  static final Serializer<Position> POSITION =
      new Serializer<>() {
        @Override
        public void write(Kryo kryo, Output output, Position position) {
          output.writeFloat(position.x);
          output.writeFloat(position.y);
        }

        @Override
        public Position read(Kryo kryo, Input input, Class<? extends Position> type) {
          Position position = new Position();
          position.x = input.readFloat();
          position.y = input.readFloat();
          return position;
        }
      };

  static final Serializer<Velocity> VELOCITY =
      new Serializer<>() {
        @Override
        public void write(Kryo kryo, Output output, Velocity velocity) {
          output.writeFloat(velocity.dx);
          output.writeFloat(velocity.dy);
        }

        @Override
        public Velocity read(Kryo kryo, Input input, Class<? extends Velocity> type) {
          Velocity velocity = new Velocity();
          velocity.dx = input.readFloat();
          velocity.dy = input.readFloat();
          return velocity;
        }
      };

  static final Serializer<Health> HEALTH =
      new Serializer<>() {
        @Override
        public void write(Kryo kryo, Output output, Health health) {
          output.writeVarInt(health.hp, true);
        }

        @Override
        public Health read(Kryo kryo, Input input, Class<? extends Health> type) {
          return new Health().initializeFields(input.readVarInt(true));
        }
      };

  private KryoSerializers() {}
}
