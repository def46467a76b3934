package dev.colonnade.ecs.processor.model;

/** Locale-independent case conversions of identifiers. */
public final class Identifiers {
  private Identifiers() {}

  /** The name with an upper-case first letter. */
  public static String capitalize(String name) {
    return replaceFirstCodePoint(name, Character.toUpperCase(name.codePointAt(0)));
  }

  /** The name with a lower-case first letter. */
  public static String decapitalize(String name) {
    return replaceFirstCodePoint(name, Character.toLowerCase(name.codePointAt(0)));
  }

  private static String replaceFirstCodePoint(String name, int first) {
    return Character.toString(first) + name.substring(name.offsetByCodePoints(0, 1));
  }
}
