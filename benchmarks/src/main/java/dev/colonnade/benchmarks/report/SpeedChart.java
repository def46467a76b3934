package dev.colonnade.benchmarks.report;

import dev.colonnade.benchmarks.suite.Case;
import dev.colonnade.benchmarks.suite.Role;
import dev.colonnade.benchmarks.suite.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** An SVG bar chart of Colonnade's speedup over the fastest peer, on a logarithmic axis. */
public final class SpeedChart {
  private static final int WIDTH = 860;
  private static final int PLOT_LEFT = 250;
  private static final int PLOT_RIGHT = WIDTH - 60;
  private static final int PLOT_TOP = 62;
  private static final int BAR_HEIGHT = 10;
  private static final int ROW_HEIGHT = 16;

  private record Bar(String label, double speedup) {}

  private final StringBuilder svg = new StringBuilder();
  private final List<Bar> bars = new ArrayList<>();

  /** The axis spans 2^minExponent to 2^maxExponent. */
  private int minExponent = -1;

  private int maxExponent = 1;

  private SpeedChart() {}

  public static String renderSvg(List<Workload> workloads, Results results) {
    SpeedChart chart = new SpeedChart();
    for (Workload workload : workloads) {
      Comparison comparison = new Comparison(workload, results);
      for (Case benchmarkCase : workload.cases()) {
        if (benchmarkCase.role() == Role.COLONNADE) {
          comparison
              .findMeasurement(benchmarkCase)
              .ifPresent(measurement -> chart.addBar(comparison, measurement));
        }
      }
    }
    return chart.drawChart(
        "Colonnade's speed, as a multiple of the fastest peer's, on "
            + results.formatJdkVersions());
  }

  private void addBar(Comparison comparison, Measurement measurement) {
    comparison
        .findFastestPeerNanos()
        .map(peerNanos -> peerNanos / measurement.computeMedianNanos())
        .ifPresent(speedup -> {
          bars.add(new Bar(measurement.id().replace("/colonnade.", ": "), speedup));
          minExponent = Math.min(minExponent, Math.getExponent(speedup));
          maxExponent = Math.max(maxExponent, Math.getExponent(speedup) + 1);
        });
  }

  private String drawChart(String title) {
    int bottom = PLOT_TOP + bars.size() * ROW_HEIGHT;
    appendLine(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif'>",
        WIDTH, bottom + 16);
    appendLine("<rect width='100%%' height='100%%' fill='white'/>");
    drawText(16, 26, "start", 16, title);
    for (int exponent = minExponent; exponent <= maxExponent; exponent++) {
      int x = computeX(Math.pow(2, exponent));
      String color = exponent == 0 ? "#333" : "#ddd";
      String label = exponent < 0 ? "1/" + (1L << -exponent) : (1L << exponent) + "x";
      appendLine("<path d='M%d %dV%d' stroke='%s'/>", x, PLOT_TOP - 6, bottom, color);
      drawText(x, PLOT_TOP - 12, "middle", 12, label);
    }
    for (int i = 0; i < bars.size(); i++) {
      drawBar(bars.get(i), PLOT_TOP + i * ROW_HEIGHT);
    }
    appendLine("</svg>");
    return svg.toString();
  }

  private void drawBar(Bar bar, int top) {
    int left = computeX(Math.min(1, bar.speedup()));
    int right = computeX(Math.max(1, bar.speedup()));
    int baseline = top + BAR_HEIGHT - 1;
    drawText(PLOT_LEFT - 12, baseline, "end", 12, bar.label());
    appendLine(
        "<rect x='%d' y='%d' width='%d' height='%d' fill='#2f6fb0'/>",
        left, top, right - left, BAR_HEIGHT);
    drawText(right + 4, baseline, "start", 10, Formats.formatNumber(bar.speedup()));
  }

  private int computeX(double speedup) {
    double fraction = (Math.log(speedup) / Math.log(2) - minExponent) / (maxExponent - minExponent);
    return PLOT_LEFT + (int) Math.round(fraction * (PLOT_RIGHT - PLOT_LEFT));
  }

  private void drawText(int x, int y, String anchor, int fontSize, String text) {
    appendLine(
        "<text x='%d' y='%d' text-anchor='%s' font-size='%d'>%s</text>",
        x, y, anchor, fontSize, text.replace("&", "&amp;").replace("<", "&lt;"));
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private void appendLine(String format, Object... arguments) {
    svg.append(String.format(Locale.ROOT, format, arguments)).append('\n');
  }
}
