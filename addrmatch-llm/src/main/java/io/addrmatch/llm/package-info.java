/** A candidate chooser that asks a language model on the user's own hardware. */
@NullMarked
package io.addrmatch.llm;

import org.jspecify.annotations.NullMarked;
