package dev.colonnade.ecs.processor.model;

import com.palantir.javapoet.ClassName;

/** The names of the runtime's public types. The processor does not depend on the runtime. */
public final class ApiTypes {
  public static final String PACKAGE = "dev.colonnade.ecs";
  public static final ClassName ENTITY = ClassName.get(PACKAGE, "Entity");
  public static final ClassName CHILD_OF = ClassName.get(PACKAGE, "ChildOf");
  public static final ClassName WORLD = ClassName.get(PACKAGE, "World");
  public static final ClassName TIME = ClassName.get(PACKAGE, "Time");
  public static final ClassName REMOVE_CAUSE = ClassName.get(PACKAGE, "RemoveCause");
  public static final ClassName ADD_CAUSE = ClassName.get(PACKAGE, "AddCause");
  public static final ClassName EVENT_WRITER = ClassName.get(PACKAGE, "EventWriter");
  public static final ClassName EVENT_READER = ClassName.get(PACKAGE, "EventReader");
  public static final ClassName PREFAB = ClassName.get(PACKAGE, "Prefab");
  public static final ClassName CODEC = ClassName.get(PACKAGE, "Codec");

  private ApiTypes() {}
}
