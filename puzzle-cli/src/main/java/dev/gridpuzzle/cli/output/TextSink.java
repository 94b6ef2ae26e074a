package dev.gridpuzzle.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.cli.json.JsonLine;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.SudokuFormat;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.format.read.Heading;
import dev.gridpuzzle.sudoku.SudokuOffer;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes the formats that have one piece of text for each puzzle. */
public record TextSink(
    OutputStream out, Format format, Notation notation, boolean solutions, boolean several)
    implements PuzzleSink {

  @Override
  public Prepared prepare(Labelled puzzle) {
    byte[] bytes = text(puzzle).getBytes(UTF_8);
    return () -> out.write(bytes);
  }

  private String text(Labelled labelled) {
    Content content = labelled.content();
    if (content instanceof Content.SudokuBoard board) {
      return SudokuFormat.board(board.board());
    }
    if (format == Format.JSON) {
      return json(labelled);
    }
    if (content instanceof Content.Trail trail && format != Format.LINE) {
      return format == Format.ABC_PATH
          ? TrailFormat.abcPath(trail.puzzle())
          : picture(labelled, trail.puzzle());
    }
    // A file of bare numbers reads back as one deal, so each of several is written as its id.
    if (content instanceof Content.Sudoku deal && format == Format.TEXT && !several) {
      return SudokuFormat.text(deal.puzzle());
    }
    return labelled.id() + "\n";
  }

  private String picture(Labelled labelled, TrailPuzzle puzzle) {
    StringBuilder text = new StringBuilder();
    if (labelled.difficulty().isPresent()) {
      text.append("# ").append(labelled.label());
      if (labelled.seed().isPresent() && labelled.options().isEmpty()) {
        text.append(", size ").append(puzzle.width());
        text.append(", start ").append(start(puzzle).orElseThrow());
      }
      text.append('\n');
    }
    if (labelled.options().isPresent() && puzzle.isSmallSquare() && !puzzle.hasClues()) {
      // The blank border that such a board otherwise gets would look like cells to fill.
      text.append(Heading.write(puzzle.variant(), puzzle.width(), puzzle.height()));
      text.append(TrailFormat.board(puzzle, puzzle.givens(), notation));
    } else {
      text.append(TrailFormat.text(puzzle, notation));
    }
    Optional<Board> solution = solution(puzzle);
    if (solution.isPresent()) {
      text.append("# Solution\n");
      TrailFormat.board(puzzle, solution.get(), notation)
          .lines()
          .forEach(row -> text.append("# ").append(row).append('\n'));
    }
    return text.append(several ? "\n" : "").toString();
  }

  private String json(Labelled labelled) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("kind", labelled.content().kind().label());
    // A string, since JavaScript would round a number this long.
    labelled.seed().ifPresent(seed -> fields.put("seed", Long.toString(seed)));
    fields.put("difficulty", labelled.difficulty().map(Difficulty::label));
    labelled.level().ifPresent(level -> fields.put("level", level));
    fields.put("options", labelled.options().filter(any -> labelled.seed().isPresent()));
    fields.put("id", labelled.id());
    if (labelled.content() instanceof Content.Trail trail) {
      TrailPuzzle puzzle = trail.puzzle();
      ReportWriter.addShape(fields::put, puzzle);
      // A program that reads "size" takes "board" for a square picture with a border.
      fields.put("size", puzzle.isSmallSquare() ? puzzle.width() : Optional.empty());
      fields.put("start", start(puzzle));
      fields.put(
          "board",
          puzzle.isSmallSquare() || puzzle.hasClues() ? puzzle.picture() : puzzle.givens());
      fields.put("solution", solution(puzzle));
    } else if (labelled.content() instanceof Content.Sudoku deal) {
      List<SudokuOffer> offers = deal.puzzle().offers();
      fields.put("offers", offers.stream().map(o -> List.of(o.first(), o.second())).toList());
    }
    return JsonLine.of(fields);
  }

  private Optional<Board> solution(TrailPuzzle puzzle) {
    return solutions ? TrailSolver.complete(TrailState.of(puzzle)) : Optional.empty();
  }

  /** Names the cell of the 1 as {@code --start} does, if it is given. */
  public static Optional<String> start(TrailPuzzle puzzle) {
    return puzzle
        .startCell()
        .map(cell -> start(new Cell(cell.row(), puzzle.positionInRow(cell) - 1)));
  }

  /** As {@code --start} takes it. */
  public static String start(Cell cell) {
    return (cell.row() + 1) + "," + (cell.column() + 1);
  }
}
