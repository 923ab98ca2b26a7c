/** The {@code addrmatch} command: options and wiring. Internal. */
@NullMarked
package io.addrmatch.cli;

import org.jspecify.annotations.NullMarked;
