package dev.colonnade.ecs.scene.json;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the valid name that a misspelled name most likely means. */
public final class NameMatcher {
  private static final int MAX_DISTANCE = 2;
  private static final int CHARS_PER_EDIT = 3;
  private static final int MAX_NAME_CHARS = 80;
  private static final Pattern SEPARATORS = Pattern.compile("[-_\\s\\h]");

  private record Candidate(String name, int distance) {}

  private NameMatcher() {}

  /**
   * Returns the first of the nearest {@code validNames}, unless none is near. Ignores case and word
   * separators.
   */
  public static Optional<String> findNearest(String name, Stream<String> validNames) {
    if (name.length() > MAX_NAME_CHARS) {
      return Optional.empty();
    }
    String normalized = normalizeName(name);
    int maxDistance = Math.min(MAX_DISTANCE, normalized.length() / CHARS_PER_EDIT);
    return validNames
        .filter(valid -> valid.length() <= MAX_NAME_CHARS)
        .map(valid ->
            new Candidate(valid, computeDistance(normalized, normalizeName(valid), maxDistance)))
        .filter(candidate -> candidate.distance <= maxDistance)
        .min(Comparator.comparingInt(Candidate::distance))
        .map(Candidate::name);
  }

  private static String normalizeName(String name) {
    return SEPARATORS.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
  }

  /**
   * Counts insertions, deletions, substitutions and adjacent transpositions. Any result above
   * {@code limit} only means that the limit is exceeded.
   */
  private static int computeDistance(String first, String second, int limit) {
    int prefixLength = Arrays.mismatch(first.toCharArray(), second.toCharArray());
    if (prefixLength < 0) {
      return 0;
    }
    String left = first.substring(prefixLength);
    String right = second.substring(prefixLength);
    if (limit == 0 || left.isEmpty() || right.isEmpty()) {
      return Math.max(left.length(), right.length());
    }
    int distance =
        Math.min(
            computeDistance(left.substring(1), right.substring(1), limit - 1),
            Math.min(
                computeDistance(left.substring(1), right, limit - 1),
                computeDistance(left, right.substring(1), limit - 1)));
    if (left.length() > 1
        && right.length() > 1
        && left.charAt(0) == right.charAt(1)
        && left.charAt(1) == right.charAt(0)) {
      distance =
          Math.min(distance, computeDistance(left.substring(2), right.substring(2), limit - 1));
    }
    return distance + 1;
  }
}
