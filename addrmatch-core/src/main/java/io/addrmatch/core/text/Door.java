package io.addrmatch.core.text;

import java.nio.IntBuffer;
import java.util.function.IntConsumer;

/**
 * A street that a text mentions, with its house number if it gives one.
 *
 * @param street the last tokens of the road's name, then any section, lane and alley. Where a Chinese road's name
 *     starts is not written down, so streets are compared from their ends.
 * @param roadLength how many of the street's tokens are the road itself
 * @param number the house number, or {@link #NONE}
 * @param sub what follows it (the 7 of 47之7号 or 47号附7号, the b of 26b, the end of a range), or {@link #NONE}
 * @param last the last number that it may cover: the 22 of 6-22号, or else the number itself
 * @param temporary whether the number is provisional (临15号), which is another door than the plain number
 */
public record Door(Tokens street, int roadLength, int number, int sub, int last, boolean temporary) {
    public static final int NONE = -1;

    private static final int KEY_IDEOGRAPHS = 3;
    private static final int KEY_LETTERS = 9;

    /** How far two doors share a street, weakest first. */
    public enum Street {
        OTHER,
        /** The same road, but another section, lane or alley. */
        ROAD,
        /** The names end alike, but may start differently. */
        SIMILAR,
        SAME
    }

    /** Reads what {@link #writeTo} wrote. */
    public static Door readFrom(IntBuffer in) {
        return new Door(Tokens.readFrom(in), in.get(), in.get(), in.get(), in.get(), in.get() != 0);
    }

    public void writeTo(IntConsumer out) {
        street.writeTo(out);
        out.accept(roadLength);
        out.accept(number);
        out.accept(sub);
        out.accept(last);
        out.accept(temporary ? 1 : 0);
    }

    public boolean hasNumber() {
        return number != NONE;
    }

    /** Returns whether both give the very same door of a street. An English 34 is the door 34-36. */
    public boolean sameNumber(Door other) {
        boolean inRange = street.isLetter(0)
                && (sub == NONE || other.sub == NONE)
                && (spans(other.number) || other.spans(number));
        return hasNumber() && (inRange || (number == other.number && sub == other.sub && temporary == other.temporary));
    }

    /** Returns how far apart two house numbers are: 0 if they are equal or one is a range around the other. */
    public int numbersApart(Door other) {
        return spans(other.number) || other.spans(number) ? 0 : Math.abs(number - other.number);
    }

    public Street compareStreet(Door other) {
        int shared = sharedEnding(street.size(), other, other.street.size());
        if (shared == Math.min(street.size(), other.street.size()) && laneLength() == other.laneLength()) {
            return Street.SAME;
        }
        if (shared >= laneLength() + keyLength()) {
            return Street.SIMILAR;
        }
        int sharedRoad = sharedEnding(roadLength, other, other.roadLength);
        return sharedRoad == Math.min(roadLength, other.roadLength) ? Street.ROAD : Street.OTHER;
    }

    /** Returns a hash that doors on one street share, whichever characters spell its name. */
    int streetKey() {
        int key = 0;
        for (int i = Math.max(0, roadLength - keyLength()); i < street.size(); i++) {
            int symbol = street.symbol(i);
            key = Grams.mix(key, i >= roadLength && street.isNumber(i) ? symbol : Sounds.of(symbol));
        }
        return key;
    }

    private boolean spans(int other) {
        return other >= number && other <= last;
    }

    private int laneLength() {
        return street.size() - roadLength;
    }

    private int keyLength() {
        return street.isLetter(0) ? KEY_LETTERS : KEY_IDEOGRAPHS;
    }

    private int sharedEnding(int end, Door other, int otherEnd) {
        int shared = 0;
        while (shared < Math.min(end, otherEnd)
                && Sounds.alike(street.symbol(end - shared - 1), other.street.symbol(otherEnd - shared - 1))) {
            shared++;
        }
        return shared;
    }
}
