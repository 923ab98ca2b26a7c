package io.addrmatch.kg.compound;

import io.addrmatch.Compound;
import io.addrmatch.Flag;
import io.addrmatch.Level;
import io.addrmatch.ParsedAddress.Alternative;
import io.addrmatch.Status;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.Rank;
import io.addrmatch.kg.graph.Zone;
import io.addrmatch.kg.resolution.Conflict;
import io.addrmatch.kg.resolution.Resolution;
import io.addrmatch.kg.resolution.Resolved;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a text ends up: a node, and perhaps a compound under it.
 *
 * @param node the deepest division, or the country if there is none
 * @param name the stretches of the text that are the chosen compound's or village's own name, if a built graph chose one
 * @param flags those that the levels' sources do not give
 */
public record Choice(
        Status status,
        int node,
        @Nullable Compound compound,
        List<Stretch> name,
        double confidence,
        Set<Flag> flags,
        List<Alternative> alternatives,
        String message) {

    /** The characters of the text from one offset up to another. */
    public record Stretch(int start, int end) {}

    private static final int MOST_ALTERNATIVES = 5;
    private static final double MATCHED = 0.9;

    /** Returns the choice of a division, or of nothing if it is the country. */
    public static Choice at(int node, double confidence, Set<Flag> flags) {
        return node == DivisionGraph.COUNTRY
                ? new Choice(
                        Status.NO_MATCH,
                        node,
                        null,
                        List.of(),
                        0,
                        Set.of(),
                        List.of(),
                        "the text names no known division")
                : new Choice(Status.MATCHED, node, null, List.of(), confidence, flags, List.of(), "");
    }

    /** Returns what the official divisions alone say. */
    public static Choice of(Resolved resolved, DivisionGraph graph) {
        Resolution resolution = resolved.resolution();
        Conflict conflict = resolution.conflict();
        int node = resolved.endsInsideALongerName() ? graph.parent(resolution.node()) : resolution.node();
        Choice sure = at(node, resolved.confidence(), Set.of());
        if (conflict != null && resolution.node() != DivisionGraph.COUNTRY) {
            sure = sure.by(
                    Flag.CONFLICT,
                    disagreement(
                            conflict.outvoted().level(), conflict.followed().level()));
        }
        if (!resolved.otherAddresses().isEmpty()) {
            return amongAddresses(
                    Stream.concat(Stream.of(resolution), resolved.otherAddresses().stream())
                            .toList(),
                    graph);
        }
        Zone zone = resolution.zone();
        if (zone != null && resolution.isLikeliestPartOfAZone()) {
            return sure.with(
                    Status.APPROXIMATE,
                    zone.parts().stream()
                            .filter(part -> part.node() != resolution.node())
                            .limit(MOST_ALTERNATIVES)
                            .map(part -> alternative(part.node(), part.share(), graph))
                            .toList(),
                    "the zone lies in several counties, and this one has most of it");
        }
        // A doubt about a village alone is about its neighbours, which leaves the township sure.
        double sureness = node != DivisionGraph.COUNTRY && graph.rank(node) == Rank.VILLAGE
                ? 1 - resolved.chanceOfNoDivision()
                : sure.confidence();
        return resolution.rivals().isEmpty()
                ? sureness >= MATCHED || conflict != null || node == DivisionGraph.COUNTRY
                        ? sure
                        : sure.approximate("the text probably names this division, but not surely")
                : sure.ambiguous(
                        resolution.rivals().stream()
                                .map(rival -> alternative(rival.node(), rival.probability(), graph))
                                .toList(),
                        (zone == null ? "several divisions fit" : "the zone lies in several counties")
                                + (resolution.node() == DivisionGraph.COUNTRY
                                        ? ""
                                        : "; the confidence is that of the levels that they share"));
    }

    /** Returns the finest division that a text surely names. */
    public static Choice ofSureDivisions(Resolved resolved, DivisionGraph graph) {
        Resolution resolution = resolved.resolution();
        int node = resolution.node();
        if (resolved.confidence() >= MATCHED) {
            return at(node, resolved.confidence(), Set.of());
        }
        while (node != DivisionGraph.COUNTRY
                && (node == resolution.node() || resolution.best().mentionOf(node) == null)) {
            node = graph.parent(node);
        }
        return at(node, resolution.confidence(), Set.of());
    }

    /** Returns the choice of the home areas that a text does not tell apart. */
    public static Choice amongHomes(List<Integer> homes, DivisionGraph graph) {
        return at(homes.stream().reduce(graph::common).orElseThrow(), 1, Set.of())
                .ambiguous(
                        homes.stream()
                                .map(home -> alternative(home, 1.0 / homes.size(), graph))
                                .toList(),
                        "several divisions fit the home area, and the text does not say which");
    }

    /** Returns the message for two levels of a text that lie on no one path. */
    static String disagreement(Level outvoted, Level followed) {
        String first = outvoted.name().toLowerCase(Locale.ROOT);
        String second = followed.name().toLowerCase(Locale.ROOT);
        return outvoted == followed
                ? "the text gives another " + first + " too"
                : "the " + first + " in the text disagrees with the " + second + ", which was followed";
    }

    /** Returns this choice as somebody else's, with a message. */
    public Choice by(Flag who, String why) {
        Set<Flag> more = EnumSet.of(who);
        more.addAll(flags);
        return new Choice(status, node, compound, name, confidence, more, alternatives, why);
    }

    /** Returns this choice as {@link Status#APPROXIMATE} if it is matched, and otherwise as it is. */
    public Choice approximate(String why) {
        return status == Status.MATCHED
                ? new Choice(Status.APPROXIMATE, node, compound, name, confidence, flags, alternatives, why)
                : this;
    }

    Choice ambiguous(List<Alternative> others, String why) {
        return with(Status.AMBIGUOUS, others, why);
    }

    private Choice with(Status other, List<Alternative> others, String why) {
        return new Choice(other, node, compound, name, confidence, flags, others, why);
    }

    static Alternative alternative(int node, double probability, DivisionGraph graph) {
        return new Alternative(
                graph.rank(node).level(), graph.code(node), graph.fullName(node), graph.fullName(node), probability);
    }

    /** Fills in only the levels that all of a text's addresses share. */
    private static Choice amongAddresses(List<Resolution> addresses, DivisionGraph graph) {
        int shared = addresses.stream()
                .mapToInt(Resolution::node)
                .reduce(graph::common)
                .orElseThrow();
        List<Alternative> each = addresses.stream()
                .filter(address -> address.node() != shared)
                .map(address -> alternative(address.node(), address.confidence() / addresses.size(), graph))
                .limit(MOST_ALTERNATIVES)
                .toList();
        return at(
                        shared,
                        addresses.stream()
                                .mapToDouble(Resolution::confidence)
                                .min()
                                .orElseThrow(),
                        Set.of())
                .ambiguous(each, "the text has several addresses, and does not say which one holds");
    }
}
