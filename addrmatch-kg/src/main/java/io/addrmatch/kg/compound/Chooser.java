package io.addrmatch.kg.compound;

import io.addrmatch.Compound;
import io.addrmatch.Flag;
import io.addrmatch.Level;
import io.addrmatch.ParsedAddress.Alternative;
import io.addrmatch.Preset;
import io.addrmatch.Status;
import io.addrmatch.core.matching.Alignment;
import io.addrmatch.core.matching.Feature;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.core.text.WordClass;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.Rank;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Chooses one compound or none, and failing that a village or a township, by a ranker's probabilities. Thread-safe. */
public final class Chooser {
    private static final double MATCHED = 0.9;

    /** Enough for a village, and for a compound to outvote the township that the text or its neighbours suggest. */
    private static final double SURE = 0.85;

    /** The part of all compounds' probability that one township must hold. */
    private static final double SHARED = 0.7;

    private static final double PROBABLE = 0.65;
    private static final double LIKELIER_THAN_NOT = 0.5;

    /** Where the township is sure, a doubtful compound is still of use to whoever reviews the row. */
    private static final double WORTH_FILLING_IN = 0.35;

    private static final double SURE_OF_TOWNSHIP = 0.87;

    /**
     * The ranker learns to infer a township from the table's own compounds, which resemble their neighbours more than the unknown
     * names in real addresses do. On official notices, such a township is right this much less often than the ranker expects.
     */
    private static final double UNKNOWN_NAME = 0.95;

    private static final double WORTH_LISTING = 0.02;
    private static final int MOST_ALTERNATIVES = 5;
    private static final int SHORT_NAME = 2;

    private final Gazetteer gazetteer;
    private final DivisionGraph graph;

    private final boolean takesNearest;

    /** The probability that a compound's row has the right township. */
    private final double agreement;

    public Chooser(Gazetteer gazetteer, Preset preset) {
        this.gazetteer = gazetteer;
        this.graph = gazetteer.graph();

        this.agreement = TownshipAgreement.of(gazetteer.sites(), graph);
        this.takesNearest = preset == Preset.PAPER;
    }

    /** Refines what the official divisions say. */
    public Choice choose(SiteQuery query, List<Ranked> ranked) {
        if (!query.hasSubstance()) {
            return query.official();
        }
        if (takesNearest && !ranked.isEmpty()) {
            return site(
                    Collections.max(
                            ranked,
                            Comparator.comparingDouble(one -> one.candidate().cosine())),
                    query,
                    ranked);
        }
        List<Ranked> compounds = ranked.stream()
                .filter(one -> one.site().kind() == Site.Kind.COMPOUND
                        && !one.candidate().hasAnotherNumber()
                        && !one.candidate().isOnlyItsRoad())
                .toList();
        List<Ranked> contenders = contenders(compounds);
        if (!contenders.isEmpty() && isWorthFillingIn(contenders, query)) {
            return site(contenders.get(0), query, compounds);
        }
        Choice upper = withoutCompound(query, ranked);
        if (total(compounds.stream()) >= LIKELIER_THAN_NOT) {
            return upper.ambiguous(alternatives(compounds, -1), "compounds in several townships fit");
        }
        boolean complete = gazetteer.finestKind() != Site.Kind.COMPOUND
                || (upper.node() != DivisionGraph.COUNTRY && graph.rank(upper.node()) == Rank.VILLAGE);
        return complete ? upper : upper.approximate("the text names no compound of the graph");
    }

    /** An exact name goes before the longer names that hold it. */
    private static List<Ranked> contenders(List<Ranked> compounds) {
        List<Ranked> contenders = new ArrayList<>(compounds);
        for (Ranked one : compounds) {
            if (one.candidate().isNamedExactly()) {
                contenders.removeIf(other ->
                        !other.candidate().isNamedExactly() && other.candidate().liesWithin(one.candidate()));
            }
        }
        return contenders;
    }

    /** The best compound is given if the likely ones share its township, and that township is believable. */
    private static boolean isWorthFillingIn(List<Ranked> compounds, SiteQuery query) {
        Ranked best = compounds.get(0);
        double together = total(compounds.stream()
                .filter(one -> one.site().node() == best.site().node()));
        if (together < SHARED * total(compounds.stream())) {
            return false;
        }
        boolean named =
                query.township() == best.township() || (best.township() == DivisionGraph.COUNTRY && query.inFull());
        boolean believable = query.inFull() ? named : named || best.inTownship() >= PROBABLE;
        return together >= (believable ? WORTH_FILLING_IN : SURE);
    }

    private static double total(Stream<Ranked> candidates) {
        return candidates.mapToDouble(Ranked::same).sum();
    }

    /**
     * Whatever the ranker says, a match is not sure if the text lacks or changes a telling part of the name, makes it a part
     * of a longer one, names a second compound too, or is inexact where another row has the same stem.
     */
    private static boolean isDoubtful(Ranked best, SiteQuery query, List<Ranked> rivals) {
        Candidate own = best.candidate();
        if (endsALongerName(own, query)
                || startsALongerName(own, query)
                || own.has(Feature.NAME_CONTRADICTED)
                || own.has(Feature.BEARING_MISSING)
                || own.has(Feature.NAME_NUMBER_MISSING)) {
            return true;
        }
        boolean exact = own.has(Feature.NAME_LITERAL)
                && own.entry().origin() != Gazetteer.Origin.STEM
                && !own.has(Feature.BEFORE_PART);
        return rivals.stream()
                .map(Ranked::candidate)
                .filter(rival -> rival.number() != own.number())
                .anyMatch(rival -> (rival.has(Feature.NAME_LITERAL)
                                && rival.has(Feature.NAME_IS_AN_ESTATES)
                                && !rival.overlaps(own))
                        || (!exact && rival.has(Feature.STEM_WHOLE) && rival.overlaps(own)));
    }

    /** Returns whether words run into the front of the name that are no road, village or township: 柳浪 in 柳浪闻莺小区. */
    private static boolean endsALongerName(Candidate candidate, SiteQuery query) {
        Tokens text = query.text().tokens();
        int start = candidate.comparison().name().inQuery(0);
        Span before = query.text().address().spanAt(start - 1);
        boolean afterPlace = before != null
                && before.to() == start
                && (!(before.kind() == SpanKind.POI || before.kind() == SpanKind.LOCALITY)
                        || WordClass.COMPOUND.lengthBefore(text, start) > 0);
        return candidate.has(Feature.NAME_EXTENDED_BEFORE)
                && before != null
                && !afterPlace
                && query.township() != candidate.township();
    }

    /** Returns whether a very short name runs on into more than a 小区 or a part: 华清 in 华清大厦. */
    private static boolean startsALongerName(Candidate candidate, SiteQuery query) {
        Alignment name = candidate.comparison().name();
        int end = name.inQuery(name.text().size() - 1) + 1;
        return name.text().size() <= SHORT_NAME
                && candidate.has(Feature.NAME_EXTENDED_AFTER)
                && !candidate.has(Feature.NAME_ENDS_SPAN)
                && !candidate.has(Feature.BEFORE_PART)
                && WordClass.PLAIN_COMPOUND.lengthAt(query.text().tokens(), end) == 0;
    }

    /** Returns the choice of one candidate. */
    public Choice site(Ranked best, SiteQuery query, List<Ranked> rivals) {
        return site(best, query, rivals, MATCHED);
    }

    /** Returns the same, which is a match from the given probability on, unless the text leaves a doubt. */
    public Choice site(Ranked best, SiteQuery query, List<Ranked> rivals, double needed) {
        Choice official = query.official();
        Set<Flag> flags = flags(best, query);
        boolean conflict =
                query.inFull() && best.township() != query.township() && best.township() != DivisionGraph.COUNTRY;
        if (conflict) {
            flags.add(Flag.CONFLICT);
        }
        String remark = conflict
                ? Choice.disagreement(Level.TOWNSHIP, Level.COMPOUND)
                : flags.contains(Flag.CONFLICT) ? official.message() : "";
        // A township or a village that the text names in full stays, if it is in the division of the compound's row.
        int node = (query.namesVillage() || query.inFull())
                        && graph.holds(best.site().node(), official.node())
                ? graph.atOrAbove(official.node(), query.namesVillage() ? Rank.VILLAGE : Rank.TOWNSHIP)
                : best.site().node();
        Compound compound = best.site().compound();
        // A doubt that the ranker does not see leaves about even odds.
        boolean doubtful = isDoubtful(best, query, rivals);
        double same = doubtful ? Math.min(best.same(), LIKELIER_THAN_NOT) : best.same();
        boolean sure = !doubtful && same >= needed;
        Choice choice = new Choice(
                sure ? Status.MATCHED : Status.AMBIGUOUS,
                node,
                best.site().compound(),
                query.nameOf(best.candidate()),
                same * (compound == null || best.township() == query.township() ? 1 : agreement),
                flags,
                alternatives(rivals, best.candidate().number()),
                sure ? remark : "this fits best, but not surely");
        if (best.township() == DivisionGraph.COUNTRY
                && compound != null
                && !compound.township().isBlank()) {
            return choice.approximate("this compound's row gives no official township");
        }
        return best.has(Feature.BESIDE) ? choice.approximate("the text names a spot next to this place") : choice;
    }

    /**
     * Returns the choice of no compound. A township or a village that the text names in full stands. A short name is one feature
     * among the others.
     */
    public Choice withoutCompound(SiteQuery query, List<Ranked> ranked) {
        Choice official = query.official();
        if (query.namesVillage()) {
            return official;
        }
        Optional<Ranked> witness = ranked.stream()
                .filter(one -> one.township() != DivisionGraph.COUNTRY && one.inTownship() >= SURE_OF_TOWNSHIP)
                .max(Comparator.comparingDouble(Ranked::inTownship));
        int township = query.inFull()
                ? query.township()
                : witness.map(Ranked::township).orElse(DivisionGraph.COUNTRY);
        if (township == DivisionGraph.COUNTRY) {
            boolean stands = official.node() == DivisionGraph.COUNTRY || graph.holds(official.node(), query.scope());
            return stands ? official : Choice.at(query.scope(), official.confidence(), official.flags());
        }
        if (graph.holds(township, official.node()) && official.node() != township) {
            return official;
        }
        for (Ranked village : ranked) {
            if (village.site().kind() == Site.Kind.VILLAGE
                    && village.township() == township
                    && village.same() >= SURE
                    && village.has(Feature.STEM_WHOLE)) {
                return new Choice(
                        Status.MATCHED,
                        village.site().node(),
                        null,
                        query.nameOf(village.candidate()),
                        village.same(),
                        flags(village, query),
                        List.of(),
                        "");
            }
        }
        return query.inFull()
                ? official
                : Choice.at(township, witness.orElseThrow().inTownship() * agreement * UNKNOWN_NAME, official.flags());
    }

    private static Set<Flag> flags(Ranked chosen, SiteQuery query) {
        Set<Flag> flags = chosen.has(Feature.SOUND_ALIKES) ? EnumSet.of(Flag.CORRECTED) : EnumSet.noneOf(Flag.class);
        flags.addAll(query.official().flags());
        return flags;
    }

    private List<Alternative> alternatives(List<Ranked> rivals, int chosen) {
        return rivals.stream()
                .filter(one -> one.candidate().number() != chosen && one.same() >= WORTH_LISTING)
                .limit(MOST_ALTERNATIVES)
                .map(this::alternative)
                .toList();
    }

    private Alternative alternative(Ranked one) {
        Compound compound = one.site().compound();
        int node = one.site().node();
        return compound != null
                ? new Alternative(
                        Level.COMPOUND,
                        compound.id(),
                        compound.name(),
                        graph.fullName(node) + compound.name(),
                        one.same())
                : Choice.alternative(node, one.same(), graph);
    }
}
