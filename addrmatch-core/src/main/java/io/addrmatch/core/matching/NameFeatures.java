package io.addrmatch.core.matching;

import static io.addrmatch.core.matching.Feature.BEARING_MISSING;
import static io.addrmatch.core.matching.Feature.BEFORE_PART;
import static io.addrmatch.core.matching.Feature.BEFORE_SUFFIX;
import static io.addrmatch.core.matching.Feature.BRANCH_CONTRADICTED;
import static io.addrmatch.core.matching.Feature.BRANCH_COVERAGE;
import static io.addrmatch.core.matching.Feature.BRANCH_MISSING;
import static io.addrmatch.core.matching.Feature.GATE_MISSING;
import static io.addrmatch.core.matching.Feature.HAS_NAME;
import static io.addrmatch.core.matching.Feature.NAME_ABBREVIATED;
import static io.addrmatch.core.matching.Feature.NAME_CONTRADICTED;
import static io.addrmatch.core.matching.Feature.NAME_COVERAGE;
import static io.addrmatch.core.matching.Feature.NAME_END;
import static io.addrmatch.core.matching.Feature.NAME_ENDS_SPAN;
import static io.addrmatch.core.matching.Feature.NAME_EXTENDED_AFTER;
import static io.addrmatch.core.matching.Feature.NAME_EXTENDED_BEFORE;
import static io.addrmatch.core.matching.Feature.NAME_FRAGMENTS;
import static io.addrmatch.core.matching.Feature.NAME_INSERTION;
import static io.addrmatch.core.matching.Feature.NAME_IN_ESTATE;
import static io.addrmatch.core.matching.Feature.NAME_IN_ROAD;
import static io.addrmatch.core.matching.Feature.NAME_IS_AN_ESTATES;
import static io.addrmatch.core.matching.Feature.NAME_LITERAL;
import static io.addrmatch.core.matching.Feature.NAME_MISSING_PEAK;
import static io.addrmatch.core.matching.Feature.NAME_MISSING_WEIGHT;
import static io.addrmatch.core.matching.Feature.NAME_NUMBER_CONFLICT;
import static io.addrmatch.core.matching.Feature.NAME_NUMBER_MISSING;
import static io.addrmatch.core.matching.Feature.NAME_OPENS;
import static io.addrmatch.core.matching.Feature.NAME_REPLACED_AT_EDGE;
import static io.addrmatch.core.matching.Feature.NAME_REPLACED_INSIDE;
import static io.addrmatch.core.matching.Feature.NAME_START;
import static io.addrmatch.core.matching.Feature.NAME_STARTS_SPAN;
import static io.addrmatch.core.matching.Feature.NAME_WEIGHT;
import static io.addrmatch.core.matching.Feature.NAME_WHOLE;
import static io.addrmatch.core.matching.Feature.PREFIX_LENGTH;
import static io.addrmatch.core.matching.Feature.STEM_WHOLE;

import io.addrmatch.core.ranking.FeatureVector;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.core.text.Role;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.core.text.WordClass;
import org.jspecify.annotations.Nullable;

/** Measures how much of a row's name a query has, and what the query reads as there. */
final class NameFeatures {

    /** Two branches may share as much as half: the 路店 of 望湖路店 and 银杏路店. */
    private static final float MOST_OF_A_BRANCH = 0.6f;

    private NameFeatures() {}

    static void ofName(Alignments alignments, Profile row, FeatureVector.Builder<Feature> features) {
        Coverage name = Coverage.of(alignments.name, alignments::isStray, false);
        features.set(HAS_NAME, true);
        features.set(NAME_COVERAGE, name.share());
        features.set(NAME_MISSING_PEAK, name.missingPeak());
        features.set(NAME_WHOLE, name.isWhole());
        features.set(NAME_LITERAL, name.isWhole() && name.typos() == 0);
        features.set(NAME_START, name.hasStart());
        features.set(NAME_END, name.hasEnd());
        features.set(NAME_ABBREVIATED, alignments.abbreviated);
        features.setAmount(NAME_WEIGHT, name.found());
        features.setAmount(NAME_MISSING_WEIGHT, name.missing());
        features.setAmount(NAME_FRAGMENTS, Math.max(0, name.fragments() - 1));
        features.setAmount(NAME_REPLACED_INSIDE, name.replacedInside());
        features.setAmount(NAME_REPLACED_AT_EDGE, name.replacedAtEdge());
        features.setAmount(NAME_INSERTION, name.inserted());
        features.setAmount(NAME_EXTENDED_BEFORE, name.extendedBefore());
        features.setAmount(NAME_EXTENDED_AFTER, name.extendedAfter());
        features.setAmount(NAME_NUMBER_MISSING, name.missingLabels());
        features.set(NAME_NUMBER_CONFLICT, name.otherLabel());
        boolean sibling = Siblings.isOtherKind(alignments.name)
                || Siblings.isOfOtherRegion(alignments.name)
                || Siblings.isOtherListedName(alignments.name);
        features.set(NAME_CONTRADICTED, Math.min(3, Math.max(name.contradicted(), sibling ? Siblings.WORD : 0)));
        ofStem(alignments.name, row, features);
        if (row.branch().isEmpty()) {
            features.set(BRANCH_CONTRADICTED, Siblings.isOtherSite(alignments.name, alignments::isStray));
        } else {
            Coverage branch = Coverage.of(alignments.branch, alignments::isStray, false);
            features.set(BRANCH_COVERAGE, branch.share());
            features.set(GATE_MISSING, row.isGate() && branch.missingTokens() > 0);
            features.set(BRANCH_MISSING, 1 - branch.share());
            features.set(
                    BRANCH_CONTRADICTED, isContradicted(branch, row.branch().size()));
            features.raise(NAME_NUMBER_CONFLICT, branch.otherLabel());
        }
    }

    /** The query has another branch where it keeps little more than the 院区 or 路店 that ends this one. */
    private static boolean isContradicted(Coverage branch, int length) {
        boolean onlyItsEnd =
                branch.hasEnd() && branch.missingTokens() >= Math.max(Siblings.WORD, length - Siblings.WORD);
        return (branch.contradicted() > 1 && branch.share() < MOST_OF_A_BRANCH)
                || (onlyItsEnd && branch.replacedAtEdge() > 0);
    }

    static void ofSurroundings(Alignment name, @Nullable Span[] spans, FeatureVector.Builder<Feature> features) {
        Tokens query = name.query();
        int first = 0;
        while (first < query.size() && name.inText(first) < 0) {
            first++;
        }
        int end = query.size();
        while (end > first && name.inText(end - 1) < 0) {
            end--;
        }
        Span opening = first < end ? spans[first] : null;
        Span closing = first < end ? spans[end - 1] : null;
        if (opening == null || closing == null) {
            return;
        }
        features.set(NAME_IN_ROAD, closing.kind() == SpanKind.ROAD);
        features.set(NAME_IN_ESTATE, isEstate(closing));
        features.set(NAME_STARTS_SPAN, opening.from() == first);
        features.set(NAME_ENDS_SPAN, closing.to() == end);
        features.set(NAME_OPENS, first == 0 || query.role(first - 1) != Role.PLAIN);
        if (end < closing.to()) {
            int suffix = WordClass.COMPOUND.lengthAt(query, end);
            features.set(BEFORE_SUFFIX, suffix > 0);
            features.set(BEFORE_PART, EstateNames.partLength(query, end + suffix) > 0);
        }
    }

    static boolean isEstate(Span span) {
        return span.kind() == SpanKind.ESTATE || span.kind() == SpanKind.LOCALITY;
    }

    private static void ofStem(Alignment alignment, Profile row, FeatureVector.Builder<Feature> features) {
        int prefix = 0;
        while (alignment.inQuery(prefix) >= 0 && alignment.inQuery(prefix) == alignment.inQuery(0) + prefix) {
            prefix++;
        }
        features.setAmount(PREFIX_LENGTH, prefix);
        features.set(
                STEM_WHOLE,
                prefix >= Math.min(row.stemLength(), alignment.text().size()));
        features.set(NAME_IS_AN_ESTATES, row.stemLength() < row.name().size());
        features.set(
                BEARING_MISSING,
                prefix == 0 && alignment.inQuery(1) >= 0 && WordClass.BEARING.covers(alignment.text(), 0, 1));
    }
}
