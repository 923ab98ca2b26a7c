/** Reads address text into tokens, and compares texts. Internal: it may change in any release. */
@NullMarked
package io.addrmatch.core.text;

import org.jspecify.annotations.NullMarked;
