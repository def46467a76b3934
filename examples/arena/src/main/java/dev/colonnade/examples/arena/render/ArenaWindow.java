package dev.colonnade.examples.arena.render;

import dev.colonnade.examples.arena.game.Input;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.swing.ImageIcon;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;

/** Shows rendered images and reads the arrow keys. Its methods may be called from any thread. */
public final class ArenaWindow {
  private final Set<Integer> pressedKeys = ConcurrentHashMap.newKeySet();
  private final JLabel imageLabel = new JLabel();
  private volatile boolean open = true;

  public ArenaWindow(BufferedImage firstImage) {
    SwingUtilities.invokeLater(() -> openFrame(firstImage));
  }

  private void openFrame(BufferedImage firstImage) {
    JFrame frame = new JFrame("Colonnade Arena: the arrow keys steer the blue unit");
    imageLabel.setIcon(new ImageIcon(firstImage));
    frame.add(imageLabel);
    frame.addKeyListener(
        new KeyAdapter() {
          @Override
          public void keyPressed(KeyEvent event) {
            pressedKeys.add(event.getKeyCode());
          }

          @Override
          public void keyReleased(KeyEvent event) {
            pressedKeys.remove(event.getKeyCode());
          }
        });
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            open = false;
          }

          @Override
          public void windowDeactivated(WindowEvent event) {
            pressedKeys.clear();
          }
        });
    frame.setResizable(false);
    frame.pack();
    frame.setVisible(true);
  }

  public void showImage(BufferedImage image) {
    SwingUtilities.invokeLater(() -> imageLabel.setIcon(new ImageIcon(image)));
  }

  public Input readInput() {
    return new Input(
        readAxis(KeyEvent.VK_LEFT, KeyEvent.VK_RIGHT), readAxis(KeyEvent.VK_UP, KeyEvent.VK_DOWN));
  }

  private int readAxis(int negativeKey, int positiveKey) {
    return Boolean.compare(pressedKeys.contains(positiveKey), pressedKeys.contains(negativeKey));
  }

  public boolean isOpen() {
    return open;
  }
}
