/** Stage 2: proposes where on the map to look. Internal. */
@NullMarked
package io.addrmatch.index.region;

import org.jspecify.annotations.NullMarked;
