package dev.colonnade.examples.arena.render;

import dev.colonnade.examples.arena.game.Rules;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;

/** Draws the worlds side by side. */
public final class Renderer {
  private static final int MARGIN = 16;
  private static final int TITLE_HEIGHT = 32;
  private static final int LINE_HEIGHT = 20;
  private static final int PANEL_STRIDE = (int) Rules.ARENA_SIZE + MARGIN;
  private static final String LEGEND =
      "Disc and line: displayed position. Ring: newest position from the server. Dots: earlier positions from the server. Number: score.";

  private Renderer() {}

  public static BufferedImage renderImage(List<WorldPanel> panels, String caption) {
    int captionY = TITLE_HEIGHT + PANEL_STRIDE + LINE_HEIGHT / 2;
    BufferedImage image =
        new BufferedImage(
            MARGIN + panels.size() * PANEL_STRIDE,
            captionY + LINE_HEIGHT + MARGIN,
            BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 13));
    graphics.setColor(Color.LIGHT_GRAY);
    graphics.drawString(caption, MARGIN, captionY);
    graphics.drawString(LEGEND, MARGIN, captionY + LINE_HEIGHT);
    graphics.translate(MARGIN, TITLE_HEIGHT);
    for (WorldPanel panel : panels) {
      panel.drawPanel(graphics);
      graphics.translate(PANEL_STRIDE, 0);
    }
    graphics.dispose();
    return image;
  }
}
