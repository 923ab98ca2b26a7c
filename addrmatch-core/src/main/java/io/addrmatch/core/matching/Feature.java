package io.addrmatch.core.matching;

/**
 * What is measured on a query and a row, for the geocoder's ranker and the parser's alike. A weight is in rare ideographs: 1 for a
 * character of a name that few places share, near 0 for one that all do.
 */
public enum Feature {
    /** The share of the query's weight that the place explains, leaving out divisions, rooms and contacts. */
    QUERY_COVERAGE,
    /** The weight that it explains, as a logarithm. The other weights below are logarithms too. */
    EXPLAINED_WEIGHT,
    UNEXPLAINED_WEIGHT,
    /** The weight of the longest stretch that it does not explain. */
    UNEXPLAINED_RUN,
    UNEXPLAINED_NUMBERS,
    UNEXPLAINED_LANDMARK,
    /** The weight of a street in the query that the place does not explain. */
    UNEXPLAINED_STREET,
    /** The unexplained weight outside streets, and below, that in the names of estates and villages. */
    UNEXPLAINED_OFF_STREET,
    UNEXPLAINED_ESTATE,
    /** The unexplained weight of what reads as a person or a remark. */
    UNEXPLAINED_ASIDE,
    /** The unexplained weight in townships, in postcodes of digits and in divisions that the table does not know. It counts in no other weight. */
    UNEXPLAINED_TOWNSHIP,
    /** The unexplained weight after all that is explained. A Chinese address ends with what it means. */
    UNEXPLAINED_TAIL,
    /** The share that is explained of the query's last estate or shop, and below, whether that name's start is. */
    LAST_NAME_COVERAGE,
    LAST_NAME_START,
    QUERY_HAS_NAME,
    /** Nothing at all is unexplained. */
    QUERY_WHOLE,
    SOUND_ALIKES,
    /** How common in the table the query's own spelling is, where it was read as a sound-alike. */
    SOUND_ALIKE_IS_A_WORD,
    QUERY_IN_LETTERS,

    HAS_NAME,
    /** The share of the name's weight that the query has. */
    NAME_COVERAGE,
    NAME_WEIGHT,
    NAME_MISSING_WEIGHT,
    /** The weight of the rarest token of the name that the query lacks. */
    NAME_MISSING_PEAK,
    /** The query has the whole name in one piece, by sound. */
    NAME_WHOLE,
    /** The query has the whole name in one piece, as it is spelt. */
    NAME_LITERAL,
    NAME_START,
    NAME_END,
    NAME_FRAGMENTS,
    /** The query has something else where a part of the name is missing. */
    NAME_REPLACED_INSIDE,
    NAME_REPLACED_AT_EDGE,
    /** The query has more where no part of the name is missing. */
    NAME_INSERTION,
    NAME_EXTENDED_BEFORE,
    NAME_EXTENDED_AFTER,
    NAME_NUMBER_MISSING,
    /** The query has another number, letter or bearing in its stead, as in 2期 for 3期. */
    NAME_NUMBER_CONFLICT,
    /** How long the longest part of the name is that the query says something else for, up to 3. */
    NAME_CONTRADICTED,
    /** The weight that the name explains and the address does not. */
    NAME_ONLY_WEIGHT,
    NAME_ABBREVIATED,
    /** All of the name but a suffix such as 小区 and a part such as 二区 is there, in one piece. */
    STEM_WHOLE,
    /** How many tokens from the name's start the query has in a row. */
    PREFIX_LENGTH,
    /** The query lacks the 南 or the like that opens the name. */
    BEARING_MISSING,
    /** The name ends in a suffix such as 小区 or a part such as 二区, and so is no road or area. */
    NAME_IS_AN_ESTATES,
    /** Where the query has the name, it reads as a road, and below, as an estate or a village. */
    NAME_IN_ROAD,
    NAME_IN_ESTATE,
    /** What the query has of the name starts, and below ends, where a span does. */
    NAME_STARTS_SPAN,
    NAME_ENDS_SPAN,
    /** No other name comes before it in the query. */
    NAME_OPENS,
    /** The query goes on from the name with a suffix such as 小区, and below, with a part such as 二区. */
    BEFORE_SUFFIX,
    BEFORE_PART,
    /** The query only says that its place is next to this one. */
    BESIDE,
    BRANCH_COVERAGE,
    BRANCH_MISSING,
    BRANCH_CONTRADICTED,
    /** The row is a gate of its place, and the query does not name it. */
    GATE_MISSING,

    ADDRESS_COVERAGE,
    /** The weight that the address or branch explains and the name does not. */
    ADDRESS_ONLY_WEIGHT,
    ADDRESS_START,
    ADDRESS_WHOLE,
    ADDRESS_FRAGMENTS,
    ADDRESS_REPLACED,
    /** The query has another number, letter or bearing in the address, or a bearing more: 文二路 for 文一路, 6组 for 5组, 竞舟北路 for 竞舟路. */
    ADDRESS_LABEL_CONFLICT,
    QUERY_HAS_STREET,
    QUERY_HAS_NUMBER,
    PLACE_HAS_NUMBER,
    /** 1 for the same street, less for one that only ends alike. */
    STREET_AGREES,
    /** The same road, in any section or lane. */
    ROAD_AGREES,
    NUMBER_AGREES,
    /** The sub-number agrees too, or neither has one. */
    HOUSE_NUMBER_AGREES,
    /** Another number or sub-number on the same street. */
    NUMBER_CONFLICT,
    NUMBER_CLOSENESS,
    /** The same number, on what reads as another street only by a typo. */
    NUMBER_ELSEWHERE,
    /** Each has a number as long as a postcode that the other lacks. */
    OTHER_POSTCODE,
    /** Each ends with an English town that the other lacks. */
    OTHER_TOWN,

    INTERIOR_AGREES,
    INTERIOR_UNEXPLAINED,
    INTERIOR_CONFLICT,
    /** How many of building, unit, floor and room both give alike, and below, differently. */
    LEVELS_AGREE,
    LEVELS_DIFFER,
    /** How many of them only the row gives, and below, only the query. */
    LEVELS_MISSING,
    LEVELS_BELOW,
    /** The row's building is the query's building or house number, and below, the query has only others. */
    BUILDING_AGREES,
    BUILDING_DIFFERS,
    /** The query gives a building, and the row has neither a building nor a house number of that value. */
    BUILDING_BELOW;

    static final int COUNT = values().length;
}
