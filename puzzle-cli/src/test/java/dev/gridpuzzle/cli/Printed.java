package dev.gridpuzzle.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;

/**
 * Tells which known trails a printed file holds, however its pages look. A puzzle or an answer is
 * found by its top and bottom rows.
 */
final class Printed {
  private static final Pattern SVG_TEXT =
      Pattern.compile("<text x=\"([^\"]+)\" y=\"([^\"]+)\"[^>]*>([^<]*)");

  private record Rows(String top, String bottom) {}

  private final Map<String, Rows> known = new HashMap<>();

  /** Takes only trails with a clue in every place, since shorter rows turn up by chance. */
  void learn(List<String> ids) {
    for (String id : ids) {
      TrailPuzzle puzzle = TrailFormat.parseId(id);
      boolean fullBorder = puzzle.clues().size() == 4 * puzzle.width() + 4;
      for (Notation notation : Notation.values()) {
        if (fullBorder && notation.reaches(puzzle.lastNumber())) {
          String name = " in " + notation + " of " + id;
          known.put("puzzle" + name, rows(puzzle.picture(), notation));
          TrailSolver.complete(TrailState.of(puzzle))
              .ifPresent(answer -> known.put("answer" + name, rows(answer, notation)));
        }
      }
    }
  }

  private static Rows rows(Board board, Notation notation) {
    return new Rows(row(board, 0, notation), row(board, board.rows() - 1, notation));
  }

  private static String row(Board board, int row, Notation notation) {
    return IntStream.range(0, board.columns())
        .map(column -> board.numberAt(row, column))
        .mapToObj(notation::write)
        .collect(joining(" ", " ", " "));
  }

  static boolean isPrint(byte[] file) {
    return new String(file, ISO_8859_1).matches("(?s)(%PDF|<\\?xml|.PNG).*");
  }

  /** Lists the format and width, and then the trails in reading order. A PNG has only its size. */
  List<String> describe(byte[] file) throws IOException {
    if (file[0] == '%') {
      try (PDDocument pdf = Loader.loadPDF(file)) {
        PDFTextStripper stripper = new PDFTextStripper();
        stripper.setSortByPosition(true);
        return trails("PDF", pdf.getPage(0).getMediaBox().getWidth(), stripper.getText(pdf));
      }
    } else if (file[0] == '<') {
      String svg = new String(file, UTF_8);
      String width = svg.replaceFirst("(?s).*? width=\"([0-9.]+)pt.*", "$1");
      return trails("SVG", Double.parseDouble(width), inReadingOrder(svg));
    }
    BufferedImage png = ImageIO.read(new ByteArrayInputStream(file));
    return List.of("PNG of " + png.getWidth() + " by " + png.getHeight());
  }

  private static String inReadingOrder(String svg) {
    List<String> words = new ArrayList<>();
    for (String page : svg.split("</g>", -1)) {
      SVG_TEXT
          .matcher(page)
          .results()
          .sorted(
              Comparator.comparingDouble((MatchResult text) -> Double.parseDouble(text.group(2)))
                  .thenComparingDouble(text -> Double.parseDouble(text.group(1))))
          .forEach(text -> words.add(text.group(3)));
    }
    return String.join(" ", words);
  }

  private List<String> trails(String format, double width, String text) {
    String words = " " + text.replaceAll("\\s+", " ") + " ";
    Map<Integer, String> found = new TreeMap<>();
    known.forEach(
        (name, rows) -> {
          if (words.contains(rows.top()) && words.contains(rows.bottom())) {
            found.put(words.indexOf(rows.top()), name);
          }
        });
    assertThat(found).as("known trails in %s", words).isNotEmpty();
    List<String> description = new ArrayList<>(List.of(format + " of width " + Math.round(width)));
    description.addAll(found.values());
    return description;
  }
}
