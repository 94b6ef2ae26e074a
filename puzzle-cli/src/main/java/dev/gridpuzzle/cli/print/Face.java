package dev.gridpuzzle.cli.print;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.cli.io.AtomicFile;
import dev.gridpuzzle.cli.io.Failure;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.GlyphData;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeCollection;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** One TrueType font. It is held in memory, so it needs no closing. */
record Face(TrueTypeFont font, CmapLookup glyphs) {
  private static final int MOST_MEGABYTES = 64;
  private static final int LIGHTEST_BOLD = 600;

  /** A separate accent may reach this share of the font size into a letter. */
  private static final double ACCENT_OVERLAP = 0.03;

  private static final String COLLECTION = "ttcf";

  /**
   * PDFBox would log every oddity of a font to the terminal. A logger lasts only while it is held.
   */
  private static final Logger PDFBOX_LOG = Logger.getLogger("org.apache");

  static {
    PDFBOX_LOG.setLevel(Level.OFF);
  }

  static Face bundled(String resource) {
    try (InputStream in = requireNonNull(Face.class.getResourceAsStream(resource), resource)) {
      return parse(in.readAllBytes());
    } catch (IOException failed) {
      throw Failure.cannot("load the PDF font", failed);
    }
  }

  static Face read(File file) {
    byte[] bytes;
    try (InputStream in = Files.newInputStream(AtomicFile.path(file.getPath()))) {
      bytes = in.readNBytes((MOST_MEGABYTES << 20) + 1);
    } catch (IOException failed) {
      throw Failure.cannot("read " + file, failed);
    }
    if (bytes.length > MOST_MEGABYTES << 20) {
      throw new Failure(file + " is over " + MOST_MEGABYTES + " MiB, too large for a font.");
    }
    String kind = kindOf(bytes);
    if (!List.of("\0\1\0\0", "true", COLLECTION).contains(kind)) {
      throw new Failure(
          file
              + (kind.equals("OTTO") ? " has PostScript outlines" : " is no TrueType font")
              + ". Choose a .ttf or .ttc file.");
    }
    try {
      Face face = parse(bytes);
      face.tryEmbedding();
      return face;
    } catch (IOException | RuntimeException unusable) {
      boolean forbidden = String.valueOf(unusable.getMessage()).contains("permit embedding");
      String cause =
          forbidden
              ? "its maker does not allow that"
              : "it is damaged, or has no TrueType outlines";
      throw new Failure("Cannot embed " + file + ": " + cause + ".", unusable);
    }
  }

  private static String kindOf(byte[] font) {
    return new String(font, 0, Math.min(4, font.length), ISO_8859_1);
  }

  /** Of a collection, as Chinese fonts often come, it takes the first font. */
  private static Face parse(byte[] bytes) throws IOException {
    List<TrueTypeFont> fonts = new ArrayList<>();
    if (kindOf(bytes).equals(COLLECTION)) {
      new TrueTypeCollection(new ByteArrayInputStream(bytes)).processAllFonts(fonts::add);
    } else {
      fonts.add(new TTFParser().parse(new RandomAccessReadBuffer(bytes)));
    }
    TrueTypeFont font = fonts.get(0);
    // Ligatures would cost time on every number, and change the text that is copied out.
    font.setEnableGsub(false);
    return new Face(font, font.getUnicodeCmapLookup());
  }

  /** Brings out now what would otherwise fail after a whole book is made. */
  private void tryEmbedding() throws IOException {
    try (PDDocument trial = new PDDocument()) {
      PDType0Font embedded = PDType0Font.load(trial, font, true);
      "Aa1".chars().forEach(embedded::addToSubset);
      embedded.subset();
    }
  }

  boolean has(int character) {
    return glyphs.getGlyphId(character) != 0;
  }

  boolean isBold() throws IOException {
    return font.getOS2Windows() != null && font.getOS2Windows().getWeightClass() >= LIGHTEST_BOLD;
  }

  /** At a font size of 1. */
  double width(int character) {
    try {
      return (double) font.getAdvanceWidth(glyphs.getGlyphId(character)) / font.getUnitsPerEm();
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  double width(String text) {
    return text.codePoints().mapToDouble(this::width).sum();
  }

  GlyphData glyph(int character) throws IOException {
    return font.getGlyph().getGlyph(glyphs.getGlyphId(character));
  }

  /** Tells whether a separate accent lands above or below a letter without being moved. */
  boolean clears(int accent, int letter) throws IOException {
    if (!has(accent) || !has(letter) || width(accent) > 0 || glyph(accent).getXMinimum() >= 0) {
      return false;
    }
    double overlap = ACCENT_OVERLAP * font.getUnitsPerEm();
    return glyph(accent).getYMinimum() + overlap > glyph(letter).getYMaximum()
        || glyph(accent).getYMaximum() - overlap < glyph(letter).getYMinimum();
  }
}
