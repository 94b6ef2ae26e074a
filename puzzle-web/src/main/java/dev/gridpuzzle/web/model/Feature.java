package dev.gridpuzzle.web.model;

/** What a site can turn off in the element, each by an attribute. */
public enum Feature {
  HINTS("hints"),
  SOLUTION("solution"),
  MENU("menu"),
  STORAGE("storage");

  private final String attribute;

  Feature(String attribute) {
    this.attribute = attribute;
  }

  public String attribute() {
    return attribute;
  }
}
