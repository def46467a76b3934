package dev.colonnade.ecs.processor.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;

/** One use of an annotation. An omitted member reads as absent, not as its default. */
public record AnnotationUsage(EcsAnnotation kind, Element element, AnnotationMirror mirror) {

  /** The values written for a member: one for each entry of an array, none if it is omitted. */
  public List<Object> getValues(String member) {
    for (var entry : mirror.getElementValues().entrySet()) {
      if (entry.getKey().getSimpleName().contentEquals(member)) {
        Object value = entry.getValue().getValue();
        return value instanceof List<?> entries
            ? entries.stream().map(each -> ((AnnotationValue) each).getValue()).toList()
            : Stream.ofNullable(value).toList();
      }
    }
    return List.of();
  }

  /** The values written for a member that are of the given class. */
  public <T> List<T> getValues(String member, Class<T> type) {
    return getValues(member).stream().filter(type::isInstance).map(type::cast).toList();
  }

  /** The value written for a single-valued member. */
  public <T> Optional<T> findValue(String member, Class<T> type) {
    return getValues(member, type).stream().findFirst();
  }

  /** A string member whose default is empty. */
  public Optional<String> findString(String member) {
    return findValue(member, String.class).filter(text -> !text.isEmpty());
  }

  /** A boolean member whose default is false. */
  public boolean getBoolean(String member) {
    return findValue(member, Boolean.class).orElse(false);
  }
}
