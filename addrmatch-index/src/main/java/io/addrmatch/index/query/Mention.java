package io.addrmatch.index.query;

/**
 * A city or a district that a query names.
 *
 * @param key its {@linkplain io.addrmatch.index.store.Divisions#key key}
 * @param listed whether the table knows it
 */
public record Mention(boolean city, int key, boolean listed, int from, int to) {}
