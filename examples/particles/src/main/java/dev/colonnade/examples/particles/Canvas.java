package dev.colonnade.examples.particles;

import java.awt.image.BufferedImage;

/** Accumulates RGB intensities additively, and tone-maps them into an image. */
final class Canvas {
  private static final int WIDTH = 1280;
  private static final int HEIGHT = 720;
  private static final float PIXELS_PER_UNIT = 400;

  /** The projection scales y by {@code TILT} and rotates by about {@code ROLL} radians. */
  private static final float TILT = 0.56f;

  private static final float ROLL = 0.2f;

  /** The red, green and blue intensity of each pixel, in row-major order. */
  private final float[] intensities = new float[WIDTH * HEIGHT * 3];

  /**
   * Adds an intensity at world position ({@code x}, {@code y}), with bilinear weights over four
   * pixels.
   */
  void addLight(float x, float y, float red, float green, float blue) {
    float pixelX = WIDTH / 2f + (x + y * TILT * ROLL) * PIXELS_PER_UNIT;
    float pixelY = HEIGHT / 2f + (y * TILT - x * ROLL) * PIXELS_PER_UNIT;
    if (pixelX < 0 || pixelX >= WIDTH - 1 || pixelY < 0 || pixelY >= HEIGHT - 1) {
      return;
    }
    for (int row = (int) pixelY; row <= (int) pixelY + 1; row++) {
      for (int column = (int) pixelX; column <= (int) pixelX + 1; column++) {
        float weight = (1 - Math.abs(pixelX - column)) * (1 - Math.abs(pixelY - row));
        int index = (row * WIDTH + column) * 3;
        intensities[index] += red * weight;
        intensities[index + 1] += green * weight;
        intensities[index + 2] += blue * weight;
      }
    }
  }

  BufferedImage toImage() {
    float[] bloom = intensities;
    for (int pass = 0; pass < 3; pass++) {
      bloom = applyBoxBlur(applyBoxBlur(bloom, 3), WIDTH * 3);
    }
    BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
    for (int row = 0; row < HEIGHT; row++) {
      for (int column = 0; column < WIDTH; column++) {
        int index = (row * WIDTH + column) * 3;
        float starIntensity =
            (float)
                (260 / (1 + Math.pow(Math.hypot(column - WIDTH / 2.0, row - HEIGHT / 2.0), 2.1)));
        int red = mapTone(intensities[index] + 0.6f * bloom[index] + starIntensity + 0.002f);
        int green =
            mapTone(
                intensities[index + 1] + 0.6f * bloom[index + 1] + 0.7f * starIntensity + 0.002f);
        int blue =
            mapTone(
                intensities[index + 2] + 0.6f * bloom[index + 2] + 0.4f * starIntensity + 0.008f);
        image.setRGB(column, row, red << 16 | green << 8 | blue);
      }
    }
    return image;
  }

  /**
   * Returns a box blur of {@code values} along the axis whose elements are {@code stride} apart.
   */
  private static float[] applyBoxBlur(float[] values, int stride) {
    int radius = 9;
    float[] blurred = new float[values.length];
    for (int offset = -radius * stride; offset <= radius * stride; offset += stride) {
      for (int i = Math.max(0, -offset), end = values.length - Math.max(0, offset); i < end; i++) {
        blurred[i] += values[i + offset] / (2 * radius + 1);
      }
    }
    return blurred;
  }

  private static int mapTone(float intensity) {
    return (int) (255 * Math.pow(1 - Math.exp(-intensity), 0.62));
  }
}
