package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.play.Look;
import java.util.List;
import java.util.stream.Collectors;

/** What is written in a place. A sign after its text tells without colour what its ink does. */
record Face(Cell place, String text, String sign, Ink ink, String marks, List<Cell> links) {
  static Face of(Cell place, Look look, String text, Notation notation) {
    String sign =
        switch (look.highlight()) {
          case FAULT -> "!";
          case TARGET -> "*";
          case RULED_OUT -> "x";
          case NONE, LINE, OPEN, EVIDENCE -> "";
        };
    return new Face(place, text, sign, Ink.of(look), marksOf(look, notation), look.linkedTo());
  }

  static String marksOf(Look look, Notation notation) {
    return look.marks().stream().map(notation::write).collect(Collectors.joining(" "));
  }

  /** Makes it stand out, unless a hint or a fault already does. */
  Face flagged(String flag) {
    return sign.isEmpty() && ink != Ink.HINT
        ? new Face(place, text, flag, Ink.FLAG, marks, links)
        : this;
  }
}
