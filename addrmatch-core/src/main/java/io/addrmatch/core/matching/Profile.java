package io.addrmatch.core.matching;

import io.addrmatch.core.reading.AnalysedAddress;
import io.addrmatch.core.reading.HouseNumber;
import io.addrmatch.core.reading.HouseNumberSpan;
import io.addrmatch.core.reading.Interior;
import io.addrmatch.core.retrieval.Rarity;
import io.addrmatch.core.text.NumberWords;
import io.addrmatch.core.text.Symbols;
import io.addrmatch.core.text.Tokens;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/**
 * A row of a table in the form that queries are compared with, so that nothing about it is worked out at query time.
 *
 * @param name the name up to any bracket
 * @param spoken the name as it is abbreviated, or no tokens
 * @param branch the rest of the name, which tells a chain's branches apart
 * @param stemLength how many of the name's tokens come before {@linkplain EstateNames its suffix and its part}
 */
public record Profile(
        Tokens name,
        Tokens spoken,
        Tokens branch,
        Tokens address,
        List<HouseNumber> houseNumbers,
        Interior interior,
        int stemLength) {

    private static final int LONGEST_GATE = 5;

    /** Takes a row's texts. The house numbers are the address's, and those of a name such as 育苗路8号院. */
    public static Profile of(AnalysedAddress name, Tokens branch, AnalysedAddress address) {
        Stream<HouseNumber> inName = name.houseNumbers().stream()
                .map(HouseNumberSpan::houseNumber)
                .filter(number -> number.hasNumber() && !number.street().startsLatinName(0));
        Tokens nameTokens = name.asRow().tokens();
        Interior interior = Interior.of(name);
        return new Profile(
                nameTokens,
                Abbreviations.spoken(nameTokens),
                branch,
                address.asRow().tokens(),
                Stream.concat(address.houseNumbers().stream().map(HouseNumberSpan::houseNumber), inName)
                        .toList(),
                interior.equals(Interior.NONE) ? Interior.of(address) : interior,
                EstateNames.stemLength(nameTokens));
    }

    /** Reads what {@link #writeTo} wrote. */
    public static Profile readFrom(IntBuffer in) {
        Tokens name = Tokens.readFrom(in);
        Tokens spoken = Tokens.readFrom(in);
        Tokens branch = Tokens.readFrom(in);
        Tokens address = Tokens.readFrom(in);
        Interior interior = Interior.readFrom(in);
        int stemLength = in.get();
        List<HouseNumber> houseNumbers = new ArrayList<>(2);
        for (int left = in.get(); left > 0; left--) {
            houseNumbers.add(HouseNumber.readFrom(in));
        }
        return new Profile(name, spoken, branch, address, houseNumbers, interior, stemLength);
    }

    /** Writes the four texts, the interior, the stem's length and then the house numbers after their count. */
    public void writeTo(IntConsumer out) {
        List.of(name, spoken, branch, address).forEach(tokens -> tokens.writeTo(out));
        interior.writeTo(out);
        out.accept(stemLength);
        out.accept(houseNumbers.size());
        houseNumbers.forEach(number -> number.writeTo(out));
    }

    /** Returns whether the row is a gate of its place: 听澜花园(东门). */
    public boolean isGate() {
        return !branch.isEmpty() && branch.size() <= LONGEST_GATE && branch.is(branch.size() - 1, NumberWords.GATE);
    }

    /** Returns what its namesakes have in common. A place's own gates are none. */
    public int nameKey() {
        return isGate() ? Symbols.mix(name.hash(), branch.hash()) : name.hash();
    }

    /** Returns whether two rows are at one house number, or in one estate by their names. */
    public boolean sharesSiteWith(Profile other) {
        for (HouseNumber ours : houseNumbers) {
            for (HouseNumber theirs : other.houseNumbers) {
                if (ours.hasNumber()
                        && ours.number() == theirs.number()
                        && ours.compareStreet(theirs) == HouseNumber.Street.SAME) {
                    return true;
                }
            }
        }
        int shared = Math.min(stemLength, other.stemLength);
        return shared > 1
                && name.symbol(0) == other.name.symbol(0)
                && name.hash(0, shared) == other.name.hash(0, shared);
    }

    /** Returns this profile with each token weighed by how rare it is in a table. */
    public Profile weighed(Rarity rarity) {
        return new Profile(
                rarity.weigh(name),
                rarity.weigh(spoken),
                rarity.weigh(branch),
                rarity.weigh(address),
                houseNumbers,
                interior,
                stemLength);
    }
}
