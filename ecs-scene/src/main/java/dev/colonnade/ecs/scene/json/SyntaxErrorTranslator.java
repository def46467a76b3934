package dev.colonnade.ecs.scene.json;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.io.ContentReference;

/**
 * Converts a parser failure to an error with the line, the text found and what is expected. Jackson
 * identifies the kind of failure only in its message, so SyntaxErrorTest pins each phrase used
 * here.
 */
public final class SyntaxErrorTranslator {
  private static final String NUMBER =
      "a number such as 1200, 1.5 or 0xFF, without a suffix, separator or leading zero";
  private static final Pattern NUMBER_START = Pattern.compile("[-+]?\\.?\\d");
  private static final Pattern QUOTED_TEXT = Pattern.compile("'(.+?)'");

  private final JacksonException failure;
  private final String message;
  private final JsonParser parser;
  private final int line;
  private final @Nullable SourceExcerpt excerpt;

  private SyntaxErrorTranslator(
      JacksonException failure, JsonParser parser, RecordingInputStream source) {
    this.failure = failure;
    this.parser = parser;
    message = failure.getOriginalMessage();
    TokenStreamLocation location = failure.getLocation();
    if (location == null || location.getLineNr() < 1) {
      location = parser.currentLocation();
    }
    line = location.getLineNr();
    excerpt = source.readExcerpt(location.getByteOffset());
  }

  /** {@code source} is the stream that {@code parser} was reading when it threw {@code failure}. */
  public static ContentException translateFailure(
      JacksonException failure, JsonParser parser, RecordingInputStream source) {
    return new SyntaxErrorTranslator(failure, parser, source).createError();
  }

  private ContentException createError() {
    if (failure instanceof StreamConstraintsException) {
      return createErrorAt(
          line, "The file exceeds a limit. " + message.replaceAll(", from `.*`", "") + ".");
    } else if (message.contains("end-of-input in a comment")) {
      return createCommentError();
    } else if (message.contains("UTF-8") && (excerpt == null || !excerpt.isLineUtf8())) {
      return createErrorAt(line, "The file is not UTF-8. Save it in that encoding.");
    } else if (excerpt != null && excerpt.hasUnterminatedString()) {
      return createErrorAt(
          line,
          "Expected a closing quote for each string in the line, but found "
              + excerpt.getContext()
              + (isEndOfInput() ? " and the end of the file." : ". Add the missing quote."));
    } else if (isEndOfInput()) {
      return createErrorAt(
          line, "The file ends too early. Expected " + describeClosingBracket() + ".");
    }
    SourceExcerpt.Match number =
        excerpt != null && message.contains("expecting a colon") ? excerpt.findCommaNumber() : null;
    if (number != null) {
      return createMismatchError(line - number.linesBeforeError(), NUMBER, number.text());
    }
    String found = findText();
    return createMismatchError(line, describeExpected(found), found);
  }

  private boolean isEndOfInput() {
    return failure instanceof UnexpectedEndOfInputException
        || message.startsWith("Unexpected end-of-input");
  }

  private ContentException createCommentError() {
    int lastTokenLine = Math.clamp(parser.currentTokenLocation().getLineNr(), 1, line);
    SourceExcerpt.Match comment =
        excerpt == null ? null : excerpt.findUnterminatedComment(line - lastTokenLine);
    return createErrorAt(
        comment == null ? lastTokenLine : line - comment.linesBeforeError(),
        "Expected */ to close the comment that /* opens "
            + (comment == null ? "in or after" : "in")
            + " this line, but found the end of the file.");
  }

  private String findText() {
    if (excerpt == null) {
      Matcher quoted = QUOTED_TEXT.matcher(message);
      return quoted.find() ? quoted.group(1) : "an invalid character";
    } else if (message.contains("escape")) {
      return excerpt.getContext();
    }
    return message.contains("numeric value") || message.contains("for a comment")
        ? excerpt.getWord()
        : excerpt.getToken();
  }

  private String describeExpected(String found) {
    // A valid number after white space is a missing separator, not an invalid number.
    if (message.contains("numeric value")
        || (NUMBER_START.matcher(found).lookingAt()
            && !found.matches("[-+]?\\d*\\.?\\d+")
            && !message.contains("escape"))) {
      return NUMBER;
    } else if (message.contains("character escape")) {
      return "an escape sequence such as \\\\, \\n or \\u00e9 after each backslash";
    } else if (message.contains("has to be escaped")) {
      return "an escape sequence such as \\t or \\n for each control character in a string";
    } else if (message.contains("for a comment")) {
      return "// or /* to start a comment";
    } else if (message.contains("expecting comma")) {
      return "a comma or " + describeClosingBracket();
    } else if (message.contains("close marker")) {
      return describeClosingBracket();
    } else if (message.contains("expecting a colon")) {
      return "a colon after the key";
    } else if (message.contains("property name")) {
      return "a key or " + describeClosingBracket();
    }
    return "a value: a string in quotes, a number, true, false, null, an object or an array";
  }

  private String describeClosingBracket() {
    TokenStreamContext context = parser.streamReadContext();
    if (context.inRoot()) {
      return "one complete scene object and nothing else";
    }
    return (context.inArray() ? "the ] that closes the array" : "the } that closes the object")
        + " from line "
        + context.startLocation(ContentReference.unknown()).getLineNr();
  }

  private ContentException createMismatchError(int errorLine, String expected, String found) {
    return createErrorAt(
        errorLine,
        "Expected " + expected + ", but found " + MessageFormatter.formatSourceText(found) + ".");
  }

  private ContentException createErrorAt(int errorLine, String reason) {
    return SourceLocation.of(errorLine, parser.streamReadContext())
        .createErrorWithCause(reason, failure);
  }
}
