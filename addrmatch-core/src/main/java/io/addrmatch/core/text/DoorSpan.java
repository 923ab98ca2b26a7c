package io.addrmatch.core.text;

/**
 * A {@link Door} and the tokens that it was read from.
 *
 * @param split where the street and the number meet. The street comes first in Chinese, the number in English.
 */
public record DoorSpan(Door door, int from, int split, int to) {

    public int streetFrom() {
        return door.street().isLetter(0) ? split : from;
    }

    public int streetTo() {
        return streetFrom() + door.street().size();
    }

    public boolean contains(int i) {
        return i >= from && i < to;
    }
}
