package dev.colonnade.ecs.processor.model;

import com.palantir.javapoet.ClassName;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.TypeMirror;

/** How a field is stored. */
public enum FieldKind {
  BOOLEAN,
  BYTE,
  SHORT,
  CHAR,
  INT,
  LONG,
  FLOAT,
  DOUBLE,
  STRING,
  ENUM,
  ENTITY,
  PREFAB,
  REFERENCE;

  /** The kind of a field of the given type. */
  public static FieldKind of(TypeMirror type) {
    if (type.getKind().isPrimitive()) {
      return valueOf(type.getKind().name());
    } else if (Mirrors.isClass(type, ClassName.get(String.class))) {
      return STRING;
    } else if (Mirrors.isClass(type, ApiTypes.ENTITY)) {
      return ENTITY;
    } else if (Mirrors.isClass(type, ApiTypes.PREFAB)) {
      return PREFAB;
    }
    return Mirrors.findTypeElement(type)
            .filter(each -> each.getKind() == ElementKind.ENUM)
            .isPresent()
        ? ENUM
        : REFERENCE;
  }
}
