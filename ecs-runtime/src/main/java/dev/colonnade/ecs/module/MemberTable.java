package dev.colonnade.ecs.module;

import dev.colonnade.ecs.scope.Scope;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** The systems or the observers of one module, by name, in registration order. */
final class MemberTable<T extends ModuleMember> {
  /** "system" or "observer", for messages. */
  final String memberKind;

  private final Scope scope;
  private final String moduleName;
  private final Map<String, T> memberByName = new LinkedHashMap<>();

  /** Includes the members that were closed. */
  private int registrationCount;

  MemberTable(Scope scope, String moduleName, String memberKind) {
    this.scope = scope;
    this.moduleName = moduleName;
    this.memberKind = memberKind;
  }

  /** Calls the factory only if the registration is valid. */
  T addMember(String name, Supplier<T> factory) {
    scope.requireMutable("register the " + memberKind + " " + name);
    if (memberByName.containsKey(name)) {
      throw new IllegalArgumentException(
          moduleName
              + " already has the "
              + memberKind
              + " \""
              + name
              + "\". Choose another name, or close the existing "
              + memberKind
              + " first.");
    }
    T member = factory.get();
    memberByName.put(name, member);
    registrationCount++;
    member.refreshEnabledFlags();
    return member;
  }

  void removeMember(String name) {
    memberByName.remove(name);
  }

  T getMember(String name) {
    T member = memberByName.get(Objects.requireNonNull(name, "name"));
    if (member == null) {
      throw new IllegalArgumentException(
          moduleName
              + " has no "
              + memberKind
              + " \""
              + name
              + "\". It has "
              + memberByName.keySet()
              + ".");
    }
    return member;
  }

  Collection<T> getMembers() {
    return memberByName.values();
  }

  /** Allocates no iterator, because each restore calls it. */
  void forEachMember(BiConsumer<String, ? super T> action) {
    memberByName.forEach(action);
  }

  int getRegistrationCount() {
    return registrationCount;
  }

  void closeMembers() {
    List.copyOf(getMembers()).forEach(ModuleMember::close);
  }
}
