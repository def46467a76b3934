package dev.colonnade.ecs.scene.json;

import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;

/** Formats text from a file for error messages, truncated to a readable length. */
public final class MessageFormatter {
  private static final int MAX_CHARS = 80;
  private static final int MAX_NAMES = 30;

  private MessageFormatter() {}

  public static String truncate(String text) {
    return text.length() <= MAX_CHARS ? text : text.substring(0, MAX_CHARS) + "...";
  }

  public static String quote(String text) {
    return '"' + truncate(text) + '"';
  }

  /**
   * Appends the code point of the first character that is not printable ASCII, as it may be
   * invisible.
   */
  static String formatSourceText(String text) {
    return truncate(text)
        + text.codePoints()
            .filter(c -> c < ' ' || c > '~')
            .mapToObj(c -> String.format(Locale.ROOT, " (with U+%04X)", c))
            .findFirst()
            .orElse("");
  }

  /**
   * Returns a sentence that suggests the valid name nearest to {@code name}. If none is near,
   * returns the list of {@code validNames} followed by {@code fallbackAdvice}.
   */
  public static String suggestName(
      String name, Collection<String> validNames, String fallbackAdvice) {
    return NameMatcher.findNearest(name, validNames.stream())
        .map(MessageFormatter::formatSuggestion)
        .orElseGet(() -> (formatKnownNames(validNames) + " " + fallbackAdvice).strip());
  }

  public static String formatSuggestion(String name) {
    return "Did you mean " + quote(name) + "?";
  }

  private static String formatKnownNames(Collection<String> names) {
    if (names.isEmpty()) {
      return "There are none.";
    }
    String suffix = names.size() > MAX_NAMES ? " and more." : ".";
    return names.stream().limit(MAX_NAMES).collect(Collectors.joining(", ", "Known: ", suffix));
  }
}
