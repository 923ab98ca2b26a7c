/** The parser over the graph of divisions. Internal: it is reached through {@link io.addrmatch.AddressParser}. */
@NullMarked
package io.addrmatch.kg;

import org.jspecify.annotations.NullMarked;
