package dev.gridpuzzle.cli.print;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.book.Pages;
import dev.gridpuzzle.format.Surface;
import java.io.IOException;
import java.io.OutputStream;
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
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAppearanceStream;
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

  private final PageSpool spool;

  /** All pages share one size and one list of fonts, which saves memory in a long book. */
  private final PDRectangle paper;

  private final PDResources resources = new PDResources();

  /** PDFBox draws into a stream of ours only if it is given such an object. It is never saved. */
  private final PDAppearanceStream writer;

  private final PDDocumentOutline outline = new PDDocumentOutline();
  private @Nullable PDPage sheet;
  private @Nullable PDPageContentStream page;

  private PdfSurface(PDDocument document, Typeface typeface, PageSpool spool, Pages pages)
      throws IOException {
    this.document = document;
    this.spool = spool;
    paper = new PDRectangle((float) pages.width(), (float) pages.height());
    writer = new PDAppearanceStream(document);
    writer.setResources(resources);
    this.typeface = typeface;
    regularFont = PDType0Font.load(document, typeface.regular, true);
    boldFont = PDType0Font.load(document, typeface.bold, true);
  }

  static void write(Printout printout, OutputStream out) throws IOException {
    try (Typeface typeface = new Typeface();
        PageSpool spool = new PageSpool();
        PDDocument document = new PDDocument()) {
      PdfSurface surface = new PdfSurface(document, typeface, spool, printout.pages());
      printout.pages().draw(surface);
      surface.endPage();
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
    document.setDocumentId(spool.checksum.getValue());
  }

  @Override
  public void newPage(double width, double height) throws IOException {
    endPage();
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
    page().setNonStrokingColor((float) grey);
    trace(points);
    page().fill();
  }

  @Override
  public void stroke(double grey, double width, double... points) throws IOException {
    page().setStrokingColor((float) grey);
    page().setLineWidth((float) width);
    trace(points);
    page().stroke();
  }

  @Override
  public void text(String text, double x, double y, double size, double anchor, boolean bold)
      throws IOException {
    PDPageContentStream content = page();
    content.setNonStrokingColor(0f);
    PDType0Font font = bold && typeface.hasInBold(text) ? boldFont : regularFont;
    double width = font.getStringWidth(text) / 1000 * size;
    content.beginText();
    content.setFont(font, (float) size);
    content.newLineAtOffset((float) (x - anchor * width), fromBottom(y));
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
