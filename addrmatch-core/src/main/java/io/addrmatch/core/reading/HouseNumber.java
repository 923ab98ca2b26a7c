package io.addrmatch.core.reading;

import io.addrmatch.core.text.Sounds;
import io.addrmatch.core.text.Symbols;
import io.addrmatch.core.text.Tokens;
import java.nio.IntBuffer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A street that a text mentions, with its house number if it gives one.
 *
 * @param street the road's name, then any section, lane and alley. Where a Chinese road's name starts is a guess,
 *     so streets are compared from their ends.
 * @param roadLength how many of the street's tokens are the road itself
 * @param number the house number, or {@link #NONE}
 * @param sub what follows it (the 7 of 47之7号 or 47号附7号, the b of 26b, the end of a range), or {@link #NONE}
 * @param last the last number that it may cover: the 22 of 6-22号, or else the number itself
 * @param prefix the character that leads it, or 0. 临15号 and 甲15号 are other houses than 15号.
 */
public record HouseNumber(Tokens street, int roadLength, int number, int sub, int last, int prefix) {
    public static final int NONE = -1;

    private static final int LONGEST_RANGE = 40;
    private static final int KEY_IDEOGRAPHS = 3;
    private static final int KEY_LETTERS = 9;

    /** How far two house numbers share a street, weakest first. */
    public enum Street {
        OTHER,
        /** The same road, but another section, lane or alley. */
        ROAD,
        /** The names end alike, but may start differently. */
        SIMILAR,
        SAME
    }

    /** Takes a street, and the tokens of its number or none. */
    static HouseNumber of(Tokens street, int roadLength, Tokens digits) {
        int first = 0;
        while (first < digits.size() && !digits.isNumber(first)) {
            first++;
        }
        if (first == digits.size()) {
            return new HouseNumber(street, roadLength, NONE, NONE, NONE, 0);
        }
        int number = Symbols.value(digits.symbol(first));
        int sub = NONE;
        int last = number;
        for (int i = first + 1; i < digits.size(); i++) {
            if (digits.isNumber(i)) {
                boolean listed = digits.gapBefore(i);
                sub = sub == NONE && !listed ? Symbols.value(digits.symbol(i)) : sub;
                last = listed || digits.isDash(i - 1) ? Math.max(last, Symbols.value(digits.symbol(i))) : last;
            } else if (i == first + 1 && digits.isLetter(i)) {
                // Below NONE, so that a letter is never read as the end of a range.
                sub = -digits.symbol(i);
            }
        }
        return new HouseNumber(street, roadLength, number, sub, last, first == 1 ? digits.symbol(0) : 0);
    }

    /** Reads what {@link #writeTo} wrote. */
    public static HouseNumber readFrom(IntBuffer in) {
        return new HouseNumber(Tokens.readFrom(in), in.get(), in.get(), in.get(), in.get(), in.get());
    }

    public void writeTo(IntConsumer out) {
        street.writeTo(out);
        out.accept(roadLength);
        out.accept(number);
        out.accept(sub);
        out.accept(last);
        out.accept(prefix);
    }

    /** Returns what {@link Address#value} hashes to for the bare number. */
    public int valueHash() {
        return Symbols.mix(0, Symbols.number(number));
    }

    public boolean hasNumber() {
        return number != NONE;
    }

    /** Returns the house on the road or lane above at which this one's lane starts, or null if it is in no numbered lane. */
    public @Nullable HouseNumber mouthOfLane() {
        int at = street.size() - 2;
        if (at < roadLength || !street.isDigits(at)) {
            return null;
        }
        int lane = Symbols.value(street.symbol(at));
        return new HouseNumber(street.slice(0, at), roadLength, lane, NONE, lane, 0);
    }

    /** Returns whether both give the very same house of a street. 34 and 36 are the house 32-36, if it is on their side of the road. */
    public boolean sameNumber(HouseNumber other) {
        boolean inRange = street.startsLatinName(0)
                ? (sub == NONE || other.sub == NONE)
                        && (spans(other.number) || other.spans(number))
                        && sub >= NONE
                        && other.sub >= NONE
                : (sub == NONE && other.isRangeAround(number)) || (other.sub == NONE && isRangeAround(other.number));
        return hasNumber() && (inRange || (number == other.number && sub == other.sub && prefix == other.prefix));
    }

    /** Returns how far apart two house numbers are: 0 if they are equal or one is a range around the other. */
    public int numbersApart(HouseNumber other) {
        return spans(other.number) || other.spans(number) ? 0 : Math.abs(number - other.number);
    }

    public Street compareStreet(HouseNumber other) {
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

    /** Returns a hash that houses on one street share, whichever characters spell its name. */
    public int streetKey() {
        int key = 0;
        for (int i = Math.max(0, roadLength - keyLength()); i < street.size(); i++) {
            int symbol = street.symbol(i);
            key = Symbols.mix(key, i >= roadLength && street.isNumber(i) ? symbol : Sounds.of(symbol));
        }
        return key;
    }

    /** Returns whether it is a range of houses on one side of the road, as 39-45号 is. 3-15号 is more likely door 15 of house 3. */
    public boolean isRange() {
        return last > number && last < 2 * number && (last - number) % 2 == 0 && last - number <= LONGEST_RANGE;
    }

    private boolean isRangeAround(int other) {
        return isRange() && spans(other) && (other - number) % 2 == 0;
    }

    private boolean spans(int other) {
        return other >= number && other <= last;
    }

    private int laneLength() {
        return street.size() - roadLength;
    }

    private int keyLength() {
        return street.startsLatinName(0) ? KEY_LETTERS : KEY_IDEOGRAPHS;
    }

    private int sharedEnding(int end, HouseNumber other, int otherEnd) {
        int shared = 0;
        while (shared < Math.min(end, otherEnd)
                && Sounds.alike(street.symbol(end - shared - 1), other.street.symbol(otherEnd - shared - 1))) {
            shared++;
        }
        return shared;
    }
}
