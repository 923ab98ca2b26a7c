package io.addrmatch.kg.compound;

import static java.util.Objects.requireNonNull;

import io.addrmatch.Compound;
import io.addrmatch.Level;
import io.addrmatch.ParsedAddress.Alternative;
import io.addrmatch.Preset;
import io.addrmatch.Status;
import io.addrmatch.core.ranking.Ranker;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.Rank;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses one compound or none, and failing that a village or a township, by a calibrated ranker. Thread-safe. */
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
    private static final double WORTH_LISTING = 0.02;
    private static final int MOST_ALTERNATIVES = 5;

    private final Gazetteer gazetteer;
    private final DivisionGraph graph;
    private final Ranker ranker;
    private final boolean takesNearest;

    public Chooser(Gazetteer gazetteer, Ranker ranker, Preset preset) {
        this.gazetteer = gazetteer;
        this.graph = gazetteer.graph();
        this.ranker = ranker;
        this.takesNearest = preset == Preset.PAPER;
    }

    /** Refines what the official divisions say. */
    public Choice choose(Choice official, Inquiry inquiry, List<Judged> judged) {
        if (!inquiry.hasSubstance()) {
            return official;
        }
        if (takesNearest && !judged.isEmpty()) {
            Judged nearest = Collections.max(judged, Comparator.comparingDouble(one -> one.prospect().cosine));
            return site(nearest, official, inquiry, judged);
        }
        List<Judged> compounds = judged.stream()
                .filter(one -> one.site().kind() == Site.Kind.COMPOUND
                        && !one.prospect().has(Clue.NAME_LABEL_CONFLICT))
                .toList();
        List<Judged> contenders = contenders(compounds);
        if (!contenders.isEmpty() && isWorthFillingIn(contenders, inquiry)) {
            return site(contenders.get(0), official, inquiry, compounds);
        }
        Choice upper = withoutCompound(official, inquiry, judged);
        if (total(compounds.stream()) >= LIKELIER_THAN_NOT) {
            return new Choice(
                    Status.AMBIGUOUS,
                    upper.node(),
                    null,
                    null,
                    upper.confidence(),
                    upper.conflict(),
                    alternatives(compounds, -1),
                    "compounds in several townships fit");
        }
        boolean complete = gazetteer.finestKind() != Site.Kind.COMPOUND
                || (upper.node() != DivisionGraph.COUNTRY && graph.rank(upper.node()) == Rank.VILLAGE);
        return complete ? upper : upper.approximate("the text names no compound of the graph");
    }

    /** An exact name goes before the longer names that hold it. */
    private static List<Judged> contenders(List<Judged> compounds) {
        List<Judged> contenders = new ArrayList<>(compounds);
        for (Judged one : compounds) {
            if (one.prospect().isNamedExactly()) {
                contenders.removeIf(other ->
                        !other.prospect().isNamedExactly() && other.prospect().liesWithin(one.prospect()));
            }
        }
        return contenders;
    }

    /** The best compound is given if the likely ones share its township, and that township is believable. */
    private static boolean isWorthFillingIn(List<Judged> compounds, Inquiry inquiry) {
        Judged best = compounds.get(0);
        double together = total(compounds.stream()
                .filter(one -> one.site().node() == best.site().node()));
        if (together < SHARED * total(compounds.stream())) {
            return false;
        }
        boolean named = inquiry.township() == best.township();
        boolean believable = inquiry.inFull() ? named : named || best.inTownship() >= PROBABLE;
        return together >= (believable ? WORTH_FILLING_IN : SURE);
    }

    private static double total(Stream<Judged> candidates) {
        return candidates.mapToDouble(Judged::same).sum();
    }

    /**
     * Whatever the ranker says, a match is not sure if the text lacks or changes a telling part of the name, makes it the end
     * of a longer one, names a second compound too, or is inexact where another row has the same stem.
     */
    private static boolean isDoubtful(Judged best, List<Judged> rivals) {
        Prospect own = best.prospect();
        if (own.endsALongerName()
                || own.has(Clue.NAME_CONTRADICTED)
                || own.has(Clue.BEARING_MISSING)
                || own.has(Clue.NAME_LABEL_MISSING)) {
            return true;
        }
        boolean exact = own.has(Clue.NAME_LITERAL) && !own.has(Clue.BY_STEM) && !own.has(Clue.BEFORE_PART);
        return rivals.stream()
                .map(Judged::prospect)
                .filter(rival -> rival.site() != own.site())
                .anyMatch(rival ->
                        (rival.has(Clue.NAME_LITERAL) && rival.has(Clue.CLEARLY_A_COMPOUND) && !rival.overlaps(own))
                                || (!exact && rival.has(Clue.STEM_WHOLE) && rival.overlaps(own)));
    }

    /** Returns the candidates with their probabilities, likeliest first. A site that only a person's name resembles is none. */
    public List<Judged> judge(List<Prospect> retrieved) {
        List<Prospect> prospects =
                retrieved.stream().filter(prospect -> !prospect.isAGivenName()).toList();
        int[] groups = prospects.stream()
                .mapToInt(prospect -> gazetteer.sites().get(prospect.site()).kind().group)
                .toArray();
        double[][] outputs =
                ranker.probabilities(prospects.stream().map(Prospect::values).toList(), groups);
        List<Judged> judged = new ArrayList<>(outputs.length);
        for (int i = 0; i < outputs.length; i++) {
            int site = prospects.get(i).site();
            judged.add(new Judged(
                    prospects.get(i),
                    gazetteer.sites().get(site),
                    gazetteer.township(site),
                    outputs[i][0],
                    outputs[i][1]));
        }
        judged.sort((a, b) -> Double.compare(b.same(), a.same()));
        return judged;
    }

    /** Returns the choice of one candidate. */
    public Choice site(Judged best, Choice official, Inquiry inquiry, List<Judged> rivals) {
        return site(best, official, inquiry, rivals, MATCHED);
    }

    /** Returns the same, which is a match from the given probability on, unless the text leaves a doubt. */
    public Choice site(Judged best, Choice official, Inquiry inquiry, List<Judged> rivals, double needed) {
        Prospect prospect = best.prospect();
        boolean conflict = official.conflict() || (inquiry.inFull() && best.township() != inquiry.township());
        // A village that the text names in full stays, if it is in the compound's township.
        int node = inquiry.namesVillage()
                        && best.township() != DivisionGraph.COUNTRY
                        && graph.holds(best.site().node(), official.node())
                ? official.node()
                : best.site().node();
        boolean sure = best.same() >= needed && !isDoubtful(best, rivals);
        Choice choice = new Choice(
                sure ? Status.MATCHED : Status.AMBIGUOUS,
                node,
                best.site().compound(),
                prospect,
                best.same(),
                conflict,
                alternatives(rivals, prospect.site()),
                sure ? "" : "this fits best, but not surely");
        if (best.township() == DivisionGraph.COUNTRY) {
            return choice.approximate("this compound's row gives no official township");
        }
        return prospect.has(Clue.BESIDE) ? choice.approximate("the text names a spot next to this place") : choice;
    }

    /**
     * Returns the choice of no compound. A township or a village that the text names in full stands. A short name is one clue among the others.
     */
    public Choice withoutCompound(Choice official, Inquiry inquiry, List<Judged> judged) {
        if (inquiry.namesVillage()) {
            return official;
        }
        Judged witness = judged.stream()
                .filter(one -> one.township() != DivisionGraph.COUNTRY)
                .max(Comparator.comparingDouble(Judged::inTownship))
                .orElse(null);
        boolean sure = witness != null && witness.inTownship() >= SURE_OF_TOWNSHIP;
        int township = inquiry.inFull()
                ? inquiry.township()
                : sure ? requireNonNull(witness).township() : DivisionGraph.COUNTRY;
        if (township == DivisionGraph.COUNTRY) {
            boolean stands = official.node() == DivisionGraph.COUNTRY || graph.holds(official.node(), inquiry.scope());
            return stands ? official : at(inquiry.scope(), null, official.confidence(), official);
        }
        if (graph.holds(township, official.node()) && official.node() != township) {
            return official;
        }
        for (Judged village : judged) {
            if (village.site().kind() == Site.Kind.VILLAGE
                    && village.township() == township
                    && village.same() >= SURE
                    && village.prospect().has(Clue.STEM_WHOLE)) {
                return at(village.site().node(), village.prospect(), village.same(), official);
            }
        }
        return inquiry.inFull()
                ? official
                : at(township, null, requireNonNull(witness).inTownship(), official);
    }

    private static Choice at(int node, @Nullable Prospect prospect, double confidence, Choice official) {
        return node == DivisionGraph.COUNTRY
                ? new Choice(
                        Status.NO_MATCH,
                        node,
                        null,
                        null,
                        0,
                        false,
                        List.of(),
                        "the text names nothing that the graph is sure of")
                : new Choice(Status.MATCHED, node, null, prospect, confidence, official.conflict(), List.of(), "");
    }

    private List<Alternative> alternatives(List<Judged> rivals, int chosen) {
        return rivals.stream()
                .filter(one -> one.prospect().site() != chosen && one.same() >= WORTH_LISTING)
                .limit(MOST_ALTERNATIVES)
                .map(this::alternative)
                .toList();
    }

    private Alternative alternative(Judged one) {
        Compound compound = one.site().compound();
        int node = one.site().node();
        return compound != null
                ? new Alternative(
                        Level.COMPOUND,
                        compound.id(),
                        compound.name(),
                        graph.fullName(node) + compound.name(),
                        one.same())
                : new Alternative(
                        graph.rank(node).level(),
                        graph.code(node),
                        graph.fullName(node),
                        graph.fullName(node),
                        one.same());
    }
}
