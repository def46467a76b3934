package dev.colonnade.ecs.tests.value;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.annotation.Component;
import dev.colonnade.ecs.tests.fixture.WorldTestBase;
import dev.colonnade.ecs.value.CopyRules;
import dev.colonnade.ecs.value.PrototypeCopier;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@SuppressWarnings("ArrayRecordComponent") // Array fields must be copied.
class PrototypeCopierTest extends WorldTestBase {
  record Pair<A, B>(A first, B second) {}

  record Growing<T>(T value, Growing<List<T>> next) {}

  sealed interface Result<T> {}

  record Success<T>(T value) implements Result<T> {}

  sealed interface Action {}

  enum Rest implements Action {
    IDLE
  }

  record Attack(Entity target, Optional<Action> next) implements Action {}

  record Item(int[] charges) {}

  @Component
  record Holder(Object value) {}

  @Component
  record Plan(Action action, Pair<Pair<String, Integer>, Integer> label) {}

  @Component
  record Nested(Pair<Pair<List<String>, Integer>, Integer> pairs) {}

  @Component
  record Generic(Pair<? extends Item, ?> wildcard, Result<Item> result, Growing<String> growing) {}

  @Component
  record Squad(Entity leader, Deque<Entity> members, Map<Entity, Action> orders) {}

  /** The permitted classes of {@code MemorySegment} are not exported. */
  @Component
  record Native(MemorySegment segment) {}

  @Component
  record Label(StringBuilder text) {}

  private final CopyRules rules = new CopyRules();
  private final PrototypeCopier copier = new PrototypeCopier(rules);

  @Test
  void needsCopyFollowsDeclaredTypesAndRules() {
    assertThat(copier.needsCopy(PrototypeCopierTest_PlanType.INSTANCE)).isFalse();
    assertThat(copier.needsCopy(PrototypeCopierTest_NestedType.INSTANCE)).isTrue();
    assertThat(copier.needsCopy(PrototypeCopierTest_NativeType.INSTANCE)).isTrue();

    rules.addSharedType(MemorySegment.class);
    rules.addSharedType(Nested.class);

    assertThat(copier.needsCopy(PrototypeCopierTest_NestedType.INSTANCE)).isFalse();
    assertThat(copier.needsCopy(PrototypeCopierTest_NativeType.INSTANCE)).isFalse();
  }

  @Test
  void aFieldOfAnOpaqueClassNeedsACopyOnlyOnceItHasACopier() {
    Label label = new Label(new StringBuilder("text"));
    assertThat(copier.needsCopy(PrototypeCopierTest_LabelType.INSTANCE)).isFalse();
    assertThat(copier.copy(PrototypeCopierTest_LabelType.INSTANCE, label)).isSameAs(label);

    rules.addCopier(StringBuilder.class, StringBuilder::new, null);

    Label copy = (Label) copier.copy(PrototypeCopierTest_LabelType.INSTANCE, label);
    assertThat(copy.text()).isNotSameAs(label.text()).hasToString("text");
  }

  static Stream<Collection<Integer>> createCollections() {
    return Stream.of(
        new ArrayList<>(),
        new ArrayDeque<>(),
        new HashSet<>(),
        new LinkedHashSet<>(),
        new PriorityQueue<Integer>(Comparator.reverseOrder()),
        new TreeSet<Integer>(Comparator.reverseOrder()));
  }

  @ParameterizedTest
  @MethodSource("createCollections")
  void aCopiedCollectionKeepsItsClassAndOrder(Collection<Integer> numbers) {
    numbers.addAll(List.of(2, 3, 1));
    Object[] expected = numbers.toArray();

    Collection<?> copy = (Collection<?>) copyValue(numbers);
    numbers.clear();

    assertThat(copy.getClass()).isEqualTo(numbers.getClass());
    assertThat(copy.toArray()).isEqualTo(expected);
  }

  @Test
  void copiesOtherJdkContainers() {
    for (Object value :
        List.of(
            Arrays.asList(1, 2),
            EnumSet.of(Rest.IDLE),
            new HashMap<>(Map.of("key", 1)),
            Collections.unmodifiableList(new ArrayList<>(List.of(1))),
            List.of(new ArrayList<>(List.of(1))),
            Map.of("key", new ArrayList<>(List.of(1))),
            Optional.of(new ArrayList<>(List.of(1))))) {
      assertThat(copyValue(value)).isEqualTo(value).isNotSameAs(value);
    }
  }

  @Test
  void keepsImmutableSharedAndOpaqueObjects() {
    rules.addSharedType(float[].class);
    for (Object value : List.of(List.of("text"), new float[1], new Object())) {
      assertThat(copyValue(value)).isSameAs(value);
    }
  }

  @Test
  void copiesInsideGenericRecords() {
    Item item = new Item(new int[] {1});
    List<String> names = new ArrayList<>(List.of("name"));
    Generic original =
        new Generic(
            new Pair<>(item, new Pair<>(names, 1)),
            new Success<>(item),
            new Growing<>("first", new Growing<>(names, null)));

    Generic copy = (Generic) copier.copy(PrototypeCopierTest_GenericType.INSTANCE, original);
    item.charges()[0] = 2;
    names.clear();

    assertThat(copy.wildcard().first().charges()).containsExactly(1);
    assertThat(copy.wildcard().second()).isEqualTo(new Pair<>(List.of("name"), 1));
    assertThat(((Success<Item>) copy.result()).value()).isSameAs(copy.wildcard().first());
    assertThat(copy.growing().next().value()).containsExactly("name");
  }

  @Test
  void preservesACycle() {
    Object[] cycle = new Object[1];
    cycle[0] = cycle;

    Object[] copy = (Object[]) copyValue(cycle);

    assertThat(copy[0]).isSameAs(copy).isNotSameAs(cycle);
  }

  @Test
  void mapsEntitiesAtAnyDepth() {
    Entity source = world.spawn();
    Entity target = world.spawn();
    Squad original = createSquad(source);

    Squad copy = (Squad) copier.copy(PrototypeCopierTest_SquadType.INSTANCE, original, _ -> target);

    assertThat(copy.leader()).isEqualTo(target);
    assertThat(copy.members()).containsExactly(target);
    assertThat(copy.orders()).isEqualTo(createSquad(target).orders());
    assertThat(original.members()).containsExactly(source);
  }

  @Test
  void mapsTheEntitiesOfASharedComponentAndOfOneWithACopier() {
    Entity target = world.spawn();
    Squad original = createSquad(world.spawn());
    for (Runnable addRule :
        List.<Runnable>of(
            () -> rules.addSharedType(Squad.class),
            () -> rules.addCopier(Squad.class, squad -> squad, null))) {
      addRule.run();

      Squad copy =
          (Squad) copier.copy(PrototypeCopierTest_SquadType.INSTANCE, original, _ -> target);

      assertThat(copy.leader()).isEqualTo(target);
      assertThat(copier.copy(PrototypeCopierTest_SquadType.INSTANCE, original)).isSameAs(original);
    }
  }

  private static Squad createSquad(Entity entity) {
    Action order = new Attack(null, Optional.of(new Attack(entity, Optional.of(Rest.IDLE))));
    return new Squad(entity, new ArrayDeque<>(List.of(entity)), Map.of(entity, order));
  }

  private Object copyValue(Object value) {
    return ((Holder) copier.copy(PrototypeCopierTest_HolderType.INSTANCE, new Holder(value)))
        .value();
  }
}
