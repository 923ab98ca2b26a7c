package io.addrmatch.kg.compound;

import io.addrmatch.core.matching.Feature;
import io.addrmatch.core.ranking.FeatureVector;
import java.util.List;

/** What the parser's ranker knows of a site besides the pair's own {@link Feature}s. Weights and counts are logarithms. */
public enum SiteFeature {
    IS_VILLAGE,
    IS_TOWNSHIP,
    /** Which of the site's names was compared, if not its own. */
    BY_STEM,
    BY_ADDRESS,
    BY_LABEL,
    /** The text has the stem, but ends it as another kind of estate: 朗润大厦 for 朗润公寓. A 小区 says no kind. */
    OTHER_SUFFIX,
    NAMESAKES,

    DISTRICT_GIVEN,
    /** The text has the township's full name; below, its short name. */
    TOWNSHIP_AGREES,
    TOWNSHIP_CONFLICT,
    SHORT_TOWNSHIP_AGREES,
    SHORT_TOWNSHIP_CONFLICT,

    BEHIND_BEST,
    EQUAL_RIVALS,
    /** The text has another site's name letter for letter, and that explains all that this one does. */
    EXACT_RIVAL,
    /** The share of the other good candidates that are in its township, and below their weight. */
    TOWNSHIP_SHARE,
    TOWNSHIP_VOTES,
    /** The same share among official villages alone, which a user's table cannot have misplaced. */
    VILLAGE_SHARE,
    OTHER_VILLAGE_VOTES,

    COSINE,
    COSINE_BEHIND_BEST;

    /** The names of all of the ranker's inputs. */
    public static final List<String> INPUTS = FeatureVector.names(Feature.values(), values());

    static final int COUNT = values().length;
}
