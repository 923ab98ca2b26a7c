package io.addrmatch.index.ranking;

import io.addrmatch.core.ranking.Measurements;
import java.util.List;

/**
 * The kinds of evidence on a candidate, in the order of the ranker's inputs. A weight is in rare ideographs: 1 for a
 * character of a name that few places share, near 0 for one that all do.
 */
public enum Signal {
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
    /** Nothing at all is unexplained. */
    QUERY_WHOLE,
    SOUND_ALIKES,
    /** How common in the table the query's own spelling is, where it was read as a sound-alike. */
    SOUND_ALIKE_IS_A_WORD,
    QUERY_IN_LETTERS,
    /** The query is a Chinese address in pinyin or English, so sound-alikes are no fault. */
    QUERY_ROMANISED,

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
    /** The query has another number or letter in its stead, as in 2期 for 3期. */
    NAME_NUMBER_CONFLICT,
    /** How long the longest part of the name is that the query says something else for, up to 3. */
    NAME_CONTRADICTED,
    /** The weight that the name explains and the address does not. */
    NAME_ONLY_WEIGHT,
    NAME_ABBREVIATED,
    /** How many other places have this name: in the table or, under an area filter, among the candidates. */
    NAMESAKES,
    /** The query only says that its place is next to this one. */
    BESIDE,
    BRANCH_COVERAGE,
    BRANCH_MISSING,
    BRANCH_CONTRADICTED,

    ADDRESS_COVERAGE,
    /** The weight that the address or branch explains and the name does not. */
    ADDRESS_ONLY_WEIGHT,
    ADDRESS_START,
    ADDRESS_WHOLE,
    ADDRESS_FRAGMENTS,
    ADDRESS_REPLACED,
    QUERY_HAS_STREET,
    QUERY_HAS_NUMBER,
    PLACE_HAS_NUMBER,
    /** 1 for the same street, less for one that only ends alike. */
    STREET_AGREES,
    /** The same road, in any section or lane. */
    ROAD_AGREES,
    NUMBER_AGREES,
    /** The sub-number agrees too, or neither has one. */
    DOOR_AGREES,
    /** Another number or sub-number on the same street. */
    NUMBER_CONFLICT,
    NUMBER_CLOSENESS,
    /** The same number, on what reads as another street only by a slip. */
    NUMBER_ELSEWHERE,
    INTERIOR_AGREES,
    INTERIOR_UNEXPLAINED,
    INTERIOR_CONFLICT,
    DISTRICT_AGREES,
    DISTRICT_CONFLICT,
    /** The query names the city that the place's own row gives, in a table of several cities. */
    CITY_AGREES,
    CITY_CONFLICT,

    /** How much more weight the best candidate explains. */
    BEHIND_BEST,
    /** How many other candidates explain as much. */
    EQUAL_RIVALS,
    /** The share of the other good candidates that are close by. */
    NEIGHBOUR_SUPPORT,
    NEIGHBOURS,
    /** The share of the query that this candidate and those close by explain together. */
    NEIGHBOURHOOD_COVERAGE,
    /** The share of the candidates at the query's house number that are close by. */
    DOOR_SUPPORT,
    /** The same for all candidates on the query's street, each counting by how close its number is. */
    STREET_SUPPORT,
    /** A candidate within a short walk is on the query's road, so that may be where another gate is. */
    ROAD_NEARBY,

    COSINE,
    COSINE_BEHIND_BEST,
    REGION_PROBABILITY,
    /** It is in the likeliest cells or their buffer. */
    IN_REGION;

    /** The names that users see, in this order. */
    public static final List<String> LABELS = Measurements.labels(values());
}
