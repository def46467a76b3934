package dev.colonnade.benchmarks.report;

import java.util.Locale;

/** Formats the figures of a report, independently of the locale. */
public final class Formats {
  private Formats() {}

  public static String formatDuration(double nanos) {
    return nanos < 1e3
        ? formatNumber(nanos) + " ns"
        : nanos < 1e6
            ? formatNumber(nanos / 1e3) + " us"
            : nanos < 1e9 ? formatNumber(nanos / 1e6) + " ms" : formatNumber(nanos / 1e9) + " s";
  }

  public static String formatBytes(double bytes) {
    return bytes < 1e3
        ? Math.round(bytes) + " B"
        : bytes < 1e6 ? formatNumber(bytes / 1e3) + " kB" : formatNumber(bytes / 1e6) + " MB";
  }

  public static String formatNumber(double value) {
    return String.format(Locale.ROOT, value < 10 ? "%.2f" : value < 100 ? "%.1f" : "%.0f", value);
  }

  public static String formatCount(int count) {
    return String.format(Locale.ROOT, "%,d", count);
  }
}
