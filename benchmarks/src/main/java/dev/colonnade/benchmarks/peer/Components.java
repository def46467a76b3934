package dev.colonnade.benchmarks.peer;

import com.artemis.PooledComponent;
import com.badlogic.ashley.core.Component;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Inputs;

/** Mutable components for the Java peers: pooled in Artemis, and plain objects to the others. */
public final class Components {
  private Components() {}

  /** Declares no field. Callers initialize every field, so {@code reset} is empty. */
  public abstract static class PeerComponent extends PooledComponent implements Component {
    @Override
    protected final void reset() {}
  }

  public static final class Position extends PeerComponent {
    public float x;
    public float y;

    public Position initializeFields(int index) {
      x = Inputs.getX(index);
      y = Inputs.getY(index);
      return this;
    }

    public void updatePosition(Velocity velocity, float delta) {
      x += velocity.dx * delta;
      y += velocity.dy * delta;
    }

    public void followParent(Position parent, Offset offset) {
      x = parent.x + offset.x;
      y = parent.y + offset.y;
    }

    public long hashFields() {
      return Digest.hashFields(x, y);
    }

    public long hashFields(Burning burning) {
      return Digest.hashFields(x, y, burning.heat);
    }

    public long hashFields(Velocity velocity, Health health) {
      return Digest.hashFields(x, y, velocity.dx, velocity.dy, health.hp);
    }
  }

  public static final class Velocity extends PeerComponent {
    public float dx;
    public float dy;

    public Velocity initializeFields(int index) {
      dx = Inputs.getDx(index);
      dy = Inputs.getDy(index);
      return this;
    }
  }

  public static final class Health extends PeerComponent {
    public int hp;

    public Health initializeFields(int points) {
      hp = points;
      return this;
    }
  }

  public static final class Burning extends PeerComponent {
    public float heat;

    public Burning initializeFields() {
      heat = Inputs.HEAT;
      return this;
    }
  }

  public static final class Offset extends PeerComponent {
    public float x;
    public float y;

    public Offset initializeFields(int index) {
      x = Inputs.getDx(index);
      y = Inputs.getDy(index);
      return this;
    }
  }

  /** A value with a dirty flag, since no peer detects changes. */
  public static final class Flagged extends PeerComponent {
    private int value;
    private boolean dirty;

    public void writeValue(int newValue) {
      value = newValue;
      dirty = true;
    }

    public boolean isDirty() {
      return dirty;
    }

    public int takeValue() {
      dirty = false;
      return value;
    }
  }
}
