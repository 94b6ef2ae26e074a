/** Writes pages as PDF, SVG and PNG. Only this package loads PDFBox. */
@NullMarked
package dev.gridpuzzle.cli.print;

import org.jspecify.annotations.NullMarked;
