package dev.colonnade.examples.survivors.sprite;

/** The shape and colour of each sprite type, in back-to-front order. */
public enum Look {
  GEM(Shape.DIAMOND, 0x4dffa6),
  SHOCKWAVE(Shape.RING, 0x58c8ff),
  TRAIL(Shape.GLOW, 0x2fa8ff),
  ROSE_DRONE(Shape.TRIANGLE, 0xff5c9c),
  VIOLET_DRONE(Shape.TRIANGLE, 0xa880ff),
  AMBER_DRONE(Shape.TRIANGLE, 0xffb454),
  MITE(Shape.TRIANGLE, 0xff4d8d),
  DART(Shape.NEEDLE, 0xffc94d),
  BRUTE(Shape.HEXAGON, 0xa878ff),
  GUNSHIP(Shape.COG, 0xff7a3d),
  TURRET(Shape.CANNON, 0xffd9a0),
  SPARK(Shape.GLOW, 0xffb070),
  BURST(Shape.RING, 0xff8fb0),
  BOLT(Shape.GLOW, 0xff3b30),
  MISSILE(Shape.NEEDLE, 0xb8f4ff),
  BLADE(Shape.STAR, 0x5ef2ff),
  HERO(Shape.SHIP, 0xd8fbff);

  private final Shape shape;
  private final int rgb;

  Look(Shape shape, int rgb) {
    this.shape = shape;
    this.rgb = rgb;
  }

  public Shape getShape() {
    return shape;
  }

  public int getRgb() {
    return rgb;
  }

  /** Returns the draw order. Higher layers are drawn later. */
  @SuppressWarnings("EnumOrdinal")
  public int getLayer() {
    return ordinal();
  }
}
