package dev.gridpuzzle.book.layout;

/** What the publisher writes in a book. Any part may be empty. */
public record BookText(
    String title, String subtitle, String author, String copyright, String isbn, String preface) {

  public static BookText titled(String title) {
    return new BookText(title, "", "", "", "", "");
  }

  public BookText withSubtitle(String subtitle) {
    return new BookText(title, subtitle, author, copyright, isbn, preface);
  }

  public BookText withAuthor(String author) {
    return new BookText(title, subtitle, author, copyright, isbn, preface);
  }

  public BookText withCopyright(String copyright) {
    return new BookText(title, subtitle, author, copyright, isbn, preface);
  }

  public BookText withIsbn(String isbn) {
    return new BookText(title, subtitle, author, copyright, isbn, preface);
  }

  public BookText withPreface(String preface) {
    return new BookText(title, subtitle, author, copyright, isbn, preface);
  }
}
