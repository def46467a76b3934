package dev.colonnade.ecs.query;

import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.spi.ComponentSpec;
import dev.colonnade.ecs.spi.SlotType;
import dev.colonnade.ecs.spi.TermType;
import dev.colonnade.ecs.spi.Terms;
import dev.colonnade.ecs.storage.ComponentRegistry;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.EntityState;
import dev.colonnade.ecs.storage.Storage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Terms resolved against one world: the conditions on an entity, and each term's component. */
public final class Filter {
  /** For {@link #matchesEntity}: the entity as it is. */
  public static final ComponentStorage[] NO_COMPONENTS = {};

  private static final int[] NO_FIELDS = {};

  public final Terms terms;

  /** By term, the component that supplies its value. */
  public final ComponentStorage[] components;

  /** By term, the component that names the entity to read, or null for the row's own entity. */
  public final @Nullable ComponentStorage[] joins;

  /** The multiple relation for each of whose links there is a row, or null. */
  public final @Nullable ComponentStorage linkRelation;

  /** Whether a condition names a sparse component, so that the table alone does not decide. */
  public final boolean hasSparseConditions;

  /** Whether every term's value is stored in the entity's own row. */
  public final boolean hasOnlyTableTerms;

  /** False if an entity without a link of {@link #linkRelation} also has a row. */
  final boolean requiresLink;

  final ComponentStorage[] required;
  final ComponentStorage[] excluded;
  final ComponentStorage[][] anyOf;

  /** Whether disabled entities are excluded because no term names {@code Disabled}. */
  final boolean hidesDisabled;

  private final ComponentRegistry registry;
  private final String name;
  private final int[][] slotFields;

  /** Throws if a slot has no provider. {@code name} identifies the terms' owner in errors. */
  public Filter(Storage storage, String name, Terms terms, boolean matchesDisabled) {
    int termCount = terms.data().size();
    this.registry = storage.components;
    this.name = name;
    this.terms = terms;
    this.components = new ComponentStorage[termCount];
    this.joins = new ComponentStorage[termCount];
    this.slotFields = new int[termCount][];
    List<ComponentStorage> requiredList = resolveAll(terms.with());
    List<ComponentStorage> named = new ArrayList<>(requiredList);
    ComponentStorage relation = null;
    boolean isInRow = true;
    for (int term = 0; term < termCount; term++) {
      Terms.Term declared = terms.data().get(term);
      components[term] = resolve(declared.type());
      joins[term] = declared.join() == null ? null : resolve(declared.join());
      slotFields[term] = findSlotFields(declared.type(), components[term]);
      ComponentStorage own = joins[term] != null ? joins[term] : components[term];
      named.add(own);
      relation = own.isMultiple() ? own : relation;
      isInRow &= joins[term] == null && !own.isSparse() && !own.isMultiple();
      if (isRequiredOnRow(declared)) {
        requiredList.add(own);
      }
    }
    this.linkRelation = relation;
    this.requiresLink = requiredList.contains(relation);
    this.hasOnlyTableTerms = isInRow;
    this.anyOf = new ComponentStorage[terms.anyOf().size()][];
    List<ComponentStorage> conditions = new ArrayList<>(requiredList);
    for (int group = 0; group < anyOf.length; group++) {
      anyOf[group] = resolveAll(terms.anyOf().get(group)).toArray(NO_COMPONENTS);
      Collections.addAll(named, anyOf[group]);
      Collections.addAll(conditions, anyOf[group]);
    }
    List<ComponentStorage> excludedList = resolveAll(terms.without());
    conditions.addAll(excludedList);
    this.hidesDisabled = !matchesDisabled && !named.contains(storage.disabled);
    if (hidesDisabled) {
      excludedList.add(storage.disabled);
    }
    this.required = requiredList.toArray(NO_COMPONENTS);
    this.excluded = excludedList.toArray(NO_COMPONENTS);
    this.hasSparseConditions = containsSparse(conditions.toArray(NO_COMPONENTS));
  }

  /** An optional {@code @Related} term still needs its join component; a root needs no parent. */
  private static boolean isRequiredOnRow(Terms.Term term) {
    return !term.hasMode(Terms.Mode.MAYBE)
        || (term.join() != null && !term.hasMode(Terms.Mode.PARENT));
  }

  /**
   * Registers the components that {@code terms} name. Returns whether every slot has a provider.
   */
  public static boolean registerComponents(ComponentRegistry registry, Terms terms) {
    List<TermType> types = new ArrayList<>(terms.with());
    types.addAll(terms.without());
    for (List<TermType> group : terms.anyOf()) {
      types.addAll(group);
    }
    for (Terms.Term term : terms.data()) {
      types.add(term.type());
      if (term.join() != null && !term.hasMode(Terms.Mode.PARENT)) {
        types.add(term.join());
      }
    }
    boolean hasProviders = true;
    for (TermType type : types) {
      if (type instanceof SlotType slot) {
        hasProviders &= registry.hasProvider(slot.type());
      } else {
        registry.register((ComponentDefinition<?, ?>) type);
      }
    }
    return hasProviders;
  }

  private List<ComponentStorage> resolveAll(List<TermType> types) {
    List<ComponentStorage> resolved = new ArrayList<>();
    for (TermType type : types) {
      resolved.add(resolve(type));
    }
    return resolved;
  }

  private ComponentStorage resolve(TermType type) {
    if (type instanceof SlotType slot) {
      return registry.getProvider(slot.type(), name);
    }
    ComponentStorage component = registry.get((ComponentDefinition<?, ?>) type);
    List<TermType> sparseTypes = terms.sparseTypes();
    if (sparseTypes != null && sparseTypes.contains(type) != component.isSparse()) {
      throw new IllegalStateException(
          name
              + " was compiled against a version of "
              + component
              + " with another value of the option sparse. Compile it again.");
    }
    return component;
  }

  private static int[] findSlotFields(TermType type, ComponentStorage provider) {
    if (!(type instanceof SlotType slot)) {
      return NO_FIELDS;
    }
    List<ComponentSpec.Column> columns = provider.definition.getColumns();
    int[] fields = new int[slot.fields().size()];
    for (int column = 0; column < columns.size(); column++) {
      int field = slot.fields().indexOf(columns.get(column).name());
      if (field >= 0) {
        fields[field] = column;
      }
    }
    return fields;
  }

  static boolean containsSparse(ComponentStorage[] components) {
    for (ComponentStorage component : components) {
      if (component.isSparse()) {
        return true;
      }
    }
    return false;
  }

  public boolean hasMode(int term, Terms.Mode mode) {
    return terms.data().get(term).hasMode(mode);
  }

  public int getJoinColumn(int term) {
    return terms.data().get(term).joinColumn();
  }

  public int[] getSlotFields(int term) {
    return slotFields[term];
  }

  /** Whether entities of the table can match. Exact unless it {@link #hasSparseConditions}. */
  public boolean matchesTable(int tableId) {
    for (ComponentStorage component : required) {
      if (!component.isSparse() && !component.isIn(tableId)) {
        return false;
      }
    }
    for (ComponentStorage[] group : anyOf) {
      if (!containsSparse(group) && !isAnyIn(group, tableId)) {
        return false;
      }
    }
    return !isAnyIn(excluded, tableId);
  }

  private static boolean isAnyIn(ComponentStorage[] components, int tableId) {
    for (ComponentStorage component : components) {
      if (component.isIn(tableId)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the entity would match if it gained or lost each of the {@code toggled} components. */
  public boolean matchesEntity(EntityState state, int entity, ComponentStorage[] toggled) {
    if (countPresent(required, state, entity, toggled) != required.length) {
      return false;
    }
    for (ComponentStorage[] group : anyOf) {
      if (countPresent(group, state, entity, toggled) == 0) {
        return false;
      }
    }
    return countPresent(excluded, state, entity, toggled) == 0;
  }

  private static int countPresent(
      ComponentStorage[] components, EntityState state, int entity, ComponentStorage[] toggled) {
    int count = 0;
    for (ComponentStorage component : components) {
      boolean isPresent = state.locate(entity, component) != EntityRecord.ABSENT;
      for (ComponentStorage other : toggled) {
        isPresent ^= other == component;
      }
      count += isPresent ? 1 : 0;
    }
    return count;
  }

  /** Returns the components that the conditions name, some possibly twice. */
  public List<ComponentStorage> getConditionComponents() {
    List<ComponentStorage> all = new ArrayList<>(Arrays.asList(required));
    Collections.addAll(all, excluded);
    for (ComponentStorage[] group : anyOf) {
      Collections.addAll(all, group);
    }
    return all;
  }
}
