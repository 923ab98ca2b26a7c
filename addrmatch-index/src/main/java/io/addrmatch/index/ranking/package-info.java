/** Stage 4: gathers named evidence on each candidate, and weighs it. Internal. */
@NullMarked
package io.addrmatch.index.ranking;

import org.jspecify.annotations.NullMarked;
