package io.addrmatch.kg.resolution;

/** What speaks for or against a name on a path. Each has a fitted weight in log-odds, and a set of them is a {@code long}. */
public enum PathFeature {
    /** The reading that the text names no division. */
    NOTHING,
    NOTHING_AT_HOME,
    /** The path lies in the home area or above it. */
    AT_HOME,

    FULL_PROVINCE,
    FULL_CITY,
    FULL_DISTRICT,
    FULL_TOWNSHIP,
    /** A name with a suffix whose stem has three characters or more. */
    LONG_FULL_NAME,
    VERY_LONG_FULL_NAME,
    SHORT_PROVINCE,
    SHORT_CITY,
    SHORT_DISTRICT,
    SHORT_TOWNSHIP,
    LONG_SHORT_NAME,
    VERY_LONG_SHORT_NAME,
    /** The short name of a province's capital. */
    CAPITAL,
    /** A county with hardly any villages. */
    EMPTY_COUNTY,

    TYPO,
    SECOND_TYPO,
    /** A typo in a name with no other beside it. */
    LONE_TYPO,
    FORMER,
    RECENTLY_FORMER,
    LONE_FORMER,
    /** A township with no other name beside it may be one that the data lacks. */
    LONE_TOWNSHIP,
    /** It has another suffix of its rank: 镇 for 街道. */
    OTHER_SUFFIX,
    LONE_OTHER_SUFFIX,
    /** The other suffix is 新区, and no parent comes before: 江北新区 is no 江北区. */
    LONE_NEW_AREA,
    /** It has another suffix or a typo, and some other division has that very name. */
    OUTDONE,

    AFTER_PARENT,
    /** A township's short name straight after its city. */
    SKIPS_DISTRICT,
    /** A short name straight after another: who drops one suffix drops the next. */
    SHORT_AFTER_SHORT,
    SAID_AGAIN,
    /** It contradicts the name before it, which is in the same province. */
    MOVED,
    /** A township after the county that the data says it has left. */
    KNOWN_TO_HAVE_MOVED,

    /** A short name that ends the text, or that a gap, a road or an unknown division follows. */
    BEFORE_AN_ADDRESS,
    /** A lone short name of a county that has the shape of a person's, and a gap after it. */
    LIKE_A_PERSON,
    /** A short name before 开发区 or the like. */
    BEFORE_A_ZONE,
    /** It goes on as a road, or with the suffix of another rank. */
    PART_OF_ANOTHER_NAME,
    /** A short name that opens the text, and goes on as a shop or an estate. */
    NAMESAKE,
    /** A county's or a township's short name that goes on in that way later in the text: 珠江新城. */
    LATER_NAMESAKE,
    /** It starts inside a word. */
    BURIED_FULL_NAME,
    BURIED_SHORT_NAME,
    BURIED_COMMON_WORD,

    ZONE,
    /** A zone that opens the text. */
    LONE_ZONE,

    FULL_VILLAGE,
    SHORT_VILLAGE,
    LONG_VILLAGE,
    VERY_LONG_VILLAGE,
    VILLAGE_AFTER_PARENT,
    BURIED_VILLAGE,
    VILLAGE_TYPO,
    VILLAGE_OTHER_SUFFIX,
    /** Beyond a township there are hundreds of villages to match by chance, and beyond a district thousands. */
    VILLAGE_SKIPS_TOWNSHIP,
    VILLAGE_SKIPS_DISTRICT;

    @SuppressWarnings("EnumOrdinal") // The bits are never stored.
    public final long bit = 1L << ordinal();

    /** Returns this feature as a set if a condition holds, and else the empty set. */
    long when(boolean holds) {
        return holds ? bit : 0;
    }
}
