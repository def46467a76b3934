package dev.colonnade.ecs.inspector.browse;

import dev.colonnade.ecs.ComponentType;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.inspector.access.EntityIds;
import dev.colonnade.ecs.inspector.field.ValueFormatter;
import dev.colonnade.ecs.inspector.http.HttpException;
import java.util.List;
import java.util.regex.Pattern;

/** One whitespace-separated term of a search. Names and text are compared ignoring case. */
sealed interface SearchTerm {
  int MAX_SEARCH_LENGTH = 200;

  /** {@code position} or {@code !frozen}: the entity has, or lacks, the component of this name. */
  record ComponentTerm(String name, boolean present) implements SearchTerm {
    boolean matchesComponent(ComponentType<?, ?> component) {
      return name.equalsIgnoreCase(component.key())
          || name.equalsIgnoreCase(component.type().getSimpleName());
    }
  }

  /** {@code table:ID}: the entity is in the table with this id. */
  record TableTerm(String tableId) implements SearchTerm {}

  /** {@code system:move}: the entity matches the terms of a system with this name. */
  record SystemTerm(String name) implements SearchTerm {
    /** Disregards whitespace in {@code systemName}, because a term cannot contain any. */
    boolean matchesName(String systemName) {
      return name.equalsIgnoreCase(systemName.replaceAll("\\s", ""));
    }
  }

  /** A term that also matches if a shown field of an accepted type has an accepted value. */
  sealed interface FieldTerm extends SearchTerm {
    boolean acceptsType(Class<?> type);

    /** An {@code Entity} field is passed as its {@code Long} id. */
    boolean acceptsValue(Object value);
  }

  /** {@code ->12v1}: a shown {@code Entity} field refers to this entity. */
  record ReferenceTerm(long targetId) implements FieldTerm {
    @Override
    public boolean acceptsType(Class<?> type) {
      return type == Entity.class;
    }

    @Override
    public boolean acceptsValue(Object value) {
      return (Long) value == targetId;
    }
  }

  /** Any other word: a substring of a component name or a shown text, or an entity's index. */
  record TextTerm(String text) implements FieldTerm {
    @Override
    public boolean acceptsType(Class<?> type) {
      return type == String.class || type.isEnum();
    }

    @Override
    public boolean acceptsValue(Object value) {
      return occursIn(value instanceof Enum<?> constant ? constant.name() : (String) value);
    }

    boolean occursIn(String value) {
      char firstCharacter = foldCase(text.charAt(0));
      int lastOffset = Math.min(value.length(), ValueFormatter.MAX_TEXT_LENGTH) - text.length();
      for (int offset = 0; offset <= lastOffset; offset++) {
        if (foldCase(value.charAt(offset)) == firstCharacter
            && value.regionMatches(true, offset, text, 0, text.length())) {
          return true;
        }
      }
      return false;
    }

    private static char foldCase(char character) {
      return Character.toLowerCase(Character.toUpperCase(character));
    }
  }

  static List<SearchTerm> parseSearch(String search, List<ComponentType<?, ?>> knownComponents) {
    if (search.length() > MAX_SEARCH_LENGTH) {
      throw HttpException.createBadRequest(
          "A search can be at most " + MAX_SEARCH_LENGTH + " characters long.");
    }
    return Pattern.compile("\"[^\"]+\"|\\S+")
        .matcher(search.strip())
        .results()
        .map(match -> parseTerm(match.group(), knownComponents))
        .toList();
  }

  private static SearchTerm parseTerm(String token, List<ComponentType<?, ?>> knownComponents) {
    if (token.length() > 2 && token.startsWith("\"") && token.endsWith("\"")) {
      return new TextTerm(token.substring(1, token.length() - 1));
    } else if (token.startsWith("!")) {
      return new ComponentTerm(token.substring(1), false);
    } else if (token.startsWith("table:")) {
      return new TableTerm(token.substring("table:".length()));
    } else if (token.startsWith("system:")) {
      return new SystemTerm(token.substring("system:".length()));
    } else if (token.startsWith("->")) {
      return new ReferenceTerm(EntityIds.parseId(token.substring(2)));
    }
    ComponentTerm term = new ComponentTerm(token, true);
    return knownComponents.stream().anyMatch(term::matchesComponent) ? term : new TextTerm(token);
  }
}
