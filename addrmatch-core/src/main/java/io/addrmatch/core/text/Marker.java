package io.addrmatch.core.text;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The kinds of word that give an address its structure. Their words are in {@code markers.txt}. */
public enum Marker {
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
    STREET_PART,
    PROVINCE,
    CITY,
    DISTRICT,
    /** Ends like a division but is none. */
    NOT_A_DIVISION,
    /** A city's name without its suffix. */
    CITY_NAME,
    /** Ends the name of a residential compound or a village. People often swap one for another. */
    COMPOUND,
    /** The suffixes of those that are no part of the name itself. */
    PLAIN_COMPOUND,
    /** Follows the number of a part of a compound. */
    PART,
    /** Leads up to a distance, as in 往东100米. */
    COMPASS,
    AFTER_LANDMARK,
    BEFORE_LANDMARK,
    /** Ends whatever comes before a Chinese road's name, when its exact start is wanted. */
    ROAD_BOUNDARY,
    /** Holds a road's suffix but is no road. */
    NOT_A_ROAD,
    /** Ends a road only before a house number, or as part of a {@link #HIGHWAY}. */
    WEAK_ROAD,
    HIGHWAY,
    /** Follows a 号 that numbers something else, as in 3号门. */
    NOT_A_HOUSE,
    /** Names a building with no number, as in 东楼. */
    WING,
    VILLAGE,
    BUILDING,
    UNIT,
    FLOOR,
    ROOM,
    /** May lead a number, as in 甲5号 and 负一楼. */
    PREFIX,
    /** Comes before a person's name. */
    CONTACT_LABEL,
    /** Labels any other field of a form. */
    FORM_LABEL,
    /** Shows that a text is a sentence, and not a compound's name. */
    NOT_IN_A_NAME,
    /** A surname that seldom starts a compound's name, unless {@link #AFTER_A_CLAN} follows it. */
    COMMON_SURNAME,
    AFTER_A_CLAN,
    /** Follows a person's name. */
    TITLE,
    /** A title that is one even in the middle of a word. */
    PLAIN_TITLE,
    SURNAME;

    /** For each character, a bit for each marker: that it is one, that it sounds like one, that it is first or second in a longer one. */
    private static final long[] WHOLE = new long[Character.MAX_VALUE + 1];

    private static final long[] SOUNDS = new long[Character.MAX_VALUE + 1];
    private static final long[] STARTS = new long[Character.MAX_VALUE + 1];
    private static final long[] SECONDS = new long[Character.MAX_VALUE + 1];
    private static final Map<Marker, Lexicon<Marker>> WORDS = new EnumMap<>(Marker.class);

    static {
        for (List<String> line : WordFiles.read("markers.txt")) {
            Marker marker = valueOf(line.get(0));
            for (String word : line.subList(1, line.size())) {
                Tokens tokens = Tokenizer.tokenize(word);
                WORDS.computeIfAbsent(marker, m -> new Lexicon<>()).put(tokens, marker);
                if (tokens.size() == 1) {
                    WHOLE[slot(tokens.symbol(0))] |= marker.bit;
                    SOUNDS[slot(Sounds.of(tokens.symbol(0)))] |= marker.bit;
                } else {
                    STARTS[slot(tokens.symbol(0))] |= marker.bit;
                    SECONDS[slot(tokens.symbol(1))] |= marker.bit;
                }
            }
        }
    }

    @SuppressWarnings("EnumOrdinal") // The bit never leaves this class.
    private final long bit = 1L << ordinal();

    /** Several markers, of which one look-up can rule out all. Most tokens are none. */
    public record Group(long bits) {
        public static Group of(Marker... markers) {
            return new Group(Stream.of(markers).mapToLong(marker -> marker.bit).sum());
        }

        /** Returns false only if no word of these markers starts at a position of a text. */
        public boolean mayStartAt(Tokens text, int i) {
            int slot = slot(text.symbol(i));
            return ((WHOLE[slot] | STARTS[slot]) & bits) != 0;
        }
    }

    /** Returns the length of the longest such word at a position, or 0. */
    public int lengthAt(Tokens text, int start) {
        if (start < 0 || start >= text.size()) {
            return 0;
        }
        int slot = slot(text.symbol(start));
        if ((STARTS[slot] & bit) == 0
                || start + 1 == text.size()
                || (SECONDS[slot(text.symbol(start + 1))] & bit) == 0) {
            return (WHOLE[slot] & bit) == 0 ? 0 : 1;
        }
        Lexicon.Hit<Marker> hit = requireNonNull(WORDS.get(this)).find(text, start);
        return hit == null ? 0 : hit.end() - start;
    }

    public boolean isAt(Tokens text, int start) {
        return lengthAt(text, start) > 0;
    }

    /** Returns the length of the longest such word, of up to three tokens, that ends at a position, or 0. */
    public int lengthBefore(Tokens text, int end) {
        int length = 3;
        while (length > 0 && lengthAt(text, end - length) != length) {
            length--;
        }
        return length;
    }

    /** Returns whether the character at a position is such a word or a slip for one, as 好 is for 号. */
    public boolean soundsAt(Tokens text, int i) {
        return text.isIdeograph(i) && (SOUNDS[slot(Sounds.of(text.symbol(i)))] & bit) != 0;
    }

    /** Numbers and rare ideographs share the last slot, and are told apart by the lexicon. */
    private static int slot(int symbol) {
        return Math.min(symbol, Character.MAX_VALUE);
    }
}
