package dev.colonnade.ecs.snapshot;

import static dev.colonnade.ecs.value.ValueHasher.combineHashes;

import dev.colonnade.ecs.module.ImportedModule;
import dev.colonnade.ecs.spi.ModuleFacts;
import dev.colonnade.ecs.value.CopyRules;
import dev.colonnade.ecs.value.GraphRecorder;
import dev.colonnade.ecs.value.ProblemList;
import dev.colonnade.ecs.value.TypeCatalog;
import dev.colonnade.ecs.value.ValueHasher;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Saves, restores and hashes the fields of module instances. */
public final class ModuleState {
  private final List<ImportedModule<?>> modules;
  private final ResourceState resources;
  private final CopyRules rules;
  private final TypeCatalog catalog;
  private final Set<ModuleFacts> registeredFacts =
      Collections.newSetFromMap(new IdentityHashMap<>());

  /** {@code modules} is a live list. */
  public ModuleState(
      List<ImportedModule<?>> modules,
      ResourceState resources,
      CopyRules rules,
      TypeCatalog catalog) {
    this.modules = modules;
    this.resources = resources;
    this.rules = rules;
    this.catalog = catalog;
  }

  /** Adds the record types in the modules' fields and resource parameters to the catalog. */
  void registerTypes() {
    for (int index = 0; index < modules.size(); index++) {
      ModuleFacts facts = modules.get(index).getFacts();
      if (registeredFacts.add(facts)) {
        facts.resourceTypes().forEach(catalog::addType);
        facts.fields().forEach(field -> catalog.addType(field.type()));
      }
    }
  }

  void checkRules(ProblemList problems) {
    for (int index = 0; index < modules.size(); index++) {
      ImportedModule<?> module = modules.get(index);
      Class<?> type = module.instance().getClass();
      if (rules.hasRule(type)) {
        continue;
      }
      if (module.getFacts().hasNonFinalFields()) {
        problems.addMissingCopier(type, "The non-final fields of the module " + module.name());
      }
      List<ModuleFacts.Field> fields = module.getFacts().fields();
      for (int fieldIndex = 0; fieldIndex < fields.size(); fieldIndex++) {
        ModuleFacts.Field field = fields.get(fieldIndex);
        if (field.getter() == null && hasOwnState(field)) {
          problems.addMissingCopier(type, "The object in the private field " + field.name());
        }
      }
    }
  }

  /** Call it after the resources are saved. */
  void saveState(ObjectSnapshot snapshot, GraphRecorder recorder, ProblemList problems) {
    for (int index = 0; index < modules.size(); index++) {
      ImportedModule<?> module = modules.get(index);
      if (rules.hasCopier(module.instance().getClass())) {
        snapshot.graph.addRoot(module.instance());
        snapshot.copiedModules.add(module);
        if (recorder.recordValue(snapshot.graph, module.instance(), module.name())
            && module.isCaptured()) {
          problems.addProblem(
              module,
              "A restore would replace the module "
                  + module.name()
                  + ", but the lambdas that it registered would keep using the old instance. Pass"
                  + " world.copier a third argument that overwrites it.");
        }
      }
    }
    for (int index = 0; index < modules.size(); index++) {
      saveFields(modules.get(index), snapshot, recorder, problems);
    }
  }

  private void saveFields(
      ImportedModule<?> module,
      ObjectSnapshot snapshot,
      GraphRecorder recorder,
      ProblemList problems) {
    boolean hasRule = rules.hasRule(module.instance().getClass());
    List<ModuleFacts.Field> fields = module.getFacts().fields();
    for (int index = 0; index < fields.size(); index++) {
      ModuleFacts.Field field = fields.get(index);
      Function<Object, @Nullable Object> getter = field.getter();
      Object value = getter == null ? findRoot(field) : getter.apply(module.instance());
      if (getter != null && !hasRule && hasOwnState(field)) {
        recorder.recordValue(snapshot.graph, value, field.name());
      }
      if ((field.isFinal() || field.isResource()) && recorder.isReplaced(value)) {
        problems.addProblem(
            field.name(),
            "A restore would replace the object in "
                + field.name()
                + ", but that field would keep the old one. Pass world.copier a third argument"
                + " that overwrites the object.");
      }
    }
  }

  void restoreState(ObjectSnapshot snapshot, List<@Nullable Object> roots) {
    int firstRoot = snapshot.resourceTypes.size();
    for (int index = 0; index < snapshot.copiedModules.size(); index++) {
      snapshot
          .copiedModules
          .get(index)
          .setInstance(Objects.requireNonNull(roots.get(firstRoot + index)));
    }
  }

  /** A module without state has no effect, so that only some peers need to import it. */
  long hashState(ValueHasher hasher, ProblemList problems) {
    long sum = 0;
    for (ImportedModule<?> module : modules) {
      Object instance = module.instance();
      Class<?> type = instance.getClass();
      if (rules.isShared(type)) {
        continue;
      }
      if (rules.hasHasher(type) || (rules.hasCopier(type) && !module.hasModuleClass())) {
        sum += hasher.hashValue(instance, "the module " + module.name());
        continue;
      }
      for (ModuleFacts.Field field : module.getFacts().fields()) {
        Function<Object, @Nullable Object> getter = field.getter();
        if (!hasOwnState(field)) {
          continue;
        }
        if (getter == null) {
          problems.addMissingHasher(type, "The private field " + field.name());
        } else {
          long fieldHash = hasher.hashValue(getter.apply(instance), field.name());
          sum += combineHashes(ValueHasher.hashText(field.name()), fieldHash);
        }
      }
    }
    return sum;
  }

  /** False for a final field whose object is constant, or is covered as a resource or module. */
  private boolean hasOwnState(ModuleFacts.Field field) {
    boolean isRoot =
        findModule(field.type().type()) != null || (field.isResource() && field.getter() == null);
    return !field.isFinal() || !(isRoot || catalog.isConstant(field.type()));
  }

  /** Returns the module or resource that has the declared type of {@code field}. */
  private @Nullable Object findRoot(ModuleFacts.Field field) {
    Object module = findModule(field.type().type());
    return module == null ? resources.findResource(field.type().type()) : module;
  }

  private @Nullable Object findModule(Class<?> type) {
    for (int index = 0; index < modules.size(); index++) {
      if (modules.get(index).hasModuleClass() && modules.get(index).instance().getClass() == type) {
        return modules.get(index).instance();
      }
    }
    return null;
  }
}
