package dev.colonnade.ecs.command;

import dev.colonnade.ecs.spi.ComponentDefinition;
import dev.colonnade.ecs.storage.ComponentRegistry;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.value.PrototypeCopier;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The components of one entity, given in layers where a later layer replaces an earlier one. */
final class ComponentLayers {
  private final Signatures signatures;
  private final ComponentRegistry components;
  private Signature signature;

  /** One value for each component of the signature, null for its defaults, and then the links. */
  private @Nullable Record[] values;

  ComponentLayers(Signatures signatures, ComponentRegistry components) {
    this(signatures, components, signatures.root, new Record[0]);
  }

  private ComponentLayers(
      Signatures signatures,
      ComponentRegistry components,
      Signature signature,
      @Nullable Record[] values) {
    this.signatures = signatures;
    this.components = components;
    this.signature = signature;
    this.values = values;
  }

  Signature getSignature() {
    return signature;
  }

  @Nullable Record[] getValues() {
    return values;
  }

  /** Returns the same layers, with an own copy of each value that holds mutable objects. */
  ComponentLayers copyForEntity(PrototypeCopier copier) {
    @Nullable Record[] copies = values.clone();
    for (int position = 0; position < copies.length; position++) {
      Record value = copies[position];
      if (value != null) {
        ComponentDefinition<?, ?> definition = getComponent(position, value).definition;
        if (copier.needsCopy(definition)) {
          copies[position] = copier.copy(definition, value);
        }
      }
    }
    return new ComponentLayers(signatures, components, signature, copies);
  }

  private ComponentStorage getComponent(int position, Record value) {
    return position < signature.components.length
        ? signature.components[position]
        : components.get(value.getClass());
  }

  /** Returns the value of {@code component}, or null if it is absent or takes its defaults. */
  @Nullable Record findValue(ComponentStorage component) {
    int position = signature.indexOf(component);
    return position < 0 ? null : values[position];
  }

  /** Adds components and bundles. The same component twice among them throws. */
  void putValues(Record[] arguments) {
    for (Record value :
        signatures.flatten(signatures.ofValues(Signature.Mode.SET, arguments), arguments)) {
      put(components.get(value.getClass()), value);
    }
  }

  /** Adds all components of other layers. */
  void putAll(ComponentLayers other) {
    for (int position = 0; position < other.values.length; position++) {
      Record value = other.values[position];
      put(
          value == null
              ? other.signature.components[position]
              : other.getComponent(position, value),
          value);
    }
  }

  /** Adds the defaults of a component, or of each component of a bundle. */
  void putDefaults(Class<?> type) {
    for (ComponentStorage component :
        signatures.extend(signatures.root, Signature.Mode.DEFAULT, type).components) {
      put(component, null);
    }
  }

  /** Adds one value, or with null the defaults. A link replaces one to the same target. */
  void put(ComponentStorage component, @Nullable Record value) {
    Signature.Mode mode = value == null ? Signature.Mode.DEFAULT : Signature.Mode.SET;
    boolean isLink = component.isMultiple() && value != null;
    int position =
        value != null && isLink ? indexOfLink(component, value) : signature.indexOf(component);
    if (position < 0) {
      position = isLink ? values.length : signature.components.length;
      signature = signatures.extend(signature, mode, component.definition.type());
      values = Arrays.copyOf(values, values.length + 1);
      System.arraycopy(values, position, values, position + 1, values.length - 1 - position);
    } else if (!isLink && signature.modes[position] != mode) {
      changeMode(position, mode);
    }
    values[position] = value;
  }

  /** Returns the position of the earlier link with the target of {@code link}, or -1. */
  private int indexOfLink(ComponentStorage relation, Record link) {
    for (int position = signature.components.length; position < values.length; position++) {
      Record other = Objects.requireNonNull(values[position]);
      if (other.getClass() == link.getClass()
          && Objects.equals(relation.getTarget(other), relation.getTarget(link))) {
        return position;
      }
    }
    return -1;
  }

  private void changeMode(int changedPosition, Signature.Mode mode) {
    Signature previous = signature;
    signature = signatures.root;
    for (int position = 0; position < previous.components.length; position++) {
      signature =
          signatures.extend(
              signature,
              position == changedPosition ? mode : previous.modes[position],
              previous.components[position].definition.type());
    }
    for (ComponentStorage relation : previous.linkRelations) {
      signature = signatures.extend(signature, Signature.Mode.SET, relation.definition.type());
    }
  }
}
