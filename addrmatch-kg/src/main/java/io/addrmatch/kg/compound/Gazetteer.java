package io.addrmatch.kg.compound;

import io.addrmatch.Compound;
import io.addrmatch.Location;
import io.addrmatch.core.matching.EstateNames;
import io.addrmatch.core.matching.Profile;
import io.addrmatch.core.reading.Address;
import io.addrmatch.core.reading.AnalysedAddress;
import io.addrmatch.core.reading.KnownName;
import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.core.retrieval.GramIndex;
import io.addrmatch.core.retrieval.GramSearch;
import io.addrmatch.core.retrieval.Rarity;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.NameForm;
import io.addrmatch.kg.graph.Rank;
import io.addrmatch.kg.graph.SortedInts;
import io.addrmatch.kg.resolution.Resolver;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The sites of a built graph in the order of their nodes, and the names that they are found by. Immutable. */
public final class Gazetteer {
    private static final int IMPACT = 14;

    /** Either side of the dot in a name such as 望湖国际·翠微苑 is a name too, if it is this long. */
    private static final int SHORTEST_HALF = 3;

    /** Where a name comes from. */
    public enum Origin {
        NAME,
        /** The name without a 小区, 社区 or 村, which people swap and drop freely. */
        STEM,
        ADDRESS,
        LABEL
    }

    /**
     * One name of a site.
     *
     * @param isStreetAddress whether it reads as a road, perhaps with its number: 复兴路甲49号
     * @param namesakes how many other sites have this name
     * @param uses for a learnt name, how many labels gave it
     */
    public record Entry(int site, Profile text, Origin origin, boolean isStreetAddress, int namesakes, int uses) {
        /** Returns the name, or the address that stands for one. */
        public Tokens name() {
            return origin == Origin.ADDRESS ? text.address() : text.name();
        }
    }

    private static final AnalysedAddress NO_TEXT = AnalysedAddress.of("");
    private static final GramSearch.Effort EFFORT = new GramSearch.Effort(2_000, 0.4f);

    /** Keeps to the usable names under a division. */
    private final class Scope implements GramSearch.Preference {
        private final int first;
        private final int end;
        private final Predicate<Entry> usable;

        /** Names are in the order of their sites, so a division's are one range. */
        Scope(int division, Predicate<Entry> usable) {
            this.first = firstEntries[firstSite(division)];
            this.end = firstEntries[firstSite(graph.end(division))];
            this.usable = usable;
        }

        @Override
        public float of(int number) {
            return number >= first && number < end && usable.test(entries.get(number)) ? 1 : 0;
        }

        boolean holds(Entry entry) {
            return firstEntries[entry.site()] >= first && firstEntries[entry.site()] < end && usable.test(entry);
        }

        @Override
        public float most() {
            return 1;
        }
    }

    private final DivisionGraph graph;
    private final List<Site> sites = new ArrayList<>();
    private final List<Entry> entries = new ArrayList<>();
    private final int[] nodes;
    private final int[] firstEntries;
    private final GramSearch search;
    private final KnownCompounds compounds;
    private final Rarity rarity;
    private final int area;
    private final Site.Kind finestKind;
    private final Map<Integer, Location> centres = new HashMap<>();

    public Gazetteer(DivisionGraph graph, Resolver resolver, GraphContent content) {
        this.graph = graph;
        this.finestKind = content.compounds().isEmpty() ? Site.Kind.VILLAGE : Site.Kind.COMPOUND;
        Linker linker = new Linker(graph, resolver);
        for (Compound compound : content.compounds()) {
            sites.add(new Site(
                    Site.Kind.COMPOUND, linker.link(compound), compoundKey(compound), compound.name(), compound));
        }
        int[] areas = content.areas().stream()
                .mapToInt(graph::findOrSucceed)
                .filter(node -> node != DivisionGraph.COUNTRY)
                .toArray();
        IntStream.of(areas)
                .flatMap(node -> IntStream.range(node, graph.end(node)))
                .distinct()
                .forEach(this::addDivision);
        sites.sort(Comparator.comparingInt(Site::node));
        nodes = sites.stream().mapToInt(Site::node).toArray();
        area = IntStream.of(areas).reduce(graph::common).orElse(DivisionGraph.COUNTRY);

        List<Entry> plain = names(content);
        GramIndex.Builder builder = new GramIndex.Builder();
        for (int i = 0; i < plain.size(); i++) {
            builder.add(plain.get(i).name(), i, IMPACT);
        }
        GramIndex grams = builder.build();
        search = new GramSearch(grams, plain.size());
        rarity = new Rarity(grams, plain.size());
        Map<Integer, Long> counts = plain.stream()
                .collect(Collectors.groupingBy(entry -> entry.name().hash(), Collectors.counting()));
        firstEntries = new int[sites.size() + 1];
        for (Entry entry : plain) {
            int namesakes = (int) (counts.getOrDefault(entry.name().hash(), 1L) - 1);
            entries.add(new Entry(
                    entry.site(),
                    entry.text().weighed(rarity),
                    entry.origin(),
                    entry.isStreetAddress(),
                    namesakes,
                    entry.uses()));
            firstEntries[entry.site() + 1] = entries.size();
        }
        compounds = new KnownCompounds(entries.stream()
                .filter(entry -> entry.origin() != Origin.ADDRESS
                        && sites.get(entry.site()).kind() == Site.Kind.COMPOUND)
                .toList());
        findCentres();
    }

    public static String compoundKey(Compound compound) {
        return "compound " + compound.id();
    }

    public DivisionGraph graph() {
        return graph;
    }

    public List<Site> sites() {
        return sites;
    }

    /** Returns a site's names, its own first. */
    public List<Entry> entriesOf(int site) {
        return entries.subList(firstEntries[site], firstEntries[site + 1]);
    }

    /** Returns those of a site's names that it was given, and that were not derived from another. */
    public List<Entry> givenNamesOf(int site) {
        return entriesOf(site).stream()
                .filter(entry -> entry.origin() != Origin.STEM)
                .toList();
    }

    /** Returns the lowest division that holds the whole graph. */
    public int area() {
        return area;
    }

    /** Returns a site's township, or the country for a compound that is not linked to one. */
    public int township(int site) {
        int node = graph.atOrAbove(nodes[site], Rank.TOWNSHIP);
        return node != DivisionGraph.COUNTRY && graph.rank(node) == Rank.TOWNSHIP ? node : DivisionGraph.COUNTRY;
    }

    /** Returns the kind of site that the graph is for: compounds if it has any, and else villages. */
    public Site.Kind finestKind() {
        return finestKind;
    }

    /** Returns the mean of the points of a township's compounds, if it has any. */
    public Optional<Location> centre(int township) {
        return Optional.ofNullable(centres.get(township));
    }

    public boolean hasPoints() {
        return !centres.isEmpty();
    }

    /** Returns the other site under a division whose name is most like a site's, or the site itself if none is. */
    public int lookAlike(int site, int division) {
        List<Entry> found = similarNames(
                AnalysedAddress.of(entriesOf(site).get(0).name().text()), division, 1, entry -> entry.site() != site);
        return found.isEmpty() ? site : found.get(0).site();
    }

    /** Returns where a text has the usable names of compounds, for the reader. */
    public List<KnownName> compoundsIn(Tokens text, Predicate<Entry> usable) {
        return compounds.namesIn(text, usable);
    }

    /** Returns the usable names under a division that a text has whole, longest first. */
    List<Entry> wholeNames(AnalysedAddress text, int division, Predicate<Entry> usable) {
        Scope scope = new Scope(division, usable);
        List<Entry> whole = compounds.entriesIn(text.tokens());
        whole.removeIf(entry -> !scope.holds(entry));
        whole.sort(Comparator.comparingInt(entry -> -entry.name().size()));
        return whole;
    }

    /** Returns up to {@code k} usable names under a division that share the most rare grams with a text, best first. */
    List<Entry> similarNames(AnalysedAddress text, int division, int k, Predicate<Entry> usable) {
        return IntStream.of(search.search(text, k, EFFORT, new Scope(division, usable)))
                .mapToObj(entries::get)
                .toList();
    }

    /** Returns the first site whose node is not before the given one. */
    int firstSite(int node) {
        return SortedInts.firstAtLeast(nodes, 0, nodes.length, node);
    }

    Rarity rarity() {
        return rarity;
    }

    private void addDivision(int node) {
        Rank rank = graph.rank(node);
        if (!rank.isAbove(Rank.TOWNSHIP)) {
            Site.Kind kind = rank == Rank.VILLAGE ? Site.Kind.VILLAGE : Site.Kind.TOWNSHIP;
            sites.add(new Site(
                    kind,
                    node,
                    graph.key(node),
                    rank == Rank.VILLAGE ? graph.name(node) : NameForm.stem(graph.name(node), rank),
                    null));
        }
    }

    private List<Entry> names(GraphContent content) {
        Map<String, Map<String, Long>> learnt = content.learnt().stream()
                .collect(Collectors.groupingBy(
                        GraphContent.LearntName::site,
                        Collectors.groupingBy(GraphContent.LearntName::text, TreeMap::new, Collectors.counting())));
        List<Entry> names = new ArrayList<>();
        for (int i = 0; i < sites.size(); i++) {
            int site = i;
            Compound compound = sites.get(site).compound();
            names.add(entry(site, sites.get(site).name(), Origin.NAME, 0));
            Tokens stem =
                    EstateNames.withoutPlainSuffix(names.get(names.size() - 1).name());
            if (!stem.isEmpty()) {
                names.add(entry(site, stem.text(), Origin.STEM, 0));
            }
            if (compound != null) {
                String[] halves = compound.name().split("[·•]", -1);
                Stream<String> shorter =
                        Stream.of(halves).filter(half -> halves.length > 1 && half.length() >= SHORTEST_HALF);
                Stream.concat(compound.aliases().stream(), shorter)
                        .forEach(alias -> names.add(entry(site, alias, Origin.NAME, 0)));
                if (!compound.address().isBlank()) {
                    names.add(entry(site, compound.address(), Origin.ADDRESS, 0));
                }
            }
            learnt.getOrDefault(sites.get(site).key(), Map.of())
                    .forEach((text, uses) -> names.add(entry(site, text, Origin.LABEL, uses.intValue())));
        }
        return names;
    }

    private static Entry entry(int site, String text, Origin origin, int uses) {
        AnalysedAddress read = AnalysedAddress.of(text);
        Address address = read.address();
        boolean street = address.kindOf(0) == SpanKind.ROAD
                && (address.spans().size() == 1 || address.kindOf(1) == SpanKind.ROAD_NUMBER);
        // Every word of a compound's name counts, even one that reads as a division or a building.
        Profile profile = origin == Origin.ADDRESS
                ? Profile.of(NO_TEXT, Tokens.EMPTY, read)
                : Profile.of(read.with(address.tokens()), Tokens.EMPTY, NO_TEXT);
        return new Entry(site, profile, origin, street, 0, uses);
    }

    private void findCentres() {
        Map<Integer, List<Location>> points = new HashMap<>();
        for (Site site : sites) {
            if (site.compound() != null && site.compound().location() != null) {
                points.computeIfAbsent(site.node(), node -> new ArrayList<>())
                        .add(site.compound().location());
            }
        }
        points.forEach((node, all) -> centres.put(
                node,
                new Location(
                        all.stream().mapToDouble(Location::lng).average().orElseThrow(),
                        all.stream().mapToDouble(Location::lat).average().orElseThrow())));
    }
}
