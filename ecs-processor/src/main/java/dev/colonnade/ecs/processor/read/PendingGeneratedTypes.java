package dev.colonnade.ecs.processor.read;

import com.palantir.javapoet.ClassName;
import dev.colonnade.ecs.processor.model.GeneratedType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.TypeElement;

/** The types that will be generated for the pending declarations. */
public final class PendingGeneratedTypes {
  private final Map<String, List<ClassName>> bySimpleName = new HashMap<>();
  private final Set<ClassName> pendingSources = new HashSet<>();
  private final Set<ClassName> written = new HashSet<>();
  private final Set<ClassName> awaited = new HashSet<>();

  /** Collects the names of the types that {@code pendingDeclarations} generate. */
  public PendingGeneratedTypes(Collection<TypeElement> pendingDeclarations) {
    for (TypeElement source : pendingDeclarations) {
      pendingSources.add(ClassName.get(source));
      for (GeneratedType generatedType : GeneratedType.values()) {
        if (generatedType.isGeneratedFor(source)) {
          ClassName name = generatedType.getClassName(source);
          bySimpleName.computeIfAbsent(name.simpleName(), _ -> new ArrayList<>()).add(name);
        }
      }
    }
  }

  /** Records that a type was written in this round. */
  public void recordWritten(ClassName name) {
    written.add(name);
  }

  /** Whether this round wrote a type on which a pending declaration depends. */
  public boolean hasWrittenAwaitedType() {
    return !Collections.disjoint(written, awaited);
  }

  boolean isWritten(ClassName name) {
    return written.contains(name);
  }

  /**
   * Whether the unresolved {@code name} may denote a pending type, which is then marked as awaited.
   */
  boolean awaitType(String name) {
    List<ClassName> candidates = findCandidates(name);
    awaited.addAll(candidates);
    return !candidates.isEmpty();
  }

  /** Whether {@code source} is a pending declaration. */
  boolean isPendingSource(TypeElement source) {
    return pendingSources.contains(ClassName.get(source));
  }

  /** The pending types that a simple or qualified name may denote. */
  private List<ClassName> findCandidates(String typeName) {
    String simpleName = typeName.substring(typeName.lastIndexOf('.') + 1);
    return bySimpleName.getOrDefault(simpleName, List.of()).stream()
        .filter(name -> typeName.equals(simpleName) || typeName.equals(name.canonicalName()))
        .toList();
  }

  /**
   * The pending type that {@code typeName} denotes in {@code packageName}, unless it is ambiguous.
   */
  Optional<ClassName> resolveName(String typeName, String packageName) {
    List<ClassName> candidates = findCandidates(typeName);
    return candidates.stream()
        .filter(name -> candidates.size() == 1 || name.packageName().equals(packageName))
        .findFirst();
  }
}
