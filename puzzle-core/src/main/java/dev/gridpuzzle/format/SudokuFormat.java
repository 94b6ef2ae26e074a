package dev.gridpuzzle.format;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.format.id.DealId;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.sudoku.SudokuOffer;
import dev.gridpuzzle.sudoku.SudokuPuzzle;

/** Micro Sudoku as text. {@link PuzzleReader} reads back all that is written here. */
public final class SudokuFormat {
  private static final String FRAME = "-------------\n";

  private SudokuFormat() {}

  /**
   * {@return the deal that a text holds}
   *
   * @param text one id, or numbers with any white space, commas or semicolons between them
   * @throws PuzzleFormatException if the text holds anything else
   */
  public static SudokuPuzzle parse(String text) {
    PuzzleEntry entry = PuzzleReader.parseEntry(text);
    return Contents.require(entry.content(), Content.Sudoku.class, entry.line(), "read.not-deal")
        .puzzle();
  }

  /**
   * {@return the deal of an id, and of no other layout} Use this for ids that you store or send.
   *
   * @param id what {@link #id} wrote, with any white space round it
   * @throws PuzzleFormatException if the text is anything else
   */
  public static SudokuPuzzle parseId(String id) {
    return PuzzleFormatException.translating(() -> DealId.read(new Span(id, 1, 0).stripped()));
  }

  /**
   * {@return a deal's id, which is {@code sudoku:} and the digits, without a line end}
   *
   * @param puzzle the deal
   */
  public static String id(SudokuPuzzle puzzle) {
    return DealId.write(puzzle);
  }

  /**
   * {@return a deal as one pair to a line and nothing else, each with a line end}
   *
   * @param puzzle the deal
   */
  public static String text(SudokuPuzzle puzzle) {
    StringBuilder text = new StringBuilder();
    for (SudokuOffer offer : puzzle.offers()) {
      text.append(offer.first()).append(' ').append(offer.second()).append('\n');
    }
    return text.toString();
  }

  /**
   * {@return a board in the frame that the game draws, as five lines with line ends}
   *
   * @param board a 3x3 board
   * @throws IllegalArgumentException if the board is not 3x3, or has holes
   */
  public static String board(Board board) {
    if (board.rows() != SudokuPuzzle.SIZE
        || board.columns() != SudokuPuzzle.SIZE
        || board.hasHoles()) {
      throw new IllegalArgumentException(
          "A Micro Sudoku board is 3x3 and has no holes, unlike " + board);
    }
    StringBuilder text = new StringBuilder(FRAME);
    for (Cell cell : board.cells()) {
      int number = board.numberAt(cell);
      text.append("|  ").append(number == Board.EMPTY ? " " : Integer.toString(number));
      text.append(cell.column() == SudokuPuzzle.SIZE - 1 ? "|\n" : "");
    }
    return text.append(FRAME).toString();
  }
}
