/**
 * Trails on paper. {@link dev.gridpuzzle.book.Book} makes a paperback, {@link
 * dev.gridpuzzle.book.Sheets} makes loose pages and worksheets, and {@link
 * dev.gridpuzzle.book.TrailPicture} draws one grid for a layout of your own.
 *
 * <p>Laying out gives {@link dev.gridpuzzle.book.Pages}, which write themselves as SVG or draw on
 * any {@link dev.gridpuzzle.format.Surface}. Whatever does not fit is refused then, before anything
 * is drawn. Lengths are in points, of which an inch has 72.
 */
@NullMarked
package dev.gridpuzzle.book;

import org.jspecify.annotations.NullMarked;
