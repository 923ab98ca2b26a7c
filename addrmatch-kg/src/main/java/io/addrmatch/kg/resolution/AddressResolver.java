package io.addrmatch.kg.resolution;

import io.addrmatch.core.reading.Address;
import io.addrmatch.core.reading.AddressReader;
import io.addrmatch.core.reading.KnownName;
import io.addrmatch.core.reading.Posterior;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.Rank;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * Reads a text and resolves its divisions together. The divisions on the best path are evidence for the reader. Where it still
 * takes one for part of a road or a person, as 建国门 in 建国门内大街, the text is resolved again without it. Thread-safe.
 */
public final class AddressResolver {
    private static final Set<SpanKind> OUTVOTE = EnumSet.of(SpanKind.ROAD, SpanKind.PERSON, SpanKind.REMARK);

    private final DivisionGraph graph;
    private final Resolver resolver;

    public AddressResolver(DivisionGraph graph, Resolver resolver) {
        this.graph = graph;
        this.resolver = resolver;
    }

    /** Resolves a text with no compounds to look for. */
    public Resolved resolve(String text, int home) {
        return resolve(text, home, tokens -> List.of());
    }

    /**
     * Resolves a text with a home area, which is {@link DivisionGraph#COUNTRY} if there is none.
     *
     * @param compounds finds the names of a graph's compounds in a text
     */
    public Resolved resolve(String text, int home, Function<Tokens, List<KnownName>> compounds) {
        Spelling whole = Spelling.of(text);
        List<KnownName> estates = compounds.apply(whole.located().tokens());
        Resolution resolution = resolver.resolve(whole, home);
        Posterior posterior = read(whole, resolution, estates);
        Address address = posterior.address();
        List<Span> rejected = rejected(address, whole, resolution, estates, home);
        if (rejected.isEmpty()) {
            return new Resolved(text, posterior, whole, resolution, estates, List.of());
        }
        boolean hasSections = rejected.stream().anyMatch(span -> span.kind() == SpanKind.ELSEWHERE);
        Spelling rest = whole.without(rejected);
        Resolution second = resolver.resolve(rest, home);
        if (!second.rivals().isEmpty()
                && home == DivisionGraph.COUNTRY
                && hasSections
                && address.rivals().isEmpty()) {
            // In 北京市… 改送朝阳区…, the address that no longer holds still says which 朝阳区 is meant.
            second = resolver.resolve(rest, graph.atOrAbove(resolution.node(), Rank.CITY));
        }
        List<Resolution> rivals = address.rivals().stream()
                .map(rival -> resolver.resolve(whole.only(rival), home))
                .toList();

        return new Resolved(text, hasSections ? posterior : read(rest, second, estates), rest, second, estates, rivals);
    }

    /** Returns the names that a resolution has found, as the reader takes them. */
    public static List<KnownName> knownNames(Spelling spelling, Resolution resolution) {
        List<Mention> used = resolution.best().used();
        List<KnownName> known = new ArrayList<>(used.size());
        int end = 0;
        for (int i = 0; i < used.size(); i++) {
            Mention mention = used.get(i);
            Span tokens = spelling.tokensOf(mention);
            boolean leadsDown = i + 1 < used.size()
                    && used.get(i + 1).from() == mention.next()
                    && !used.get(i + 1).form().rank().isAbove(mention.form().rank());
            boolean sure = mention.exact()
                    || (leadsDown && (mention.suffixed() || mention.form().rank() != Rank.TOWNSHIP));
            // The 市 of 济南市中区 belongs to both names, and goes to the first.
            known.add(new KnownName(
                    sourceOf(mention, sure), sure ? Math.max(end, tokens.from()) : tokens.from(), tokens.to()));
            end = sure && mention.form().rank() != Rank.VILLAGE ? tokens.to() : 0;
        }
        return known;
    }

    private static KnownName.Source sourceOf(Mention mention, boolean sure) {
        boolean full = mention.suffixed() && mention.typos() == 0;
        return switch (mention.form().rank()) {
            case PROVINCE, CITY, DISTRICT -> sure ? KnownName.Source.DIVISION : KnownName.Source.SHORT_DIVISION;
            case TOWNSHIP -> sure ? KnownName.Source.TOWNSHIP : KnownName.Source.SHORT_TOWNSHIP;
            case VILLAGE -> full ? KnownName.Source.VILLAGE : KnownName.Source.SHORT_VILLAGE;
        };
    }

    private static Posterior read(Spelling spelling, Resolution resolution, List<KnownName> estates) {
        List<KnownName> known = knownNames(spelling, resolution);
        known.addAll(estates);
        return AddressReader.weigh(spelling.located(), known);
    }

    /** Returns the spans that no division may be taken from: another address's, and those that outvoted a mention. */
    private List<Span> rejected(
            Address address, Spelling spelling, Resolution resolution, List<KnownName> estates, int home) {
        List<Span> rejected = new ArrayList<>(0);
        for (Span span : address.spans()) {
            if (span.kind() == SpanKind.ELSEWHERE) {
                rejected.add(span);
            }
        }
        for (Mention mention : resolution.best().used()) {
            Span tokens = spelling.tokensOf(mention);
            Span span = address.spanAt(tokens.from());
            if (span != null
                    && (isOutvoted(mention, span, resolution.best())
                            || isBuried(mention, tokens, span)
                            || isPartOfAnEstate(mention, tokens, estates, home))) {
                rejected.add(span);
            }
        }
        return rejected;
    }

    /** Two names in a row, as in 汉川马口新正街, are too much of a coincidence for a road's, and so is a township's with its 街道. */
    private static boolean isOutvoted(Mention mention, Span span, Reading reading) {
        boolean inARow = reading.goesOnAfter(mention)
                || (mention.exact()
                        && mention.form().rank() == Rank.TOWNSHIP
                        && mention.form().tail().length() > 1);
        return OUTVOTE.contains(span.kind()) && !(span.kind() == SpanKind.ROAD && inARow);
    }

    /** A township's short name in the middle of a shop's is chance: 人民 in 省人民政府驻京办. */
    private static boolean isBuried(Mention mention, Span tokens, Span span) {
        return span.kind() == SpanKind.POI
                && tokens.from() > span.from()
                && !mention.suffixed()
                && !mention.form().rank().isAbove(Rank.TOWNSHIP);
    }

    /** The 朝阳 of the compound 朝阳庵 is no district. A township's name at home still says where the compound is. */
    private boolean isPartOfAnEstate(Mention mention, Span tokens, List<KnownName> estates, int home) {
        boolean atHome = graph.holds(home, mention.node()) || graph.holds(mention.node(), home);
        boolean tells = atHome && (mention.exact() || !mention.form().rank().isAbove(Rank.TOWNSHIP));
        for (KnownName name : tells ? List.<KnownName>of() : estates) {
            if (name.isExactEstate() && name.holds(tokens) && name.to() - name.from() > tokens.length()) {
                return true;
            }
        }
        return false;
    }
}
