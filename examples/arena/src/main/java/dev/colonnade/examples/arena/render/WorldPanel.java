package dev.colonnade.examples.arena.render;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.examples.arena.client.DisplayPosition;
import dev.colonnade.examples.arena.game.Bodies;
import dev.colonnade.examples.arena.game.BodiesQuery;
import dev.colonnade.examples.arena.game.Gem;
import dev.colonnade.examples.arena.game.Player;
import dev.colonnade.examples.arena.game.Position;
import dev.colonnade.examples.arena.game.Rules;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Draws one world, with the recent path of each entity. */
public final class WorldPanel {
  private record Sample(Position displayed, Position received) {}

  private static final int TRAIL_STEPS = 100;
  private static final List<Color> PLAYER_COLORS =
      List.of(new Color(0x4DABF7), new Color(0xFF922B));
  private static final Color DRONE_COLOR = new Color(0x9AA3B2);
  private static final Color GEM_COLOR = new Color(0x69DB7C);
  private static final Color FLOOR_COLOR = new Color(0x1F2430);

  private final String title;
  private final World world;
  private final Map<Entity, Deque<Sample>> trails = new LinkedHashMap<>();

  public WorldPanel(String title, World world) {
    this.title = title;
    this.world = world;
  }

  /** Appends the current positions to the trails. */
  public void recordStep() {
    trails.keySet().removeIf(entity -> !entity.isAlive());
    for (Bodies body : BodiesQuery.of(world)) {
      Entity entity = body.entity();
      Position displayed =
          entity.has(DisplayPosition.class)
              ? entity.get(DisplayPosition.class).value()
              : body.position();
      Deque<Sample> trail = trails.computeIfAbsent(entity, _ -> new ArrayDeque<>());
      trail.addLast(new Sample(displayed, body.position()));
      if (trail.size() > TRAIL_STEPS) {
        trail.removeFirst();
      }
    }
  }

  /** Draws the arena with its top left corner at the origin, and the title above it. */
  void drawPanel(Graphics2D graphics) {
    graphics.setColor(Color.WHITE);
    graphics.drawString(title, 0, -9);
    graphics.setColor(FLOOR_COLOR);
    graphics.fillRect(0, 0, (int) Rules.ARENA_SIZE, (int) Rules.ARENA_SIZE);
    trails.forEach((entity, trail) -> drawEntity(graphics, entity, trail));
  }

  private static void drawEntity(Graphics2D graphics, Entity entity, Deque<Sample> trail) {
    Position displayed = trail.getLast().displayed();
    if (entity.has(Gem.class)) {
      graphics.setColor(GEM_COLOR);
      graphics.fill(createCircle(displayed, 4));
      return;
    }
    Player player = entity.has(Player.class) ? entity.get(Player.class) : null;
    graphics.setColor(player == null ? DRONE_COLOR : PLAYER_COLORS.get(player.index()));
    Path2D path = new Path2D.Float();
    path.moveTo(trail.getFirst().displayed().x(), trail.getFirst().displayed().y());
    for (Sample sample : trail) {
      path.lineTo(sample.displayed().x(), sample.displayed().y());
      if (entity.has(DisplayPosition.class)) {
        graphics.fill(createCircle(sample.received(), 2));
      }
    }
    graphics.draw(path);
    graphics.draw(createCircle(trail.getLast().received(), Rules.UNIT_RADIUS));
    graphics.fill(createCircle(displayed, Rules.UNIT_RADIUS));
    if (player != null) {
      String score = Integer.toString(player.score());
      graphics.setColor(Color.BLACK);
      graphics.drawString(
          score,
          displayed.x() - graphics.getFontMetrics().stringWidth(score) / 2f,
          displayed.y() + 5);
    }
  }

  private static Ellipse2D createCircle(Position center, float radius) {
    return new Ellipse2D.Float(center.x() - radius, center.y() - radius, 2 * radius, 2 * radius);
  }
}
