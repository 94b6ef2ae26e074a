package dev.gridpuzzle.web.jobs;

import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.sudoku.SudokuGenerator;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.web.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Words a request for the worker, and answers it. Both are fields between control characters. */
public final class Jobs {
  /** The first field of an answer, before its results. Any other is the cause of a failure. */
  public static final String DONE = "done";

  private static final char SEPARATOR = '\u001f';

  private Jobs() {}

  /** Asks for a new game, as a saved game. */
  public static String generate(boolean trail, String options, long seed) {
    return join(List.of(trail ? "trail" : "sudoku", options, Long.toString(seed)));
  }

  /** Asks for the ids of the trails of consecutive seeds. */
  public static String generateSet(String options, long firstSeed, int count) {
    return join(List.of("set", options, Long.toString(firstSeed), Integer.toString(count)));
  }

  /** Asks for two fields on each board of a file: its verdict, and a saved game or nothing. */
  public static String inspect(String language, String text) {
    return join(List.of("inspect", language)) + SEPARATOR + text;
  }

  /** Asks for the steps that finish a saved game. */
  public static String explain(String language, String game) {
    return join(List.of("explain", language, game));
  }

  public static String answer(String request, UnaryOperator<String> jsonToText) {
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
        case "set" -> answer.addAll(set(TrailGenerator.parse(option), fields(input)));
        case "inspect" -> answer.addAll(new Inspector(Words.of(option)).read(input, jsonToText));
        case "explain" -> answer.addAll(new Inspector(Words.of(option)).explain(input));
        default -> throw new IllegalArgumentException("There is no such job.");
      }
    } catch (IllegalArgumentException | IllegalStateException failed) {
      return String.valueOf(failed.getMessage());
    }
    return join(answer);
  }

  private static List<String> set(TrailGenerator generator, List<String> seedAndCount) {
    long first = Long.parseLong(seedAndCount.get(0));
    int count = Integer.parseInt(seedAndCount.get(1));
    List<String> ids = new ArrayList<>();
    while (ids.size() < count) {
      ids.add(TrailFormat.id(generator.generate(first + ids.size()).puzzle()));
    }
    return ids;
  }

  private static String join(List<String> fields) {
    List<String> clean = new ArrayList<>();
    fields.forEach(field -> clean.add(field.replace(SEPARATOR, ' ')));
    return String.join(String.valueOf(SEPARATOR), clean);
  }

  public static List<String> fields(String answer) {
    List<String> fields = new ArrayList<>();
    int start = 0;
    for (int end; (end = answer.indexOf(SEPARATOR, start)) >= 0; start = end + 1) {
      fields.add(answer.substring(start, end));
    }
    fields.add(answer.substring(start));
    return fields;
  }
}
