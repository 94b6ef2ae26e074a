package dev.gridpuzzle.cli;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.ImageType;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;

/** A PDF that the command line wrote, read back. Pages count from 1. */
final class Pdf implements AutoCloseable {
  final PDDocument document;
  final Set<String> fonts = new TreeSet<>();
  double smallestText = Double.MAX_VALUE;

  private final List<String> pages = new ArrayList<>();

  Pdf(Path file) throws IOException {
    document = Loader.loadPDF(Files.readAllBytes(file));
    PDFTextStripper stripper =
        new PDFTextStripper() {
          @Override
          protected void processTextPosition(TextPosition letter) {
            smallestText = Math.min(smallestText, letter.getFontSize());
            fonts.add(
                letter.getFont().isEmbedded()
                    ? letter.getFont().getName().substring(7)
                    : "missing");
            super.processTextPosition(letter);
          }
        };
    for (int page = 1; page <= count(); page++) {
      stripper.setStartPage(page);
      stripper.setEndPage(page);
      pages.add(stripper.getText(document).replaceAll("\\s+", " ").trim());
    }
  }

  /** Runs a command with --output added, and reads what it wrote. */
  static Pdf of(Path folder, String command, Object... arguments) throws IOException {
    Path file = folder.resolve("out.pdf");
    Run.of(command + " --output %s", Stream.concat(Stream.of(arguments), Stream.of(file)).toArray())
        .ok();
    return new Pdf(file);
  }

  int count() {
    return document.getNumberOfPages();
  }

  String text(int page) {
    return pages.get(page - 1);
  }

  String text() {
    return String.join(" ", pages);
  }

  BufferedImage picture(int page, int dpi) throws IOException {
    return new PDFRenderer(document).renderImageWithDPI(page - 1, dpi, ImageType.GRAY);
  }

  /** The white space left, right, above and below all ink, in points. */
  List<Integer> margins(int page) throws IOException {
    BufferedImage picture = picture(page, 72);
    int[] margins = {
      picture.getWidth(), picture.getWidth(), picture.getHeight(), picture.getHeight()
    };
    for (int x = 0; x < picture.getWidth(); x++) {
      for (int y = 0; y < picture.getHeight(); y++) {
        if (picture.getRaster().getSample(x, y, 0) < 250) {
          int[] own = {x, picture.getWidth() - 1 - x, y, picture.getHeight() - 1 - y};
          Arrays.setAll(margins, i -> Math.min(margins[i], own[i]));
        }
      }
    }
    return Arrays.stream(margins).boxed().toList();
  }

  @Override
  public void close() throws IOException {
    document.close();
  }
}
