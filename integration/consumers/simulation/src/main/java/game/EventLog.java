package game;

import java.util.ArrayList;
import java.util.List;

/** Records what the systems and observers did. It is a shared resource, so snapshots exclude it. */
final class EventLog {
  final int initialHealth = 10;
  final List<String> hits = new ArrayList<>();
  int moveCount;
  int intervalRunCount;
  int restoreCount;
  int postedTaskCount;
}
