package io.addrmatch.kg.compound;

import io.addrmatch.core.text.AddressText;
import io.addrmatch.core.text.LocatedTokens;
import io.addrmatch.core.text.Role;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.Rank;
import io.addrmatch.kg.resolution.Mention;
import io.addrmatch.kg.resolution.Resolution;
import io.addrmatch.kg.resolution.Resolved;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a built graph is asked about a text.
 *
 * @param text its parts, with the resolved divisions marked and with weights from the gazetteer
 * @param scope the division to search in
 * @param township the township that the text names, or the country
 * @param inFull whether it names it with a suffix. A short name may as well be the start of a compound's.
 * @param namesVillage whether it names the resolved village with a suffix
 * @param usable which names may be matched. Fitting leaves out those that would give its answer away.
 */
public record Inquiry(
        AddressText text,
        int scope,
        int township,
        boolean inFull,
        boolean namesVillage,
        Predicate<Gazetteer.Entry> usable) {

    /** Returns null for a text that lies outside the graph. */
    public static @Nullable Inquiry of(Resolved resolved, Gazetteer gazetteer, Predicate<Gazetteer.Entry> usable) {
        DivisionGraph graph = gazetteer.graph();
        Resolution resolution = resolved.resolution();

        LocatedTokens located = resolved.located();
        Tokens.Marking marking = located.tokens().marking();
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
                marking.mark(
                        Role.DIVISION,
                        located.tokenFrom(resolved.spelling().start(mention)),
                        located.tokenFrom(resolved.spelling().end(mention)));
            }
        }
        int scope = graph.atOrAbove(named, Rank.DISTRICT);
        if (gazetteer.firstSite(scope) == gazetteer.firstSite(graph.end(scope))) {
            return null;
        }
        AddressText text = AddressText.of(marking.tokens());
        Mention last = resolution.best().mentionOf(resolution.node());
        return new Inquiry(
                text.with(gazetteer.rarity().weigh(text.tokens())),
                scope,
                township,
                inFull,
                last != null && last.suffixed() && last.form().rank() == Rank.VILLAGE,
                usable);
    }

    /** Returns whether the text says more than divisions, rooms and contacts. */
    public boolean hasSubstance() {
        Tokens tokens = text.tokens();
        int telling = 0;
        for (int i = 0; i < tokens.size(); i++) {
            telling += tokens.role(i) == Role.PLAIN || tokens.role(i) == Role.LANDMARK ? 1 : 0;
        }
        return telling >= 2;
    }
}
