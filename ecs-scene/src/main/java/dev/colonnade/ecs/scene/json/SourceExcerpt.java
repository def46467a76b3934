package dev.colonnade.ecs.scene.json;

import java.nio.charset.StandardCharsets;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of a file around a syntax error.
 *
 * @param bytes one char per byte, so that the parser's byte offsets index it
 * @param startOffset the file offset of the first byte
 * @param errorIndex the index in {@code bytes} at which the parser failed
 * @param reachesEnd whether the last byte is the last of the file
 */
record SourceExcerpt(String bytes, long startOffset, int errorIndex, boolean reachesEnd) {
  private static final int CONTEXT_BYTES = 40;
  private static final int MAX_UTF8_BYTES = 4;
  private static final String DELIMITERS = " \t\r\n{}[],:\"";
  private static final Pattern LINE_BREAK = Pattern.compile("\r\n?|\n");
  private static final Pattern COMMA_NUMBER =
      Pattern.compile("([-+]?\\d[\\d.]*+(?:,\\d[\\w.]*+)++)\\s*+");

  /** Matches a complete string or comment, or else the start of an unterminated one. */
  private static final Pattern STRING_OR_COMMENT =
      Pattern.compile(
          "\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'|//[^\r\n]*+|/\\*.*?\\*/|(?<unterminated>[\"']|/\\*)",
          Pattern.DOTALL);

  /** A piece of text, and the number of line breaks between it and the error. */
  record Match(String text, int linesBeforeError) {}

  /** Returns the word, string or punctuation at the error. It is empty at the end of the file. */
  String getToken() {
    Matcher string = STRING_OR_COMMENT.matcher(bytes).region(errorIndex, findLineEnd());
    if (string.lookingAt()) {
      return decodeRange(errorIndex, string.end());
    }
    int start = errorIndex;
    int end = errorIndex;
    while (isWordByte(end)) {
      end++;
    }
    while (end > errorIndex && isWordByte(start - 1)) {
      start--;
    }
    return decodeRange(start, Math.min(bytes.length(), Math.max(end, errorIndex + 1)));
  }

  /** Returns the word that contains the error or ends at it. */
  String getWord() {
    return isWordByte(errorIndex) || !isWordByte(errorIndex - 1)
        ? getToken()
        : new SourceExcerpt(bytes, startOffset, errorIndex - 1, reachesEnd).getToken();
  }

  /** Returns the part of the line around the error. */
  String getContext() {
    return decodeRange(
            Math.max(findLineStart(), errorIndex - CONTEXT_BYTES),
            Math.min(findLineEnd(), errorIndex + CONTEXT_BYTES))
        .strip();
  }

  /**
   * Whether the line of the error is valid UTF-8. Includes the end of the previous line, because
   * the parser reports an incomplete sequence after the line break that follows it.
   */
  boolean isLineUtf8() {
    return decodeRange(Math.max(0, findLineStart() - MAX_UTF8_BYTES), findLineEnd())
            .indexOf('\uFFFD')
        < 0;
  }

  /**
   * Whether the line of the error has an unpaired quote. False unless the whole line is retained.
   */
  boolean hasUnterminatedString() {
    int start = findLineStart();
    int end = findLineEnd();
    if ((start == 0 && startOffset > 0) || (end == bytes.length() && !reachesEnd)) {
      return false;
    }
    int index = findUnterminated(start, end);
    return index >= 0 && bytes.charAt(index) != '/';
  }

  /**
   * Finds an unterminated comment, searching from the start of the line that is {@code
   * linesBeforeError} lines above the error. Returns null if that line is not retained.
   */
  @Nullable Match findUnterminatedComment(int linesBeforeError) {
    int[] lineStarts =
        LINE_BREAK
            .matcher(bytes)
            .region(0, errorIndex)
            .results()
            .mapToInt(MatchResult::end)
            .toArray();
    int lineIndex = lineStarts.length - 1 - linesBeforeError;
    if (lineIndex < 0 && startOffset > 0) {
      return null;
    }
    int index = findUnterminated(lineIndex < 0 ? 0 : lineStarts[lineIndex], errorIndex);
    return index < 0 ? null : createMatch(index, index + 2);
  }

  /** Finds a number with a comma, such as 1,5, that directly precedes or contains the error. */
  @Nullable Match findCommaNumber() {
    Matcher number =
        COMMA_NUMBER
            .matcher(bytes)
            .region(
                Math.max(0, errorIndex - 2 * CONTEXT_BYTES),
                Math.min(bytes.length(), errorIndex + 2 * CONTEXT_BYTES));
    while (number.find() && number.start() < errorIndex) {
      if (number.end() >= errorIndex) {
        return createMatch(number.start(), number.end(1));
      }
    }
    return null;
  }

  private Match createMatch(int start, int end) {
    return new Match(
        decodeRange(start, end),
        (int) LINE_BREAK.matcher(bytes).region(start, errorIndex).results().count());
  }

  private int findUnterminated(int start, int end) {
    Matcher matcher = STRING_OR_COMMENT.matcher(bytes).region(start, end);
    while (matcher.find()) {
      if (matcher.start("unterminated") >= 0) {
        return matcher.start();
      }
    }
    return -1;
  }

  private int findLineStart() {
    return Math.max(
            bytes.lastIndexOf('\n', errorIndex - 1), bytes.lastIndexOf('\r', errorIndex - 1))
        + 1;
  }

  private int findLineEnd() {
    Matcher lineBreak = LINE_BREAK.matcher(bytes);
    return lineBreak.find(errorIndex) ? lineBreak.start() : bytes.length();
  }

  private boolean isWordByte(int index) {
    return index >= 0 && index < bytes.length() && DELIMITERS.indexOf(bytes.charAt(index)) < 0;
  }

  private String decodeRange(int start, int end) {
    return new String(
        bytes.substring(start, end).getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
  }
}
