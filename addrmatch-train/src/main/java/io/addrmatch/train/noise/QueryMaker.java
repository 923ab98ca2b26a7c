package io.addrmatch.train.noise;

import io.addrmatch.core.matching.Profile;
import io.addrmatch.core.text.Pinyin;
import io.addrmatch.core.text.Role;
import io.addrmatch.core.text.Tokenizer;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.index.store.AnalysedTable;
import io.addrmatch.index.store.Divisions;
import java.util.List;

/**
 * Chooses what a query says of a place: which parts of its name and its address, in whose words, and with which rooms and landmarks.
 * The {@link Typist} then writes that down. What normalising removes, such as script and numeral style, needs no imitating. Thread-safe.
 */
public final class QueryMaker {

    /** Where a row's one cell has a name in it, the share of the queries that go by that name and not by the whole cell. */
    private static final double BY_NAME = 0.55;

    /** Where the name has its own cell, the share that are written as a delivery address is. */
    private static final double IN_ORDER = 0.25;

    /** Of the others, the share that are written as a directory lists a place: with its name right, and an address of its own. */
    private static final double AS_LISTED = 0.25;

    private final AnalysedTable table;

    private final PlaceGroups groups;
    private final Typist typist;

    public QueryMaker(AnalysedTable table) {
        this.table = table;
        this.groups = new PlaceGroups(table);
        this.typist = new Typist(table);
    }

    public PlaceGroups groups() {
        return groups;
    }

    /** Returns a text that means a place. */
    public String queryFor(int place, RandomSource random) {
        Profile profile = table.profile(place);
        AddressNoise address = address(place);
        boolean oneCell = table.places().get(place).name().isEmpty();
        if (oneCell && !profile.name().isEmpty() && random.chance(BY_NAME)) {
            return bySite(place, address, random);
        }
        if (oneCell) {
            String text = address.isRange() && random.chance(0.4)
                    ? address.mainNumber(random)
                    : random.chance(0.8) || !address.isEnglish()
                            ? address.reworded(random)
                            : address.upToNumber(random);
            String stranger = random.chance(0.04) ? Typist.stranger(address.isEnglish(), random) : "";
            return typist.compose(place, stranger, random.chance(0.55) ? address.withRoom(text, random) : text, random);
        }
        if (!address.isEnglish() && random.chance(IN_ORDER)) {
            return bySite(place, address, random);
        }
        if (address.hasNumber() && random.chance(0.08)) {
            boolean whole = (address.hasRoom() || address.isEnglish()) && random.chance(0.5);
            String text = whole ? address.whole() : address.upToNumber(random);
            String query =
                    typist.compose(place, "", random.chance(0.4) ? address.withRoom(text, random) : text, random);
            // Whoever writes in pinyin often knows the address and not the name.
            return !address.isEnglish() && random.chance(0.1) ? Pinyin.spell(query) : query;
        }
        if (!address.isEnglish() && random.chance(AS_LISTED)) {
            return typist.compose(place, groups.fullName(place).text(), asListed(place, address, random), random);
        }
        return typist.compose(place, name(place, random), partOfAddress(place, address, random), random);
    }

    /** Returns a place's address with no name. */
    public String addressOf(int place, RandomSource random) {
        AddressNoise address = address(place);
        return typist.compose(place, "", random.chance(0.7) ? address.whole() : address.upToNumber(random), random);
    }

    /** Returns a text for a spot next to a place, which must have a name. */
    public String queryBeside(int place, RandomSource random) {
        String name = (random.chance(0.5)
                        ? groups.fullName(place)
                        : table.profile(place).name())
                .text();
        return address(place).isEnglish() ? "opposite " + name : Words.pick("BESIDE", random, name);
    }

    /** Returns a text that means no place in the table, but something very near this one. */
    public String queryNear(int place, RandomSource random) {
        AddressNoise address = address(place);
        Tokens name = table.profile(place).name();
        if (name.isEmpty()) {
            return typist.compose(
                    place, "", random.chance(0.5) ? address.street(random) : address.unlikelySubNumber(random), random);
        }

        if (random.chance(0.1)) {
            return typist.compose(place, "", address.street(random), random);
        }
        String invented = random.chance(0.5)
                ? NameNoise.sibling(name, anyName(random), random)
                : NameNoise.invent(anyName(random), anyName(random), random);
        return typist.compose(
                place, invented, random.chance(0.5) ? address.upToNumber(random) : address.otherNumber(random), random);
    }

    /** Returns a text that means nothing in or near the table. */
    public String queryForNothing(RandomSource random) {
        int place = random.below(table.places().size());
        boolean english = address(place).isEnglish();
        String road = english
                ? random.between(1, 300) + " " + Typos.randomLetters(random.between(4, 9), random)
                        + random.pick(List.of(" road", " street"))
                : Words.pick("ROAD", random, Typos.randomIdeographs(2, random), random.between(1, 300));
        String invented =
                table.profile(place).name().isEmpty() ? "" : NameNoise.invent(anyName(random), anyName(random), random);
        return switch (random.below(8)) {
            case 6, 7 ->
                typist.compose(
                        place,
                        NameNoise.sibling(
                                table.profile(place).name(),
                                table.profile(random.pick(groups.sameCategory(place)))
                                        .name(),
                                random),
                        "",
                        random);
            case 0 ->
                Typist.stranger(english, random)
                        + (random.chance(0.5) ? Typos.randomIdeographs(random.between(1, 8), random) : "");
            case 1 ->
                english
                        ? address(place).inAnotherTown(random).orElse(road)
                        : Words.pick(
                                        "DIVISIONS",
                                        random,
                                        Typos.randomIdeographs(2, random),
                                        Typos.randomIdeographs(2, random))
                                + address(place).upToNumber(random);
            case 2 -> typist.compose(place, invented, "", random);
            case 3 ->
                english && random.chance(0.5)
                        ? address(place).inAnotherTown(random).orElse(road)
                        : typist.compose(place, "", road, random);
            default -> typist.compose(place, invented, road, random);
        };
    }

    /** Whoever means a compound's pool or its north gate says so, since the bare name would mean the compound. */
    private String name(int place, RandomSource random) {
        Profile profile = table.profile(place);
        Profile named =
                table.aliases(place).isEmpty() || random.chance(0.5) ? profile : random.pick(table.aliases(place));
        String name = NameNoise.vary(
                named, table.profile(random.pick(groups.sameCategory(place))).name(), random);

        return groups.meansAnother(name, place) ? groups.fullName(place).text() : name;
    }

    /**
     * Writes from large to small, as on a parcel: the writer's own way to the site, perhaps the building around it, its name, and
     * what lies below it.
     */
    private String bySite(int place, AddressNoise address, RandomSource random) {
        int sibling = random.pick(groups.sameStem(place));
        AddressNoise atSite = groups.isAtSameSite(place, sibling) ? address(sibling) : address;
        String way = switch (random.below(10)) {
            case 0, 1 -> "";
            case 2 -> address.hasStreet() ? address.street(random) : "";
            case 3, 4 -> address.hasStreet() ? address.upToNumber(random) : "";
            case 5, 6, 7 ->
                atSite.hasStreet() ? random.chance(0.7) ? atSite.upToNumber(random) : atSite.street(random) : "";
            case 8 ->
                table.hasPoints()
                        ? address(groups.neighbour(place, random)).anyNumber(random)
                        : address.hasNumber() ? address.otherNumber(random) : "";
            default -> table.hasPoints() && random.chance(0.7) ? "" : unknownRoad(random);
        };
        String township = random.chance(0.4)
                ? address.township().isEmpty()
                        ? Words.pick("TOWNSHIP", random, Typos.randomIdeographs(2, random))
                        : address.township()
                : "";
        String around =
                random.chance(0.12) && table.profile(place).interior().levels() == 0 ? container(place, random) : "";
        String name = siteName(place, random);
        String repeated = random.chance(0.04) ? Phrases.firstWord(Tokenizer.tokenize(way + name), random) : "";
        String community =
                random.chance(0.12) ? Words.pick("COMMUNITY", random, Typos.randomIdeographs(2, random)) : "";
        String text = Phrases.join(way.startsWith(township) ? "" : township, community, repeated, way, around, name);
        return typist.compose(
                place, "", random.chance(0.55) ? new AddressNoise(name).withRoom(text, random) : text, random);
    }

    /** Varies a name, but keeps the building that it ends with, since that is what tells the row from its estate. */
    private String siteName(int place, RandomSource random) {
        Profile profile = table.profile(place);
        Tokens name = profile.name();
        int inside = name.size();
        while (inside > 0 && name.role(inside - 1) == Role.INTERIOR) {
            inside--;
        }
        Tokens other = table.profile(random.pick(groups.sameCategory(place))).name();
        if (inside == name.size()
                && profile.stemLength() == name.size()
                && name.size() > 3
                && !profile.isGate()
                && random.chance(0.2)) {
            String ended = NameNoise.otherwiseEnded(
                    name, other, Divisions.stem(table.city(place)).text(), random);
            return groups.meansAnother(ended, place) ? name.text() : ended;
        }
        if (inside == name.size() || inside < 2) {
            return name(place, random);
        }
        Tokens site = name.slice(0, inside);
        String typed = random.chance(0.3) && inside > 3
                ? NameNoise.reword(site, other, random)
                : Words.withSynonym(site.text(), random);
        String building = new AddressNoise(name.text()).interior(random);
        return Phrases.join(
                random.chance(0.6) ? site.text() : typed,
                building.isEmpty() ? Phrases.part(name, inside, name.size()) : building);
    }

    /** Returns the name of another row at a place's site, which may be the building around it, or else an invented one. */
    private String container(int place, RandomSource random) {
        int other = groups.neighbour(place, random);
        boolean around = other != place
                && table.profile(other).sharesSiteWith(table.profile(place))
                && groups.stem(other) != groups.stem(place);
        String name = around
                ? table.profile(other).name().text()
                : Typos.randomIdeographs(2, random) + Words.pick("CONTAINER", random);
        return random.chance(0.4) ? Phrases.join(name, Words.room("ROOM", random)) : name;
    }

    private static String unknownRoad(RandomSource random) {
        String road = Words.pick("ROAD", random, Typos.randomIdeographs(2, random), random.between(1, 300));
        return random.chance(0.4) ? road.replaceFirst("\\d.*", "") : road;
    }

    /** Gives the address of another source, which may go by another gate or a junction, and adds the area and what is near. */
    private String asListed(int place, AddressNoise address, RandomSource random) {
        AddressNoise nearby = address(groups.neighbour(place, random));
        String way = switch (random.below(8)) {
            case 0, 1, 2 -> address.upToNumber(random);
            case 3 -> address.onSiblingRoad(random);
            case 4 -> Words.pick("JUNCTION", random, address.street(random), nearby.street(random));
            case 5 -> unknownRoad(random);
            default -> nearby.anyNumber(random);
        };
        String area = random.chance(0.3)
                ? Typos.randomIdeographs(random.between(2, 4), random) + Typist.separator(random)
                : "";
        return area
                + (random.chance(0.3)
                        ? address.withLandmark(way, NameNoise.invent(anyName(random), anyName(random), random), random)
                        : way);
    }

    private String partOfAddress(int place, AddressNoise address, RandomSource random) {
        int roll = random.below(100);
        String text;
        if (roll < 28) {
            text = address.isEnglish() && random.chance(0.6) ? address.upToNumber(random) : address.reworded(random);
        } else if (roll < 48) {
            text = random.chance(0.5) ? address.upToNumber(random) : address.mainNumber(random);
        } else if (roll < 53) {
            text = address.cutShort(random);
        } else if (roll < 68) {
            text = address.street(random);
        } else if (roll < 73) {
            text = address.isEnglish() && address.hasNumber() && roll < 71 ? address.number() : address.building();
        } else if (roll < 86) {
            // Two sources often give one place different gates.
            text = random.chance(0.2)
                    ? address.otherNumber(random)
                    : address(groups.neighbour(place, random)).anyNumber(random);
        } else {
            return "";
        }
        if (random.chance(0.08)) {
            text = Phrases.join(
                    address.isEnglish()
                            ? ""
                            : address(groups.neighbour(place, random)).street(random),
                    text);
        }
        text = random.chance(0.1) ? address.withRoom(text, random) : text;
        if (random.chance(0.1)) {
            Tokens landmark = table.profile(
                            random.chance(0.5)
                                    ? groups.neighbour(place, random)
                                    : random.below(table.places().size()))
                    .name();
            text = landmark.isEmpty() ? text : address.withLandmark(text, landmark.text(), random);
        }
        return text;
    }

    private AddressNoise address(int place) {
        return new AddressNoise(table.places().get(place).address());
    }

    private Tokens anyName(RandomSource random) {
        return table.profile(random.below(table.places().size())).name();
    }
}
