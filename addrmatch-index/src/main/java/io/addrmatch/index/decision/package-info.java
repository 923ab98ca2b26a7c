/** Stage 5: turns a ranking into a status. Internal. */
@NullMarked
package io.addrmatch.index.decision;

import org.jspecify.annotations.NullMarked;
