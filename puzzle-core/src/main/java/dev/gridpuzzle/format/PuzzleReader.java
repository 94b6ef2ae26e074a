package dev.gridpuzzle.format;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.format.read.BoardReader;
import dev.gridpuzzle.format.read.Found;
import dev.gridpuzzle.format.read.Meaning;
import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.trail.Variant;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Reads the boards of a text one after another, in any mix of formats, holding only one at a time.
 * It takes text as people save it: UTF-8, UTF-16 or Latin-1, any line ends, spreadsheet rows,
 * frames, nested arrays, comments and titles. One line, board or saved game may be 1 MiB.
 *
 * <p>It gives only trails on a {@linkplain dev.gridpuzzle.trail.TrailPuzzle#isSmallSquare small
 * square}, and refuses all others, unless you ask for them: with {@link #readAnyBoard}, {@link
 * #readVariant} or {@link #parseAnyEntry(String)}.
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
   * {@return a reader for which JSON is unreadable}
   *
   * @param in the bytes of the text
   */
  public static PuzzleReader of(InputStream in) {
    return new PuzzleReader(in, BoardReader.NO_JSON);
  }

  /**
   * {@return a reader that also takes JSON objects, through a JSON library of the caller's}
   *
   * @param in the bytes of the text
   * @param jsonToText turns one object into one board in any other format, or throws {@link
   *     IllegalArgumentException} with the reason why it is unreadable
   */
  public static PuzzleReader of(InputStream in, UnaryOperator<String> jsonToText) {
    return new PuzzleReader(in, jsonToText);
  }

  /**
   * Says what the bare rows of cells that follow stand for, so that nothing is left to guess. Rows
   * that cannot have this form are then unreadable.
   *
   * @param form the form of every board that does not say itself what it is
   * @return this reader
   */
  public PuzzleReader readAs(BoardForm form) {
    boards.readAs(boards.meaning().with(form.internal()));
    return this;
  }

  /**
   * Gives trails on every board from now on: large, oblong, with holes, and of any variant.
   *
   * @return this reader
   */
  public PuzzleReader readAnyBoard() {
    boards.readAs(new Meaning(boards.meaning().asked(), boards.meaning().variant(), true));
    return this;
  }

  /**
   * Does what {@link #readAnyBoard} does, and says which rules hold. Bare rows are then trails of
   * this variant, and a trail that names another is unreadable.
   *
   * @param variant the variant of the trails that follow
   * @return this reader
   */
  public PuzzleReader readVariant(Variant variant) {
    boards.readAs(boards.meaning().with(requireNonNull(variant, "variant")));
    return readAnyBoard();
  }

  /**
   * {@return the one board that a text holds} A trail must be a small square; {@link
   * #parseAnyEntry(String)} takes any.
   *
   * @param text the board in any format
   * @throws PuzzleFormatException if it is unreadable, or holds a second board
   */
  public static Content parse(String text) {
    return parseEntry(text).content();
  }

  /**
   * {@return the one board that a text holds, in a known form}
   *
   * @param text the board in any format
   * @param form what its cells stand for, unless it says itself what it is
   * @throws PuzzleFormatException if it is unreadable in that form, or holds a second board
   */
  public static Content parse(String text, BoardForm form) {
    return only(text, Meaning.SMALL_SQUARES.with(form.internal())).content();
  }

  /**
   * {@return the one board that a text holds, with its form, title and seed} A trail must be a
   * small square; {@link #parseAnyEntry(String)} takes any.
   *
   * @param text the board in any format
   * @throws PuzzleFormatException if it is unreadable, or holds a second board
   */
  public static PuzzleEntry parseEntry(String text) {
    return only(text, Meaning.SMALL_SQUARES);
  }

  /**
   * {@return what {@link #parseEntry} gives, or a trail on any other board}
   *
   * @param text the board in any format
   * @throws PuzzleFormatException if it is unreadable, or holds a second board
   */
  public static PuzzleEntry parseAnyEntry(String text) {
    return only(text, Meaning.ANY_BOARD);
  }

  /**
   * {@return the one board that a text holds, by the rules of a variant}
   *
   * @param text the board in any format
   * @param variant the rules for bare rows
   * @throws PuzzleFormatException if it is unreadable, names another variant, or holds a second
   *     board
   */
  public static PuzzleEntry parseAnyEntry(String text, Variant variant) {
    return only(text, Meaning.ANY_BOARD.with(requireNonNull(variant, "variant")));
  }

  private static PuzzleEntry only(String text, Meaning meaning) {
    return new PuzzleEntry(
        PuzzleFormatException.translating(() -> BoardReader.only(text, meaning)));
  }

  /**
   * Reads the next board. After a {@link PuzzleFormatException}, the next call goes on after the
   * damaged block of text, which ends at a blank line or a title; only a binary file, a document
   * such as a PDF, or text over a limit ends there.
   *
   * @return the board, or empty at the end of the text
   * @throws PuzzleFormatException if the board is unreadable, or the text holds none at all
   * @throws IOException if the stream fails
   */
  public Optional<PuzzleEntry> next() throws IOException {
    try {
      Optional<BoardReader.Entry> next = boards.next();
      if (next.isPresent() && next.get().found() instanceof Found.Damaged damaged) {
        throw new PuzzleFormatException(damaged.fault());
      }
      return next.map(PuzzleEntry::new);
    } catch (Fault fault) {
      throw new PuzzleFormatException(fault);
    }
  }
}
