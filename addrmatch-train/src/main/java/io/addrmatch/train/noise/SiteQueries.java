package io.addrmatch.train.noise;

import io.addrmatch.core.text.Marker;
import io.addrmatch.core.text.Tokenizer;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.kg.compound.CompoundNames;
import io.addrmatch.kg.compound.Gazetteer;
import io.addrmatch.kg.compound.Gazetteer.Entry;
import io.addrmatch.kg.compound.Site;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.NameForm;
import io.addrmatch.kg.graph.Rank;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Writes the addresses that people might give for the sites of a graph. Thread-safe. */
public final class SiteQueries {
    private static final List<String> SUFFIXES = List.of("小区", "小区", "小区", "社区", "社区", "家园", "花园", "村", "公寓", "宿舍");
    private static final List<String> PARTS =
            List.of("%d区", "%d区", "%d期", "%d号院", "%d号院", "甲%d号院", "北区", "南区", "东区", "西区");
    private static final List<String> ROOMS =
            List.of("%d号楼", "%d号楼%d单元", "%d号楼%d单元%d0%d", "%d楼%d门", "%d号", "%d排", "%d-%d-%d0%d", "b座");
    private static final List<String> ROADS = List.of("路", "路", "街", "东路", "北路", "大街", "西街", "胡同");
    private static final List<String> LANES = List.of("中街", "西街", "北街", "东路", "大街", "南二巷", "东一条", "后街");
    private static final List<String> TRADES = List.of("有限公司", "商贸有限公司", "酒店", "超市", "中学", "医院", "服务中心", "市场", "厂");

    /** Sites are in the order of their divisions, so those a few numbers apart usually share a township. */
    private static final int NEIGHBOURS = 15;

    private final Gazetteer gazetteer;
    private final DivisionGraph graph;
    private final Set<Long> takenNames = new HashSet<>();

    public SiteQueries(Gazetteer gazetteer) {
        this.gazetteer = gazetteer;
        this.graph = gazetteer.graph();
        for (int site = 0; site < gazetteer.sites().size(); site++) {
            takenNames.add(nameKey(site, ownName(site)));
        }
    }

    /** Returns one of a site's names as someone might remember it, but never as the name of another site. */
    public String name(Entry entry, Dice dice) {
        Tokens name = entry.name();
        if (entry.origin() == Gazetteer.Origin.ADDRESS) {
            return name.text();
        }
        boolean isVillage = gazetteer.sites().get(entry.site()).kind() == Site.Kind.VILLAGE;
        int stemEnd = CompoundNames.stemLength(name);
        int partStart = CompoundNames.lengthWithoutPart(name);
        // A long name often opens with its developer's or the city's, which residents leave out.
        int start = stemEnd >= 5 && dice.chance(0.2) ? 2 : 0;
        boolean clipped = stemEnd == partStart
                && stemEnd - start >= 4
                && Marker.COMPOUND.isAt(name, stemEnd - 1)
                && dice.chance(0.1);
        boolean road = Marker.ROAD.isAt(name, stemEnd - 1) && !Marker.COMPOUND.isAt(name, stemEnd - 1);
        String suffix = dice.chance(isVillage ? 0.3 : 0.12) && !road
                ? ""
                : dice.chance(0.16) ? dice.pick(SUFFIXES) : Phrases.part(name, stemEnd, partStart);
        String part = partStart < name.size()
                ? dice.chance(0.2) && !(road && suffix.isEmpty()) ? "" : Phrases.part(name, partStart, name.size())
                : dice.chance(0.12) ? dice.pick(PARTS).formatted(dice.between(1, 9)) : "";
        Tokens varied = Tokenizer.tokenize(
                Phrases.join(Phrases.part(name, start, clipped ? stemEnd - 1 : stemEnd), suffix, part));
        if (varied.size() >= 4 && dice.chance(0.04)) {
            varied = Tokenizer.tokenize(NameNoise.reword(varied, ownName(neighbour(entry.site(), dice)), dice));
        }
        return varied.size() < 2 || takenNames.contains(nameKey(entry.site(), varied)) ? name.text() : varied.text();
    }

    /** Returns a whole address around a name. */
    public String address(int site, String name, Dice dice) {
        String road = dice.chance(0.15) ? road(site, dice) : "";
        String village = dice.chance(0.1) ? stem(neighbour(site, dice)) : "";
        String room = dice.chance(0.55)
                ? String.format(
                        Locale.ROOT,
                        dice.pick(ROOMS),
                        dice.between(1, 30),
                        dice.between(1, 6),
                        dice.between(1, 9),
                        dice.between(1, 6))
                : "";
        boolean isVillage = gazetteer.sites().get(site).kind() == Site.Kind.VILLAGE;
        String lane = dice.chance(isVillage ? 0.3 : 0.04)
                ? Slips.randomIdeographs(dice.below(2) * 2, dice) + dice.pick(LANES)
                : "";
        String shop = dice.chance(0.15) ? business(dice) : "";
        String text = Phrases.join(
                divisions(site, dice),
                road,
                village,
                name,
                lane,
                dice.chance(0.5) ? Phrases.join(room, shop) : Phrases.join(shop, room));
        return dice.chance(0.25) ? Slips.slip(text, dice) : text;
    }

    /** Returns an address near a site that names no site: a road, or a business. */
    public String nearby(int site, Dice dice) {
        Tokens stem = Tokenizer.tokenize(stem(site));
        boolean ownRoad = stem.size() > 2
                && Marker.ROAD.isAt(stem, stem.size() - 1)
                && !Marker.COMPOUND.isAt(stem, stem.size() - 1)
                && !takenNames.contains(nameKey(site, stem));
        return address(site, ownRoad ? stem.text() : dice.chance(0.5) ? road(site, dice) : business(dice), dice);
    }

    /** Returns the official names from the district down, as the paper's full-address query has them. */
    public String official(int site) {
        int township = gazetteer.township(site);
        int node = gazetteer.sites().get(site).node();
        return name(graph.atOrAbove(node, Rank.DISTRICT)) + name(township);
    }

    private String divisions(int site, Dice dice) {
        int node = gazetteer.sites().get(site).node();
        // People do get their township wrong, and borders move.
        int township = gazetteer.township(
                dice.chance(0.04)
                        ? dice.between(
                                Math.max(0, site - 200),
                                Math.min(gazetteer.sites().size() - 1, site + 200))
                        : site);
        boolean isTownship = gazetteer.sites().get(site).kind() == Site.Kind.TOWNSHIP;
        int city = graph.atOrAbove(node, Rank.CITY);
        int district = graph.atOrAbove(node, Rank.DISTRICT);
        return (dice.chance(0.35) ? shorten(city, 0.4, dice) : "")
                + (dice.chance(0.8) && district != city ? shorten(district, 0.12, dice) : "")
                + (dice.chance(0.2) && !isTownship ? shorten(township, 0.55, dice) : "");
    }

    private String shorten(int node, double chance, Dice dice) {
        return node != DivisionGraph.COUNTRY && dice.chance(chance)
                ? NameForm.stem(graph.name(node), graph.rank(node))
                : name(node);
    }

    private String name(int node) {
        return node == DivisionGraph.COUNTRY ? "" : graph.name(node);
    }

    /** Roads are named after places nearby, after places far away, and after nothing in the graph. */
    private String road(int site, Dice dice) {
        String name = dice.chance(0.35)
                ? Slips.randomIdeographs(2, dice)
                : Phrases.firstWord(ownName(dice.chance(0.75) ? neighbour(site, dice) : anySite(dice)), dice);
        return name
                + dice.pick(ROADS)
                + (dice.chance(0.4) ? dice.between(1, 99) + (dice.chance(0.4) ? "号院" : "号") : "");
    }

    private String business(Dice dice) {
        return (dice.chance(0.5)
                        ? Slips.randomIdeographs(dice.between(2, 4), dice)
                        : Phrases.firstWord(ownName(anySite(dice)), dice) + Slips.randomIdeographs(dice.below(3), dice))
                + dice.pick(TRADES);
    }

    private String stem(int site) {
        return Phrases.part(ownName(site), 0, CompoundNames.stemLength(ownName(site)));
    }

    private Tokens ownName(int site) {
        return gazetteer.entriesOf(site).get(0).name();
    }

    private long nameKey(int site, Tokens name) {
        return (long) name.hash() << 1 | (gazetteer.sites().get(site).kind() == Site.Kind.COMPOUND ? 1 : 0);
    }

    private int anySite(Dice dice) {
        return dice.below(gazetteer.sites().size());
    }

    private int neighbour(int site, Dice dice) {
        return dice.between(
                Math.max(0, site - NEIGHBOURS), Math.min(gazetteer.sites().size() - 1, site + NEIGHBOURS));
    }
}
