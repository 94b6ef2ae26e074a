package dev.gridpuzzle.examples.swing;

import dev.gridpuzzle.GameState;
import dev.gridpuzzle.Move;
import java.awt.BorderLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;

/** A window with a tab for each puzzle. */
public final class SwingGame {
  private SwingGame() {}

  public static void main(String[] args) {
    long seed = args.length == 0 ? drawSeed() : Long.parseLong(args[0]);
    SwingUtilities.invokeLater(
        () -> {
          JTabbedPane tabs = new JTabbedPane();
          tabs.add("Trail", tab(new Match<>(new TrailTable(), seed)));
          tabs.add("Micro Sudoku", tab(new Match<>(new SudokuTable(), seed)));
          JFrame window = new JFrame("Grid Puzzle");
          window.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
          window.add(tabs);
          window.pack();
          window.setVisible(true);
        });
  }

  private static <S extends GameState<S, M>, M extends Move> JPanel tab(Match<S, M> match) {
    JPanel tab = new JPanel(new BorderLayout());
    JTextArea message = new JTextArea(match.message(), 4, 0);
    message.setEditable(false);
    message.setLineWrap(true);
    message.setWrapStyleWord(true);
    Consumer<Runnable> act =
        action -> {
          action.run();
          message.setText(match.message());
          tab.repaint();
        };

    JPanel buttons = new JPanel();
    BiConsumer<String, Runnable> addButton =
        (name, action) -> {
          JButton button = new JButton(name);
          button.addActionListener(event -> act.accept(action));
          buttons.add(button);
        };
    addButton.accept("New", () -> match.restart(drawSeed()));
    match
        .table
        .pass()
        .ifPresentOrElse(
            pass -> addButton.accept("Pass", () -> match.play(pass)),
            () -> addButton.accept("Undo", match::undo));
    addButton.accept("Hint", match::hint);
    addButton.accept(
        "Save", () -> chooseFile(tab, JFileChooser.SAVE_DIALOG).ifPresent(match::save));
    addButton.accept(
        "Open", () -> chooseFile(tab, JFileChooser.OPEN_DIALOG).ifPresent(match::load));

    tab.add(buttons, BorderLayout.NORTH);
    tab.add(new BoardView(match, cell -> act.accept(() -> match.click(cell))));
    tab.add(new JScrollPane(message), BorderLayout.SOUTH);
    return tab;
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
