package dev.colonnade.ecs.spi;

import dev.colonnade.ecs.AddCause;
import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.RemoveCause;
import org.jspecify.annotations.Nullable;

/** The arguments of one call of an observer or hook. Valid only during that call. */
public abstract class CallbackContext {
  protected CallbackContext() {}

  public abstract Entity getEntity();

  /** Returns the columns of a term, or null if an optional term is absent. */
  public abstract @Nullable Columns getColumns(int term);

  public abstract int getRow(int term);

  public abstract int[] getSlotFields(int term);

  public abstract ModificationCount getModificationCount();

  public abstract AddCause getAddCause();

  public abstract RemoveCause getRemoveCause();
}
