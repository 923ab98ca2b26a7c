package io.addrmatch.train.noise;

import static java.util.Objects.requireNonNull;

import io.addrmatch.Location;
import io.addrmatch.Place;
import io.addrmatch.core.text.Pinyin;
import io.addrmatch.core.text.Tokenizer;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.index.store.AnalysedTable;
import io.addrmatch.index.store.Divisions;
import io.addrmatch.index.store.PlaceProfile;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes queries for the places of a table: parts left out or reordered, abbreviations, slips, rooms, landmarks and
 * contacts. What normalising removes, such as script and numeral style, needs no imitating. Thread-safe.
 */
public final class QueryMaker {
    private static final List<String> SEPARATORS = List.of("", "", "", " ", " ", ", ");
    private static final List<String> SURNAMES = List.of("王", "李", "张", "刘", "陈", "林", "黄", "周");

    /** Places are numbered along a space-filling curve, so those a few numbers apart are usually neighbours. */
    private static final int NEIGHBOURS = 12;

    private static final double SAME_SITE_METRES = 500;

    private final AnalysedTable table;
    private final Map<Integer, List<Integer>> byFullName;
    private final Map<String, List<Integer>> byCategory;

    public QueryMaker(AnalysedTable table) {
        this.table = table;
        this.byCategory = group(table, Place::category);
        this.byFullName = group(table, place -> Tokenizer.tokenize(place.name()).hash());
    }

    private static <K> Map<K, List<Integer>> group(AnalysedTable table, Function<Place, K> key) {
        return IntStream.range(0, table.places().size())
                .boxed()
                .collect(Collectors.groupingBy(place -> key.apply(table.places().get(place))));
    }

    /** Returns a text that means a place. */
    public String queryFor(int place, Dice dice) {
        PlaceProfile profile = table.profile(place);
        AddressNoise address = address(place);
        if (profile.name().isEmpty()) {
            String text = dice.chance(0.8) || !address.isEnglish() ? address.whole() : address.upToDoor(dice);
            String stranger = dice.chance(0.06) ? stranger(address.isEnglish(), dice) : "";
            return compose(place, stranger, dice.chance(0.4) ? address.withRoom(text, dice) : text, dice);
        }
        if (address.hasNumber() && dice.chance(0.06)) {
            return compose(
                    place, "", address.hasRoom() && dice.chance(0.5) ? address.whole() : address.upToDoor(dice), dice);
        }
        return compose(place, name(place, dice), partOfAddress(place, address, dice), dice);
    }

    /** Returns a text that means no place in the table, but something very near this one. */
    public String queryNear(int place, Dice dice) {
        AddressNoise address = address(place);
        Tokens name = table.profile(place).name();
        if (name.isEmpty()) {
            return compose(place, "", dice.chance(0.5) ? address.street(dice) : address.unlikelySubNumber(dice), dice);
        }
        if (dice.chance(0.1)) {
            return address.isEnglish() ? "opposite " + name.text() : name.text() + dice.pick(List.of("对面", "旁", "附近"));
        }
        if (dice.chance(0.1)) {
            return compose(place, "", address.street(dice), dice);
        }
        String invented = dice.chance(0.5)
                ? NameNoise.sibling(name, anyName(dice), dice)
                : NameNoise.invent(anyName(dice), anyName(dice), dice);
        return compose(place, invented, dice.chance(0.5) ? address.upToDoor(dice) : address.otherNumber(dice), dice);
    }

    /** Returns a text that means nothing in or near the table. */
    public String queryForNothing(Dice dice) {
        int place = dice.below(table.places().size());
        boolean english = address(place).isEnglish();
        String road = english
                ? dice.between(1, 300) + " " + Slips.randomLetters(dice.between(4, 9), dice)
                        + dice.pick(List.of(" road", " street"))
                : Slips.randomIdeographs(2, dice) + dice.pick(List.of("路", "街", "东路", "大道")) + dice.between(1, 300)
                        + "号";
        String invented =
                table.profile(place).name().isEmpty() ? "" : NameNoise.invent(anyName(dice), anyName(dice), dice);
        return switch (dice.below(8)) {
            case 6, 7 ->
                compose(
                        place,
                        NameNoise.sibling(
                                table.profile(place).name(),
                                table.profile(dice.pick(sameCategory(place))).name(),
                                dice),
                        "",
                        dice);
            case 0 ->
                stranger(english, dice) + (dice.chance(0.5) ? Slips.randomIdeographs(dice.between(1, 8), dice) : "");
            case 1 ->
                english
                        ? road
                        : Slips.randomIdeographs(2, dice) + "市" + Slips.randomIdeographs(2, dice) + "区"
                                + address(place).upToDoor(dice);
            case 2 -> compose(place, invented, "", dice);
            case 3 -> compose(place, "", road, dice);
            default -> compose(place, invented, road, dice);
        };
    }

    /** Whoever means a compound's pool or its north gate says so, since the bare name would mean the compound. */
    private String name(int place, Dice dice) {
        PlaceProfile profile = table.profile(place);
        String name = NameNoise.vary(
                profile, table.profile(dice.pick(sameCategory(place))).name(), dice);
        Location location = table.places().get(place).location();
        boolean meansAnother = byFullName.getOrDefault(Tokenizer.tokenize(name).hash(), List.of()).stream()
                .anyMatch(other ->
                        other != place && table.places().get(other).location().metresTo(location) < SAME_SITE_METRES);
        return meansAnother ? table.places().get(place).name() : name;
    }

    private List<Integer> sameCategory(int place) {
        return requireNonNull(byCategory.get(table.places().get(place).category()));
    }

    private String partOfAddress(int place, AddressNoise address, Dice dice) {
        int roll = dice.below(100);
        String text;
        if (roll < 28) {
            text = address.isEnglish() && dice.chance(0.6) ? address.upToDoor(dice) : address.whole();
        } else if (roll < 48) {
            text = dice.chance(0.5) ? address.upToDoor(dice) : address.mainNumber(dice);
        } else if (roll < 53) {
            text = address.cutShort(dice);
        } else if (roll < 68) {
            text = address.street(dice);
        } else if (roll < 73) {
            text = address.building();
        } else if (roll < 86) {
            // Two sources often give one place different gates.
            text = dice.chance(0.2)
                    ? address.otherNumber(dice)
                    : address(neighbour(place, dice)).anyDoor(dice);
        } else {
            return "";
        }
        if (dice.chance(0.08)) {
            text = Phrases.join(
                    address.isEnglish() ? "" : address(neighbour(place, dice)).street(dice), text);
        }
        text = dice.chance(0.1) ? address.withRoom(text, dice) : text;
        if (dice.chance(0.1)) {
            Tokens landmark = table.profile(
                            dice.chance(0.5)
                                    ? neighbour(place, dice)
                                    : dice.below(table.places().size()))
                    .name();
            text = landmark.isEmpty() ? text : address.withLandmark(text, landmark.text(), dice);
        }
        return text;
    }

    private String compose(int place, String name, String typed, Dice dice) {
        boolean english = (name + typed).codePoints().noneMatch(Character::isIdeographic);
        String address =
                typed.endsWith("号") && dice.chance(0.06) ? typed.substring(0, typed.length() - 1) + " " : typed;
        String separator = english ? dice.pick(List.of(" ", ", ")) : dice.pick(SEPARATORS);
        String divisions = divisions(place, english, dice);
        List<String> parts = english
                ? dice.chance(0.5) ? List.of(name, address, divisions) : List.of(address, name, divisions)
                : switch (dice.below(5)) {
                    case 0 -> List.of(name, divisions + address);
                    case 1, 2 -> List.of(divisions + name, address);
                    default -> List.of(divisions + address, name);
                };
        String text = parts.stream()
                .filter(part -> !part.isEmpty())
                .reduce((a, b) -> separator.isEmpty() ? Phrases.join(a, b) : a + separator + b)
                .orElse("");
        for (int slips = dice.chance(0.35) ? dice.between(1, english ? 2 : 3) : 0; slips > 0; slips--) {
            text = Slips.slip(text, dice);
        }
        if (!english && dice.chance(0.02)) {
            return Pinyin.spell(text);
        }
        if (dice.chance(0.06)) {
            String contact =
                    stranger(english, dice) + (dice.chance(0.7) ? " 139" + dice.between(10_000_000, 99_999_999) : "");
            text = dice.chance(0.5) ? contact + " " + text : text + " " + contact;
        }
        return text;
    }

    private String divisions(int place, boolean english, Dice dice) {
        String city = table.city(place);
        // People get the district wrong near its border, and name zones that are no district.
        String district = dice.chance(0.03) && !table.profile(place).name().isEmpty()
                ? table.district(dice.below(table.places().size()))
                : table.district(place);
        if (english) {
            return dice.chance(0.15) ? district : "";
        }
        return (dice.chance(0.3) ? shorten(city, dice) : "") + (dice.chance(0.45) ? shorten(district, dice) : "");
    }

    private static String shorten(String division, Dice dice) {
        return dice.chance(0.3) ? Divisions.stem(division).text() : division;
    }

    private static String stranger(boolean english, Dice dice) {
        return english
                ? Slips.randomLetters(dice.between(3, 6), dice) + " " + Slips.randomLetters(dice.between(4, 7), dice)
                : dice.pick(SURNAMES) + (dice.chance(0.3) ? "先生" : Slips.randomIdeographs(dice.between(1, 2), dice));
    }

    private AddressNoise address(int place) {
        return new AddressNoise(table.places().get(place).address());
    }

    private Tokens anyName(Dice dice) {
        return table.profile(dice.below(table.places().size())).name();
    }

    private int neighbour(int place, Dice dice) {
        return dice.between(
                Math.max(0, place - NEIGHBOURS), Math.min(table.places().size() - 1, place + NEIGHBOURS));
    }
}
