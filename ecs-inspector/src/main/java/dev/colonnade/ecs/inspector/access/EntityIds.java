package dev.colonnade.ecs.inspector.access;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.World;
import dev.colonnade.ecs.inspector.http.HttpException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Formats and parses entity ids: {@code 12v3} is index 12, generation 3, as in the runtime's
 * messages. A JavaScript number could not hold every id.
 */
public final class EntityIds {
  private static final Pattern ID =
      Pattern.compile("(?:entity )?([0-9]{1,9})v([0-9]{1,9})", Pattern.CASE_INSENSITIVE);

  private EntityIds() {}

  public static String formatId(long id) {
    return getIndex(id) + "v" + (id >>> 32);
  }

  public static int getIndex(long id) {
    return (int) id;
  }

  /** Returns the id that {@code text} denotes, or zero if it is not an id. */
  public static long findId(String text) {
    Matcher matcher = ID.matcher(text.strip());
    return matcher.matches()
        ? Long.parseLong(matcher.group(2)) << 32 | Long.parseLong(matcher.group(1))
        : 0;
  }

  public static long parseId(String text) {
    long id = findId(text);
    if (id == 0) {
      throw HttpException.createBadRequest(
          "\"" + text + "\" is not an entity id. Write the index and generation, as in 12v1.");
    }
    return id;
  }

  public static Entity requireAlive(World world, long id) {
    Entity entity = world.entity(id);
    if (entity == null) {
      throw new HttpException(HttpException.NOT_FOUND, "Entity " + formatId(id) + " is not alive.");
    }
    return entity;
  }
}
