package dev.gridpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "play ",
        "play trail ",
        "play sudoku ",
        "generate ",
        "generate trail ",
        "generate sudoku ",
        "verify ",
        "solve ",
        "convert ",
        "completion "
      })
  void everyCommandHasHelpWithExamples(String command) {
    assertThat(Run.of(command + "--help").ok())
        .startsWith("Usage: puzzle " + command)
        .contains("Examples:")
        .isEqualTo(Run.of(("help " + command).strip()).ok());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          verfy                                               | Did you mean verify?
          paly                                                | Did you mean play?
          trail                                               | Did you mean play trail
          play trail board.txt                                | --board board.txt
          play trail 7                                        | Did you mean --seed 7?
          generate sudoku -3                                  | Did you mean --seed -3?
          play trail hard                                     | Did you mean --difficulty hard?
          play trail 6x6                                      | Did you mean --size 6?
          play trail --board 7                                | Did you mean --seed 7?
          play sudoku --seed sudoku:12                        | Did you mean --board sudoku:12?
          generate sudoku --seed sudoku:12                    | Did you mean puzzle convert sudoku:12?
          solve sudoku:12 --letters --format json             | --letters contradicts --format json
          generate trail --sed 1                              | Did you mean --seed?
          generate trail --seed x                             | 64-bit whole number
          generate trail --size 51                            | --size
          generate trail --start 6,1                          | --start 6,1 is off the grid
          generate trail --difficulty extreme                 | easy, medium, hard, expert
          generate trail --count 0                            | --count
          generate trail --seed 9223372036854775807 --count 2 | overflows
          generate trail --letters --size 6                   | --letters
          generate trail --format abc-path --size 4           | abc-path
          generate trail --format line --solution             | --solution contradicts --format line
          generate trail --title x                            | --title needs --format svg or pdf
          generate trail --format pdf --title 数              | U+6570
          generate trail --output missing/x                   | no such file or folder
          generate sudoku --format svg                        | text, line, json
          convert sudoku:12 --format pdf                      | cannot hold a Micro Sudoku deal
          play trail --board x --seed 1                       | --board contradicts --seed
          play sudoku --board missing.txt                     | missing.txt
          play trail --tui                                    | Drop the option
          """)
  void wrongUsageIsRefusedByName(String command, String cause) {
    Run run = Run.of(command);
    assertThat(run.refusal()).contains(cause);
    assertThat(run.out()).isEmpty();
  }

  @Test
  void aCommandThatWouldWaitForATerminalShowsHowToCallIt() {
    assertThat(Run.on(Run.TERMINAL, "", "verify").refusal()).contains("Usage: puzzle verify");
  }
}
