package io.addrmatch.train.noise;

import io.addrmatch.core.matching.EstateNames;
import io.addrmatch.core.text.Tokenizer;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.core.text.WordClass;
import io.addrmatch.kg.compound.Gazetteer;
import io.addrmatch.kg.compound.Gazetteer.Entry;
import io.addrmatch.kg.compound.Site;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.NameForm;
import io.addrmatch.kg.graph.Rank;
import java.util.HashSet;
import java.util.Set;

/** Writes the addresses that people might give for the sites of a graph. Thread-safe. */
public final class SiteAddressMaker {
    /** Sites are in the order of their divisions, so those a few numbers apart usually share a township. */
    private static final int NEIGHBOURS = 15;

    private final Gazetteer gazetteer;
    private final DivisionGraph graph;
    private final Set<Long> takenNames = new HashSet<>();

    public SiteAddressMaker(Gazetteer gazetteer) {
        this.gazetteer = gazetteer;
        this.graph = gazetteer.graph();
        for (int site = 0; site < gazetteer.sites().size(); site++) {
            takenNames.add(nameKey(site, ownName(site)));
        }
    }

    /** Returns one of a site's names as someone might remember it, but never as the name of another site. */
    public String name(Entry entry, RandomSource random) {
        Tokens name = entry.name();
        if (entry.origin() == Gazetteer.Origin.ADDRESS) {
            return name.text();
        }
        boolean isVillage = gazetteer.sites().get(entry.site()).kind() == Site.Kind.VILLAGE;
        int stemEnd = EstateNames.stemLength(name);
        int partStart = EstateNames.lengthWithoutPart(name);
        // A long name often opens with its developer's or the city's, which residents leave out.
        int start = stemEnd >= 5 && random.chance(0.2) ? 2 : 0;
        boolean clipped = stemEnd == partStart
                && stemEnd - start >= 4
                && WordClass.COMPOUND.isAt(name, stemEnd - 1)
                && random.chance(0.1);
        boolean road = WordClass.ROAD.isAt(name, stemEnd - 1) && !WordClass.COMPOUND.isAt(name, stemEnd - 1);
        String suffix = random.chance(isVillage ? 0.3 : 0.12) && !road
                ? ""
                : random.chance(0.16) ? Words.pick("ESTATE_SUFFIX", random) : Phrases.part(name, stemEnd, partStart);
        String part = partStart < name.size()
                ? random.chance(0.2) && !(road && suffix.isEmpty()) ? "" : Phrases.part(name, partStart, name.size())
                : random.chance(0.12) ? Words.pick("ESTATE_PART", random, random.between(1, 9)) : "";
        Tokens varied = Tokenizer.tokenize(
                Phrases.join(Phrases.part(name, start, clipped ? stemEnd - 1 : stemEnd), suffix, part));
        if (varied.size() >= 4 && random.chance(0.04)) {
            varied = Tokenizer.tokenize(NameNoise.reword(varied, ownName(neighbour(entry.site(), random)), random));
        }
        return varied.size() < 2 || takenNames.contains(nameKey(entry.site(), varied)) ? name.text() : varied.text();
    }

    /** Returns a whole address around a name. */
    public String address(int site, String name, RandomSource random) {
        String road = random.chance(0.15) ? road(site, random) : "";
        String village = random.chance(0.1) ? stem(neighbour(site, random)) : "";
        String room = random.chance(0.55) ? Words.room("ESTATE_ROOM", random) : "";
        boolean isVillage = gazetteer.sites().get(site).kind() == Site.Kind.VILLAGE;
        String lane = random.chance(isVillage ? 0.3 : 0.04)
                ? Typos.randomIdeographs(random.below(2) * 2, random) + Words.pick("LANE", random)
                : "";
        String shop = random.chance(0.15) ? business(random) : "";
        String text = Phrases.join(
                divisions(site, random),
                road,
                village,
                name,
                lane,
                random.chance(0.5) ? Phrases.join(room, shop) : Phrases.join(shop, room));
        String typed = random.chance(0.25) ? Typos.typo(text, random) : text;
        String aside = random.chance(0.5) ? Words.person(random) : Words.pick("REMARK", random);
        return random.chance(0.12) ? random.chance(0.3) ? aside + typed : typed + aside : typed;
    }

    /** Returns an address near a site that names no site: a road, a business, or another kind of estate with the site's stem. */
    public String nearby(int site, RandomSource random) {
        Tokens stem = Tokenizer.tokenize(stem(site));
        int kind = EstateNames.lengthBeforeKind(ownName(site));
        if (kind < ownName(site).size() && random.chance(0.3)) {
            String namesake = Phrases.part(ownName(site), 0, kind) + Words.pick("ESTATE_KIND", random);
            if (!ownName(site).text().startsWith(namesake)
                    && !takenNames.contains(nameKey(site, Tokenizer.tokenize(namesake)))) {
                return address(site, namesake, random);
            }
        }
        boolean ownRoad = stem.size() > 2
                && WordClass.ROAD.isAt(stem, stem.size() - 1)
                && !WordClass.COMPOUND.isAt(stem, stem.size() - 1)
                && !takenNames.contains(nameKey(site, stem));
        return address(
                site, ownRoad ? stem.text() : random.chance(0.5) ? road(site, random) : business(random), random);
    }

    /** Returns the official names from the district down, as the paper's full-address query has them. */
    public String official(int site) {
        int township = gazetteer.township(site);
        int node = gazetteer.sites().get(site).node();
        return name(graph.atOrAbove(node, Rank.DISTRICT)) + name(township);
    }

    private String divisions(int site, RandomSource random) {
        int node = gazetteer.sites().get(site).node();
        // People do get their township wrong, and borders move.
        int township = gazetteer.township(
                random.chance(0.04)
                        ? random.between(
                                Math.max(0, site - 200),
                                Math.min(gazetteer.sites().size() - 1, site + 200))
                        : site);
        boolean isTownship = gazetteer.sites().get(site).kind() == Site.Kind.TOWNSHIP;
        int city = graph.atOrAbove(node, Rank.CITY);
        int district = graph.atOrAbove(node, Rank.DISTRICT);
        return (random.chance(0.35) ? shorten(city, 0.4, random) : "")
                + (random.chance(0.8) && district != city ? shorten(district, 0.12, random) : "")
                + (random.chance(0.2) && !isTownship ? shorten(township, 0.55, random) : "");
    }

    private String shorten(int node, double chance, RandomSource random) {
        return node != DivisionGraph.COUNTRY && random.chance(chance)
                ? NameForm.stem(graph.name(node), graph.rank(node))
                : name(node);
    }

    private String name(int node) {
        return node == DivisionGraph.COUNTRY ? "" : graph.name(node);
    }

    /** Roads are named after places nearby, after places far away, and after nothing in the graph. */
    private String road(int site, RandomSource random) {
        String name = random.chance(0.35)
                ? Typos.randomIdeographs(2, random)
                : Phrases.firstWord(ownName(random.chance(0.75) ? neighbour(site, random) : anySite(random)), random);
        return name
                + Words.pick("ESTATE_ROAD", random)
                + (random.chance(0.4) ? Words.pick("ESTATE_NUMBER", random, random.between(1, 99)) : "");
    }

    private String business(RandomSource random) {
        return (random.chance(0.5)
                        ? Typos.randomIdeographs(random.between(2, 4), random)
                        : Phrases.firstWord(ownName(anySite(random)), random)
                                + Typos.randomIdeographs(random.below(3), random))
                + Words.pick("TRADE", random);
    }

    private String stem(int site) {
        return Phrases.part(ownName(site), 0, EstateNames.stemLength(ownName(site)));
    }

    private Tokens ownName(int site) {
        return gazetteer.entriesOf(site).get(0).name();
    }

    private long nameKey(int site, Tokens name) {
        return (long) name.hash() << 1 | (gazetteer.sites().get(site).kind() == Site.Kind.COMPOUND ? 1 : 0);
    }

    private int anySite(RandomSource random) {
        return random.below(gazetteer.sites().size());
    }

    private int neighbour(int site, RandomSource random) {
        return random.between(
                Math.max(0, site - NEIGHBOURS), Math.min(gazetteer.sites().size() - 1, site + NEIGHBOURS));
    }
}
