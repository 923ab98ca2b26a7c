package io.addrmatch.core.text;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The kinds of word that give an address its structure. Their words are in {@code markers.txt}. */
enum Marker {
    /** Ends a Chinese road's name. */
    ROAD,
    /** Ends a part of a road: a section, lane or alley. */
    LANE,
    /** Tells a road from its siblings without naming it, as 北 does in 中山北路. */
    ROAD_MODIFIER,
    DOOR,
    SUB_NUMBER,
    /** Comes before a provisional house number in Taiwan and parts of the mainland. */
    TEMPORARY,
    /** Ends whatever comes before a road's name. */
    NAME_BOUNDARY,
    /** Shows that the number before it is not a house number. */
    MEASURE,
    /** Follows the number of a building, unit, floor or room. */
    INTERIOR,
    /** Comes before such a number in English. */
    INTERIOR_PREFIX,
    /** Names a floor without a number. */
    STOREY,
    /** Ends an English street's name. */
    STREET,
    PROVINCE,
    CITY,
    DISTRICT,
    /** Ends like a division but is none. */
    NOT_A_DIVISION,
    AFTER_LANDMARK,
    BEFORE_LANDMARK,
    /** Comes before a person's name. */
    CONTACT_LABEL,
    /** Labels any other field of a form. */
    FORM_LABEL,
    /** Follows a person's name. */
    TITLE,
    SURNAME;

    private static final Map<Marker, Lexicon<Marker>> WORDS = new EnumMap<>(Marker.class);
    private static final Map<Marker, BitSet> SOUNDS = new EnumMap<>(Marker.class);

    static {
        for (List<String> line : WordFiles.read("markers.txt")) {
            Marker marker = valueOf(line.get(0));
            for (String word : line.subList(1, line.size())) {
                Tokens tokens = Tokenizer.tokenize(word);
                WORDS.computeIfAbsent(marker, m -> new Lexicon<>()).put(tokens, marker);
                if (tokens.size() == 1) {
                    SOUNDS.computeIfAbsent(marker, m -> new BitSet()).set(Sounds.of(tokens.symbol(0)));
                }
            }
        }
    }

    /** Returns the length of the longest such word at a position, or 0. */
    int lengthAt(Tokens text, int start) {
        Lexicon.Hit<Marker> hit = requireNonNull(WORDS.get(this)).find(text, start);
        return hit == null ? 0 : hit.end() - start;
    }

    boolean isAt(Tokens text, int start) {
        return lengthAt(text, start) > 0;
    }

    /** Returns whether the character at a position is such a word or a slip for one, as 好 is for 号. */
    boolean soundsAt(Tokens text, int i) {
        return text.isIdeograph(i) && requireNonNull(SOUNDS.get(this)).get(Sounds.of(text.symbol(i)));
    }
}
