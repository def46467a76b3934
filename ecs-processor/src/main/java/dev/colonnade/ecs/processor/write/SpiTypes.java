package dev.colonnade.ecs.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.colonnade.ecs.processor.model.ApiTypes;
import java.util.List;

/** The runtime's types that only generated code uses. */
final class SpiTypes {

  static final ClassName BACKEND = getSpiType("Backend");
  static final ClassName BATCH_ROWS = getSpiType("BatchRows");
  static final ClassName BOUND_TERMS = getSpiType("BoundTerms");
  static final ClassName CALLBACK_CONTEXT = getSpiType("CallbackContext");
  static final ClassName FIELD_INDEX = getSpiType("FieldIndex");
  static final ClassName MODIFICATION_COUNT = getSpiType("ModificationCount");
  static final ClassName ROW_LOOPS = getSpiType("RowLoops");
  static final ClassName TERM_LOCATOR = getSpiType("TermLocator");
  static final ClassName BUNDLE_DEFINITION = getSpiType("BundleDefinition");
  static final ClassName COLUMNS = getSpiType("Columns");
  static final ClassName COMPONENT_DEFINITION = getSpiType("ComponentDefinition");
  static final ClassName COMPONENT_SPEC = getSpiType("ComponentSpec");
  static final ClassName CURSORS = getSpiType("Cursors");

  static final ClassName GENERATED_QUERY = getSpiType("GeneratedQuery");
  static final ClassName LOOKUP = getSpiType("Lookup");
  static final ClassName LOOP = getSpiType("Loop");
  static final ClassName LOOP_BODY = getSpiType("LoopBody");
  static final ClassName MEMBER = getSpiType("Member");
  static final ClassName MODULE_FACTS = getSpiType("ModuleFacts");
  static final ClassName NEW_ROWS = getSpiType("NewRows");
  static final ClassName RECORD_ACCESS = getSpiType("RecordAccess");
  static final ClassName RECORD_DEFINITION = getSpiType("RecordDefinition");
  static final ClassName ROWS = getSpiType("Rows");
  static final ClassName SIGNAL = getSpiType("Signal");
  static final ClassName SLOT_TYPE = getSpiType("SlotType");
  static final ClassName SPARSE_ROWS = getSpiType("SparseRows");
  static final ClassName STATE_DEFINITION = getSpiType("StateDefinition");
  static final ClassName STORE = getSpiType("Store");
  static final ClassName TERMS = getSpiType("Terms");

  static final ClassName VALUE_TYPE = getSpiType("ValueType");
  static final ClassName MODULE_HANDLE = ClassName.get(ApiTypes.PACKAGE, "ModuleHandle");

  /** The result of {@code getRequirements()} and {@code getComponents()}. */
  static final TypeName COMPONENT_LIST =
      ParameterizedTypeName.get(
          ClassName.get(List.class),
          ParameterizedTypeName.get(
              ClassName.get(ApiTypes.PACKAGE, "ComponentType"),
              WildcardTypeName.subtypeOf(Object.class),
              WildcardTypeName.subtypeOf(Object.class)));

  private SpiTypes() {}

  private static ClassName getSpiType(String name) {
    return ClassName.get(ApiTypes.PACKAGE + ".spi", name);
  }
}
