/** SQL functions and DataFrame helpers for Spark 3.5 and 4. */
@NullMarked
package io.addrmatch.spark;

import org.jspecify.annotations.NullMarked;
