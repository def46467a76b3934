package dev.colonnade.examples.survivors.render;

import java.util.Arrays;
import java.util.List;

/**
 * A character made of straight strokes, on a grid 4 wide and 6 high.
 *
 * @param strokes polylines, each as interleaved x and y coordinates
 */
record Glyph(char character, List<float[]> strokes) {
  /** Each entry is a character, then its strokes, each the x and y digits of its points. */
  private static final String FONT =
      """
      A 000516364540 0343|B 0006364544330333424130 3000|C 4536160501103041|D 00063645413000
      E 46060040 0333|F 460600 0333|G 45361605011030414323|H 0006 4046 0343|I 1636 2620 1030
      J 4641301001|K 0006 461340 0313|L 060040|M 0006234640|N 00064046|O 100105163645413010
      P 00063645443303|Q 100105163645413010 2240|R 00063645443303 2340
      S 453616050413334241301001|T 0646 2620|U 060110304146|V 062046|W 0610233046|X 0046 0640
      Y 062346 2320|Z 06460040|0 100105163645413010 1234|1 152620 1030|2 05163645440100 0040
      3 05163645443323 334241301001|4 30360242|5 460604344341301001|6 3616050110304142330303
      7 064610|8 13040516364544331302011030414233|9 1030414536160504134343|: 2121 2424
      . 2020|, 2210|/ 1036|+ 0343 2125|- 1333
      """;

  static List<Glyph> parseFont() {
    return Arrays.stream(FONT.split("[|\n]")).map(Glyph::parseGlyph).toList();
  }

  private static Glyph parseGlyph(String entry) {
    return new Glyph(
        entry.charAt(0),
        Arrays.stream(entry.substring(2).split(" ")).map(Glyph::parsePoints).toList());
  }

  private static float[] parsePoints(String digits) {
    float[] points = new float[digits.length()];
    for (int index = 0; index < points.length; index++) {
      points[index] = digits.charAt(index) - '0';
    }
    return points;
  }
}
