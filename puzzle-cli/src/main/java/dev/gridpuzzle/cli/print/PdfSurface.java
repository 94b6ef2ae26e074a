package dev.gridpuzzle.cli.print;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.format.Surface;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.pdfbox.io.IOUtils;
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
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.destination.PDPageFitDestination;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.jspecify.annotations.Nullable;

/** Draws on PDF pages, in embedded fonts. */
final class PdfSurface implements Surface {
  private static final int ROUND = 1;

  private final PDDocument document;
  private final Typeface typeface;
  private final PDType0Font regularFont;
  private final PDType0Font boldFont;

  /** All pages share one list of fonts, which saves memory in a long book. */
  private final PDResources resources = new PDResources();

  private final PDDocumentOutline outline = new PDDocumentOutline();
  private final Fingerprint drawn = new Fingerprint();
  private @Nullable PDPage sheet;
  private @Nullable PDPageContentStream page;
  private double pageHeight;

  private PdfSurface(PDDocument document, Typeface typeface) throws IOException {
    this.document = document;
    this.typeface = typeface;
    regularFont = PDType0Font.load(document, typeface.regular, true);
    boldFont = PDType0Font.load(document, typeface.bold, true);
  }

  static void write(Printout printout, OutputStream out) throws IOException {
    try (Typeface typeface = new Typeface();
        PDDocument document = new PDDocument(IOUtils.createTempFileOnlyStreamCache())) {
      PdfSurface surface = new PdfSurface(document, typeface);
      printout.pages().draw(surface);
      surface.page().close();
      surface.describe(printout);
      // Packing objects together would hold them all in memory at once.
      document.save(out, CompressParameters.NO_COMPRESSION);
    }
  }

  private void describe(Printout printout) {
    document.getDocumentInformation().setTitle(printout.title());
    if (!printout.author().isEmpty()) {
      document.getDocumentInformation().setAuthor(printout.author());
    }
    PDDocumentCatalog catalog = document.getDocumentCatalog();
    catalog.setLanguage(printout.language().tag());
    if (outline.hasChildren()) {
      catalog.setDocumentOutline(outline);
      catalog.setPageMode(PageMode.USE_OUTLINES);
      catalog.setPageLayout(PageLayout.TWO_PAGE_RIGHT);
    }
    // PDFBox would take the file's id from the clock, and the same book should be the same bytes.
    document.setDocumentId(drawn.value());
  }

  @Override
  public void newPage(double width, double height) throws IOException {
    drawn.add("page", width, height);
    if (page != null) {
      page.close();
    }
    sheet = new PDPage(new PDRectangle((float) width, (float) height));
    sheet.setResources(resources);
    document.addPage(sheet);
    pageHeight = height;
    page = new PDPageContentStream(document, sheet);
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
    PDType0Font font = bold && typeface.hasInBold(text) ? boldFont : regularFont;
    double width = font.getStringWidth(text) / 1000 * size;
    content.beginText();
    content.setFont(font, (float) size);

    content.newLineAtOffset((float) (x - anchor * width), (float) (pageHeight - y));
    content.showText(text);
    content.endText();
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
