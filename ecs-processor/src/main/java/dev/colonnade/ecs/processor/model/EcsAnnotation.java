package dev.colonnade.ecs.processor.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Colonnade's annotations, matched by name because the processor does not depend on them. */
public enum EcsAnnotation {
  COMPONENT("Component"),
  RELATION("Relation"),
  EMBEDDED("Embedded"),
  INDEXED("Indexed"),
  DEFAULTS("Defaults"),
  SLOT("Slot"),
  BUNDLE("Bundle"),
  QUERY("Query"),
  MODULE("Module"),
  RUN("Run"),
  RUN_IF("RunIf"),
  AFTER("After"),
  BEFORE("Before"),
  ON_IMPORT("OnImport"),
  ON_RESTORE("OnRestore"),
  ON_ADD("OnAdd"),
  ON_SET("OnSet"),
  ON_REMOVE("OnRemove"),
  ON_EVENT("OnEvent"),
  ON_MATCH("OnMatch"),
  ON_UNMATCH("OnUnmatch"),
  STATE("State"),
  IN_STATE("InState"),
  ON_ENTER("OnEnter"),
  ON_EXIT("OnExit"),
  OLD("Old"),
  RES("Res"),
  SUPPLIED("Supplied"),
  SINGLE("Single"),
  MAYBE("Maybe"),
  PARENT("Parent"),
  RELATED("Related"),
  ADDED("Added"),
  CHANGED("Changed"),
  WITH("With"),
  WITHOUT("Without"),
  ANY_OF("AnyOf"),
  SHOW_IN_EDITOR("ShowInEditor"),
  REPLICATED("Replicated"),
  SAVED("Saved"),
  SAVED_WITH("SavedWith"),
  TRANSIENT("Transient"),
  ALIAS("Alias");

  /** The package of every annotation. */
  public static final String PACKAGE = "dev.colonnade.ecs.annotation";

  /** The annotations that declare a callback. A method has at most one. */
  public static final List<EcsAnnotation> CALLBACKS =
      List.of(
          RUN,
          ON_ADD,
          ON_SET,
          ON_REMOVE,
          ON_EVENT,
          ON_MATCH,
          ON_UNMATCH,
          ON_ENTER,
          ON_EXIT,
          ON_IMPORT,
          ON_RESTORE);

  /** The annotations that declare an observer in a module, and a hook in a component. */
  public static final List<EcsAnnotation> HOOKS = List.of(ON_ADD, ON_SET, ON_REMOVE, ON_EVENT);

  /** The annotations that declare an observer with terms. */
  public static final List<EcsAnnotation> OBSERVERS =
      List.of(ON_ADD, ON_SET, ON_REMOVE, ON_EVENT, ON_MATCH, ON_UNMATCH);

  /** The annotations that declare a callback of a state transition. */
  public static final List<EcsAnnotation> STATE_CALLBACKS = List.of(ON_ENTER, ON_EXIT);

  /** The annotations that modify a term. */
  public static final List<EcsAnnotation> TERM_MODIFIERS =
      List.of(MAYBE, PARENT, RELATED, ADDED, CHANGED);

  private final String simpleName;
  private final String qualifiedName;

  EcsAnnotation(String simpleName) {
    this.simpleName = simpleName;
    this.qualifiedName = PACKAGE + "." + simpleName;
  }

  /** Whether {@code element} has this annotation. */
  public boolean isPresentOn(Element element) {
    return findUsage(element).isPresent();
  }

  /** The first use of this annotation on the element. */
  public Optional<AnnotationUsage> findUsage(Element element) {
    return findUsages(element).stream().findFirst();
  }

  /** Every use of this annotation on the element, repeated ones included, in source order. */
  public List<AnnotationUsage> findUsages(Element element) {
    List<AnnotationUsage> usages = new ArrayList<>();
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      Element type = mirror.getAnnotationType().asElement();
      AnnotationUsage usage = new AnnotationUsage(this, element, mirror);
      if (matchesType(type)) {
        usages.add(usage);
      } else if (type.getSimpleName().contentEquals("Repeated")
          && matchesType(type.getEnclosingElement())) {
        for (Object repeated : usage.getValues("value")) {
          usages.add(new AnnotationUsage(this, element, (AnnotationMirror) repeated));
        }
      }
    }
    return usages;
  }

  /** The {@code candidates} that are present on {@code element}. */
  public static List<EcsAnnotation> filterPresent(Element element, List<EcsAnnotation> candidates) {
    return candidates.stream()
        .filter(annotationType -> annotationType.isPresentOn(element))
        .toList();
  }

  /** Whether {@code element} is annotated {@code @Component} or {@code @Relation}. */
  public static boolean isComponent(Element element) {
    return findComponentUsage(element).isPresent();
  }

  /** Whether the element is a component that opted in to change detection. */
  public static boolean isTracked(Element element) {
    return hasComponentOption(element, "tracked");
  }

  /** Whether {@code element} is a component that is stored outside the entity's table. */
  public static boolean isSparse(Element element) {
    return hasComponentOption(element, "sparse");
  }

  /** Whether {@code element} is a relation of which an entity may have several links. */
  public static boolean isMultiple(Element element) {
    return hasComponentOption(element, "multiple");
  }

  private static boolean hasComponentOption(Element element, String member) {
    return findComponentUsage(element).filter(usage -> usage.getBoolean(member)).isPresent();
  }

  /** The annotation that makes the element a component. */
  public static Optional<AnnotationUsage> findComponentUsage(Element element) {
    return COMPONENT.findUsage(element).or(() -> RELATION.findUsage(element));
  }

  private boolean matchesType(@Nullable Element type) {
    return type instanceof TypeElement named
        && named.getQualifiedName().contentEquals(qualifiedName);
  }

  @Override
  public String toString() {
    return "@" + simpleName;
  }
}
