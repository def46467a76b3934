package dev.colonnade.ecs.manual;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A Java example: a whole file in the package {@code game}, top-level types, or statements.
 *
 * @param line the page's line that opens the code block, counted from one
 */
record CodeBlock(int line, String code) {
  static final String PACKAGE = "game";

  private static final String HEADER =
      "package "
          + PACKAGE
          + "; import dev.colonnade.ecs.*; import dev.colonnade.ecs.annotation.*;"
          + " import dev.colonnade.ecs.annotation.Module; import dev.colonnade.ecs.scene.*;"
          + " import dev.colonnade.ecs.inspector.*; import java.util.*; import java.nio.file.*;"
          + " import dev.colonnade.ecs.replication.*; import java.nio.ByteBuffer;";
  private static final Pattern TYPE =
      Pattern.compile("(?m)^(@\\w|(\\w+ )*(class|record|interface|enum) \\w)");
  private static final Pattern PUBLIC_TYPE =
      Pattern.compile("(?m)^(?:@.* )?public (?:\\w+ )*?(?:class|record|interface|enum) (\\w+)");

  /** The name of its source file, and of the class that has its {@code main}, if any. */
  String getClassName() {
    Matcher type = PUBLIC_TYPE.matcher(code);
    return type.find() ? type.group(1) : "Line" + line;
  }

  /** A source file in which the code has the line numbers that it has in the page. */
  String toSource() {
    String paddedCode = "\n".repeat(line) + code;
    if (code.startsWith("package ")) {
      return paddedCode;
    }
    return TYPE.matcher(code).find()
        ? HEADER + paddedCode
        : "%s public class %s { public static void main(String[] args) throws Exception {%s}}"
            .formatted(HEADER, getClassName(), paddedCode);
  }

  boolean isRunnable() {
    return toSource().contains("static void main(");
  }
}
