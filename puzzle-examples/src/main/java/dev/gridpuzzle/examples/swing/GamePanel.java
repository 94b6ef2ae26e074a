package dev.gridpuzzle.examples.swing;

import dev.gridpuzzle.GameState;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.format.PuzzleFormatException;
import dev.gridpuzzle.play.Session;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;

/** A board, its buttons and its messages. All that it knows of either puzzle is the session. */
@SuppressWarnings("serial") // Never serialised.
final class GamePanel<S extends GameState<S, M>, M extends Move> extends JPanel {
  private final Function<String, Session<S, M>> open;
  private final Function<S, String> prompt;
  private final JPanel actions = new JPanel();
  private final JPanel choices = new JPanel(new GridLayout(0, 9));
  private final JTextArea message = new JTextArea(4, 0);
  private Session<S, M> session;

  GamePanel(Session<S, M> first, Function<String, Session<S, M>> open, Function<S, String> prompt) {
    super(new BorderLayout());
    this.prompt = prompt;
    this.session = first;
    this.open = open;
    message.setEditable(false);
    message.setLineWrap(true);
    message.setWrapStyleWord(true);
    JPanel below = new JPanel(new BorderLayout());
    below.add(choices, BorderLayout.NORTH);
    below.add(new JScrollPane(message));
    add(actions, BorderLayout.NORTH);
    add(
        new BoardView(
            this::session,
            cell -> act(now -> now.select(cell)),
            cell -> act(now -> now.erase(cell))));
    add(below, BorderLayout.SOUTH);
    act(now -> now);
  }

  Session<S, M> session() {
    return session;
  }

  String message() {
    return message.getText();
  }

  void addButton(String name, Runnable action) {
    actions.add(button(name, action));
  }

  /** Every click comes here: it makes the next session, and shows it. */
  void act(UnaryOperator<Session<S, M>> action) {
    session = action.apply(session);
    List<Message> messages = new ArrayList<>(session.messages());
    session.ending().ifPresent(ending -> messages.add(0, ending));
    message.setText(
        messages.isEmpty()
            ? prompt.apply(session.state())
            : messages.stream()
                .map(each -> each.in(Language.english()))
                .collect(Collectors.joining("\n")));
    message.setCaretPosition(0);
    choices.removeAll();
    for (int number : session.choices()) {
      choices.add(button(Integer.toString(number), () -> act(now -> now.choose(number))));
    }
    revalidate();
    repaint();
  }

  void save(Path file) {
    try {
      Files.writeString(file, session.saved().text());
      message.setText("Saved to " + file + ".");
    } catch (IOException failed) {
      message.setText("Cannot write " + file + ".");
    }
  }

  void load(Path file) {
    try {
      Session<S, M> loaded = open.apply(Files.readString(file));
      act(before -> loaded);
    } catch (PuzzleFormatException unreadable) {
      message.setText("Cannot open " + file + ". " + unreadable.reason());
    } catch (IOException failed) {
      message.setText("Cannot read " + file + ".");
    }
  }

  private static JButton button(String name, Runnable action) {
    JButton button = new JButton(name);
    button.addActionListener(event -> action.run());
    return button;
  }
}
