package dev.gridpuzzle.cli.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Ends a command with a message and an exit code other than 0. */
public class Failure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** The command was used rightly and could read and write, but its answer is no. */
  public static final class NotOk extends Failure {
    private static final long serialVersionUID = 1L;

    public NotOk(String message) {
      super(message);
    }
  }

  public Failure(String message) {
    super(message);
  }

  public Failure(String message, Throwable cause) {
    super(message, cause);
  }

  /** Such as "Cannot write out.txt: permission denied." */
  public static Failure cannot(String action, IOException cause) {
    return new Failure("Cannot " + action + ": " + describe(cause) + ".", cause);
  }

  /** The JDK's own messages often hold only the path. */
  static String describe(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    }
    String reason =
        cause instanceof FileSystemException file ? file.getReason() : cause.getMessage();
    return reason == null || reason.isEmpty() ? "the system gave no reason" : reason;
  }
}
