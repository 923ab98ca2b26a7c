package io.addrmatch.kg.compound;

import io.addrmatch.core.ranking.Measurements;
import java.util.List;

/** The kinds of evidence on a site, in the order of the ranker's inputs. Weights and counts are logarithms. */
public enum Clue {
    IS_VILLAGE,
    IS_TOWNSHIP,
    BY_STEM,
    BY_ADDRESS,
    BY_LABEL,
    NAMESAKES,

    NAME_COVERAGE,
    NAME_WEIGHT,
    NAME_MISSING_WEIGHT,
    NAME_MISSING_PEAK,
    NAME_WHOLE,
    NAME_LITERAL,
    /** All but a suffix such as 小区 and a part such as 二区 is there, in one piece. */
    STEM_WHOLE,
    NAME_START,
    NAME_END,
    /** How many tokens from the name's start the text has in a row. */
    PREFIX_LENGTH,
    NAME_FRAGMENTS,
    SOUND_ALIKES,
    NAME_REPLACED_INSIDE,
    NAME_REPLACED_AT_EDGE,
    NAME_INSERTION,
    NAME_EXTENDED_BEFORE,
    NAME_EXTENDED_AFTER,
    NAME_LABEL_MISSING,
    NAME_LABEL_CONFLICT,
    NAME_CONTRADICTED,
    /** The text lacks the 南 or the like that opens the name. */
    BEARING_MISSING,
    /** The name ends in a suffix such as 小区, and so is no road or area. */
    CLEARLY_A_COMPOUND,

    /** The text goes on from the name as a road's does. */
    BEFORE_ROAD,
    /** What the text has of the name is a road's name, and the name goes on. */
    ONLY_ITS_ROAD,
    BEFORE_SUFFIX,
    BEFORE_PART,
    /** The name opens what the text says below the district. */
    OPENS,
    BESIDE,
    QUERY_COVERAGE,
    UNEXPLAINED_WEIGHT,
    UNEXPLAINED_ROAD,
    DISTRICT_GIVEN,
    /** The text has the township's full name; below, its short name. */
    TOWNSHIP_AGREES,
    TOWNSHIP_CONFLICT,
    SHORT_TOWNSHIP_AGREES,
    SHORT_TOWNSHIP_CONFLICT,

    BEHIND_BEST,
    EQUAL_RIVALS,
    /** The share of the other good candidates that are in its township, and below their weight. */
    TOWNSHIP_SHARE,
    TOWNSHIP_VOTES,
    /** The same share among official villages alone, which a user's table cannot have misplaced. */
    VILLAGE_SHARE,
    OTHER_VILLAGE_VOTES,

    COSINE,
    COSINE_BEHIND_BEST;

    public static final List<String> LABELS = Measurements.labels(values());
}
