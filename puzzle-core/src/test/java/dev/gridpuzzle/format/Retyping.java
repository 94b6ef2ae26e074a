package dev.gridpuzzle.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.BiFunction;

/** What people, editors and spreadsheets do to a text without damaging its board. */
@SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
enum Retyping {
  TITLE(Retyping::withTitle),
  SEED((text, random) -> any(random, "# Seed 7, easy\n", "// seed=-3\n\n", "# 1\n") + text),
  INDENT((text, random) -> eachLine(text, any(random, " $0", "    $0", "\t$0"))),
  TRAILING_SPACE((text, random) -> eachLine(text, any(random, "$0 ", "$0   ", "$0\t"))),
  TRIMMED((text, random) -> text.replaceAll(" +\n", "\n")),
  MAILED((text, random) -> eachLine(text, "> $0")),
  QUOTED_LINES((text, random) -> eachLine(text, any(random, "\"$0\"", "* $0", "[$0]"))),
  BARS_ROUND((text, random) -> eachLine(text, any(random, "| $0 |", "|$0|"))),
  COMMENTED_LINES((text, random) -> eachLine(text, any(random, "$0 # row", "$0 // 1 2", "$0 # 1"))),
  COMMENT_INSIDE((text, random) -> inserted(text, any(random, "# note", "", "-------"), random)),
  DOUBLE_SPACED((text, random) -> text.replace("\n", any(random, "\n\n", "\n \n", "\n\n\n"))),
  RULED((text, random) -> text.replace("\n", any(random, "\n--------\n", "\n+==+==+\n"))),
  DASHED_RULES((text, random) -> "- - - - - - -\n" + text + "- - - - - - -\n"),
  FENCED((text, random) -> any(random, "```\n", "```text\n") + text + "```\n"),
  LOWER_CASE((text, random) -> text.toLowerCase(Locale.ROOT)),
  UPPER_CASE((text, random) -> text.toUpperCase(Locale.ROOT)),
  OTHER_SPACES((text, random) -> text.replace(" ", any(random, "\u00A0", "  ", "\u3000"))),
  OTHER_SEPARATORS(
      (text, random) -> text.replaceAll("(?<=\\S) +", any(random, ",", ", ", ";", "\t", " | "))),
  OTHER_DELIMITERS((text, random) -> text.replace(",", any(random, ";", "\t", " , "))),
  OTHER_MARKS((text, random) -> text.replace(".", any(random, "·", "?", "_", "0", "–"))),
  BOX_DRAWING((text, random) -> text.replace('|', '│').replace('-', '─').replace('+', '┼')),
  DECIMALS((text, random) -> text.replaceAll("(?<![\\w.])[0-9]+(?![\\w.:])", "$0.0")),
  BRACKETED_CELLS(
      (text, random) -> text.replaceAll("(?<!\\S)[0-9]+(?!\\S)", any(random, "[$0]", "**$0**"))),
  COLOURED((text, random) -> text.replaceAll("[0-9]+", "\u001B[1;36m$0\u001B[0m")),
  SHEET_MARGINS(Retyping::withMargins),
  EMPTY_SHEET_ROW(
      (text, random) -> emptyRow(text).isEmpty() ? text : inserted(text, emptyRow(text), random));

  private static final String[] TITLES = {
    "Monday",
    "TUESDAY",
    "Deal 1",
    "Week 3",
    "3 Dec 2026",
    "2026-12-25",
    "Puzzle no. 7 (hard)",
    "Hidato 4 (6x6)",
    "Puzzle 12 of 30 - 5 x 5",
    "No.5",
    "1.",
    "Énigme du jour",
    "数字",
    "Easy\nTrail",
    "Sudoku: Monday",
    "5x5: Monday",
    "Round 3",
    "Enter move: 0932"
  };

  private final BiFunction<String, Random, String> change;

  Retyping(BiFunction<String, Random, String> change) {
    this.change = change;
  }

  String apply(String text, Random random) {
    // Nobody draws a frame round a frame or round source code, or puts bullets before its lines.
    boolean drawnOrCode = text.matches("(?s).*[|\\[{(].*");
    boolean decorates =
        List.of(
                QUOTED_LINES,
                BARS_ROUND,
                DASHED_RULES,
                OTHER_SEPARATORS,
                OTHER_DELIMITERS,
                SHEET_MARGINS,
                EMPTY_SHEET_ROW)
            .contains(this);
    return drawnOrCode && decorates ? text : change.apply(text, random);
  }

  /**
   * Tells whether this puts a line under each row, so that only a wider gap can part two boards.
   */
  boolean spacesRows() {
    return this == DOUBLE_SPACED || this == RULED;
  }

  @SafeVarargs
  static <T> T any(Random random, T... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static String withTitle(String text, Random random) {
    return any(random, TITLES) + any(random, "\n", "\n", "\n\n") + text;
  }

  private static String eachLine(String text, String replacement) {
    return text.replaceAll("(?m)^.+$", replacement);
  }

  private static String inserted(String text, String line, Random random) {
    List<String> lines = new ArrayList<>(text.lines().toList());
    lines.add(random.nextInt(lines.size() + 1), line);
    return String.join("\n", lines) + "\n";
  }

  private static String emptyRow(String text) {
    return text.lines().findFirst().orElse("").replaceAll("[^,;\t]", "");
  }

  private static String withMargins(String text, Random random) {
    if (emptyRow(text).isEmpty()) {
      return text;
    }
    String field = emptyRow(text).substring(0, 1);
    String wider =
        eachLine(text, field.repeat(random.nextInt(3)) + "$0" + field.repeat(random.nextInt(3)));
    String empty = emptyRow(wider) + "\n";
    String title = random.nextInt(3) == 0 ? "Week 3" + empty : "";
    return title + empty.repeat(random.nextInt(3)) + wider + empty.repeat(any(random, 0, 0, 1, 30));
  }
}
