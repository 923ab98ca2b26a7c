package io.addrmatch.kg.compound;

import io.addrmatch.core.matching.Alignment;
import io.addrmatch.core.reading.Address;
import io.addrmatch.core.reading.AnalysedAddress;
import io.addrmatch.core.reading.DivisionSpan;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.text.Role;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.Rank;
import io.addrmatch.kg.resolution.Mention;
import io.addrmatch.kg.resolution.Resolution;
import io.addrmatch.kg.resolution.Resolved;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * What a built graph is asked about a text.
 *
 * @param official what the official divisions alone say
 * @param text its places, with weights from the gazetteer. People, phones, remarks and rooms are left out, so that they cannot
 *     change the answer.
 * @param scope the division to search in
 * @param township the township that the text names, or the country
 * @param inFull whether it names it with a suffix. A short name may as well be the start of a compound's.
 * @param namesVillage whether it names the resolved village with a suffix
 * @param usable which names may be matched. Fitting leaves out those that would give its answer away.
 */
public record SiteQuery(
        Resolved resolved,
        Choice official,
        AnalysedAddress text,
        int scope,
        boolean namesDistrict,
        int township,
        boolean inFull,
        boolean namesVillage,
        Predicate<Gazetteer.Entry> usable) {

    private static final int SHORTEST_NAME = 2;
    private static final int SHORTEST_INNER_NAME = 3;

    /** Returns nothing for a text that lies outside the graph. */
    public static Optional<SiteQuery> of(Resolved resolved, Gazetteer gazetteer, Predicate<Gazetteer.Entry> usable) {
        DivisionGraph graph = gazetteer.graph();
        Resolution resolution = resolved.resolution();
        PlaceSpans spans = new PlaceSpans(resolved.posterior(), resolved.estates());
        Address places = resolved.address().only(spans::tellsTheSite);
        List<DivisionSpan> divisions = new ArrayList<>();
        int township = DivisionGraph.COUNTRY;
        boolean inFull = false;
        int named = DivisionGraph.COUNTRY;
        for (Mention mention : resolution.best().used()) {
            Rank rank = graph.rank(mention.node());
            if (!graph.holds(mention.node(), resolution.node()) || rank == Rank.VILLAGE) {
                continue;
            }
            township = rank == Rank.TOWNSHIP ? mention.node() : township;
            inFull |= rank == Rank.TOWNSHIP && mention.suffixed();
            if (rank != Rank.TOWNSHIP || mention.suffixed()) {
                named = Math.max(named, mention.node());
                if (!spans.isInAnExactName(resolved.tokensOf(mention))) {
                    int to = places.located().tokenFrom(resolved.spelling().end(mention));
                    divisions.add(new DivisionSpan(
                            DivisionSpan.Kind.DISTRICT,
                            places.located().tokenFrom(resolved.spelling().start(mention)),
                            to,
                            to));
                }
            }
        }
        int scope = graph.atOrAbove(named, Rank.DISTRICT);
        if (gazetteer.firstSite(scope) == gazetteer.firstSite(graph.end(scope))) {
            return Optional.empty();
        }
        AnalysedAddress text = AnalysedAddress.of(places, divisions).asRow();
        Mention last = resolution.best().mentionOf(resolution.node());
        return Optional.of(new SiteQuery(
                resolved,
                Choice.of(resolved, graph),
                text.with(gazetteer.rarity().weigh(text.tokens())),
                scope,
                scope != DivisionGraph.COUNTRY && graph.rank(scope) == Rank.DISTRICT,
                township,
                inFull,
                last != null && last.suffixed() && last.form().rank() == Rank.VILLAGE,
                usable));
    }

    /** Returns whether the text says more than divisions. */
    public boolean hasSubstance() {
        Tokens tokens = text.tokens();
        int telling = 0;
        for (int i = 0; i < tokens.size(); i++) {
            telling += tokens.role(i) == Role.DIVISION || tokens.role(i) == Role.RELATION ? 0 : 1;
        }
        return telling >= 2;
    }

    /**
     * Returns the stretches of the text that align with a site's own name. A short one that ends a longer span is left out, since it
     * may be a given name: 春苑 in 李春苑.
     */
    List<Choice.Stretch> nameOf(Candidate candidate) {
        List<Choice.Stretch> stretches = new ArrayList<>(1);
        Alignment name = candidate.comparison().name();
        Address address = text.address();
        for (int i = 0, end; candidate.hasOwnName() && i < text.tokens().size(); i = end + 1) {
            end = i;
            while (name.inText(end) >= 0) {
                end++;
            }
            Span span = address.spanAt(i);
            if (span != null && end - i >= (span.from() == i ? SHORTEST_NAME : SHORTEST_INNER_NAME)) {
                stretches.add(new Choice.Stretch(
                        address.located().start(i), address.located().end(end - 1)));
            }
        }
        return stretches;
    }
}
