package dev.gridpuzzle.examples;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;

/** Draws a date's trail as SVG. Everyone gets the same one, and the week grows harder. */
public final class PuzzleOfTheDay {
  private PuzzleOfTheDay() {}

  /** Takes a date such as 2026-12-25, or none for today, and writes a file named after it. */
  public static void main(String[] args) throws IOException {
    try {
      LocalDate date = args.length == 0 ? LocalDate.now(ZoneOffset.UTC) : LocalDate.parse(args[0]);
      Path file = Files.writeString(Path.of("trail-" + date + ".svg"), svg(date));
      System.out.println("Wrote " + file + ".");
    } catch (DateTimeParseException notADate) {
      System.err.println("Give a date such as 2026-12-25, not " + args[0] + ".");
      System.exit(2);
    }
  }

  static String svg(LocalDate date) {
    Difficulty grade =
        switch (date.getDayOfWeek()) {
          case MONDAY, TUESDAY -> Difficulty.EASY;
          case WEDNESDAY, THURSDAY -> Difficulty.MEDIUM;
          case FRIDAY, SATURDAY -> Difficulty.HARD;
          case SUNDAY -> Difficulty.EXPERT;
        };
    long seed = date.getYear() * 10_000L + date.getMonthValue() * 100L + date.getDayOfMonth();
    TrailPuzzle puzzle = TrailGenerator.standard().withDifficulty(grade).generate(seed).puzzle();
    return TrailFormat.svg(puzzle, Notation.NUMBERS);
  }
}
