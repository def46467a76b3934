package dev.colonnade.ecs.command;

import dev.colonnade.ecs.Entity;
import dev.colonnade.ecs.collection.IntList;
import dev.colonnade.ecs.scope.Failures;
import dev.colonnade.ecs.scope.Scope;
import dev.colonnade.ecs.storage.ComponentStorage;
import dev.colonnade.ecs.storage.EntityIndex;
import dev.colonnade.ecs.storage.EntityRecord;
import dev.colonnade.ecs.storage.RelationIndex;
import dev.colonnade.ecs.storage.ValueIndex;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** Lists or visits the sources of a target, and the entities that have an indexed key. */
public final class EntityVisitor {
  private static final int NONE = EntityRecord.NONE;

  private final EntityIndex entities;
  private final Scope scope;
  private final EntityReader reader;
  private final FormerSources formerSources;

  /** A stack of the entities that the current calls have yet to visit. */
  private final IntList sharedStack = new IntList();

  EntityVisitor(
      EntityIndex entities, Scope scope, EntityReader reader, FormerSources formerSources) {
    this.entities = entities;
    this.scope = scope;
    this.reader = reader;
    this.formerSources = formerSources;
  }

  /** The threads of a parallel system cannot share the stack. */
  private IntList getStack() {
    return scope.isMutable() ? sharedStack : new IntList();
  }

  public int countSources(ComponentStorage relation, int target) {
    return reader.isBeingDestroyed(target)
        ? listSources(relation, target).size()
        : relation.getRelationIndex().getLinkCount(target);
  }

  public List<Entity> listSources(ComponentStorage relation, int target) {
    IntList stack = getStack();
    return popList(stack, pushSources(stack, relation, target));
  }

  public void visitSources(ComponentStorage relation, int target, Consumer<? super Entity> action) {
    IntList stack = getStack();
    popAndVisit(stack, pushSources(stack, relation, target), action);
  }

  /** Lists the entities from {@code first} on that have its key. */
  List<Entity> listEntitiesWithKey(ValueIndex index, int first) {
    IntList stack = getStack();
    return popList(stack, pushEntitiesWithKey(stack, index, first));
  }

  void visitEntitiesWithKey(ValueIndex index, int first, Consumer<? super Entity> action) {
    IntList stack = getStack();
    popAndVisit(stack, pushEntitiesWithKey(stack, index, first), action);
  }

  private int pushSources(IntList stack, ComponentStorage relation, int target) {
    int start = stack.size();
    RelationIndex index = relation.getRelationIndex();
    for (int link = index.getFirstLink(target); link != NONE; link = index.getNextLink(link)) {
      stack.add(index.getSource(link));
    }
    if (reader.isBeingDestroyed(target)) {
      formerSources.collectSources(relation, target, stack);
    }
    return start;
  }

  private static int pushEntitiesWithKey(IntList stack, ValueIndex index, int first) {
    int start = stack.size();
    for (int entity = first; entity != NONE; entity = index.getNext(first, entity)) {
      stack.add(entity);
    }
    return start;
  }

  private List<Entity> popList(IntList stack, int start) {
    List<Entity> list = new ArrayList<>(stack.size() - start);
    for (int index = start; index < stack.size(); index++) {
      list.add(entities.getHandle(stack.get(index)));
    }
    stack.resize(start);
    return Collections.unmodifiableList(list);
  }

  /** Visits the entities in a scope, except those that the action has despawned meanwhile. */
  private void popAndVisit(IntList stack, int start, Consumer<? super Entity> action) {
    boolean opensScope = !scope.isParallel();
    Throwable failure = null;
    if (opensScope) {
      scope.enter();
    }
    try {
      for (int index = start; index < stack.size(); index++) {
        Entity entity = entities.findEntity(entities.getId(stack.get(index)));
        if (entity != null) {
          action.accept(entity);
        }
      }
    } catch (Throwable thrown) {
      failure = thrown;
    }
    stack.resize(start);
    if (!opensScope) {
      Failures.throwIfPresent(failure);
      return;
    } else if (failure != null) {
      scope.fail(failure);
    }
    scope.exit();
  }
}
