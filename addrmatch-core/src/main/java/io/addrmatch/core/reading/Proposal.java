package io.addrmatch.core.reading;

/**
 * A span that a list or a shape suggests, in units.
 *
 * @param kinds a bit for each kind that it may be
 * @param features each adds a weight for each kind
 */
@SuppressWarnings("ArrayRecordComponent") // It never leaves one reading, and is never compared.
record Proposal(int from, int to, int kinds, int... features) {}
