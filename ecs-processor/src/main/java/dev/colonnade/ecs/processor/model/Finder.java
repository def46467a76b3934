package dev.colonnade.ecs.processor.model;

/** A kind of lookup method that finds entities by the value of an indexed field. */
public enum Finder {
  FIND("findBy"),
  FIND_ALL("findAllBy"),
  FOR_EACH("forEachBy");

  private final String prefix;

  Finder(String prefix) {
    this.prefix = prefix;
  }

  /** The method's name for {@code field}, such as {@code findAllByKey}. */
  public String getMethodName(ColumnField field) {
    return prefix + Identifiers.capitalize(field.name());
  }
}
