package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.id.TrailCells;
import dev.gridpuzzle.format.id.TrailId;
import dev.gridpuzzle.format.save.SaveReader;
import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Form;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.Variant;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** Hands each format that names itself to its strict parser, or refuses it by that name. */
final class NamedFormats {
  private NamedFormats() {}

  /** Reads what starts at the first line, unless that is JSON or a saved game. */
  static Found read(Lines lines, Line first) throws IOException {
    lines.skipThrough(first.number);
    return switch (first.kind) {
      case TRAIL_ID -> trail(first);
      case ABC_HEADER -> AbcPath.read(lines, first);
      case DEAL_ID -> deal(first);
      case DOCUMENT -> throw document(lines, first);
      case ASCENT_SEED -> throw first.span().fault(Subject.TRAIL, "read.ascent-seed");
      case ASCENT_SAVE -> throw ascentSave(lines, first);
      default -> throw first.span().fault(Subject.UNKNOWN, "read.id-start");
    };
  }

  private static Found trail(Line line) {
    if (line.tokens.size() > 1) {
      throw line.tokens.get(1).span().fault(Subject.TRAIL, "read.id-pieces");
    }
    TrailCells cells = TrailId.read(line.tokens.get(0).span());
    boolean bordered = cells.variant() == Variant.EDGES || cells.isSmallSquare();
    return new Found.Trail(cells, bordered ? Form.BORDERED : Form.BORDERLESS, false, null, false);
  }

  /** Separators may stand among the digits. */
  private static Found deal(Line line) {
    Deal deal = new Deal(line.span());
    for (int at = line.text.indexOf(':') + 1; at < line.text.length(); at++) {
      if (!Tokenizer.isSeparator(line.text.charAt(at))) {
        deal.add(Token.of(new Span(line.text, line.number, 0).part(at, at + 1)));
      }
    }
    return deal.finish(Meaning.SMALL_SQUARES.with(Form.DEAL));
  }

  /** Nothing in a document is read, since its numbers would pass for boards. */
  private static Fault document(Lines lines, Line first) throws IOException {
    StringBuilder start = new StringBuilder(first.whole);
    // An SVG file may have a comment and a DOCTYPE before its first element.
    for (Line line = lines.first();
        line != null && line.number < first.number + 10;
        line = lines.after(line)) {
      start.append(line.whole);
    }
    boolean html = first.text.toLowerCase(Locale.ROOT).contains("html");
    boolean drawing = !html && (first.text.startsWith("%") || start.indexOf("<svg") >= 0);
    return lines
        .refuseRest(first.span(), drawing ? "read.drawing" : "read.markup")
        .with("language", html ? "HTML" : "XML");
  }

  /** Each line of such a file starts with a key of eight characters and a colon. */
  private static Fault ascentSave(Lines lines, Line first) throws IOException {
    for (Line line;
        (line = lines.firstWritten()) != null
            && line.kind != first.kind
            && line.whole.strip().startsWith(":", 8); ) {
      lines.skipThrough(line.number);
    }
    return first.span().fault(Subject.TRAIL, "read.ascent-save");
  }

  /**
   * Reads a saved game, with the comments that belong to it. Those that follow it are noted in the
   * preamble of the next board.
   */
  static Found savedGame(Lines lines, Line header, Preamble above, Preamble below, boolean anyBoard)
      throws IOException {
    SaveReader save = new SaveReader(anyBoard);
    boolean fits = takeAll(save, header.number, above.comments);
    Line line = header;
    do {
      lines.skipThrough(line.number);
      boolean whole = line.kind.isWritten() || line.text.isBlank();
      fits &= save.take(line.number, whole ? line.raw : line.comment());
      line = lines.first();
    } while (line != null && fits && !save.hasEnded() && !startsBoard(line));
    if (!save.hasEnded()) {
      lines.throwIfRefused();
    }
    for (;
        line != null && (!line.kind.isWritten() || line.text.isEmpty()) && !below.hasOverflowed();
        line = lines.first()) {
      below.add(line);
      lines.skipThrough(line.number);
    }
    fits &= takeAll(save, header.number, below.commentsOfBoardAbove);
    if (!fits
        || below.hasOverflowed()
        || (line == null && !takeAll(save, header.number, below.comments))) {
      throw lines.refuseRest(header.span(), "read.too-long");
    }
    return new Found.Save(save.finish());
  }

  private static boolean takeAll(SaveReader save, long line, List<String> comments) {
    return Lists.all(comments, comment -> save.take(line, comment));
  }

  private static boolean startsBoard(Line line) {
    return switch (line.kind) {
      case SAVE_HEADER, ABC_HEADER, TRAIL_ID, DEAL_ID, JSON -> true;
      default -> false;
    };
  }
}
