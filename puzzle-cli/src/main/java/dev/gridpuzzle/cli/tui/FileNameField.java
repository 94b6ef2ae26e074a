package dev.gridpuzzle.cli.tui;

import java.util.List;

/** The name of a save, while it is being typed. */
final class FileNameField {
  private static final int SHOWN = 60;

  private final StringBuilder name;

  FileNameField(String suggestion) {
    this.name = new StringBuilder(suggestion);
  }

  String name() {
    return name.toString().strip();
  }

  void edit(Input input) {
    if (input instanceof Input.Typed typed) {
      name.append(typed.character());
    } else if (input instanceof Input.Pasted pasted) {
      String firstLine = pasted.text().strip().lines().findFirst().orElse("");
      name.append(firstLine.replaceAll("\\p{Cc}", ""));
    } else if (input == Input.Key.ERASE && name.length() > 0) {
      name.setLength(name.offsetByCodePoints(name.length(), -1));
    }
  }

  List<String> lines() {
    String end = name.substring(Math.max(0, name.length() - SHOWN));
    return List.of("Save to file: " + end + "_", "Enter saves, Esc cancels.");
  }
}
