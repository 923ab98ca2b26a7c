package io.addrmatch.index.ranking;

import io.addrmatch.core.matching.Feature;
import io.addrmatch.core.ranking.FeatureVector;
import java.util.List;

/** What the geocoder's ranker knows of a candidate besides the pair's own {@link Feature}s. */
public enum ContextFeature {
    /** The query is a Chinese address in pinyin or English. */
    QUERY_ROMANISED,
    /** How many other places have this name: in the table or, under an area filter, among the candidates. */
    NAMESAKES,

    DISTRICT_AGREES,
    DISTRICT_CONFLICT,
    /** The query names a village, and the place's address has only another, or that of another township. */
    VILLAGE_CONFLICT,

    /** The query names the city that the place's own row gives, in a table of several cities. */
    CITY_AGREES,
    CITY_CONFLICT,

    /** How much more weight the best candidate explains. */
    BEHIND_BEST,
    /** Another candidate has the query's building, and as much of its name. */
    FINER_RIVAL,
    /** How many other candidates explain as much. */
    EQUAL_RIVALS,
    /** How many other candidates have as much of their names in the query. If many do, that part does not tell one from its like. */
    NAME_SHARERS,
    /** How much more of its name the query has of another candidate. */
    NAME_BEHIND_BEST,
    /** The query has all of another candidate's name, and no more of this one's. */
    WHOLE_NAME_RIVAL,
    /** The query is this candidate's name and branch, letter for letter, with at most a phone or a word such as 对面. */
    ONLY_ITS_NAME,
    /** The same holds for another candidate, and not for this one. */
    ONLY_A_RIVALS_NAME,
    /** How many other candidates are at the query's house number. */
    RIVALS_AT_NUMBER,
    /** The unexplained weight in the names of shops and offices. */
    UNEXPLAINED_SHOP,
    /** The share of the other good candidates that are close by. */
    NEIGHBOUR_SUPPORT,
    NEIGHBOURS,
    /** The share of the query that this candidate and those close by explain together. */
    NEIGHBOURHOOD_COVERAGE,
    /** The share of the candidates at the query's house number that are close by. */
    NUMBER_SUPPORT,
    /** The same for all candidates on the query's street, each counting by how close its number is. */
    STREET_SUPPORT,
    /** A candidate within a short walk is on the query's road, so that may be where another gate is. */
    ROAD_NEARBY,

    COSINE,
    COSINE_BEHIND_BEST,
    REGION_PROBABILITY,
    /** It is in the likeliest cells or their buffer. */
    IN_REGION;

    /** The names of all of a ranker's inputs, which users see too. */
    public static final List<String> INPUTS = FeatureVector.names(Feature.values(), values());

    static final int COUNT = values().length;
}
