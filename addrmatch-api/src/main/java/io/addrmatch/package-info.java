/** The interfaces and values that users program against. Start at {@link io.addrmatch.Geocoder}. */
@NullMarked
package io.addrmatch;

import org.jspecify.annotations.NullMarked;
