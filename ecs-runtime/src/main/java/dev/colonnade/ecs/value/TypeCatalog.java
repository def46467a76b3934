package dev.colonnade.ecs.value;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.Prefab;
import dev.colonnade.ecs.spi.Definitions;
import dev.colonnade.ecs.spi.Member;
import dev.colonnade.ecs.spi.RecordDefinition;
import dev.colonnade.ecs.spi.ValueType;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;

/** Finds the adapter of each run-time class, from the descriptions that the processor generated. */
public final class TypeCatalog {
  /** Immutable classes whose {@code toString} is their value. By name, so that none is linked. */
  private static final Set<String> TEXT_VALUE_CLASSES =
      Set.of(
          "java.math.BigInteger",
          "java.math.BigDecimal",
          "java.util.UUID",
          "java.util.OptionalInt",
          "java.util.OptionalLong",
          "java.time.Duration",
          "java.time.Instant");

  private final CopyRules rules;
  private final boolean sharesOpaqueObjects;
  private final Map<Class<?>, ValueAdapter> adapters = new HashMap<>();
  private final Set<Class<?>> describedRecords = new HashSet<>();
  private final IdentityHashMap<ValueType, Boolean> constantTypes = new IdentityHashMap<>();
  private final IdentityHashMap<RecordDefinition<?>, ValueType> definitionTypes =
      new IdentityHashMap<>();
  private int rulesVersion;

  public TypeCatalog(CopyRules rules) {
    this(rules, false);
  }

  /** With {@code sharesOpaqueObjects}, an opaque class without a copier counts as shared. */
  TypeCatalog(CopyRules rules, boolean sharesOpaqueObjects) {
    this.rules = rules;
    this.sharesOpaqueObjects = sharesOpaqueObjects;
  }

  /** Adds the description of {@code definition} on first use, and returns it. */
  public ValueType addDefinition(RecordDefinition<?> definition) {
    ValueType type = definitionTypes.get(definition);
    if (type == null) {
      type = definition.createValueType();
      definitionTypes.put(definition, type);
      addType(type);
    }
    return type;
  }

  /** Adds every record that a value of {@code type} can contain. */
  public void addType(ValueType type) {
    if (type.kind() == ValueType.Kind.RECORD && describedRecords.add(type.type())) {
      adapters.put(type.type(), ValueAdapter.createRecordAdapter(type));
      type.members().forEach(member -> addType(member.type()));
    }
    type.typeArguments().forEach(this::addType);
    type.permittedTypes().forEach(this::addType);
  }

  /** Whether {@code value} can be read without a copier or hasher for its own class. */
  public boolean isDescribed(Object value) {
    return getAdapter(value).kind() != ValueAdapter.Kind.OPAQUE;
  }

  ValueAdapter getAdapter(Object value) {
    ValueAdapter adapter = adapters.get(value.getClass());
    if (adapter == null) {
      if (value instanceof Record
          && Definitions.find(value.getClass()) instanceof RecordDefinition<?> definition) {
        addDefinition(definition);
        return getAdapter(value);
      }
      adapter =
          value instanceof Enum<?> || isScalar(value.getClass())
              ? ValueAdapter.SCALAR
              : JdkAdapters.getAdapter(value);
      adapters.put(value.getClass(), adapter);
    }
    return adapter;
  }

  private static boolean isScalar(Class<?> type) {
    return ValueType.of(type).kind() != ValueType.Kind.OPAQUE
        || type == Class.class
        || Prefab.class.isAssignableFrom(type)
        || Entity.class.isAssignableFrom(type)
        || TEXT_VALUE_CLASSES.contains(type.getName());
  }

  /**
   * Whether every value of {@code type} is deeply immutable or shared, so that a reference is as
   * good as a copy. The result is cached for each instance of {@code type}.
   */
  public boolean isConstant(ValueType type) {
    if (rulesVersion != rules.getVersion()) {
      rulesVersion = rules.getVersion();
      constantTypes.clear();
    }
    Boolean isConstant = constantTypes.get(type);
    if (isConstant == null) {
      isConstant = computeIsConstant(type, new HashSet<>());
      constantTypes.put(type, isConstant);
    }
    return isConstant;
  }

  private boolean computeIsConstant(ValueType type, Set<Class<?>> visitedRecords) {
    if (rules.isSharedWithSubtypes(type.type())) {
      return true;
    }
    return switch (type.kind()) {
      case ARRAY, LIST, SET, MAP, COLLECTION -> false;
      case OPAQUE -> isScalar(type.type()) || (sharesOpaqueObjects && isAlwaysOpaque(type.type()));
      case OPTIONAL -> computeIsConstant(type.element(), visitedRecords);
      case SEALED ->
          type.permittedTypes().stream().allMatch(each -> computeIsConstant(each, visitedRecords));
      // A second use of a record differs from the first only in its type arguments.
      case RECORD ->
          (visitedRecords.add(type.type())
                  ? type.members().stream().map(Member::type)
                  : type.typeArguments().stream())
              .allMatch(each -> computeIsConstant(each, visitedRecords));
      default -> true;
    };
  }

  /**
   * Whether no instance of {@code type} can be an array, a container, a record or have a copier.
   */
  private boolean isAlwaysOpaque(Class<?> type) {
    return !type.isInterface()
        && type != Object.class
        && !Record.class.isAssignableFrom(type)
        && !Collection.class.isAssignableFrom(type)
        && !Map.class.isAssignableFrom(type)
        && !rules.hasCopierForAnyInstance(type);
  }
}
