/** The geocoder over a stored index. Internal: it is reached through {@link io.addrmatch.Geocoder#open}. */
@NullMarked
package io.addrmatch.index;

import org.jspecify.annotations.NullMarked;
