package dev.gridpuzzle.book.draw;

import dev.gridpuzzle.format.Surface;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** One page as a list of things to draw. Lengths are in points from its top left corner. */
public final class Page {
  public static final double LEFT = 0;
  public static final double CENTRE = 0.5;
  public static final double RIGHT = 1;

  /** A thinner line may vanish in print. */
  public static final double THIN = 0.75;

  private interface Mark {
    void draw(Surface surface) throws IOException;
  }

  private final List<Mark> marks = new ArrayList<>();

  public void bookmark(String title) {
    marks.add(surface -> surface.bookmark(title));
  }

  public void text(String text, double x, double baseline, Font font, double anchor) {
    if (!text.isEmpty()) {
      marks.add(surface -> surface.text(text, x, baseline, font.size(), anchor, font.bold()));
    }
  }

  /** Centres a number on a point. */
  public void cellText(String text, double x, double y, Font font) {
    marks.add(
        surface -> surface.cellText(text, x, font.baselineAround(y), font.size(), font.bold()));
  }

  public void textDownwards(String text, double baseline, double y, Font font, double anchor) {
    if (!text.isEmpty()) {
      marks.add(
          surface -> surface.textDownwards(text, baseline, y, font.size(), anchor, font.bold()));
    }
  }

  public void colours(Palette palette) {
    marks.add(surface -> surface.useColours(palette.black(), palette.white()));
  }

  public void fill(double grey, double... points) {
    marks.add(surface -> surface.fill(grey, points.clone()));
  }

  public void dot(double grey, double diameter, double x, double y) {
    line(grey, diameter, x, y, x, y);
  }

  public void line(double grey, double thickness, double... points) {
    marks.add(surface -> surface.stroke(grey, thickness, points.clone()));
  }

  /** Adds a level line whose round ends stay between left and right. */
  public void rule(double grey, double thickness, double left, double right, double y) {
    line(grey, thickness, left + thickness / 2, y, right - thickness / 2, y);
  }

  public void figure(Figure figure, double x, double y, double cell) {
    marks.add(surface -> new TrailDrawing(surface, figure, x, y, cell).draw());
  }

  public void draw(Surface surface) throws IOException {
    for (Mark mark : marks) {
      mark.draw(surface);
    }
  }
}
