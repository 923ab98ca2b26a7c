package io.addrmatch.kg.resolution;

import static io.addrmatch.kg.resolution.PathFeature.BEFORE_A_ZONE;
import static io.addrmatch.kg.resolution.PathFeature.CAPITAL;
import static io.addrmatch.kg.resolution.PathFeature.EMPTY_COUNTY;
import static io.addrmatch.kg.resolution.PathFeature.FORMER;
import static io.addrmatch.kg.resolution.PathFeature.FULL_CITY;
import static io.addrmatch.kg.resolution.PathFeature.FULL_DISTRICT;
import static io.addrmatch.kg.resolution.PathFeature.FULL_PROVINCE;
import static io.addrmatch.kg.resolution.PathFeature.FULL_TOWNSHIP;
import static io.addrmatch.kg.resolution.PathFeature.LATER_NAMESAKE;
import static io.addrmatch.kg.resolution.PathFeature.LONG_FULL_NAME;
import static io.addrmatch.kg.resolution.PathFeature.LONG_SHORT_NAME;
import static io.addrmatch.kg.resolution.PathFeature.NAMESAKE;
import static io.addrmatch.kg.resolution.PathFeature.OTHER_SUFFIX;
import static io.addrmatch.kg.resolution.PathFeature.OUTDONE;
import static io.addrmatch.kg.resolution.PathFeature.PART_OF_ANOTHER_NAME;
import static io.addrmatch.kg.resolution.PathFeature.RECENTLY_FORMER;
import static io.addrmatch.kg.resolution.PathFeature.SECOND_TYPO;
import static io.addrmatch.kg.resolution.PathFeature.SHORT_CITY;
import static io.addrmatch.kg.resolution.PathFeature.SHORT_DISTRICT;
import static io.addrmatch.kg.resolution.PathFeature.SHORT_PROVINCE;
import static io.addrmatch.kg.resolution.PathFeature.SHORT_TOWNSHIP;
import static io.addrmatch.kg.resolution.PathFeature.TYPO;
import static io.addrmatch.kg.resolution.PathFeature.VERY_LONG_FULL_NAME;
import static io.addrmatch.kg.resolution.PathFeature.VERY_LONG_SHORT_NAME;
import static io.addrmatch.kg.resolution.PathFeature.ZONE;

import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.DivisionWords;
import io.addrmatch.kg.graph.NameForm;
import io.addrmatch.kg.graph.Rank;
import java.util.List;

/** The features that a mention has whatever the path. */
final class MentionFeatures {
    private static final List<PathFeature> FULL = List.of(FULL_PROVINCE, FULL_CITY, FULL_DISTRICT, FULL_TOWNSHIP);
    private static final List<PathFeature> SHORT = List.of(SHORT_PROVINCE, SHORT_CITY, SHORT_DISTRICT, SHORT_TOWNSHIP);

    /** A county with fewer townships and villages than this is a reef or a glacier. */
    private static final int FEWEST_PLACES = 6;

    private MentionFeatures() {}

    static long of(Mention mention, Mentions mentions, Spelling spelling) {
        if (mention.zone() != null) {
            return ZONE.bit;
        }
        NameForm form = mention.form();
        DivisionGraph graph = mentions.graph();
        boolean empty = form.rank() == Rank.DISTRICT
                && graph.end(form.node()) - form.node() < FEWEST_PLACES
                && !graph.code(form.node()).isEmpty();
        return TYPO.when(mention.typos() > 0)
                | SECOND_TYPO.when(mention.typos() > 1)
                | FORMER.when(form.former())
                | RECENTLY_FORMER.when(form.is(NameForm.Trait.RECENT))
                | EMPTY_COUNTY.when(empty)
                | (mention.suffixed()
                        ? ofFullName(mention, mentions, spelling)
                        : ofShortName(mention, mentions, spelling));
    }

    private static long ofFullName(Mention mention, Mentions mentions, Spelling spelling) {
        NameForm form = mention.form();
        boolean otherSuffix = !mention.exact() && mention.typos() == 0;
        return FULL.get(form.rank().depth()).bit
                | LONG_FULL_NAME.when(form.stemLength() > 2)
                | VERY_LONG_FULL_NAME.when(form.stemLength() > 3)
                | PART_OF_ANOTHER_NAME.when(mention.from() == 0
                        && mention.to() == 2
                        && (DivisionWords.NAMESAKE.isAt(spelling.text, 2)
                                || DivisionWords.NO_PLACE.isAt(spelling.text, 2)))
                | OTHER_SUFFIX.when(otherSuffix)
                | OUTDONE.when(otherSuffix ? mentions.isOutdone(mention) : mentions.isAnotherCity(mention));
    }

    private static long ofShortName(Mention mention, Mentions mentions, Spelling spelling) {
        NameForm form = mention.form();
        long features = SHORT.get(form.rank().depth()).bit
                | LONG_SHORT_NAME.when(form.stemLength() > 2)
                | VERY_LONG_SHORT_NAME.when(form.stemLength() > 3)
                | CAPITAL.when(form.rank() == Rank.CITY && mentions.graph().isCapital(mention.node()));
        int end = mention.to();
        if (mentions.leadsDown(mention)) {
            return features;
        }
        if (form.rank() != Rank.TOWNSHIP && DivisionWords.DEVELOPMENT_ZONE.isAt(spelling.text, end)) {
            return features | BEFORE_A_ZONE.bit;
        }
        if (spelling.isRoadAt(end)
                || (form.rank() != Rank.TOWNSHIP && DivisionWords.NO_PLACE.isAt(spelling.text, end))
                || (spelling.endsAsRoad(mention) && Character.isDigit(spelling.text.at(end)))
                || DivisionWords.hasSuffixAt(spelling.text, end, form.rank())) {
            return features | PART_OF_ANOTHER_NAME.bit;
        }
        if (!DivisionWords.NAMESAKE.isAt(spelling.text, end)) {
            return features;
        }
        return features
                | (mention.from() == spelling.firstIdeograph()
                        ? NAMESAKE.bit
                        : LATER_NAMESAKE.when(!form.rank().isAbove(Rank.DISTRICT)));
    }
}
