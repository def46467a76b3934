package dev.colonnade.ecs.command;

import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.collection.ClassMap;
import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.spi.BundleDefinition;
import dev.colonnade.ecs.spi.Definitions;
import dev.colonnade.ecs.storage.ComponentRegistry;
import dev.colonnade.ecs.storage.ComponentStorage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Finds the signature of a call's arguments, and unpacks bundles among them. */
final class Signatures {
  private static final ComponentStorage[] NO_COMPONENTS = {};

  /** The signature of a call with no argument. */
  final Signature root =
      new Signature(NO_COMPONENTS, new Signature.Mode[0], NO_COMPONENTS, false, false);

  private final ComponentRegistry registry;
  private final Scope scope;

  private final ClassMap<BundleDefinition<?>> bundles = new ClassMap<>();

  Signatures(ComponentRegistry registry, Scope scope) {
    this.registry = registry;
    this.scope = scope;
  }

  static Class<?> getValueClass(Record value) {
    if (value == null) {
      throw new NullPointerException(
          "The component value is null. Pass a record in values, or use remove.");
    }
    return value.getClass();
  }

  /** Returns {@code parent} extended by one component or bundle class. */
  Signature extend(Signature parent, Signature.Mode mode, Class<?> type) {
    Signature child = parent.findChild(mode, Objects.requireNonNull(type, "component"));
    return child != null ? child : createChild(parent, mode, type);
  }

  /**
   * Returns the signature for the {@code classOrSignature} of {@link
   * TransitionCache#resolveChange}.
   */
  Signature ofArguments(Signature.Mode mode, Object classOrSignature) {
    return classOrSignature instanceof Class<?> type
        ? extend(root, mode, type)
        : (Signature) classOrSignature;
  }

  Signature ofValues(Signature.Mode mode, Record[] values) {
    Signature signature = root;
    for (Record value : Objects.requireNonNull(values, "values")) {
      signature = extend(signature, mode, getValueClass(value));
    }
    return signature;
  }

  Signature ofClasses(Signature.Mode mode, Class<?>[] types) {
    Signature signature = root;
    for (Class<?> type : Objects.requireNonNull(types, "components")) {
      signature = extend(signature, mode, type);
    }
    return signature;
  }

  private Signature createChild(Signature parent, Signature.Mode mode, Class<?> type) {
    scope.requireMutable("change components");
    BundleDefinition<?> bundle =
        Definitions.find(type) instanceof BundleDefinition<?> found ? found : null;
    if (bundle != null && bundles.get(type) == null) {
      bundles.put(type, bundle);
    }
    List<ComponentStorage> components = new ArrayList<>(Arrays.asList(parent.components));
    List<ComponentStorage> linkRelations = new ArrayList<>(Arrays.asList(parent.linkRelations));
    for (ComponentType<?, ?> part :
        bundle != null ? bundle.getComponents() : List.of(ComponentRegistry.getDefinition(type))) {
      ComponentStorage component = registry.get(part);
      boolean isLink = component.isMultiple() && mode.suppliesValue();
      List<ComponentStorage> list = isLink ? linkRelations : components;
      if (!list.contains(component)) {
        list.add(component);
      } else if (!isLink && mode.suppliesValue()) {
        throw new IllegalArgumentException(
            component
                + " is given twice in one call. An entity has one of each component: pass it"
                + " once.");
      }
    }
    Signature child = parent; // Further links of a relation do not lengthen the signature.
    if (parent.isFlat
        || components.size() + linkRelations.size()
            != parent.components.length + parent.linkRelations.length) {
      Signature.Mode[] modes = Arrays.copyOf(parent.modes, components.size());
      Arrays.fill(modes, parent.modes.length, modes.length, mode);
      child =
          new Signature(
              components.toArray(NO_COMPONENTS),
              modes,
              linkRelations.toArray(NO_COMPONENTS),
              parent.hasBundles || bundle != null,
              mode == Signature.Mode.COPY);
    }
    parent.putChild(mode, type, child);
    return child;
  }

  /** Returns one value for each of the signature's components, followed by the links. */
  Record[] flatten(Signature signature, Record[] arguments) {
    if (signature.isFlat) {
      return arguments;
    }
    Record[] values =
        new Record
            [signature.linkRelations.length == 0
                ? signature.components.length
                : countValues(arguments)];
    int offset = 0;
    for (Record argument : arguments) {
      BundleDefinition<?> bundle = bundles.get(argument.getClass());
      if (bundle == null) {
        values[offset++] = argument;
      } else {
        bundle.unpack(argument, values, offset);
        offset += bundle.getComponents().size();
      }
    }
    return signature.linkRelations.length == 0 ? values : moveLinksToEnd(signature, values);
  }

  private int countValues(Record[] arguments) {
    int count = 0;
    for (Record argument : arguments) {
      BundleDefinition<?> bundle = bundles.get(argument.getClass());
      count += bundle == null ? 1 : bundle.getComponents().size();
    }
    return count;
  }

  private Record[] moveLinksToEnd(Signature signature, Record[] values) {
    Record[] sorted = new Record[values.length];
    int nextComponent = 0;
    int nextLink = signature.components.length;
    for (Record value : values) {
      sorted[registry.get(value.getClass()).isMultiple() ? nextLink++ : nextComponent++] = value;
    }
    return sorted;
  }
}
