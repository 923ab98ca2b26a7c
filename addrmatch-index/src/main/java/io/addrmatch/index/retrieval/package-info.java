/** Stage 3: finds candidates by n-grams and by vectors. Internal. */
@NullMarked
package io.addrmatch.index.retrieval;

import org.jspecify.annotations.NullMarked;
