package dev.gridpuzzle.cli.print;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.format.Surface;
import dev.gridpuzzle.format.TrailBook;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.IOUtils;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.jspecify.annotations.Nullable;

/** Draws a book on PDF pages, in an embedded font. */
public final class PdfSurface implements Surface {
  /** PDFBox ships this one face, so bold is drawn with an outline. */
  private static final String FONT = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";

  private static final float BOLD_OUTLINE = 0.035f;
  private static final int ROUND = 1;

  private final PDDocument document;
  private final PDType0Font font;
  private final Fingerprint drawn = new Fingerprint();
  private @Nullable PDPageContentStream page;
  private double pageHeight;

  private PdfSurface(PDDocument document, PDType0Font font) {
    this.document = document;
    this.font = font;
  }

  public static void write(TrailBook book, OutputStream out) throws IOException {
    try (TrueTypeFont face = loadFace();
        PDDocument document = new PDDocument(IOUtils.createTempFileOnlyStreamCache())) {
      PdfSurface surface = new PdfSurface(document, PDType0Font.load(document, face, true));
      book.draw(surface);
      surface.page().close();
      document.getDocumentInformation().setTitle(book.title());
      // PDFBox would take the file's id from the clock, and the same book should be the same bytes.
      document.setDocumentId(surface.drawn.value());
      document.save(out);
    }
  }

  /** Refuses a title before any puzzle is made for it. */
  public static void checkTitle(String title) {
    try (TrueTypeFont face = loadFace()) {
      for (int c : title.codePoints().toArray()) {
        if (!Character.isISOControl(c) && face.getUnicodeCmapLookup().getGlyphId(c) == 0) {
          throw new Failure(
              ("The PDF font lacks the character %s (U+%04X) in --title. It has Latin, Greek and"
                      + " Cyrillic letters; --format svg takes any.")
                  .formatted(Character.toString(c), c));
        }
      }
    } catch (IOException failed) {
      throw Failure.cannot("load the PDF font", failed);
    }
  }

  private static TrueTypeFont loadFace() throws IOException {
    try (InputStream file = requireNonNull(PDDocument.class.getResourceAsStream(FONT), FONT)) {
      TrueTypeFont face = new TTFParser().parse(new RandomAccessReadBuffer(file));
      // Ligatures would cost time on every number, and change the text that is copied out.
      face.setEnableGsub(false);
      return face;
    }
  }

  @Override
  public void newPage(double width, double height) throws IOException {
    drawn.add("page", width, height);
    if (page != null) {
      page.close();
    }
    PDPage next = new PDPage(new PDRectangle((float) width, (float) height));
    document.addPage(next);
    pageHeight = height;
    page = new PDPageContentStream(document, next);
    page.setLineCapStyle(ROUND);
    page.setLineJoinStyle(ROUND);
  }

  @Override
  public void fill(double grey, double... points) throws IOException {
    drawn.add("fill", grey);
    page().setNonStrokingColor((float) grey);
    trace(points);
    page().fill();
  }

  @Override
  public void stroke(double grey, double width, double... points) throws IOException {
    drawn.add("stroke", grey, width);
    page().setStrokingColor((float) grey);
    page().setLineWidth((float) width);
    trace(points);
    page().stroke();
  }

  @Override
  public void text(String text, double x, double y, double size, double anchor, boolean bold)
      throws IOException {
    drawn.add(text, x, y, size, anchor, bold ? 1 : 0);
    PDPageContentStream content = page();
    content.setNonStrokingColor(0f);
    if (bold) {
      content.setStrokingColor(0f);
      content.setLineWidth((float) size * BOLD_OUTLINE);
    }
    double width = font.getStringWidth(text) / 1000 * size;
    content.beginText();
    content.setFont(font, (float) size);
    content.setRenderingMode(bold ? RenderingMode.FILL_STROKE : RenderingMode.FILL);
    content.newLineAtOffset((float) (x - anchor * width), (float) (pageHeight - y));
    content.showText(text);
    content.endText();
  }

  private void trace(double[] points) throws IOException {
    drawn.add("path", points);
    page().moveTo((float) points[0], (float) (pageHeight - points[1]));
    for (int i = 2; i < points.length; i += 2) {
      page().lineTo((float) points[i], (float) (pageHeight - points[i + 1]));
    }
  }

  private PDPageContentStream page() {
    return requireNonNull(page, "no page was begun");
  }
}
