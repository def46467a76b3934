package dev.colonnade.ecs.tests.scale;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.RecordType;
import dev.colonnade.ecs.tests.fixture.Frozen;
import dev.colonnade.ecs.tests.fixture.MovingQuery;
import dev.colonnade.ecs.tests.fixture.Position;
import dev.colonnade.ecs.tests.fixture.PositionType;
import dev.colonnade.ecs.tests.fixture.PositionedQuery;
import dev.colonnade.ecs.tests.fixture.Velocity;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManyTypesTest extends WorldTestBase {
  private static final List<ComponentType<?, ?>> TYPES =
      Stream.generate(CopyLoader::new)
          .limit(1000)
          .<ComponentType<?, ?>>map(loader -> loader.loadComponentType(NumberedType.class))
          .toList();

  private static final int MAX_SPARSE_COUNT = 46;

  /** Defines its own copies of {@link Numbered}, {@link NumberedSparse} and their classes. */
  private static final class CopyLoader extends ClassLoader {
    private static final Map<String, byte[]> BYTES = new HashMap<>();

    CopyLoader() {
      super(ManyTypesTest.class.getClassLoader());
    }

    ComponentType<?, ?> loadComponentType(Class<?> generatedType) {
      try {
        return (ComponentType<?, ?>)
            loadClass(generatedType.getName()).getField("INSTANCE").get(null);
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("Cannot copy the component", e);
      }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (!name.startsWith(Numbered.class.getName())) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      byte[] bytes = BYTES.computeIfAbsent(name, this::readClassBytes);
      return defineClass(name, bytes, 0, bytes.length);
    }

    private byte[] readClassBytes(String name) {
      try (InputStream in = getParent().getResourceAsStream(name.replace('.', '/') + ".class")) {
        return in.readAllBytes();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {63, 64, 65, 256, 257, 1000})
  void everyTypeIsStoredMatchedAndObserved(int count) {
    List<ComponentType<?, ?>> types = TYPES.subList(0, count);
    PositionedQuery early = getPositionedQuery();
    Entity all = spawnAt(-1);
    List<Entity> singles = new ArrayList<>();
    for (ComponentType<?, ?> type : types) {
      singles.add(spawnAt(singles.size()).add(type.type()));
    }
    Class<? extends Record> last = types.get(count - 1).type();
    world
        .observer("last")
        .without(types.get(0).type())
        .onRemove(last, (entity, cause) -> log.add("" + getX(entity)));
    all.add(types.stream().map(RecordType::type).toArray(Class<?>[]::new));
    for (int i = 0; i < count; i++) {
      types.get(i).fields().get(0).set(all, i);
    }
    world.defer(() -> all.remove(last).set(new Velocity(1, 1)));
    for (int i = 0; i < count - 1; i++) {
      assertThat(types.get(i).fields().get(0).get(all)).isEqualTo(i);
      assertThat(singles.get(i).components())
          .containsExactlyInAnyOrder(PositionType.INSTANCE, types.get(i));
    }
    assertThat(all.has(last)).isFalse();
    assertThat(early.count()).isEqualTo(count + 1);
    assertThat(MovingQuery.of(world).single().entity()).isEqualTo(all);
    early.despawnAll();
    assertLogged("" + (count - 1));
  }

  @Test
  void oneCallTakesAtMost46SparseComponents() {
    Class<?>[] tooMany = loadSparseTypes(MAX_SPARSE_COUNT + 1).toArray(Class<?>[]::new);
    Class<?>[] allowed = Arrays.copyOf(tooMany, MAX_SPARSE_COUNT);
    Entity entity = world.spawn().add(allowed[MAX_SPARSE_COUNT - 1]);
    assertIllegalArgument(() -> entity.add(tooMany), "46", "sparse");
    assertThat(entity.components()).hasSize(1);
    assertThat(entity.add(allowed).components()).hasSize(MAX_SPARSE_COUNT);
    assertThat(entity.remove(allowed[0]).remove(allowed).components()).isEmpty();
  }

  @Test
  void aRequirementBeyondTheSparseLimitRejectsOnlyTheCallsThatExceedIt() {
    Entity entity = world.spawn(new Frozen());
    List<Class<? extends Record>> types = loadSparseTypes(MAX_SPARSE_COUNT + 1);
    types.subList(0, MAX_SPARSE_COUNT).forEach(type -> world.require(Frozen.class, type));
    world.require(Frozen.class, types.getLast());
    assertIllegalArgument(() -> world.spawn().add(Frozen.class), "46");
    world.require(Position.class, Velocity.class);
    assertThat(entity.set(new Position(0, 0)).has(Velocity.class)).isTrue();
  }

  @Test
  void aSpawnTakesAnyNumberOfSparseComponents() {
    Entity entity = world.spawn();
    loadSparseTypes(MAX_SPARSE_COUNT + 20).forEach(entity::add);
    assertThat(entity.copy().components()).hasSize(MAX_SPARSE_COUNT + 20);
  }

  @Test
  void combinationsOfSparseComponentsShareTables() {
    List<Record> values = new ArrayList<>();
    for (Class<? extends Record> type : loadSparseTypes(19)) {
      values.add(world.spawn().add(type).get(type));
    }
    int count = 280_000; // More than a world has tables.
    for (int first = 0; first < count; first += 1000) {
      int firstMask = first;
      world.defer(() -> {
        for (int mask = firstMask; mask < firstMask + 1000; mask++) {
          Record[] subset =
              BitSet.valueOf(new long[] {mask}).stream()
                  .mapToObj(values::get)
                  .toArray(Record[]::new);
          Entity entity = world.spawn(subset);
          if (mask % 10_007 != 0) {
            entity.despawn();
          } else {
            world.later(() -> assertThat(entity.components()).hasSameSizeAs(subset));
          }
        }
      });
    }
    assertThat(world.count()).isEqualTo(values.size() + Math.ceilDiv(count, 10_007));
  }

  private static List<Class<? extends Record>> loadSparseTypes(int count) {
    return Stream.generate(CopyLoader::new)
        .limit(count)
        .<Class<? extends Record>>map(
            loader -> loader.loadComponentType(NumberedSparseType.class).type())
        .toList();
  }
}
