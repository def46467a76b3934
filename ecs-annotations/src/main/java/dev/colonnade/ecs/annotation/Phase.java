package dev.colonnade.ecs.annotation;

/** The built-in phases of a frame, in the order in which they run. */
public final class Phase {
  /** Runs each of its systems once, on the first update in which the system is enabled. */
  public static final String START = "START";

  /** Runs before the fixed steps. Intended for input systems. */
  public static final String PRE_UPDATE = "PRE_UPDATE";

  /** Runs zero or more times in a frame, each time with the fixed step as its delta. */
  public static final String FIXED_UPDATE = "FIXED_UPDATE";

  /** The default phase. */
  public static final String UPDATE = "UPDATE";

  /** Runs after {@link #UPDATE}. */
  public static final String POST_UPDATE = "POST_UPDATE";

  /** Runs before {@link #RENDER}. */
  public static final String PRE_RENDER = "PRE_RENDER";

  /** Intended for rendering systems. */
  public static final String RENDER = "RENDER";

  /** Runs last. */
  public static final String POST_RENDER = "POST_RENDER";

  private Phase() {}
}
