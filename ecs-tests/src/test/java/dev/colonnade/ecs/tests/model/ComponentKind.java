package dev.colonnade.ecs.tests.model;

import dev.colonnade.ecs.ChildOf;
import dev.colonnade.ecs.ChildOfType;
import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.Disabled;
import dev.colonnade.ecs.DisabledType;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import java.lang.reflect.Method;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.platform.commons.support.ReflectionSupport;

/** A component type, with what the model needs to know about it. Declared in name order. */
@SuppressWarnings("ImmutableEnumChecker") // The types, lambdas and lists are immutable.
enum ComponentKind {
  CHILD_OF(ChildOfType.INSTANCE, (_, target) -> new ChildOf(target), Trait.RELATION),
  DISABLED(DisabledType.INSTANCE, (_, _) -> new Disabled()),
  FALLIBLE(
      Components_FallibleType.INSTANCE,
      (number, _) -> new Components.Fallible(number),
      Trait.WRITABLE),
  HOLDS(
      Components_HoldsType.INSTANCE,
      (number, target) -> new Components.Holds(target, number),
      Trait.RELATION,
      Trait.MULTIPLE),
  HOOKED_A(
      Components_HookedAType.INSTANCE,
      (number, _) -> new Components.HookedA(number),
      Trait.WRITABLE,
      Trait.HOOKS),
  HOOKED_B(
      Components_HookedBType.INSTANCE,
      (number, _) -> new Components.HookedB(number),
      Trait.WRITABLE,
      Trait.HOOKS),
  KEYED(Components_KeyedType.INSTANCE, (number, _) -> new Components.Keyed(number), Trait.INDEXED),
  LINK(
      Components_LinkType.INSTANCE,
      (number, target) -> new Components.Link(target, number),
      Trait.WRITABLE,
      Trait.RELATION),
  PLAIN(Components_PlainType.INSTANCE, (number, _) -> new Components.Plain(number), Trait.WRITABLE),
  REFERENCE(
      Components_ReferenceType.INSTANCE,
      (number, target) -> new Components.Reference(target, number),
      Trait.WRITABLE,
      Trait.ENTITY_FIELD),
  REQUIRING(
      Components_RequiringType.INSTANCE,
      (number, _) -> new Components.Requiring(number),
      Trait.WRITABLE),
  SPARSE_HOOKED(
      Components_SparseHookedType.INSTANCE,
      (number, _) -> new Components.SparseHooked(number),
      Trait.WRITABLE,
      Trait.HOOKS),
  SPARSE_LINK(
      Components_SparseLinkType.INSTANCE,
      (number, target) -> new Components.SparseLink(target, number),
      Trait.WRITABLE,
      Trait.RELATION),
  SPARSE_TAG(Components_SparseTagType.INSTANCE, (_, _) -> new Components.SparseTag()),
  SPARSE_TRACKED(
      Components_SparseTrackedType.INSTANCE,
      (number, _) -> new Components.SparseTracked(number),
      Trait.WRITABLE),
  TAG(Components_TagType.INSTANCE, (_, _) -> new Components.Tag()),
  TEXT(Components_TextType.INSTANCE, (number, _) -> new Components.Text(number.toString())),
  TRACKED(
      Components_TrackedType.INSTANCE,
      (number, _) -> new Components.Tracked(number),
      Trait.WRITABLE),
  UNIQUE(
      Components_UniqueType.INSTANCE, (number, _) -> new Components.Unique(number), Trait.INDEXED);

  enum Trait {
    /** Has a writable {@code int value} field. */
    WRITABLE,
    /** Has an add hook, a set hook with an {@code @Old} parameter, and a remove hook. */
    HOOKS,
    /** Has an {@code Entity} field that is not a relation's target. */
    ENTITY_FIELD,
    /** Its number is an indexed key below {@link ComponentKind#KEY_COUNT}. */
    INDEXED,
    RELATION,
    /** A relation with one instance for each target. */
    MULTIPLE
  }

  static final int KEY_COUNT = 6;
  static final List<ComponentKind> ALL = List.of(values());

  final ComponentType<?, ?> type;
  final Class<? extends Record> recordClass;
  private final BiFunction<Integer, Entity, Record> constructor;
  private final List<Trait> traits;

  ComponentKind(
      ComponentType<?, ?> type, BiFunction<Integer, Entity, Record> constructor, Trait... traits) {
    this.type = type;
    this.recordClass = type.type();
    this.constructor = constructor;
    this.traits = List.of(traits);
  }

  static Class<?>[] toClasses(List<ComponentKind> kinds) {
    return kinds.stream().map(kind -> kind.recordClass).toArray(Class<?>[]::new);
  }

  boolean hasTrait(Trait trait) {
    return traits.contains(trait);
  }

  boolean isRelation() {
    return hasTrait(Trait.RELATION);
  }

  boolean isMultiple() {
    return hasTrait(Trait.MULTIPLE);
  }

  boolean hasNumber() {
    return this != CHILD_OF && !type.fields().isEmpty();
  }

  boolean hasTarget() {
    return isRelation() || hasTrait(Trait.ENTITY_FIELD);
  }

  Record createRecord(int number, Entity target) {
    return constructor.apply(number, target);
  }

  /** Calls a method of the generated lookup. Lookups share no public supertype. */
  Object invokeLookup(World world, String methodName, Object... arguments) {
    String className = type.getClass().getName().replaceFirst("Type$", "Lookup");
    Class<?> lookupClass = ReflectionSupport.tryToLoadClass(className).toOptional().orElseThrow();
    return invokeMethod(
        lookupClass, invokeMethod(lookupClass, null, "of", world), methodName, arguments);
  }

  /** Calls {@code value(number)} on a generated ref. */
  static void writeRef(Object ref, int number) {
    invokeMethod(ref.getClass(), ref, "value", number);
  }

  private static Object invokeMethod(
      Class<?> owner, Object receiver, String name, Object... arguments) {
    Class<?>[] parameterTypes =
        Stream.of(arguments)
            .map(argument ->
                switch (argument) {
                  case Integer _ -> int.class;
                  case Long _ -> long.class;
                  case Entity _ -> Entity.class;
                  case World _ -> World.class;
                  default -> argument.getClass();
                })
            .toArray(Class<?>[]::new);
    Method method = ReflectionSupport.findMethod(owner, name, parameterTypes).orElseThrow();
    return ReflectionSupport.invokeMethod(method, receiver, arguments);
  }

  @Override
  public String toString() {
    return recordClass.getSimpleName();
  }
}
