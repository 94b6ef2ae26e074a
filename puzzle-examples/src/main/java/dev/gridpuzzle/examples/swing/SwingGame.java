package dev.gridpuzzle.examples.swing;

import dev.gridpuzzle.GameState;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.sudoku.SudokuGenerator;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailState;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.function.LongFunction;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;

/** A window with a tab for each puzzle. */
public final class SwingGame {
  private SwingGame() {}

  public static void main(String[] args) {
    long seed = args.length == 0 ? drawSeed() : Long.parseLong(args[0]);
    SwingUtilities.invokeLater(
        () -> {
          JTabbedPane tabs = new JTabbedPane();
          tabs.add("Trail", trailPanel(seed));
          tabs.add("Micro Sudoku", sudokuPanel(seed));
          JFrame window = new JFrame("Grid Puzzle");
          window.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
          window.add(tabs);
          window.pack();
          window.setVisible(true);
        });
  }

  static GamePanel<TrailState, TrailMove> trailPanel(long seed) {
    GamePanel<TrailState, TrailMove> panel =
        panel(
            seed,
            next -> Session.ofTrail(SavedGame.ofTrail(TrailGenerator.standard(), next)),
            text -> Session.ofTrail(SavedGame.parseTrail(text)),
            state -> "Click a number, then its cell. A right click erases.");
    panel.addButton("Undo", () -> panel.act(Session::undo));
    return panel;
  }

  static GamePanel<SudokuState, SudokuMove> sudokuPanel(long seed) {
    GamePanel<SudokuState, SudokuMove> panel =
        panel(
            seed,
            next -> Session.ofSudoku(SavedGame.ofSudoku(SudokuGenerator.standard(), next)),
            text -> Session.ofSudoku(SavedGame.parseSudoku(text)),
            state -> "Click a number, then its cell. Passes left: " + state.passesLeft() + ".");
    panel.addButton("Pass", () -> panel.act(session -> session.play(new SudokuMove.Pass())));
    return panel;
  }

  private static <S extends GameState<S, M>, M extends Move> GamePanel<S, M> panel(
      long seed,
      LongFunction<Session<S, M>> generate,
      Function<String, Session<S, M>> open,
      Function<S, String> prompt) {
    GamePanel<S, M> panel = new GamePanel<>(generate.apply(seed), open, prompt);
    panel.addButton("New", () -> panel.act(finished -> generate.apply(drawSeed())));
    panel.addButton(
        "Save", () -> chooseFile(panel, JFileChooser.SAVE_DIALOG).ifPresent(panel::save));
    panel.addButton(
        "Open", () -> chooseFile(panel, JFileChooser.OPEN_DIALOG).ifPresent(panel::load));
    panel.addButton("Hint", () -> panel.act(Session::hint));
    return panel;
  }

  private static Optional<Path> chooseFile(JPanel parent, int purpose) {
    JFileChooser chooser = new JFileChooser(".");
    chooser.setDialogType(purpose);
    if (chooser.showDialog(parent, null) != JFileChooser.APPROVE_OPTION) {
      return Optional.empty();
    }
    Path file = chooser.getSelectedFile().toPath();
    boolean agreed =
        purpose == JFileChooser.OPEN_DIALOG
            || !Files.exists(file)
            || JOptionPane.showConfirmDialog(parent, "Replace the file?") == JOptionPane.YES_OPTION;
    return agreed ? Optional.of(file) : Optional.empty();
  }

  private static long drawSeed() {
    return ThreadLocalRandom.current().nextLong();
  }
}
