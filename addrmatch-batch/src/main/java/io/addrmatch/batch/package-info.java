/** Reads tables of places, labels and queries from files, and runs files of queries through a geocoder. */
@NullMarked
package io.addrmatch.batch;

import org.jspecify.annotations.NullMarked;
