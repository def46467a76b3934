package dev.colonnade.ecs.value;

import java.lang.reflect.Array;

/** Operations on an array of any primitive type. */
@SuppressWarnings({"SuspiciousSystemArraycopy", "IfChainToSwitch"})
public final class PrimitiveArrays {
  static final CopyRules.Copier COPIER =
      new CopyRules.Copier(PrimitiveArrays::copyArray, PrimitiveArrays::overwriteArray);

  private PrimitiveArrays() {}

  /** Avoids {@code Array.newInstance}, whose result {@code System.arraycopy} rejects on TeaVM. */
  static Object copyArray(Object array) {
    if (array instanceof float[] floats) {
      return floats.clone();
    } else if (array instanceof int[] ints) {
      return ints.clone();
    } else if (array instanceof long[] longs) {
      return longs.clone();
    } else if (array instanceof double[] doubles) {
      return doubles.clone();
    } else if (array instanceof boolean[] booleans) {
      return booleans.clone();
    } else if (array instanceof byte[] bytes) {
      return bytes.clone();
    } else if (array instanceof short[] shorts) {
      return shorts.clone();
    }
    return ((char[]) array).clone();
  }

  private static void overwriteArray(Object from, Object to) {
    System.arraycopy(from, 0, to, 0, Array.getLength(from));
  }
}
