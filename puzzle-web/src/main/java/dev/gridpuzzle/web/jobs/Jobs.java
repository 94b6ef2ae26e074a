package dev.gridpuzzle.web.jobs;

import dev.gridpuzzle.format.PuzzleKind;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.sudoku.SudokuGenerator;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.web.model.Daily;
import dev.gridpuzzle.web.model.Series;
import dev.gridpuzzle.web.model.Texts;
import dev.gridpuzzle.web.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Words a request for the worker, and answers it. Both are fields between control characters. */
public final class Jobs {
  /** The first field of an answer, before its results. Any other is the cause of a failure. */
  public static final String DONE = "done";

  private static final char SEPARATOR = '\u001f';

  private final UnaryOperator<String> jsonToText;

  /** The text that is being read. Each board is a job of its own, so the page can show progress. */
  private @Nullable Inspector inspector;

  public Jobs(UnaryOperator<String> jsonToText) {
    this.jsonToText = jsonToText;
  }

  /** Asks for a new game, as a saved game. */
  public static String generate(PuzzleKind kind, String options, long seed) {
    return join(List.of(kind.label(), options, Long.toString(seed)));
  }

  /** Asks for a day's trail, as a saved game. */
  public static String daily(Series series, Daily day) {
    return join(List.of("daily", series.text(), day.date()));
  }

  /**
   * Asks for the first board of a text: its label, its verdict, and a saved game or nothing. The
   * variant is a label, or empty.
   */
  public static String inspect(String language, String variant, String text) {
    return join(List.of("inspect", language + " " + variant)) + SEPARATOR + text;
  }

  /** Asks the same about the next board of that text. After the last, the answer has no fields. */
  public static String inspectNext() {
    return join(List.of("next", "", ""));
  }

  /** Asks for the steps that finish a saved game. */
  public static String explain(String language, String game) {
    return join(List.of("explain", language, game));
  }

  /** Asks for the level of the trail with an id, which is 0 if it has none. */
  public static String level(String id) {
    return join(List.of("level", "", id));
  }

  public String answer(String request) {
    int first = request.indexOf(SEPARATOR);
    int second = request.indexOf(SEPARATOR, first + 1);
    String option = request.substring(first + 1, second);
    String input = request.substring(second + 1);
    List<String> answer = new ArrayList<>(List.of(DONE));
    try {
      switch (request.substring(0, first)) {
        case "trail" ->
            answer.add(
                SavedGame.ofTrail(TrailGenerator.parse(option), Long.parseLong(input)).text());
        case "sudoku" ->
            answer.add(
                SavedGame.ofSudoku(SudokuGenerator.parse(option), Long.parseLong(input)).text());
        case "daily" ->
            answer.add(Series.parse(option).game(Daily.parse(input).orElseThrow()).text());
        case "inspect" -> {
          inspector =
              new Inspector(Words.of(option), Texts.split(option, ' ').get(1), input, jsonToText);
          answer.addAll(inspector.next());
        }
        case "next" -> answer.addAll(inspector == null ? List.of() : inspector.next());
        case "level" -> answer.add(Inspector.level(input));
        case "explain" -> answer.addAll(Inspector.explain(input, Words.of(option)));
        default -> throw new IllegalArgumentException("There is no such job.");
      }
    } catch (IllegalArgumentException | IllegalStateException failed) {
      return String.valueOf(failed.getMessage());
    }
    return join(answer);
  }

  private static String join(List<String> fields) {
    List<String> clean = new ArrayList<>();
    fields.forEach(field -> clean.add(field.replace(SEPARATOR, ' ')));
    return String.join(String.valueOf(SEPARATOR), clean);
  }

  public static List<String> fields(String answer) {
    return Texts.split(answer, SEPARATOR);
  }
}
