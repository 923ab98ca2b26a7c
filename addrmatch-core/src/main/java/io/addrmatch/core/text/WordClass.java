package io.addrmatch.core.text;

import java.util.stream.Stream;

/**
 * The kinds of word in the {@link Vocabulary}. A word may be of several. The reader's weights know these by their
 * position, so a change to this list needs them fitted again.
 */
public enum WordClass {
    /** Ends a Chinese road's name. */
    ROAD,
    /** Tells a road from its siblings without naming it, as 北 does in 中山北路. */
    ROAD_MODIFIER,
    /** Ends an English street's name. */
    STREET,
    STREET_PART,
    /** May end an English address, and is no town. */
    COUNTRY,
    /** Ends a numbered part of a road's name, as in 人民南路四段. */
    SECTION,

    /** This and the next six follow a number, and say what it counts. */
    HOUSE_NUMBER,
    LANE,
    GROUP,
    BUILDING,
    UNIT,
    FLOOR,
    ROOM,
    /** A lane that is an estate's number on its road, as in Shanghai's 99弄12号. */
    ESTATE_LANE,
    /** Leads the second number of 32号增1号. */
    SUB_NUMBER,
    /** May lead or replace a number, as in 甲5号, 负一楼 and 甲单元. */
    PREFIX,
    /** Stands for a number, as in 东单元 and 中户. */
    SIDE,
    /** Comes before a number in English, and says what it counts. */
    NUMBERED,
    /** Names a floor without a number. */
    STOREY,
    /** Leads a phone's extension. */
    EXTENSION,

    PROVINCE,
    CITY,
    DISTRICT,
    TOWNSHIP,
    VILLAGE,
    /** Holds a division's suffix, and is none. */
    NOT_A_DIVISION,
    /** Ends the name of a residential compound or a village. People often swap one for another. */
    COMPOUND,
    /** Those of these suffixes that are no part of the name itself. */
    PLAIN_COMPOUND,
    /** Follows the number of a part of a compound. */
    PART,
    CAMPUS,
    BUSINESS,

    BEARING,
    /** Leads up to a distance, as in 往东100米. */
    COMPASS,
    DISTANCE,
    AFTER_LANDMARK,
    JUNCTION,
    BEFORE_LANDMARK,
    /** Joins the roads of a junction. */
    CONJUNCTION,
    /** Places one thing by another, without saying that it is only near. */
    RELATION,

    /** Labels a field of a form, or introduces a person or an address. */
    LABEL,
    /** Introduces the address that holds now, and the next one an address that does not. */
    CURRENT_LABEL,
    OTHER_LABEL,
    TITLE,
    REMARK_WORD,

    /** From here on the lists are long, and the reader knows a word of several characters only by its class. */
    DIVISION_NAME,
    /** A province's name without its suffix, and below, a city's. */
    PROVINCE_NAME,
    CITY_NAME,
    ROAD_NAME,
    COMPOUND_SURNAME,
    /** One element of a Uyghur, Tibetan, Mongolian or other such name. */
    MINORITY_NAME,
    /** The stem of a county's or a township's name, or a well-known place. */
    PLACE_NAME,
    /** A stem that many villages have. */
    VILLAGE_NAME,
    NOUN,
    VERB,
    OTHER_WORD,
    COMMON_SURNAME,
    SURNAME,
    GIVEN_CHARACTER,
    /** A usual given name of two characters. */
    GIVEN_NAME;

    /** Longer suffixes are rare, and end in a shorter one. */
    private static final int LONGEST_SUFFIX = 3;

    @SuppressWarnings("EnumOrdinal") // The weights are fitted on this order.
    private final long bit = 1L << ordinal();

    /** Returns a set of classes, as {@link Word#isAny} takes it. */
    public static long setOf(WordClass... classes) {
        return Stream.of(classes).mapToLong(WordClass::bit).sum();
    }

    long bit() {
        return bit;
    }

    /** Returns whether a range of a text is exactly such a word. */
    public boolean covers(Tokens text, int from, int to) {
        return from >= 0
                && to <= text.size()
                && from < to
                && Vocabulary.get(text, from, to).is(this);
    }

    /** Returns the length of the longest such word at a position, or 0. */
    public int lengthAt(Tokens text, int start) {
        int[] length = {0};
        if (start >= 0) {
            Vocabulary.findAll(text, start, (from, to, word) -> length[0] = word.is(this) ? to - from : length[0]);
        }
        return length[0];
    }

    public boolean isAt(Tokens text, int start) {
        return lengthAt(text, start) > 0;
    }

    /** Returns whether the character at a position is such a word or a typo for one, as 好 is for 号. */
    public boolean soundsAt(Tokens text, int i) {
        return text.isIdeograph(i) && Vocabulary.soundsLike(text.symbol(i)).is(this);
    }

    /** Returns the length of the longest such word, of up to three tokens, that ends at a position, or 0. */
    public int lengthBefore(Tokens text, int end) {
        int length = LONGEST_SUFFIX;
        while (length > 0 && !covers(text, end - length, end)) {
            length--;
        }
        return length;
    }
}
