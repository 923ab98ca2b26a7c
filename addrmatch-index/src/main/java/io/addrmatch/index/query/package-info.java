/** Stage 1: reads a query in the light of one table. Internal. */
@NullMarked
package io.addrmatch.index.query;

import org.jspecify.annotations.NullMarked;
