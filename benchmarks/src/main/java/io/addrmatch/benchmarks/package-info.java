/** Measures speed beside rivals, and what each stage adds to accuracy. */
@NullMarked
package io.addrmatch.benchmarks;

import org.jspecify.annotations.NullMarked;
