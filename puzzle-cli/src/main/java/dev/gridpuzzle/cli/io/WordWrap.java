package dev.gridpuzzle.cli.io;

import java.util.ArrayList;
import java.util.List;

/** Breaks a paragraph between words, where a terminal would break it inside one. */
public final class WordWrap {
  private WordWrap() {}

  public static List<String> lines(String paragraph, int width) {
    List<String> lines = new ArrayList<>();
    String rest = paragraph;
    while (rest.length() > width) {
      int space = rest.lastIndexOf(' ', width);
      int cut = space > 0 ? space : width;
      lines.add(rest.substring(0, cut));
      rest = rest.substring(cut).stripLeading();
    }
    lines.add(rest);
    return lines;
  }
}
