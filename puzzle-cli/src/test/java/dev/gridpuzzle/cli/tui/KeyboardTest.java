package dev.gridpuzzle.cli.tui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jline.utils.NonBlocking;
import org.jline.utils.NonBlockingReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeyboardTest {
  private static final Input MARKER = new Input.Typed('z');

  /** Reads the text, with ^ for an escape, and then a key that must not be lost. */
  private static List<Input> read(String text) throws IOException {
    List<Input> inputs = new ArrayList<>();
    try (NonBlockingReader reader =
        NonBlocking.nonBlocking("test", new StringReader(text.replace('^', '\u001B') + "z"))) {
      Keyboard keyboard = new Keyboard(reader);
      while (!inputs.contains(Input.Key.INTERRUPT)) {
        keyboard.poll().ifPresent(inputs::add);
      }
    }
    assertThat(inputs).endsWith(MARKER, Input.Key.INTERRUPT);
    return inputs.subList(0, inputs.size() - 2);
  }

  static Stream<Arguments> keys() {
    return Stream.of(
        arguments("^Ov", new Input.Typed('6')),
        arguments("^Op", new Input.Typed('0')),
        arguments("^Om", new Input.Typed('-')),
        arguments("^OM", Input.Key.ENTER),
        arguments("^OA", Input.Key.UP),
        arguments("^[1;5D", Input.Key.LEFT),
        arguments("^[3~", Input.Key.ERASE),
        arguments("^[6;2~", Input.Key.PAGE_DOWN),
        arguments("^[1;^[B", Input.Key.DOWN),
        arguments("^", Input.Key.ESCAPE),
        arguments("^[<0;5;9M", new Input.Click(4, 8)),
        arguments("^[M %)", new Input.Click(4, 8)),
        arguments("^[<64;5;9M", Input.Key.PAGE_UP),
        arguments("^[200~s\rq\u0003^[A^^[201~", new Input.Pasted("s\rq\u0003\u001B[A\u001B")));
  }

  @ParameterizedTest
  @MethodSource("keys")
  void readsOneInput(String text, Input input) throws IOException {
    assertThat(read(text)).containsExactly(input);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "^[[B",
        "^OQ",
        "^[15~",
        "^[2$",
        "^[<999999999999;x;M",
        "^[<0;99999999999;1M",
        "^[<0;5;9m",
        "^[<;;M",
        "^[?64;1;2;6;9;15;16;17;18;21;22;28c",
        "^]11;rgb:0000/0000/0000\u0007",
        "^P>|xterm(379)^\\"
      })
  void noPartOfAnUnknownSequenceIsAKey(String text) throws IOException {
    assertThat(read(text)).isEmpty();
  }

  @Test
  void aLongPasteIsStillOneInput() throws IOException {
    assertThat(read("^[200~" + "q".repeat(10_000) + "^[201~"))
        .singleElement()
        .isInstanceOf(Input.Pasted.class);
  }
}
