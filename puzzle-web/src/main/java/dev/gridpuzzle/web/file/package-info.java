/** The page as a file. Only this package runs on a JVM, and only it is in the jar. */
@NullMarked
package dev.gridpuzzle.web.file;

import org.jspecify.annotations.NullMarked;
