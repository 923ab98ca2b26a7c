package io.addrmatch.kg.compound;

import static io.addrmatch.kg.compound.Clue.BEARING_MISSING;
import static io.addrmatch.kg.compound.Clue.BEFORE_PART;
import static io.addrmatch.kg.compound.Clue.BEFORE_ROAD;
import static io.addrmatch.kg.compound.Clue.BEFORE_SUFFIX;
import static io.addrmatch.kg.compound.Clue.BEHIND_BEST;
import static io.addrmatch.kg.compound.Clue.BESIDE;
import static io.addrmatch.kg.compound.Clue.BY_ADDRESS;
import static io.addrmatch.kg.compound.Clue.BY_LABEL;
import static io.addrmatch.kg.compound.Clue.BY_STEM;
import static io.addrmatch.kg.compound.Clue.CLEARLY_A_COMPOUND;
import static io.addrmatch.kg.compound.Clue.DISTRICT_GIVEN;
import static io.addrmatch.kg.compound.Clue.EQUAL_RIVALS;
import static io.addrmatch.kg.compound.Clue.IS_TOWNSHIP;
import static io.addrmatch.kg.compound.Clue.IS_VILLAGE;
import static io.addrmatch.kg.compound.Clue.NAMESAKES;
import static io.addrmatch.kg.compound.Clue.NAME_CONTRADICTED;
import static io.addrmatch.kg.compound.Clue.NAME_COVERAGE;
import static io.addrmatch.kg.compound.Clue.NAME_END;
import static io.addrmatch.kg.compound.Clue.NAME_EXTENDED_AFTER;
import static io.addrmatch.kg.compound.Clue.NAME_EXTENDED_BEFORE;
import static io.addrmatch.kg.compound.Clue.NAME_FRAGMENTS;
import static io.addrmatch.kg.compound.Clue.NAME_INSERTION;
import static io.addrmatch.kg.compound.Clue.NAME_LABEL_CONFLICT;
import static io.addrmatch.kg.compound.Clue.NAME_LABEL_MISSING;
import static io.addrmatch.kg.compound.Clue.NAME_LITERAL;
import static io.addrmatch.kg.compound.Clue.NAME_MISSING_PEAK;
import static io.addrmatch.kg.compound.Clue.NAME_MISSING_WEIGHT;
import static io.addrmatch.kg.compound.Clue.NAME_REPLACED_AT_EDGE;
import static io.addrmatch.kg.compound.Clue.NAME_REPLACED_INSIDE;
import static io.addrmatch.kg.compound.Clue.NAME_START;
import static io.addrmatch.kg.compound.Clue.NAME_WEIGHT;
import static io.addrmatch.kg.compound.Clue.NAME_WHOLE;
import static io.addrmatch.kg.compound.Clue.ONLY_ITS_ROAD;
import static io.addrmatch.kg.compound.Clue.OPENS;
import static io.addrmatch.kg.compound.Clue.OTHER_VILLAGE_VOTES;
import static io.addrmatch.kg.compound.Clue.PREFIX_LENGTH;
import static io.addrmatch.kg.compound.Clue.QUERY_COVERAGE;
import static io.addrmatch.kg.compound.Clue.SHORT_TOWNSHIP_AGREES;
import static io.addrmatch.kg.compound.Clue.SHORT_TOWNSHIP_CONFLICT;
import static io.addrmatch.kg.compound.Clue.SOUND_ALIKES;
import static io.addrmatch.kg.compound.Clue.STEM_WHOLE;
import static io.addrmatch.kg.compound.Clue.TOWNSHIP_AGREES;
import static io.addrmatch.kg.compound.Clue.TOWNSHIP_CONFLICT;
import static io.addrmatch.kg.compound.Clue.TOWNSHIP_SHARE;
import static io.addrmatch.kg.compound.Clue.TOWNSHIP_VOTES;
import static io.addrmatch.kg.compound.Clue.UNEXPLAINED_ROAD;
import static io.addrmatch.kg.compound.Clue.UNEXPLAINED_WEIGHT;
import static io.addrmatch.kg.compound.Clue.VILLAGE_SHARE;

import io.addrmatch.core.text.AddressText;
import io.addrmatch.core.text.Aligner;
import io.addrmatch.core.text.Alignment;
import io.addrmatch.core.text.Coverage;
import io.addrmatch.core.text.DoorSpan;
import io.addrmatch.core.text.Marker;
import io.addrmatch.core.text.Role;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.Rank;
import java.util.List;
import java.util.function.IntPredicate;

/** Measures the {@link Clue}s that need no vectors. */
final class Clues {
    /** Less than any one token weighs. */
    private static final float TIE = 0.02f;

    private Clues() {}

    static Prospect of(Inquiry inquiry, Aligner aligner, Gazetteer.Entry entry, Gazetteer gazetteer) {
        Prospect prospect = new Prospect(entry, aligner.align(entry.name()));
        Site site = gazetteer.sites().get(entry.site());
        prospect.set(IS_VILLAGE, site.kind() == Site.Kind.VILLAGE);
        prospect.set(IS_TOWNSHIP, site.kind() == Site.Kind.TOWNSHIP);
        prospect.set(BY_STEM, entry.origin() == Gazetteer.Origin.STEM);
        prospect.set(BY_ADDRESS, entry.origin() == Gazetteer.Origin.ADDRESS);
        prospect.set(BY_LABEL, entry.origin() == Gazetteer.Origin.LABEL);
        prospect.setAmount(NAMESAKES, Math.min(entry.namesakes(), 20));
        ofName(inquiry.text().tokens(), prospect, entry.origin() == Gazetteer.Origin.ADDRESS);
        ofQuery(inquiry.text(), prospect);

        boolean agrees = inquiry.township() == gazetteer.township(entry.site());
        if (inquiry.township() != DivisionGraph.COUNTRY) {
            prospect.set(inquiry.inFull() ? TOWNSHIP_AGREES : SHORT_TOWNSHIP_AGREES, agrees);
            prospect.set(inquiry.inFull() ? TOWNSHIP_CONFLICT : SHORT_TOWNSHIP_CONFLICT, !agrees);
        }
        prospect.set(
                DISTRICT_GIVEN,
                inquiry.scope() != DivisionGraph.COUNTRY && gazetteer.graph().rank(inquiry.scope()) == Rank.DISTRICT);
        return prospect;
    }

    static void ofRivals(List<Prospect> prospects, Gazetteer gazetteer) {
        float best = 0;
        for (Prospect prospect : prospects) {
            best = Math.max(best, prospect.explainedWeight);
        }
        float[] votes = new float[prospects.size()];
        int[] townships = new int[votes.length];
        for (int i = 0; i < votes.length; i++) {
            Prospect prospect = prospects.get(i);
            prospect.setAmount(BEHIND_BEST, best - prospect.explainedWeight);
            votes[i] = (float) Math.exp(2 * (prospect.explainedWeight - best)) * (prospect.has(NAME_START) ? 1 : 0.3f);
            townships[i] = gazetteer.township(prospect.site());
        }
        for (int i = 0; i < votes.length; i++) {
            float[] own = new float[2];
            float[] all = new float[2];
            int equals = 0;
            for (int j = 0; j < votes.length; j++) {
                int official = prospects.get(j).has(IS_VILLAGE) ? 1 : 0;
                all[official] += j == i ? 0 : votes[j];
                own[official] += j != i && townships[j] == townships[i] ? votes[j] : 0;
                equals += j != i && prospects.get(j).explainedWeight >= prospects.get(i).explainedWeight - TIE ? 1 : 0;
            }
            Prospect prospect = prospects.get(i);
            prospect.setAmount(EQUAL_RIVALS, equals);
            prospect.setAmount(TOWNSHIP_VOTES, own[0] + own[1]);
            prospect.setAmount(OTHER_VILLAGE_VOTES, all[1] - own[1]);
            prospect.set(TOWNSHIP_SHARE, (own[0] + own[1] + 0.1f) / (all[0] + all[1] + 0.2f));
            prospect.set(VILLAGE_SHARE, own[1] / (all[1] + 0.2f));
        }
    }

    private static void ofName(Tokens query, Prospect prospect, boolean address) {
        Alignment alignment = prospect.alignment();
        Tokens name = alignment.text();
        IntPredicate stray = i -> i >= 0
                && i < query.size()
                && !alignment.explains(i)
                && query.role(i) != Role.CONTACT
                && query.role(i) != Role.DIVISION;
        Coverage coverage = Coverage.of(alignment, stray, address);
        int prefix = 0;
        while (alignment.inQuery(prefix) >= 0 && alignment.inQuery(prefix) == alignment.inQuery(0) + prefix) {
            prefix++;
        }
        prospect.set(NAME_COVERAGE, coverage.share());
        prospect.set(NAME_MISSING_PEAK, coverage.missingPeak());
        prospect.set(NAME_WHOLE, coverage.isWhole());
        prospect.set(NAME_LITERAL, coverage.isWhole() && coverage.slips() == 0);
        prospect.set(STEM_WHOLE, prefix >= CompoundNames.stemLength(name));
        prospect.set(
                BEARING_MISSING, Marker.WING.isAt(name, 0) && alignment.inQuery(0) < 0 && alignment.inQuery(1) >= 0);
        prospect.set(CLEARLY_A_COMPOUND, Marker.COMPOUND.lengthBefore(name, name.size()) > 1);
        prospect.set(NAME_START, coverage.hasStart());
        prospect.set(NAME_END, coverage.hasEnd());
        prospect.set(NAME_LABEL_CONFLICT, coverage.otherLabel());
        prospect.setAmount(PREFIX_LENGTH, prefix);
        prospect.setAmount(NAME_WEIGHT, coverage.found());
        prospect.setAmount(NAME_MISSING_WEIGHT, coverage.missing());
        prospect.setAmount(NAME_FRAGMENTS, Math.max(0, coverage.fragments() - 1));
        prospect.setAmount(SOUND_ALIKES, coverage.slips());
        prospect.setAmount(NAME_REPLACED_INSIDE, coverage.replacedInside());
        prospect.setAmount(NAME_REPLACED_AT_EDGE, coverage.replacedAtEdge());
        prospect.setAmount(NAME_INSERTION, coverage.inserted());
        prospect.setAmount(NAME_EXTENDED_BEFORE, coverage.extendedBefore());
        prospect.setAmount(NAME_EXTENDED_AFTER, coverage.extendedAfter());
        prospect.setAmount(NAME_LABEL_MISSING, coverage.missingLabels());
        prospect.setAmount(NAME_CONTRADICTED, Math.min(3, coverage.contradicted()));
    }

    private static void ofQuery(AddressText text, Prospect prospect) {
        Tokens query = text.tokens();
        Alignment alignment = prospect.alignment();
        float unexplained = 0;
        float road = 0;
        int first = -1;
        int end = 0;
        for (int i = 0; i < query.size(); i++) {
            boolean plain = query.role(i) == Role.PLAIN;
            if (alignment.inText(i) >= 0) {
                prospect.explainedWeight += query.role(i) == Role.DIVISION ? query.weight(i) / 4 : query.weight(i);
                first = first < 0 ? i : first;
                end = i + 1;
            } else if (plain && isInADoor(text, i)) {
                road += query.weight(i);
            } else if (plain && !alignment.explains(i)) {
                unexplained += query.weight(i);
            }
        }
        prospect.set(QUERY_COVERAGE, prospect.explainedWeight / (prospect.explainedWeight + unexplained + 0.01f));
        prospect.setAmount(UNEXPLAINED_WEIGHT, unexplained);
        prospect.setAmount(UNEXPLAINED_ROAD, road);
        if (first >= 0) {
            int afterModifier = end + Marker.ROAD_MODIFIER.lengthAt(query, end);
            prospect.set(OPENS, first == 0 || query.role(first - 1) != Role.PLAIN);
            prospect.set(
                    BEFORE_ROAD,
                    (Marker.ROAD.isAt(query, end) || Marker.ROAD.isAt(query, afterModifier))
                            && !Marker.COMPOUND.isAt(query, afterModifier));
            prospect.set(
                    ONLY_ITS_ROAD,
                    !prospect.has(NAME_END)
                            && Marker.ROAD.isAt(query, end - 1)
                            && !Marker.COMPOUND.isAt(query, end - 1)
                            && !Marker.COMPOUND.isAt(query, end));
            prospect.set(BEFORE_SUFFIX, Marker.COMPOUND.isAt(query, end));
            prospect.set(BEFORE_PART, CompoundNames.partLength(query, end + Marker.COMPOUND.lengthAt(query, end)) > 0);
            prospect.set(BESIDE, query.role(first) == Role.LANDMARK && query.role(end - 1) == Role.LANDMARK);
        }
    }

    private static boolean isInADoor(AddressText text, int i) {
        for (DoorSpan door : text.doors()) {
            if (door.contains(i)) {
                return true;
            }
        }
        return false;
    }
}
