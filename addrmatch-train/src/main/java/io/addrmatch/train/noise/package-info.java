/** Makes, from a table, the queries that people might type for its places. Internal. */
@NullMarked
package io.addrmatch.train.noise;

import org.jspecify.annotations.NullMarked;
