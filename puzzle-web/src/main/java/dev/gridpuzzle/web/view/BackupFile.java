package dev.gridpuzzle.web.view;

import dev.gridpuzzle.web.dom.Browser;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.store.Backup;

/** Writes all records to one file, and takes them in again. */
record BackupFile(App app) {
  /** Browsers store about 5 MB for a site. */
  static final int MOST_BYTES = 16 << 20;

  void listen() {
    Dom.onClick("#back-up", this::write);
    Dom.onFile("#restore", this::read);
  }

  private Backup backup() {
    app.withPlay(Play::leave);
    return new Backup(app.store, app.shelf);
  }

  private void write() {
    Browser.keepStorage();
    String name = "puzzles-" + Browser.today().date() + ".txt";
    Sharing.download(name, backup().text(), app.words);
  }

  private void read(Browser.Blob file) {
    if (file.getSize() > MOST_BYTES) {
      tell("backup.foreign", file.getName());
    } else {
      Browser.read(
          file, text -> restore(text, file.getName()), () -> tell("open.failed", file.getName()));
    }
  }

  void restore(String text, String name) {
    String key =
        switch (backup().restore(text)) {
          case RESTORED -> "backup.restored";
          case FOREIGN -> "backup.foreign";
          case NEWER -> "backup.newer";
          case DAMAGED -> "backup.damaged";
        };
    app.withPlay(Play::catchUp);
    app.changeSettings();
    tell(key, name);
  }

  private void tell(String key, String name) {
    Dom.write("#restored p", app.words.say(key, "name", name));
    Dom.openDialog("#restored");
  }
}
