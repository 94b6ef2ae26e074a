package dev.gridpuzzle.platforms;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gridpuzzle.Budget;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.book.Book;
import dev.gridpuzzle.book.Chapter;
import dev.gridpuzzle.book.LabelledTrail;
import dev.gridpuzzle.book.PageSize;
import dev.gridpuzzle.book.PageStyle;
import dev.gridpuzzle.book.Sheets;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.PuzzleEntry;
import dev.gridpuzzle.format.PuzzleFormatException;
import dev.gridpuzzle.format.PuzzleReader;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.format.SudokuFormat;
import dev.gridpuzzle.format.TrailBook;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.sudoku.SudokuGenerator;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.KingPaths;
import dev.gridpuzzle.trail.TrailAnalysis;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.TrailStep;
import dev.gridpuzzle.verify.Verifier;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Uses each part of the core and writes down the results, so that platforms can be compared. */
final class Jobs {
  private Jobs() {}

  static String run(String job, String input) {
    StringBuilder out = new StringBuilder();
    int space = input.indexOf(' ');
    try {
      switch (job) {
        case "trail" -> out.append(describe(trail(input, space)));
        case "deal" -> out.append(describe(deal(input, space)));
        case "path" -> out.append(path(input.split(" ", -1)));
        case "play trail" ->
            Player.play(
                Session.ofTrail(trail(input, space)),
                text -> Session.ofTrail(SavedGame.parseTrail(text)),
                out);
        case "play deal" ->
            Player.play(
                Session.ofSudoku(deal(input, space)),
                text -> Session.ofSudoku(SavedGame.parseSudoku(text)),
                out);
        case "effort" -> {
          TrailAnalysis analysis = TrailSolver.analyze(TrailFormat.parseId(input));
          out.append(analysis.effort().orElseThrow() + " " + analysis.level().orElseThrow());
        }
        case "any board" -> {
          TrailPuzzle puzzle = TrailFormat.parseAny(input);
          out.append(TrailSolver.analyze(puzzle).message() + "\n" + TrailFormat.text(puzzle));
          Player.play(
              Session.ofTrail(SavedGame.of(puzzle)),
              text -> Session.ofTrail(SavedGame.parseAnyTrail(text)),
              out);
        }
        case "own path" -> out.append(ownPath(input.split(" ", -1)));
        case "read" -> read(input, out);
        case "bounded" -> out.append(Verifier.verify(input, Budget.ofSteps(2_000)));
        case "print" -> print(TrailFormat.parseId(input), out);
        default -> throw new IllegalArgumentException("There is no job " + job);
      }
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return out.toString();
  }

  /** The input is a seed, a space and the generator's options. */
  private static SavedGame<TrailState, TrailMove> trail(String input, int space) {
    return SavedGame.ofTrail(
        TrailGenerator.parse(input.substring(space)), Long.parseLong(input.substring(0, space)));
  }

  private static SavedGame<SudokuState, SudokuMove> deal(String input, int space) {
    return SavedGame.ofSudoku(
        SudokuGenerator.parse(input.substring(space)), Long.parseLong(input.substring(0, space)));
  }

  private static String describe(SavedGame<?, ?> game) {
    Object start = game.history().start();
    String id =
        start instanceof TrailState trail
            ? TrailFormat.id(trail.puzzle())
            : SudokuFormat.id(((SudokuState) start).puzzle());
    return game.difficulty().orElseThrow().label() + " " + id;
  }

  private static String path(String[] seedSizeStart) {
    long seed = Long.parseLong(seedSizeStart[0]);
    int size = Integer.parseInt(seedSizeStart[1]);
    List<Cell> path =
        seedSizeStart[2].equals("any")
            ? KingPaths.random(size, seed)
            : KingPaths.random(size, new Cell(0, 1), seed);
    return path.stream()
        .map(cell -> cell.row() + "" + cell.column())
        .collect(Collectors.joining(","));
  }

  private static String ownPath(String[] seedSizeOptions) {
    long seed = Long.parseLong(seedSizeOptions[0]);
    List<Cell> path = KingPaths.random(Integer.parseInt(seedSizeOptions[1]), seed);
    return TrailFormat.id(TrailGenerator.parse(seedSizeOptions[2]).fromPath(path, seed).puzzle());
  }

  /** Each character of the input stands for one byte of a file. */
  private static void read(String input, StringBuilder out) throws IOException {
    PuzzleReader reader =
        PuzzleReader.of(new ByteArrayInputStream(input.getBytes(ISO_8859_1))).readAnyBoard();
    for (boolean more = true; more; ) {
      try {
        Optional<PuzzleEntry> entry = reader.next();
        more = entry.isPresent();
        entry.ifPresent(read -> report(read, out));
      } catch (PuzzleFormatException unreadable) {
        out.append(unreadable.getMessage()).append('\n');
      }
    }
  }

  private static void report(PuzzleEntry entry, StringBuilder out) {
    Content content = entry.content();
    out.append(entry.title().orElse("")).append(' ').append(Verifier.verify(content)).append('\n');
    if (content instanceof Content.SavedTrail saved) {
      out.append(saved.game().text());
      out.append(Verifier.isWin(saved.game().text(), saved.game().history().start().puzzle()));
    } else if (content instanceof Content.SavedSudoku saved) {
      out.append(saved.game().text());
      out.append(Verifier.isWin(saved.game().text(), saved.game().history().start().puzzle()));
    } else if (content instanceof Content.Sudoku deal) {
      out.append(SudokuFormat.text(SudokuFormat.parseId(SudokuFormat.id(deal.puzzle()))));
    } else if (content instanceof Content.SudokuBoard board) {
      out.append(SudokuFormat.board(board.board()));
    }
  }

  private static void print(TrailPuzzle puzzle, StringBuilder out) throws IOException {
    out.append(TrailFormat.text(puzzle)).append(TrailFormat.abcPath(puzzle));
    out.append(TrailFormat.svg(puzzle, Notation.LETTERS));
    out.append(TrailSolver.countSolutions(puzzle, 2).orElse(0));
    for (TrailStep step : TrailSolver.explain(TrailState.of(puzzle))) {
      out.append(step.explanation(Notation.NUMBERS)).append('\n');
    }
    TrailBook.of(List.of(new TrailBook.Item(puzzle, "Größe <5>"))).withAnswers(true).writeSvg(out);
    List<LabelledTrail> own = List.of(LabelledTrail.of(puzzle, ""));
    PageStyle style = PageStyle.of(PageSize.parse("5.5x8.5in"));
    Sheets.worksheets(own).withAnswers(true).layOut(style).writeSvg(out);
    TrailGenerator small = TrailGenerator.standard().withSize(4);
    Book.of("Größe", List.of(Chapter.generated("", small, 3))).layOut(style).writeSvg(out);
  }
}
