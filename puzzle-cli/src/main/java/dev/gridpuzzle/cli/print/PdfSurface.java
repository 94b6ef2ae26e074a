package dev.gridpuzzle.cli.print;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.book.Pages;
import dev.gridpuzzle.book.draw.Palette;
import dev.gridpuzzle.cli.print.Printout.Metadata;
import dev.gridpuzzle.cli.print.Typeface.Run;
import dev.gridpuzzle.format.Surface;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDDocumentCatalog;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.PageLayout;
import org.apache.pdfbox.pdmodel.PageMode;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.color.PDColor;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceGray;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceRGB;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAppearanceStream;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.destination.PDPageFitDestination;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.apache.pdfbox.util.Matrix;
import org.jspecify.annotations.Nullable;

/** Draws on PDF pages, in embedded fonts. */
final class PdfSurface implements Surface {
  private static final int ROUND = 1;

  /** The share of the font size by which a line round each letter makes it bold. */
  private static final double THICKENING = 0.03;

  private final PDDocument document;
  private final Typeface typeface;
  private final Map<Face, PDType0Font> embedded = new HashMap<>();

  private final PageSpool spool;

  /** All pages share one size and one list of fonts, which saves memory in a long book. */
  private final PDRectangle paper;

  private final PDResources resources = new PDResources();

  /** PDFBox draws into a stream of ours only if it is given such an object. It is never saved. */
  private final PDAppearanceStream writer;

  private final PDDocumentOutline outline = new PDDocumentOutline();
  private Palette palette = Palette.GREYS;
  private @Nullable PDPage sheet;
  private @Nullable PDPageContentStream page;

  private PdfSurface(PDDocument document, Typeface typeface, PageSpool spool, Pages pages) {
    this.document = document;
    this.spool = spool;
    paper = new PDRectangle((float) pages.width(), (float) pages.height());
    writer = new PDAppearanceStream(document);
    writer.setResources(resources);
    this.typeface = typeface;
  }

  static void write(Pages pages, Typeface typeface, @Nullable Metadata metadata, OutputStream out)
      throws IOException {
    try (PageSpool spool = new PageSpool();
        PDDocument document = new PDDocument()) {
      PdfSurface surface = new PdfSurface(document, typeface, spool, pages);
      pages.draw(surface);
      surface.endPage();
      if (metadata != null) {
        surface.describe(metadata);
      }
      // PDFBox would take the file's id from the clock, and the same book should be the same bytes.
      document.setDocumentId(spool.checksum.getValue());
      // Packing objects together would hold them all in memory at once.
      document.save(out, CompressParameters.NO_COMPRESSION);
    }
  }

  private void describe(Metadata metadata) {
    document.getDocumentInformation().setTitle(metadata.title());
    if (!metadata.author().isEmpty()) {
      document.getDocumentInformation().setAuthor(metadata.author());
    }
    PDDocumentCatalog catalog = document.getDocumentCatalog();
    catalog.setLanguage(metadata.language().tag());
    if (outline.hasChildren()) {
      catalog.setDocumentOutline(outline);
      catalog.setPageMode(PageMode.USE_OUTLINES);
      catalog.setPageLayout(PageLayout.TWO_PAGE_RIGHT);
    }
  }

  @Override
  public void newPage(double width, double height) throws IOException {
    endPage();
    palette = Palette.GREYS;
    sheet = new PDPage(paper);
    sheet.setResources(resources);
    document.getPages().add(sheet);
    page = new PDPageContentStream(document, writer, spool.beginPage());
    page.setLineCapStyle(ROUND);
    page.setLineJoinStyle(ROUND);
  }

  private void endPage() throws IOException {
    if (sheet != null) {
      page().close();
      sheet.setContents(spool.endPage());
    }
  }

  @Override
  public void fill(double grey, double... points) throws IOException {
    page().setNonStrokingColor(colour(grey));
    trace(points);
    page().fill();
  }

  @Override
  public void stroke(double grey, double width, double... points) throws IOException {
    page().setStrokingColor(colour(grey));
    page().setLineWidth((float) width);
    trace(points);
    page().stroke();
  }

  @Override
  public void text(String text, double x, double y, double size, double anchor, boolean bold)
      throws IOException {
    double left = x - anchor * size * typeface.width(text, bold);
    write(
        typeface.runs(text, bold), size, Matrix.getTranslateInstance((float) left, fromBottom(y)));
  }

  @Override
  public void textDownwards(
      String text, double x, double y, double size, double anchor, boolean bold)
      throws IOException {
    double top = y - anchor * size * typeface.width(text, bold);
    write(typeface.runs(text, bold), size, new Matrix(0, -1, 1, 0, (float) x, fromBottom(top)));
  }

  @Override
  public void cellText(String text, double x, double y, double size, boolean bold)
      throws IOException {
    Face face = typeface.ofCells(bold);
    double left = x - size * face.width(text) / 2;
    write(
        List.of(new Run(face, text, false)),
        size,
        Matrix.getTranslateInstance((float) left, fromBottom(y)));
  }

  private void write(List<Run> runs, double size, Matrix start) throws IOException {
    PDPageContentStream content = page();
    content.setNonStrokingColor(colour(0));
    content.beginText();
    content.setTextMatrix(start);
    for (Run run : runs) {
      content.setFont(embed(run.face()), (float) size);
      if (run.thickened()) {
        content.setStrokingColor(colour(0));
        content.setLineWidth((float) (THICKENING * size));
        content.setRenderingMode(RenderingMode.FILL_STROKE);
      }
      content.showText(run.text());
      if (run.thickened()) {
        content.setRenderingMode(RenderingMode.FILL);
      }
    }
    content.endText();
  }

  private PDType0Font embed(Face face) throws IOException {
    PDType0Font font = embedded.get(face);
    if (font == null) {
      font = PDType0Font.load(document, face.font(), true);
      embedded.put(face, font);
    }
    return font;
  }

  @Override
  public void useColours(int black, int white) {
    palette = new Palette(black, white);
  }

  /** Plain greys stay in the grey colour space, so that a press prints them with black alone. */
  private PDColor colour(double grey) {
    return palette.equals(Palette.GREYS)
        ? new PDColor(new float[] {(float) grey}, PDDeviceGray.INSTANCE)
        : new PDColor(channels(palette.mix(grey)), PDDeviceRGB.INSTANCE);
  }

  private static float[] channels(int rgb) {
    return new float[] {(rgb >> 16) / 255f, (rgb >> 8 & 0xFF) / 255f, (rgb & 0xFF) / 255f};
  }

  @Override
  public void bookmark(String title) {
    PDPageFitDestination whole = new PDPageFitDestination();
    whole.setPage(requireNonNull(sheet, "no page was begun"));
    PDOutlineItem item = new PDOutlineItem();
    item.setTitle(title);
    item.setDestination(whole);
    outline.addLast(item);
  }

  private void trace(double[] points) throws IOException {
    page().moveTo((float) points[0], fromBottom(points[1]));
    for (int i = 2; i < points.length; i += 2) {
      page().lineTo((float) points[i], fromBottom(points[i + 1]));
    }
  }

  private float fromBottom(double y) {
    return (float) (paper.getHeight() - y);
  }

  private PDPageContentStream page() {
    return requireNonNull(page, "no page was begun");
  }
}
