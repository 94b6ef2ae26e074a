package dev.gridpuzzle.format;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.format.read.BoardReader;
import dev.gridpuzzle.format.read.Found;
import dev.gridpuzzle.format.text.Fault;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Reads the boards of a text one after another, in any mix of formats, holding only one at a time.
 * It takes text as people save it: UTF-8, UTF-16 or Latin-1, any line ends, spreadsheet rows,
 * frames, comments and titles. One line, board or saved game may be 1 MiB.
 *
 * <p>A reader has a position, so it is neither immutable nor thread-safe. It never closes its
 * stream.
 */
public final class PuzzleReader {
  private final BoardReader boards;

  private PuzzleReader(InputStream in, UnaryOperator<String> jsonToText) {
    this.boards = new BoardReader(in, requireNonNull(jsonToText, "jsonToText"));
  }

  /**
   * Opens a reader, for which JSON is unreadable.
   *
   * @param in the bytes of the text
   * @return the reader
   */
  public static PuzzleReader of(InputStream in) {
    return new PuzzleReader(in, BoardReader::refuseJson);
  }

  /**
   * Opens a reader that also takes JSON objects, through a JSON library of the caller's.
   *
   * @param in the bytes of the text
   * @param jsonToText turns one object into one board in any other format, or throws {@link
   *     IllegalArgumentException} with the reason why it is unreadable
   * @return the reader
   */
  public static PuzzleReader of(InputStream in, UnaryOperator<String> jsonToText) {
    return new PuzzleReader(in, jsonToText);
  }

  /**
   * Reads a text that holds one board.
   *
   * @param text the board in any format
   * @return what it holds
   * @throws PuzzleFormatException if it is unreadable, or holds a second board
   */
  public static Content parse(String text) {
    return only(text).content();
  }

  /** Reads a text that must hold one legal board of a certain type. */
  static <C extends Content> C parse(String text, Class<C> type, String expected) {
    PuzzleEntry entry = only(text);
    return Contents.require(entry.content(), type, entry.line(), expected);
  }

  private static PuzzleEntry only(String text) {
    return entry(PuzzleFormatException.translating(() -> BoardReader.only(text)));
  }

  /**
   * Reads the next board. After a {@link PuzzleFormatException}, the next call goes on with the
   * board that follows; only a binary file, a drawing or text over a limit ends there.
   *
   * @return the board, or empty at the end of the text
   * @throws PuzzleFormatException if the board is unreadable, or the text holds none at all
   * @throws IOException if the stream fails
   */
  public Optional<PuzzleEntry> next() throws IOException {
    try {
      return boards.next().map(PuzzleReader::entry);
    } catch (Fault fault) {
      throw new PuzzleFormatException(fault);
    }
  }

  private static PuzzleEntry entry(BoardReader.Entry entry) {
    return new PuzzleEntry(content(entry.found()), entry.line(), entry.seed(), entry.title());
  }

  private static Content content(Found found) {
    if (found instanceof Found.Picture trail) {
      return Contents.ofPicture(trail.picture());
    }
    if (found instanceof Found.Deal deal) {
      return new Content.Sudoku(deal.deal());
    }
    return found instanceof Found.ThreeByThree board
        ? Contents.ofThreeByThree(board.board())
        : Contents.ofSave(((Found.Save) found).opened());
  }
}
