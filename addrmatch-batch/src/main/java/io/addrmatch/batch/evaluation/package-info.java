/** Measures a geocoder or a parser against labelled texts, and reports it. */
@NullMarked
package io.addrmatch.batch.evaluation;

import org.jspecify.annotations.NullMarked;
