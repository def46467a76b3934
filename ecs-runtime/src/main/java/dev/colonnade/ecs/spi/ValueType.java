package dev.colonnade.ecs.spi;

import dev.colonnade.ecs.Entity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The declared type of a value, described by generated code so that saves, copies, snapshots and
 * checksums can read and construct it without reflection.
 */
public final class ValueType {
  /** A boxed type has the kind of its primitive. {@code OPAQUE} is any type not listed. */
  public enum Kind {
    BOOLEAN,
    BYTE,
    SHORT,
    CHAR,
    INT,
    LONG,
    FLOAT,
    DOUBLE,
    STRING,
    ENTITY,
    ENUM,
    ARRAY,
    LIST,
    SET,
    MAP,
    /** A collection that is neither a list nor a set, such as a {@code Deque}. */
    COLLECTION,
    OPTIONAL,
    RECORD,
    /** A sealed interface. */
    SEALED,
    OPAQUE
  }

  private static final Map<Class<?>, Kind> SCALARS =
      Map.ofEntries(
          Map.entry(boolean.class, Kind.BOOLEAN), Map.entry(Boolean.class, Kind.BOOLEAN),
          Map.entry(byte.class, Kind.BYTE), Map.entry(Byte.class, Kind.BYTE),
          Map.entry(short.class, Kind.SHORT), Map.entry(Short.class, Kind.SHORT),
          Map.entry(char.class, Kind.CHAR), Map.entry(Character.class, Kind.CHAR),
          Map.entry(int.class, Kind.INT), Map.entry(Integer.class, Kind.INT),
          Map.entry(long.class, Kind.LONG), Map.entry(Long.class, Kind.LONG),
          Map.entry(float.class, Kind.FLOAT), Map.entry(Float.class, Kind.FLOAT),
          Map.entry(double.class, Kind.DOUBLE), Map.entry(Double.class, Kind.DOUBLE),
          Map.entry(String.class, Kind.STRING), Map.entry(Entity.class, Kind.ENTITY));

  private final Kind kind;
  private final Class<?> type;
  private List<ValueType> typeArguments = List.of();
  private List<ValueType> permittedTypes = List.of();
  private List<Object> constants = List.of();
  private @Nullable String serialName;
  private List<String> aliases = List.of();
  private Map<String, String> constantAliases = Map.of();
  private @Nullable IntFunction<Object> newArray;
  private @Nullable RecordAccess access;
  private @Nullable List<Member> members;

  private ValueType(Kind kind, Class<?> type) {
    this.kind = kind;
    this.type = type;
  }

  /** A primitive, a box, a string, an entity, or else an opaque type. */
  public static ValueType of(Class<?> type) {
    return new ValueType(SCALARS.getOrDefault(type, Kind.OPAQUE), type);
  }

  public static ValueType enumOf(Class<?> type, Object[] constants) {
    ValueType value = new ValueType(Kind.ENUM, type);
    value.constants = List.of(constants);
    return value;
  }

  public static ValueType arrayOf(Class<?> type, ValueType element, IntFunction<Object> newArray) {
    ValueType value = containerOf(Kind.ARRAY, type, element);
    value.newArray = newArray;
    return value;
  }

  /** A JDK collection, map or {@code Optional}. {@code type} is the declared class or interface. */
  public static ValueType containerOf(Kind kind, Class<?> type, ValueType... typeArguments) {
    return new ValueType(kind, type).withTypeArguments(typeArguments);
  }

  /** A sealed interface. A permitted type that cannot be described is given as {@code Object}. */
  public static ValueType sealedOf(Class<?> type, ValueType... permittedTypes) {
    ValueType value = new ValueType(Kind.SEALED, type);
    value.permittedTypes = List.of(permittedTypes);
    return value;
  }

  /** A record, whose instances {@code access} constructs and reads. */
  public static ValueType recordOf(Class<?> type, RecordAccess access) {
    ValueType value = new ValueType(Kind.RECORD, type);
    value.access = access;
    return value;
  }

  /** Sets the type arguments of this newly created description, and returns it. */
  public ValueType withTypeArguments(ValueType... typeArguments) {
    this.typeArguments = List.of(typeArguments);
    return this;
  }

  /** Sets the tag and the former tags of this newly described record, and returns it. */
  public ValueType withSerialName(String serialName, String... aliases) {
    this.serialName = serialName;
    this.aliases = List.of(aliases);
    return this;
  }

  /** Adds former names of a constant of this newly described enum, and returns it. */
  public ValueType withConstantAliases(String constantName, String... aliases) {
    constantAliases = new TreeMap<>(constantAliases);
    for (String alias : aliases) {
      constantAliases.put(alias, constantName);
    }
    return this;
  }

  /** The tag of a record that a sealed interface permits: its {@code @Saved} key or simple name. */
  public String getSerialName() {
    return Objects.requireNonNull(serialName);
  }

  /** The former tags of a record that a sealed interface permits. */
  public List<String> getAliases() {
    return aliases;
  }

  /** The name of an enum's constant, by each of its former names. */
  public Map<String, String> getConstantAliases() {
    return constantAliases;
  }

  /** The records that a sealed interface permits, directly or not, each once. */
  public List<ValueType> listPermittedRecords() {
    Map<Class<?>, ValueType> records = new LinkedHashMap<>();
    for (ValueType permitted : permittedTypes) {
      if (permitted.kind == Kind.RECORD) {
        records.putIfAbsent(permitted.type, permitted);
      }
      permitted.listPermittedRecords().forEach(nested -> records.putIfAbsent(nested.type, nested));
    }
    return new ArrayList<>(records.values());
  }

  public Kind kind() {
    return kind;
  }

  public Class<?> type() {
    return type;
  }

  /** The type of a map's keys. */
  public ValueType key() {
    return typeArguments.get(0);
  }

  /** The type of the elements of an array, collection or {@code Optional}, or of a map's values. */
  public ValueType element() {
    return typeArguments.get(typeArguments.size() - 1);
  }

  /** The type arguments, or the element type of an array. A wildcard is given as its bound. */
  public List<ValueType> typeArguments() {
    return typeArguments;
  }

  /** The direct subtypes of a sealed interface. */
  public List<ValueType> permittedTypes() {
    return permittedTypes;
  }

  public List<Object> constants() {
    return constants;
  }

  public Object newArray(int length) {
    return Objects.requireNonNull(newArray).apply(length);
  }

  /** Calls a record's canonical constructor. */
  public Object construct(@Nullable Object[] values) {
    return Objects.requireNonNull(access).construct(values);
  }

  /** A record from the no-argument constructor, or null if there is none. */
  public @Nullable Object defaults() {
    return access == null ? null : access.constructDefaults();
  }

  public List<Member> members() {
    if (members == null) {
      members = access == null ? List.of() : List.of(access.describeMembers());
    }
    return members;
  }
}
