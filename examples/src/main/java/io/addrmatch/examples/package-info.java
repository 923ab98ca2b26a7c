/** Short programs that show the library in use. */
@NullMarked
package io.addrmatch.examples;

import org.jspecify.annotations.NullMarked;
