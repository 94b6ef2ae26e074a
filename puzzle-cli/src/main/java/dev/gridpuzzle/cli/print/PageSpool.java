package dev.gridpuzzle.cli.print;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Checksum;
import java.util.zip.DeflaterOutputStream;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.io.MemoryUsageSetting;
import org.apache.pdfbox.io.RandomAccess;
import org.apache.pdfbox.io.RandomAccessOutputStream;
import org.apache.pdfbox.io.RandomAccessReadView;
import org.apache.pdfbox.io.ScratchFile;
import org.apache.pdfbox.pdmodel.common.PDStream;

/**
 * Keeps the compressed contents of all pages end to end in one temporary file. PDFBox alone would
 * hold 4 KB of memory for each page.
 */
final class PageSpool implements Closeable {
  /** Of all that was drawn. It is taken before compression, which may differ between JDKs. */
  final Checksum checksum = new CRC32();

  private final ScratchFile file = new ScratchFile(MemoryUsageSetting.setupTempFileOnly());
  private final RandomAccess pages = file.createBuffer();
  private long pageStart;

  PageSpool() throws IOException {}

  /** Returns the stream for a page's contents, which must be closed before {@link #endPage}. */
  OutputStream beginPage() throws IOException {
    pageStart = pages.length();
    OutputStream compressed = new DeflaterOutputStream(new RandomAccessOutputStream(pages));
    return new BufferedOutputStream(new CheckedOutputStream(compressed, checksum));
  }

  PDStream endPage() throws IOException {
    COSStream contents =
        new COSStream(null, new RandomAccessReadView(pages, pageStart, pages.length() - pageStart));
    contents.setItem(COSName.FILTER, COSName.FLATE_DECODE);
    return new PDStream(contents);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
